#include "built.h"
#include "exercise/check/test.h"

static void finish(stpe_executor *executor, stpe_future *future) {
  stpe_future_release(future);
  stpe_executor_destroy(executor);
}

static void play_after_shutdown(int number) {
  (void)number;
  GIVEN("given.run-after-stop");
  stpe_executor *executor = new_executor(1);
  spy report = {.name = "report"};
  stpe_future *future;
  stpe_schedule(executor, spy_task(&report), MILLIS(100), &future);
  stpe_future_list handed_back;
  stpe_shutdown_now(executor, &handed_back);
  announce_call("stpe_future_run");
  stpe_future_run(future);
  expect_starts(&report, "-");
  expect_bool("stpe_future_is_cancelled", true,
              stpe_future_is_cancelled(future));
  stpe_future_list_free(&handed_back);
  finish(executor, future);
}

const exercise_test running_after_shutdown_test = {.play = play_after_shutdown,
                                                   .cases = 1};

// ---- The guard

typedef struct {
  spy body;
  int reports;
  stpe_future *future;
} guarded;

static guarded tasks[2];

static void count_report(int failure, void *context) {
  guarded *self = context;
  EXPECT((self == &tasks[0] || self == &tasks[1]) &&
             failure == self->body.failure,
         "test.reports");
  self->reports++;
}

static const int FAILURES[] = {
    7, -7, 1, -1, 256, INT32_MIN, STPE_FAILURE_NO_MEMORY, STPE_INTERRUPTED};

// Two at once, so that neither can keep anything outside its own context.
static void play_guard(int number) {
  GIVEN("given.guard", "code", decimal(FAILURES[number]).text);
  bool leaves_flag_set = number == COUNT_OF(FAILURES) - 1;
  if (leaves_flag_set)
    GIVEN("given.leaves-flag");
  stpe_executor *executor = new_executor(2);
  for (int i = 0; i < 2; i++) {
    tasks[i] = (guarded){.body = {.name = i ? "poll" : "beat",
                                  .takes = {10, 10, 10, 10},
                                  .fails = 2 | 4,
                                  .leaves_flag_set = leaves_flag_set,
                                  .failure = FAILURES[number] + 2 * i}};
    stpe_task task = spy_task(&tasks[i].body);
    stpe_guard(&task, count_report, &tasks[i]);
    stpe_schedule_at_fixed_rate(executor, task, 0, MILLIS(100), NULL);
  }
  settle_at(350);
  for (int i = 0; i < 2; i++) {
    expect_starts(&tasks[i].body, "0ms,100ms,200ms,300ms");
    EXPECT(tasks[i].reports == 2, "test.reports");
  }
  stpe_executor_destroy(executor);
}

static void play_guard_once(int number) {
  (void)number;
  GIVEN("given.guard-once");
  stpe_executor *executor = new_executor(1);
  guarded *self = &tasks[0];
  *self = (guarded){.body = {.name = "beat"}};
  stpe_task task = spy_task(&self->body);
  stpe_guard(&task, count_report, self);
  stpe_submit(executor, task, &self->future);
  settle_at(10);
  expect_starts(&self->body, "0ms");
  EXPECT(!self->reports, "test.reports");
  void *result = NULL;
  stpe_future_result_now(self->future, &result);
  EXPECT(result == &self->body, "test.result-lost");
  finish(executor, self->future);
}

const exercise_test guarding_once_test = {.play = play_guard_once, .cases = 1};
const exercise_test guarding_test = {
    .play = play_guard, .cases = COUNT_OF(FAILURES), .shown = 1};

// ---- schedule_skipping

// What the caller's variable held before.
static max_align_t stale;
#define STALE ((stpe_future *)&stale)

static stpe_future *start_skipping(stpe_executor *executor, stpe_task task,
                                   stpe_nanos period, stpe_status expected) {
  stpe_future *future = STALE;
  announce_call("schedule_skipping");
  expect_status("schedule_skipping", expected,
                schedule_skipping(executor, task, period, &future));
  EXPECT(future != STALE && !future == (expected != STPE_OK), "test.no-handle");
  return future;
}

