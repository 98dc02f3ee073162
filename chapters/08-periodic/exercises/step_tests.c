// A scheduled task by itself. Its owner is no executor, and only logs its
// calls.
#include "exercise/check/test.h"
#include "scheduled_future_task.h"

static spy body;
static stpe_task_owner owner;
static stpe_future *outer, *inner;
static bool may_run;
static stpe_nanos time_when_queued;

static bool can_run(stpe_task_owner *self, stpe_future *task) {
  (void)self, (void)task;
  return may_run;
}

static void queue_again(stpe_task_owner *self, stpe_future *task) {
  (void)self;
  log_call("re_execute_periodic");
  EXPECT(task == outer, "test.wrapper-lost");
  EXPECT(body.runs, "test.queued-before-run");
  time_when_queued = task->delayed.time;
}

static bool remove_task(stpe_task_owner *self, stpe_future *task) {
  (void)self;
  log_call("remove");
  EXPECT(task == outer, "test.removes-inner");
  EXPECT(stpe_future_is_done(task), "test.removes-first");
  return true;
}

static void run_inner(stpe_future *task, void *context) {
  (void)context;
  stpe_future_run(task);
}

static stpe_decoration wrap(const stpe_task *task, stpe_future *wrapped,
                            void *context) {
  (void)task, (void)wrapped, (void)context;
  return (stpe_decoration){.run = run_inner};
}

static void open_task(stpe_nanos period, bool is_wrapped) {
  give_number("task->period", period);
  if (is_wrapped)
    GIVEN("given.wrapped");
  body = (spy){.name = "beat", .takes = {30}};
  owner = (stpe_task_owner){.can_run_in_current_run_state = can_run,
                            .re_execute_periodic = queue_again,
                            .remove = remove_task,
                            .references = 1};
  stpe_executor_hooks hooks = {.decorate_task = is_wrapped ? wrap : NULL};
  outer = stpe_future_new(&owner, spy_task(&body), stpe_nano_time(), period,
                          &hooks);
  inner = stpe_inner_task(outer);
}

static void close_task(void) {
  expect_count("task->delayed.references", 1, outer->delayed.references);
  stpe_future_release(outer);
}

static void expect_next_run(stpe_nanos planned, stpe_nanos next) {
  stpe_nanos period = outer->period;
  stpe_nanos span = stpe_shorter(period < 0 ? -period : period, STPE_MAX_NANOS);
  stpe_nanos got =
      stpe_time_minus(next, period > 0 ? planned : stpe_nano_time());
  EXPECT(got == span, period > 0 ? "test.next-by-rate" : "test.next-by-delay",
         "expected", decimal(span).text, "got", decimal(got).text);
}

static const stpe_nanos SPANS[] = {MILLIS(100),        1,
                                   MILLIS(3000) + 1,   STPE_MAX_NANOS,
                                   STPE_MAX_NANOS + 1, INT64_MAX};
static const int64_t RUN_LENGTHS[] = {30, 0, 250};

static void play_next_run(int number) {
  stpe_nanos span = PICK(&number, SPANS);
  stpe_nanos period = pick(&number, 2) ? -span : span;
  open_task(period, pick(&number, 2));
  // Only the outer task's time moves on, so the inner one's is out of date.
  inner->delayed.time =
      stpe_time_plus(outer->delayed.time, inner == outer ? 0 : -MILLIS(500));
  stpe_nanos planned = outer->delayed.time;
  GIVEN("given.ended-after", "takes", decimal(RUN_LENGTHS[number]).text);
  settle_at(RUN_LENGTHS[number]);
  ANSWER(void, set_next_run_time, stpe_future *)(outer);
  expect_count("task->period", period, outer->period);
  expect_next_run(planned, outer->delayed.time);
  close_task();
}

static const stpe_nanos PERIODS[] = {0, MILLIS(100), -MILLIS(100), 1, -1};
enum { SUCCEEDS, FAILS, MAY_NOT_RUN, CANCELLED_BEFORE, FATES };

