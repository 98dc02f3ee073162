// The 4-ary heap by itself: every slot of every size, up to three levels.
#include "delay_heap.h"
#include "exercise/check/test.h"
#include "support/dice.h"

enum { ARITY = STPE_DELAY_HEAP_ARITY, MAX_TASKS = 26, DEALS = 4 };
enum { HOLES = MAX_TASKS * (MAX_TASKS + 1) / 2 }; // In all the sizes together.
// The test's own, and the heap's.
enum { HELD_BY_BOTH = 2 };

static stpe_future tasks[MAX_TASKS]; // By the slot that each begins in.
static stpe_delay_heap heap;

static short_text name_of(const stpe_delayed *task) {
  short_text name = {"?"};
  for (int i = 0; i < MAX_TASKS; i++)
    if (task == &tasks[i].delayed)
      name.text[0] = (char)('a' + i);
  return name;
}

static short_text due_of(const stpe_delayed *task) {
  return milliseconds(stpe_time_until(task->time));
}

static bool is_cancelled(int i) {
  return tasks[i].future.state == TASK_CANCELLED;
}

// Shuffles the ranks into a heap. `tied` of them share each time.
static void deal(int size, uint64_t seed, bool with_cancels, int tied) {
  int ranks[MAX_TASKS] = {0};
  for (int i = 0; i < size; i++) {
    int other = roll(&seed, 0, i);
    ranks[i] = ranks[other];
    ranks[other] = i;
  }
  for (int i = 1; i < size; i++)
    for (int k = i, up; k > 0 && ranks[k] < ranks[up = (k - 1) / ARITY];
         k = up) {
      int rank = ranks[k];
      ranks[k] = ranks[up];
      ranks[up] = rank;
    }
  heap = (stpe_delay_heap){stpe_allocate((size_t)size * sizeof(stpe_slot)),
                           size, size};
  for (int k = 0; k < size; k++) {
    bool cancels = with_cancels && roll(&seed, 0, 4) < 2;
    tasks[k] = (stpe_future){
        .delayed = {stpe_trigger_time(MILLIS(20) * (1 + ranks[k] / tied)),
                    ranks[k], k, HELD_BY_BOTH},
        .future.state = cancels ? TASK_CANCELLED : TASK_NEW};
    heap.slots[k] = (stpe_slot){tasks[k].delayed.time, &tasks[k].delayed};
  }
}

static void give_heap(int hole) {
  text names = {0};
  for (int k = 0; k < heap.size; k++)
    text_format(&names, "%s%s%s (%s)", k ? ", " : "",
                name_of(&tasks[k].delayed).text, is_cancelled(k) ? "*" : "",
                due_of(&tasks[k].delayed).text);
  GIVEN("given.four-ary", "tasks", text_string(&names), "task",
        name_of(&tasks[hole].delayed).text, "slot", decimal(hole).text);
  text_free(&names);
}

static int find(const stpe_delayed *task) {
  for (int k = 0; k < heap.size; k++)
    if (heap.slots[k].task == task)
      return k;
  return STPE_NOT_IN_HEAP;
}

static void check_task(int i, bool stays, int references) {
  const stpe_delayed *task = &tasks[i].delayed;
  int k = find(task);
  short_text name = name_of(task);
  EXPECT(!stays || k >= 0, "test.lost", "task", name.text);
  EXPECT(task->heap_index == k, k < 0 ? "test.index-left" : "test.index",
         "task", name.text, "slot", decimal(k).text, "index",
         decimal(task->heap_index).text);
  EXPECT(k < 0 || heap.slots[k].time == task->time, "test.slot-time", "task",
         name.text, "slot", decimal(k).text);
  EXPECT(task->references == references,
         task->references > references ? "test.shed-unreleased"
                                       : "test.released-wrongly",
         "task", name.text);
}

static void check_order(int k) {
  int parent = (k - 1) / ARITY;
  const stpe_delayed *below = heap.slots[k].task;
  const stpe_delayed *above = heap.slots[parent].task;
  EXPECT(below->sequence_number > above->sequence_number,
         below->time == above->time ? "test.tie" : "test.order", "task",
         name_of(below).text, "due", due_of(below).text, "slot",
         decimal(k).text, "other", name_of(above).text, "other_due",
         due_of(above).text, "parent", decimal(parent).text);
}

// Which slot sift_down names is its own affair, but one there must be if it has
// lifted a cancelled task.
static void check_result(int hole, int got) {
  int lifted = STPE_NOT_IN_HEAP;
  for (int i = hole + 1; i < heap.size; i++) {
    int k = tasks[i].delayed.heap_index;
    if (is_cancelled(i) && k < i && (lifted != got || got < 0))
      lifted = k;
  }
  expect_number("replace", lifted, got);
}

static void play_replace(int number) {
  int dealt = pick(&number, DEALS), size = 1, hole = pick(&number, HOLES);
  uint64_t seed = (uint64_t)hole * DEALS + (uint64_t)dealt;
  for (; hole >= size; size++)
    hole -= size;
  deal(size, seed, dealt >= DEALS / 2, number ? 4 : 1);
  give_heap(hole);
  tasks[hole].delayed.heap_index = STPE_NOT_IN_HEAP;
  heap.slots[hole].time = stpe_trigger_time(MILLIS(9000)); // It does not count.
  int got = ANSWER(int, replace, stpe_delay_heap *, int)(&heap, hole);
  int filler = size - 1;
  while (filler > hole && is_cancelled(filler))
    filler--;
  EXPECT(heap.size == filler, "test.size", "expected", decimal(filler).text,
         "got", decimal(heap.size).text);
  for (int i = 0; i < size; i++)
    check_task(i, i != hole && i <= filler, HELD_BY_BOTH - (i > filler));
  for (int k = 1; k < heap.size; k++)
    check_order(k);
  check_result(hole, got);
  stpe_free(heap.slots);
}

const exercise_test replacing_test = {.play = play_replace,
                                      .cases = DEALS * HOLES * 2,
                                      .clocks = CLOCK_WRAPS,
                                      .undrawn = true};
