// Timer's heap by itself, with no timer round it.
#include <string.h>

#include "exercise/check/test.h"
#include "timer_queue.h"

enum { MAX_TASKS = 15, SHAPES = 3 * 3 * 3 * 3 * 3 * 3 * 3 };

static stpe_timer_task *tasks, *slots[MAX_TASKS + 2];
static stpe_timer_queue queue;

// The slot past the end holds the earliest task of all, so a look at it shows.
static void open_queue(int size) {
  if (!tasks)
    tasks = allocate(MAX_TASKS + 2, sizeof *tasks);
  queue = (stpe_timer_queue){slots, size, MAX_TASKS + 2};
  for (int k = 1; k <= size + 1; k++) {
    tasks[k] = (stpe_timer_task){.references = 1, .state = TIMER_SCHEDULED};
    slots[k] = &tasks[k];
  }
}

// "a (100), b (200)"
static phrase describe(stpe_timer_task *const *array) {
  phrase all = {""};
  for (int k = 1; k <= queue.size; k++)
    all = phrase_of("%s%s%c (%s)", all.text, k > 1 ? ", " : "",
                    array[k] ? (char)('a' + (array[k] - tasks) - 1) : '?',
                    decimal(array[k] ? array[k]->next_execution_time : 0).text);
  return all;
}

// The statement leaves no choice, even among ties, so there is one right array.
static void sink(stpe_timer_task **array, int k) {
  for (int least = k;; k = least) {
    for (int child = 2 * k; child <= 2 * k + 1 && child <= queue.size; child++)
      if (array[child]->next_execution_time < array[least]->next_execution_time)
        least = child;
    if (least == k)
      return;
    stpe_timer_task *held = array[k];
    array[k] = array[least];
    array[least] = held;
  }
}

static void fix_from(int k) {
  stpe_timer_task *expected[MAX_TASKS + 2];
  memcpy(expected, slots, sizeof slots);
  text_clear(&checking.verdict.given);
  GIVEN("given.timer-heap", "tasks", describe(slots).text, "slot",
        decimal(k).text);
  sink(expected, k);
  ANSWER(void, fix_down, stpe_timer_queue *, int)(&queue, k);
  for (int i = 1; i <= queue.size; i++)
    if (slots[i] != expected[i])
      expect_value("queue->tasks", describe(expected).text,
                   describe(slots).text);
}

// Each slot in turn from the last, so that all below it is a heap already.
static void fix_all(void) {
  for (int k = queue.size; k >= 1; k--)
    fix_from(k);
}

// Every array of up to seven tasks with three times among them.
static void play_shapes(int number) {
  int size = 1;
  for (int shapes = 3; number >= shapes; shapes *= 3, size++)
    number -= shapes;
  open_queue(size);
  for (int k = 1; k <= size; k++)
    tasks[k].next_execution_time = 1 + pick(&number, 3);
  fix_all();
}

// Times of day, with gaps that an int cannot hold.
static void play_deep(int number) {
  open_queue(8 + pick(&number, 8));
  for (int k = 1; k <= queue.size; k++)
    tasks[k].next_execution_time =
        SIM_EPOCH_MILLIS + (k * (5 + number) % 17) * INT64_C(3000000000);
  fix_all();
}

static const int64_t PERIODS[] = {
    0, 100, -100, 1, -1, INT64_C(3000000000), -INT64_C(3000000000)};

static void play_fire(int number) {
  int64_t period = PICK(&number, PERIODS);
  int64_t due = SIM_EPOCH_MILLIS + 1000, now = due + INT64_C(250) * number;
  open_queue(2);
  stpe_timer_task *task = &tasks[1];
  int references = 1 + number;
  task->references = references;
  task->period = period;
  task->next_execution_time = due;
  tasks[2].next_execution_time = due + 50;
  give_number("task->period", period);
  give_number("task->next_execution_time", due);
  give_number("now", now);
  ANSWER(void, fire, stpe_timer_queue *, stpe_timer_task *, int64_t)
  (&queue, task, now);

  int64_t next = period < 0 ? now - period : due + period;
  expect_count("queue->size", period ? 2 : 1, queue.size);
  expect_flag("task->state == TIMER_EXECUTED", !period,
              task->state == TIMER_EXECUTED);
  expect_flag("task->state == TIMER_SCHEDULED", period,
              task->state == TIMER_SCHEDULED);
  expect_count("task->references", references + (period != 0),
               task->references);
  expect_count("task->next_execution_time", next, task->next_execution_time);
  expect_count("task->period", period, task->period);
  expect_flag("queue->tasks[1] == task", period && next <= due + 50,
              slots[1] == task);
}

const exercise_test timer_shapes_test = {
    .play = play_shapes, .cases = (SHAPES - 1) * 3 / 2, .undrawn = true};
const exercise_test timer_deep_test = {
    .play = play_deep, .cases = 8 * 8, .undrawn = true};
const exercise_test firing_test = {
    .play = play_fire, .cases = COUNT_OF(PERIODS) * 2, .undrawn = true};