static const struct {
  int64_t period, first, second;
  stpe_nanos overrun;
  int64_t busy_from, busy_for; // Another task has the one worker.
  const char *starts;
} SKIPS[] = {
    {100, 30, 30, 0, 0, 0, "0ms,100ms,200ms,300ms,400ms"},
    {100, 250, 0, 0, 0, 0, "0ms,300ms,400ms"},
    {100, 30, 110, 0, 0, 0, "0ms,100ms,300ms,400ms"},
    {100, 110, 110, 0, 0, 0, "0ms,200ms,400ms"},
    {100, 130, 0, 0, 0, 0, "0ms,200ms,300ms,400ms"}, // One clock reads 0 then.
    {70, 150, 0, 0, 0, 0, "0ms,210ms,280ms,350ms,420ms"},
    {100, 0, 0, 0, 90, 60, "0ms,150ms,200ms,300ms,400ms"},
    {100, 0, 0, 0, 90, 240, "0ms,330ms,400ms"},
    {100, 0, 60, 0, 90, 60, "0ms,150ms,300ms,400ms"},
    {100, 150, 0, 0, 140, 70, "0ms,220ms,300ms,400ms"},
    {100, 80, 0, 0, 0, 30, "30ms,200ms,300ms,400ms"},
    {100, 0, 0, 0, 0, 150, "150ms,200ms,300ms,400ms"},
    {100, 250, 0, 0, 50, 100, "0ms,350ms,400ms"},
    // These end on a planned time, or just after, so they need an exact clock.
    {100, 100, 110, 0, 0, 0, "0ms,100ms,300ms,400ms"},
    {100, 200, 0, 0, 0, 0, "0ms,200ms,300ms,400ms"},
    {100, 100, 0, 1, 0, 0, "0ms,200ms,300ms,400ms"},
};
enum { FIRST_EXACT_SKIP = 13 };

static void play_skipping(int number) {
  if (number >= FIRST_EXACT_SKIP && checking.run.is_late)
    return;
  spy beat = {.name = "beat",
              .takes = {SKIPS[number].first, SKIPS[number].second},
              .overrun = SKIPS[number].overrun};
  spy other = {.name = "other", .takes = {SKIPS[number].busy_for}};
  GIVEN("given.skipping", "period", decimal(SKIPS[number].period).text, "first",
        milliseconds(MILLIS(beat.takes[0]) + beat.overrun).text, "second",
        decimal(beat.takes[1]).text);
  stpe_executor *executor = new_executor(other.takes[0] ? 1 : 2);
  if (other.takes[0]) {
    GIVEN("given.busy", "time", decimal(SKIPS[number].busy_from).text, "takes",
          decimal(other.takes[0]).text);
    stpe_schedule(executor, spy_task(&other), MILLIS(SKIPS[number].busy_from),
                  NULL);
  }
  stpe_future *future = start_skipping(executor, spy_task(&beat),
                                       MILLIS(SKIPS[number].period), STPE_OK);
  settle_at(450);
  expect_starts(&beat, SKIPS[number].starts);
  finish(executor, future);
  expect_released(&beat);
}

// A run that is late, and is not to be skipped, keeps its place in the queue.
static void play_late_skipper(int is_second) {
  int64_t from = is_second ? 90 : 0;
  GIVEN("given.skipping", "period", "100", "first", "0ms", "second", "0");
  GIVEN("given.busy", "time", decimal(from).text, "takes", "150");
  GIVEN("given.busy", "time", decimal(from + 50).text, "takes", "30");
  spy beat = {.name = "beat"}, other = {.name = "other", .takes = {150, 30}};
  stpe_task bare = spy_task(&other);
  bare.release = NULL;
  stpe_executor *executor = new_executor(1);
  stpe_schedule(executor, bare, MILLIS(from), NULL);
  stpe_schedule(executor, bare, MILLIS(from + 50), NULL);
  stpe_future *future =
      start_skipping(executor, spy_task(&beat), MILLIS(100), STPE_OK);
  settle_at(350);
  expect_starts(&beat, is_second ? "0ms,240ms,300ms" : "150ms,200ms,300ms");
  finish(executor, future);
}

// The second has no release and no handle, and a period too long for an int.
static void play_two_skippers(int is_at_once) {
  GIVEN("given.two-skippers", "time", is_at_once ? "0ms" : "10ms");
  stpe_executor *executor = new_executor(2);
  spy beat = {.name = "beat", .takes = {2500}};
  spy poll = {.name = "poll", .takes = {3100}};
  stpe_task bare = spy_task(&poll);
  bare.release = NULL;
  stpe_future *future =
      start_skipping(executor, spy_task(&beat), MILLIS(1000), STPE_OK);
  if (!is_at_once)
    settle_at(10);
  expect_status("schedule_skipping", STPE_OK,
                schedule_skipping(executor, bare, MILLIS(3000) + 1, NULL));
  settle_at(6500);
  expect_starts(&beat, "0ms,3000ms,4000ms,5000ms,6000ms");
  expect_starts(&poll, is_at_once ? "0ms,6000.000002ms" : "10ms,6010.000002ms");
  finish(executor, future);
  expect_released(&beat);
}