static void play_step(int number) {
  static const char *const givens[] = {"given.body-succeeds",
                                       "given.body-fails", "given.may-not-run",
                                       "given.was-cancelled"};
  stpe_nanos period = PICK(&number, PERIODS);
  int fate = pick(&number, FATES);
  open_task(period, number);
  GIVEN(givens[fate], "code", "7");
  may_run = fate != MAY_NOT_RUN;
  body.fails = fate == FAILS;
  if (fate == CANCELLED_BEFORE)
    stpe_future_cancel(outer, false);
  stpe_nanos planned = outer->delayed.time;
  stpe_future_run(outer);

  bool repeats = period && fate == SUCCEEDS;
  expect_starts(&body, fate <= FAILS ? "0ms" : "-");
  expect_calls(repeats ? "re_execute_periodic" : "-");
  expect_task_state("task->future.state",
                    fate > FAILS    ? TASK_CANCELLED
                    : fate == FAILS ? TASK_EXCEPTIONAL
                    : repeats       ? TASK_NEW
                                    : TASK_NORMAL,
                    inner->future.state);
  if (repeats) {
    EXPECT(inner == outer || inner->delayed.time == planned ||
               time_when_queued != planned,
           "test.inner-time");
    EXPECT(time_when_queued == outer->delayed.time, "test.time-set-late");
    expect_next_run(planned, time_when_queued);
  }
  close_task();
}

static bool can_run_once(stpe_task_owner *self, stpe_future *task) {
  (void)self, (void)task;
  return !body.runs;
}

// re_execute_periodic would cancel it, and the answer may do that itself.
static void play_stop_in_run(int is_wrapped) {
  open_task(MILLIS(100), is_wrapped);
  GIVEN("given.stopped-in-run");
  owner.can_run_in_current_run_state = can_run_once;
  stpe_future_run(outer);
  EXPECT(checking.run.calls.length || stpe_future_is_cancelled(outer),
         "test.never-finishes");
  close_task();
}

enum { LIVE, HAS_RUN, WAS_CANCELLED, STAGES };

static void play_cancel(int number) {
  static const char *const givens[] = {
      "given.is-waiting", "given.has-succeeded", "given.was-cancelled"};
  static const int slots[] = {0, 3};
  bool removes = pick(&number, 2), interrupts = pick(&number, 2);
  int slot = PICK(&number, slots), stage = pick(&number, STAGES);
  bool repeats = pick(&number, 2) && stage != HAS_RUN;
  open_task(repeats ? MILLIS(100) : 0, number);
  GIVEN(givens[stage]);
  give_bool("owner->remove_on_cancel", removes);
  GIVEN("given.still-queued", "slot", decimal(slot).text);
  GIVEN("given.cancel", "flag", interrupts ? "true" : "false");
  if (stage == HAS_RUN)
    stpe_future_task_run(&inner->future);
  if (stage == WAS_CANCELLED)
    stpe_future_task_cancel(&inner->future, false);
  owner.remove_on_cancel = removes;
  outer->delayed.heap_index = slot;
  expect_bool("stpe_future_cancel", stage == LIVE,
              stpe_future_cancel(outer, interrupts));
  expect_calls(stage == LIVE && removes ? "remove" : "-");
  if (stage == LIVE)
    expect_task_state("inner->future.state",
                      interrupts ? TASK_INTERRUPTED : TASK_CANCELLED,
                      inner->future.state);
  close_task();
}

static void play_null_cancel(int interrupts) {
  GIVEN("given.call", "call", "stpe_future_cancel(NULL, ...)");
  expect_bool("stpe_future_cancel", false,
              stpe_future_cancel(NULL, interrupts));
}

static int cancels;

static void cancel_outer(void *unused) {
  (void)unused;
  bool won = stpe_future_cancel(outer, false);
  cancels += won;
}

static void race_cancels(int number) {
  (void)number;
  GIVEN("given.both-call", "call", "stpe_future_cancel");
  open_task(0, false);
  cancels = 0;
  race(cancel_outer, cancel_outer, NULL);
  EXPECT(cancels == 1, "test.two-winners", "count", decimal(cancels).text);
  close_task();
}

const exercise_test next_run_test = {.play = play_next_run,
                                     .cases = COUNT_OF(SPANS) * 2 * 2 *
                                              COUNT_OF(RUN_LENGTHS),
                                     .clocks = CLOCK_WRAPS | CLOCK_NEGATIVE,
                                     .undrawn = true};
const exercise_test stepping_test = {.play = play_step,
                                     .cases = COUNT_OF(PERIODS) * FATES * 2,
                                     .clocks = CLOCK_WRAPS,
                                     .undrawn = true};
const exercise_test stopped_in_run_test = {
    .play = play_stop_in_run, .cases = 2, .undrawn = true};
// These three are for chapter 10.
const exercise_test removing_on_cancel_test = {
    .play = play_cancel, .cases = 2 * 2 * 2 * STAGES * 2 * 2, .undrawn = true};
const exercise_test null_cancel_test = {
    .play = play_null_cancel, .cases = 2, .undrawn = true};
const exercise_test outer_cancels_test = {
    .play = race_cancels, .cases = 1, .races = true, .undrawn = true};
