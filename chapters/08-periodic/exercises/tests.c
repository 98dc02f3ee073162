#include "built.h"
#include "exercise/check/test.h"
#include "messages/messages.h"
#include "scheduled_future_task.h"

static stpe_future *repeat(stpe_executor *executor, stpe_task task,
                           stpe_nanos period) {
  stpe_future *future = NULL;
  stpe_schedule_at_fixed_rate(executor, task, 0, period, &future);
  return future;
}

static void finish(stpe_executor *executor, stpe_future *future) {
  stpe_future_release(future);
  stpe_executor_destroy(executor);
}

static void play_longest_period(int number) {
  (void)number;
  GIVEN("given.longest-period");
  stpe_executor *executor = new_executor(1);
  spy rare = {.name = "rare"};
  stpe_future *future = repeat(executor, spy_task(&rare), INT64_MAX);
  settle_at(0);
  expect_starts(&rare, "0ms");
  EXPECT(stpe_future_get_delay(future) <= STPE_MAX_NANOS,
         "test.period-too-long", "got",
         decimal(stpe_future_get_delay(future)).text);
  finish(executor, future);
}

static void play_long_delay(int number) {
  (void)number;
  GIVEN("given.long-delay");
  stpe_executor *executor = new_executor(1);
  spy sweep = {.name = "sweep"};
  stpe_future *future = NULL;
  stpe_schedule_with_fixed_delay(executor, spy_task(&sweep), 0,
                                 stpe_millis(3000), &future);
  settle_at(3000);
  expect_starts(&sweep, "0ms,3000ms");
  finish(executor, future);
}

static void play_by_hand(int number) {
  (void)number;
  GIVEN("given.by-hand");
  stpe_executor *executor = new_executor(1);
  spy beat = {.name = "beat", .takes = {50}};
  stpe_future *future = repeat(executor, spy_task(&beat), stpe_millis(100));
  settle_at(20);
  const char *call = "stpe_future_task_run_and_reset";
  announce_call(call);
  expect_bool(call, false, stpe_future_task_run_and_reset(&future->future));
  settle_at(150);
  expect_starts(&beat, "0ms,100ms");
  finish(executor, future);
}

static void play_after_shutdown(int number) {
  (void)number;
  GIVEN("given.run-after-stop");
  stpe_executor *executor = new_executor(1);
  spy report = {.name = "report"};
  stpe_future *future;
  stpe_schedule(executor, spy_task(&report), stpe_millis(100), &future);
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

static void run_counted(stpe_future *inner, void *context) {
  int *wrapped_runs = context;
  ++*wrapped_runs;
  stpe_future_run(inner);
}

static stpe_decoration count_runs(const stpe_task *task, stpe_future *inner,
                                  void *context) {
  (void)task, (void)inner;
  return (stpe_decoration){.run = run_counted, .context = context};
}

static void play_decorated(int number) {
  (void)number;
  GIVEN("given.decorated");
  int wrapped_runs = 0;
  stpe_executor_options options = {
      .core_pool_size = 1,
      .hooks = {.decorate_task = count_runs, .context = &wrapped_runs}};
  stpe_executor *executor = NULL;
  stpe_executor_new_with(&options, &executor);
  spy beat = {.name = "beat", .takes = {10, 10}};
  stpe_future *future = repeat(executor, spy_task(&beat), stpe_millis(100));
  settle_at(150);
  expect_starts(&beat, "0ms,100ms");
  EXPECT(wrapped_runs == beat.runs, "test.wrapper-lost");
  finish(executor, future);
}

static int reports;

static void count_report(int failure, void *context) {
  reports += failure == SPY_FAILURE && context == &reports ? 1 : 2;
}

static void play_guard(int number) {
  GIVEN(number ? "given.guard" : "given.guard-once");
  stpe_executor *executor = new_executor(1);
  spy beat = {.name = "beat", .fails = 2};
  stpe_task task = spy_task(&beat);
  reports = 0;
  stpe_guard(&task, count_report, &reports);
  stpe_future *future = NULL;
  if (number)
    future = repeat(executor, task, stpe_millis(100));
  else
    stpe_submit(executor, task, &future);
  settle_at(250);
  expect_starts(&beat, number ? "0ms,100ms,200ms" : "0ms");
  EXPECT(reports == number, "test.reports");
  void *result = NULL;
  stpe_future_result_now(future, &result);
  EXPECT(number || result == &beat, "test.result-lost");
  finish(executor, future);
}

static stpe_future *start_skipping(stpe_executor *executor, spy *beat,
                                   stpe_status expected) {
  stpe_future *future = NULL;
  announce_call("schedule_skipping");
  expect_status(
      "schedule_skipping", expected,
      schedule_skipping(executor, spy_task(beat), stpe_millis(100), &future));
  return future;
}

// `key` is the message that describes the case.
static void skip(const char *key, int64_t first, int64_t second,
                 const char *starts) {
  GIVEN(key, "first", decimal(first).text, "second", decimal(second).text);
  stpe_executor *executor = new_executor(2);
  spy beat = {.name = "beat", .takes = {first, second}};
  stpe_future *future = start_skipping(executor, &beat, STPE_OK);
  settle_at(450);
  expect_starts(&beat, starts);
  finish(executor, future);
  expect_released(&beat);
}

static void play_skipping(int number) {
  static const struct {
    int64_t first, second;
    const char *starts;
  } cases[] = {
      {30, 30, "0ms,100ms,200ms,300ms,400ms"},
      {250, 0, "0ms,300ms,400ms"},
      {100, 110, "0ms,100ms,300ms,400ms"},
  };
  skip("given.skipping", cases[number].first, cases[number].second,
       cases[number].starts);
}

static void play_skipping_wrap(int number) {
  (void)number;
  skip("given.skipping-wraps", 250, 0, "0ms,300ms,400ms");
}

static void play_skipping_end(int number) {
  enum { CANCELLED, FAILED, REJECTED };
  static const char *const givens[] = {
      "given.skipping-cancel", "given.skipping-fails", "given.rejected"};
  GIVEN(givens[number]);
  stpe_executor *executor = new_executor(1);
  spy beat = {.name = "beat", .fails = number == FAILED ? 2 : 0};
  if (number == REJECTED)
    stpe_shutdown(executor);
  stpe_future *future = start_skipping(
      executor, &beat, number == REJECTED ? STPE_REJECTED : STPE_OK);
  settle_at(150);
  if (number == CANCELLED)
    stpe_future_cancel(future, false);
  settle_at(350);
  expect_starts(&beat, number == REJECTED ? "-" : "0ms,100ms");
  finish(executor, future);
  expect_released(&beat);
}

const exercise_test longest_period_test = {.play = play_longest_period,
                                           .cases = 1};
const exercise_test long_delay_test = {.play = play_long_delay, .cases = 1};
const exercise_test running_by_hand_test = {.play = play_by_hand, .cases = 1};
const exercise_test running_after_shutdown_test = {.play = play_after_shutdown,
                                                   .cases = 1};
const exercise_test decorated_test = {.play = play_decorated, .cases = 1};
const exercise_test guarding_test = {
    .play = play_guard, .cases = 2, .shown = 1};
const exercise_test skipping_test = {
    .play = play_skipping, .cases = 3, .shown = 1};
const exercise_test skipping_wrap_test = {
    .play = play_skipping_wrap, .cases = 1, .origin = INT64_MAX - 150000000};
const exercise_test skipping_ends_test = {.play = play_skipping_end,
                                          .cases = 3};