enum { CANCELLED, FAILED, FAILED_BELOW_ZERO, SHUT_DOWN, INTERRUPTED, ENDINGS };

static void play_skipping_end(int ending) {
  static const char *const givens[] = {
      "given.skipping-cancel", "given.skipping-fails", "given.skipping-fails",
      "given.skipping-shutdown", "given.skipping-interrupt"};
  bool fails = ending == FAILED || ending == FAILED_BELOW_ZERO;
  spy beat = {.name = "beat",
              .takes = {0, ending == INTERRUPTED ? 80 : 0},
              .fails = fails ? 2 : 0,
              .failure = ending == FAILED ? 7 : -7};
  GIVEN(givens[ending], "code", decimal(beat.failure).text);
  stpe_executor *executor = new_executor(1);
  stpe_future *future =
      start_skipping(executor, spy_task(&beat), MILLIS(100), STPE_OK);
  settle_at(150);
  if (ending == SHUT_DOWN)
    stpe_shutdown(executor);
  else if (!fails)
    stpe_future_cancel(future, ending == INTERRUPTED);
  settle_at(350);
  expect_starts(&beat, "0ms,100ms");
  stpe_outcome outcome = {0};
  expect_status("stpe_future_get", fails ? STPE_FAILED : STPE_CANCELLED,
                stpe_future_get_within(future, 0, &outcome));
  expect_count("outcome.failure", fails ? beat.failure : 0, outcome.failure);
  finish(executor, future);
  expect_released(&beat);
}

static void play_skipping_refusal(int number) {
  static const stpe_nanos periods[] = {MILLIS(100), 0, -MILLIS(100)};
  stpe_executor *executor = new_executor(1);
  spy beat = {.name = "beat"};
  if (number == 0) {
    GIVEN("given.rejected");
    stpe_shutdown(executor);
  } else {
    give_number("period", periods[number]);
  }
  start_skipping(executor, spy_task(&beat), periods[number],
                 number ? STPE_ILLEGAL_ARGUMENT : STPE_REJECTED);
  settle_at(150);
  expect_starts(&beat, "-");
  stpe_executor_destroy(executor);
  expect_released(&beat);
}

static void play_skipping_no_memory(int number) {
  stpe_executor *executor = new_executor(1);
  spy beat = {.name = "beat"};
  stpe_task task = spy_task(&beat);
  if (pick(&number, 2))
    task.release = NULL;
  bool wants_handle = pick(&number, 2);
  GIVEN("given.allocation-fails", "number", decimal(number + 1).text);
  stpe_prestart_core_thread(executor);
  stpe_future *future = wants_handle ? STALE : NULL;
  sim_fail_allocation(number + 1);
  stpe_status status = schedule_skipping(executor, task, MILLIS(100),
                                         wants_handle ? &future : NULL);
  sim_fail_allocation(0);
  // The first release's solution did this, so it passes.
  if (future == STALE) {
    checking.remark = "remark.stale-handle";
    future = NULL;
  }
  settle_at(150);
  if (status != STPE_OK || number == 0)
    expect_status("schedule_skipping", STPE_NO_MEMORY, status);
  expect_starts(&beat, status == STPE_OK ? "0ms,100ms" : "-");
  finish(executor, future);
  if (task.release)
    expect_released(&beat);
}

// The first run may start before schedule_skipping has returned.
static void race_skipping(int number) {
  (void)number;
  GIVEN("given.skipping", "period", "100", "first", "150ms", "second", "0");
  GIVEN("given.races");
  stpe_executor *executor = new_executor(1);
  spy beat = {.name = "beat", .takes = {150}};
  stpe_future *future =
      start_skipping(executor, spy_task(&beat), MILLIS(100), STPE_OK);
  settle_at(0);
  sim_ask_chooser(false);
  settle_at(250);
  expect_starts(&beat, "0ms,200ms");
  finish(executor, future);
}

const exercise_test skipping_test = {.play = play_skipping,
                                     .cases = COUNT_OF(SKIPS),
                                     .shown = 1,
                                     .clocks = EVERY_CLOCK};
const exercise_test late_skipper_test = {.play = play_late_skipper, .cases = 2};
const exercise_test two_skippers_test = {.play = play_two_skippers, .cases = 2};
const exercise_test skipping_ends_test = {.play = play_skipping_end,
                                          .cases = ENDINGS};
const exercise_test skipping_refused_test = {.play = play_skipping_refusal,
                                             .cases = 3};
const exercise_test skipping_no_memory_test = {.play = play_skipping_no_memory,
                                               .cases = 2 * 2 * 3};
const exercise_test skipping_races_test = {
    .play = race_skipping, .cases = 1, .races = true};
