// The pending list, with the test in the place of the scheduler's thread.
#include <string.h>

#include "delay_scheduler.h"
#include "exercise/check/test.h"

static stpe_pending_list list;
static stpe_delay_task *closed;

static void open_list(void) {
  stpe_delay_scheduler *ended = NULL;
  stpe_delay_scheduler_new(&(stpe_delay_scheduler_options){0}, &ended);
  stpe_delay_shutdown(ended);
  stpe_delay_await_termination(ended, STPE_FOREVER);
  closed = ended->pending; // The module keeps its address to itself.
  stpe_delay_scheduler_destroy(ended);
  list = NULL;
}

static bool call_push(stpe_delay_task *task) {
  return ANSWER(bool, push, stpe_pending_list *, stpe_delay_task *)(&list,
                                                                    task);
}

// A task is known by its period. It has a link left over from an earlier list.
static stpe_delay_task *new_task(char letter) {
  static stpe_delay_task stale = {.scheduled.period = '?'};
  stpe_delay_task *task = stpe_allocate(sizeof *task);
  *task = (stpe_delay_task){
      .scheduled = {.period = letter, .delayed.references = 1},
      .next_pending = &stale};
  return task;
}

// Frees each task at once, as the thread may, and adds its letter to `taken`.
static void take_list(char *taken) {
  stpe_delay_task *next = get_and_set(&list, NULL);
  while (next && next != closed) {
    stpe_delay_task *task = next;
    EXPECT(task->scheduled.period != '?', "test.pushed-unlinked");
    EXPECT(sim_memory_at(task, 1) == SIM_MEMORY_FINE, "test.pushed-stale");
    expect_count("task->delayed.references", 1,
                 task->scheduled.delayed.references);
    next = task->next_pending;
    *taken++ = (char)task->scheduled.period;
    stpe_free(task);
  }
  *taken = '\0';
}

// ---- A rival acts just before the answer's write

static struct {
  int times;
  void (*act)(void);
  char expected[32]; // The list without the answer's task, from the top down.
} rival;

static void push_another(void) {
  int count = (int)strlen(rival.expected);
  stpe_delay_task *task = new_task((char)('b' + count));
  task->next_pending = list;
  list = task;
  memmove(rival.expected + 1, rival.expected, (size_t)count + 1);
  rival.expected[0] = (char)task->scheduled.period;
}

static void take_all(void) {
  take_list(rival.expected);
  rival.expected[0] = '\0';
}

static void close_list(void) {
  take_all();
  list = closed;
}

static void get_in_first(const void *address) {
  if (address == &list && rival.times-- > 0)
    rival.act();
}

static const struct {
  void (*act)(void);
  int times;
  const char *given;
} RIVALS[] = {{NULL, 0, NULL},
              {push_another, 1, "given.rival-pushes"},
              {take_all, 1, "given.rival-takes"},
              {close_list, 1, "given.rival-closes"},
              {push_another, 20, "given.rival-pushes"}};

static void play_push(int number) {
  int length = pick(&number, 3);
  open_list();
  rival.expected[0] = '\0';
  for (int i = 0; i < length; i++)
    push_another();
  GIVEN("given.pending", "tasks", length ? rival.expected : "-");
  if (RIVALS[number].given)
    GIVEN(RIVALS[number].given, "count", decimal(RIVALS[number].times).text);
  rival.act = RIVALS[number].act;
  rival.times = RIVALS[number].times;
  checking.run.before_write = get_in_first;
  stpe_delay_task *task = new_task('a');
  bool was_pushed = call_push(task);
  if (rival.act == close_list) {
    EXPECT(list == closed, "test.reopened");
    expect_bool("push", false, was_pushed);
    stpe_free(task);
    return;
  }
  expect_bool("push", true, was_pushed);
  char got[sizeof rival.expected];
  take_list(got);
  phrase expected = phrase_of("a%s", rival.expected);
  EXPECT(strcmp(expected.text, got) == 0, "test.wrong-list", "expected",
         expected.text, "got", got[0] ? got : "-");
}

static void refuse_to_write(const void *address) {
  EXPECT(address != &list, "test.reopened");
}

static void play_closed(int number) {
  (void)number;
  open_list();
  list = closed;
  GIVEN("given.value", "what", "*list", "value", "&closed");
  checking.run.before_write = refuse_to_write;
  stpe_delay_task *task = new_task('a');
  expect_bool("push", false, call_push(task));
  expect_count("task->delayed.references", 1,
               task->scheduled.delayed.references);
  stpe_free(task);
}

static stpe_delay_task *pushed;

static void expect_linked(const void *address) {
  EXPECT(address != &list || !pushed->next_pending, "test.pushed-unlinked");
}

static void play_link(int number) {
  char taken[8];
  (void)number;
  open_list();
  GIVEN("given.pending", "tasks", "-");
  pushed = new_task('a');
  checking.run.before_write = expect_linked;
  call_push(pushed);
  take_list(taken);
}

// ---- Real rivals

static void push(char letter) {
  expect_bool("push", true, call_push(new_task(letter)));
}

static void push_a(void *unused) {
  (void)unused;
  push('a');
}

static void push_b_and_take(void *taken) {
  push('b');
  take_list(taken);
}

static void race_pushes(int number) {
  static char taken[8];
  (void)number;
  open_list();
  GIVEN("given.pushes-race");
  race(push_a, push_b_and_take, taken);
  take_list(taken + strlen(taken));
  EXPECT(strcmp(taken, "ab") == 0 || strcmp(taken, "ba") == 0,
         "test.wrong-list", "expected", "ab / ba", "got", taken);
}

static void stall(const void *address) {
  if (address != &list)
    return;
  checking.run.before_write = NULL;
  EXPECT(!sim_holds_monitor(&list), "test.push-locks");
  stpe_sleep(MILLIS(100));
}

static void play_stall(int number) {
  char taken[8];
  (void)number;
  open_list();
  GIVEN("given.push-stalls");
  checking.run.before_write = stall;
  stpe_thread *alice = start_thread("alice", push_a, NULL);
  settle_at(10);
  push('b');
  expect_time("push", MILLIS(10));
  stpe_host->join_thread(alice);
  take_list(taken);
}

const exercise_test pushing_test = {
    .play = play_push, .cases = 3 * COUNT_OF(RIVALS), .undrawn = true};
const exercise_test linking_test = {
    .play = play_link, .cases = 1, .undrawn = true};
const exercise_test closed_list_test = {
    .play = play_closed, .cases = 1, .undrawn = true};
const exercise_test pushing_races_test = {
    .play = race_pushes, .cases = 1, .races = true, .undrawn = true};
const exercise_test stalled_push_test = {
    .play = play_stall, .cases = 1, .undrawn = true};
