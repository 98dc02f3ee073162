#include "built.h"
#include "exercise/check/test.h"

static stpe_task without_release(spy *body) {
  stpe_task task = spy_task(body);
  task.release = NULL;
  return task;
}

// ---- The debouncer

static debouncer debouncers[2];

static void call_at(int64_t millis, bool stops, debouncer *self) {
  const char *call = stops ? "debouncer_stop" : "debouncer_poke";
  settle_at(millis);
  GIVEN("given.call-at", "call", call, "task", self->task.name, "time",
        decimal(millis).text);
  announce_call(call);
  (stops ? debouncer_stop : debouncer_poke)(self);
  expect_time(call, MILLIS(millis));
}

enum { MAX_POKES = 4, NO_MORE = -1 };

static const struct {
  int64_t pokes[MAX_POKES], stop;
  const char *starts;
} POKES[] = {
    {{0, NO_MORE}, 400, "100ms"},
    {{0, 60, NO_MORE}, 400, "160ms"},
    {{0, 120, NO_MORE}, 400, "100ms,220ms"},
    {{0, 60, NO_MORE}, 100, "-"},
    {{NO_MORE}, 100, "-"},
    {{0, NO_MORE}, 120, "100ms"},
    {{0, 60, 120, 180}, 400, "280ms"},
    {{0, 0, 200, 250}, 400, "100ms,350ms"},
    {{0, 120, 170, NO_MORE}, 400, "100ms,270ms"},
    {{0, 120, NO_MORE}, 160, "100ms"},
    {{0, 99, NO_MORE}, 198, "-"},
};

static void play_debounce(int number) {
  GIVEN("given.debounce");
  spy save = {.name = "save", .takes = {50, 50}};
  debouncer *self = &debouncers[0];
  *self =
      (debouncer){new_executor(1), MILLIS(100), without_release(&save), NULL};
  const int64_t *pokes = POKES[number].pokes;
  for (int i = 0; i < MAX_POKES && pokes[i] != NO_MORE; i++)
    call_at(pokes[i], false, self);
  call_at(POKES[number].stop, true, self);
  settle_at(600);
  expect_starts(&save, POKES[number].starts);
  EXPECT(!save.was_interrupted, "test.run-disturbed");
  if (self->pending)
    checking.remark = "remark.stale-pending";
  stpe_executor_destroy(self->executor);
}

// In case 1, the first is poked again while both have a run to come.
static void play_two_debouncers(int number) {
  GIVEN("given.two-debouncers");
  spy save = {.name = "save"}, check = {.name = "check"};
  stpe_executor *executor = new_executor(1);
  debouncer *one = &debouncers[0], *other = &debouncers[1];
  *one = (debouncer){executor, MILLIS(100), without_release(&save), NULL};
  *other =
      (debouncer){executor, MILLIS(3000) + 1, without_release(&check), NULL};
  call_at(0, false, one);
  call_at(10, false, other);
  if (number)
    call_at(20, false, one);
  call_at(200, true, one);
  call_at(3100, false, other);
  call_at(7000, true, other);
  expect_starts(&save, number ? "120ms" : "100ms");
  expect_starts(&check, "3010.000001ms,6100.000001ms");
  stpe_executor_destroy(executor);
}

// Its run is overdue, and waits for the one worker, when it is called off.
static void play_overdue_run(int stops) {
  GIVEN("given.debounce");
  GIVEN("given.busy", "time", "50", "takes", "100");
  spy save = {.name = "save"}, other = {.name = "other", .takes = {100}};
  debouncer *self = &debouncers[0];
  *self =
      (debouncer){new_executor(1), MILLIS(100), without_release(&save), NULL};
  stpe_schedule(self->executor, spy_task(&other), MILLIS(50), NULL);
  call_at(0, false, self);
  call_at(120, stops, self);
  settle_at(400);
  if (!stops)
    call_at(400, true, self);
  expect_starts(&save, stops ? "-" : "220ms");
  stpe_executor_destroy(self->executor);
}

static void dawdle(stpe_future *task, void *context) {
  (void)task, (void)context;
  stpe_sleep(MILLIS(30));
}

// A worker has taken its run out of the queue, and has yet to start it.
static void play_taken_run(int stops) {
  GIVEN("given.debounce");
  GIVEN("given.slow-hook");
  spy save = {.name = "save"};
  debouncer *self = &debouncers[0];
  *self = (debouncer){NULL, MILLIS(100), without_release(&save), NULL};
  stpe_executor_options options = {.core_pool_size = 1,
                                   .hooks.before_execute = dawdle};
  stpe_executor_new_with(&options, &self->executor);
  call_at(0, false, self);
  call_at(110, stops, self);
  settle_at(400);
  if (!stops)
    call_at(400, true, self);
  expect_starts(&save, stops ? "-" : "240ms");
  stpe_executor_destroy(self->executor);
}

// The second poke cannot be scheduled. It still calls off the first.
static void play_debounce_refusal(int has_no_memory) {
  GIVEN("given.debounce");
  spy save = {.name = "save"};
  debouncer *self = &debouncers[0];
  *self =
      (debouncer){new_executor(1), MILLIS(100), without_release(&save), NULL};
  call_at(0, false, self);
  settle_at(50);
  GIVEN(has_no_memory ? "given.allocation-fails" : "given.rejected", "number",
        "1");
  if (has_no_memory)
    sim_fail_allocation(1);
  else
    stpe_shutdown(self->executor);
  call_at(50, false, self);
  call_at(120, true, self);
  expect_starts(&save, "-");
  stpe_executor_destroy(self->executor);
}

const exercise_test debouncing_test = {.play = play_debounce,
                                       .cases = COUNT_OF(POKES),
                                       .shown = 2,
                                       .clocks = EVERY_CLOCK};
const exercise_test overdue_run_test = {.play = play_overdue_run, .cases = 2};
const exercise_test taken_run_test = {.play = play_taken_run, .cases = 2};
const exercise_test two_debouncers_test = {.play = play_two_debouncers,
                                           .cases = 2};
const exercise_test debounce_refused_test = {.play = play_debounce_refusal,
                                             .cases = 2};

// ---- run_with_backoff

typedef struct {
  stpe_nanos first_pause;
  int attempts, failures, code;
  int64_t takes;
} retry;

static void start(stpe_executor *executor, spy *body, retry plan) {
  GIVEN("given.backoff", "task", body->name, "pause",
        milliseconds(plan.first_pause).text, "attempts",
        decimal(plan.attempts).text, "failures", decimal(plan.failures).text,
        "code", decimal(plan.code).text, "takes", decimal(plan.takes).text);
  body->fails = (1U << plan.failures) - 1;
  body->failure = plan.code;
  body->leaves_flag_set = plan.code == STPE_INTERRUPTED;
  if (body->leaves_flag_set)
    GIVEN("given.leaves-flag");
  for (int i = 0; i < SPY_RUNS; i++)
    body->takes[i] = plan.takes;
  stpe_nanos now = sim_elapsed();
  announce_call("run_with_backoff");
  run_with_backoff(executor, without_release(body), plan.first_pause,
                   plan.attempts);
  expect_time("run_with_backoff", now);
  EXPECT(body->thread != stpe_current_thread(), "test.runs-on-caller");
}

static const struct {
  retry plan;
  const char *starts;
} RETRIES[] = {
    {{MILLIS(100), 4, 0, 7, 0}, "0ms"},
    {{MILLIS(100), 4, 2, 7, 0}, "0ms,100ms,300ms"},
    {{MILLIS(100), 4, 8, 7, 0}, "0ms,100ms,300ms,700ms"},
    {{MILLIS(100), 1, 8, 7, 0}, "0ms"},
    {{MILLIS(100), 4, 2, -7, 0}, "0ms,100ms,300ms"},
    {{MILLIS(70), 3, 8, 256, 20}, "0ms,90ms,250ms"},
    {{MILLIS(1000), 7, 8, 1, 0},
     "0ms,1000ms,3000ms,7000ms,15000ms,31000ms,63000ms"},
    {{MILLIS(100), 3, 8, STPE_INTERRUPTED, 0}, "0ms,100ms,300ms"},
    {{MILLIS(100), 3, 8, STPE_FAILURE_NO_MEMORY, 0}, "0ms,100ms,300ms"},
    {{1, 3, 8, 7, 0}, "0ms,0.000001ms,0.000003ms"},
};

static void play_backoff(int number) {
  if (RETRIES[number].plan.first_pause < MILLIS(1) && checking.run.is_late)
    return;
  stpe_executor *executor = new_executor(1);
  spy call = {.name = "call"}, other = {.name = "other"};
  stpe_schedule(executor, spy_task(&other), MILLIS(50), NULL);
  start(executor, &call, RETRIES[number].plan);
  GIVEN("given.other-task");
  settle_at(200000);
  expect_starts(&call, RETRIES[number].starts);
  expect_starts(&other, "50ms");
  stpe_executor_destroy(executor);
}

static stpe_outcome fail_on_time(void *context) {
  int *runs = context;
  stpe_nanos due = (INT64_C(1) << (*runs)++) - 1;
  EXPECT(sim_elapsed() == due,
         sim_elapsed() < due ? "check.early-run" : "check.late-run", "run",
         decimal(*runs).text, "task", "call", "expected",
         milliseconds(due).text, "got", milliseconds(sim_elapsed()).text);
  return (stpe_outcome){.failure = SPY_FAILURE};
}

// More doublings than an int or a float can hold, in less than a year.
static void play_long_backoff(int number) {
  enum { ATTEMPTS = 55 };
  static int runs;
  (void)number;
  runs = 0;
  GIVEN("given.long-backoff", "attempts", decimal(ATTEMPTS).text);
  stpe_executor *executor = new_executor(1);
  announce_call("run_with_backoff");
  run_with_backoff(executor, (stpe_task){fail_on_time, &runs, NULL, "call"}, 1,
                   ATTEMPTS);
  sim_settle_at(INT64_C(1) << ATTEMPTS);
  EXPECT(runs == ATTEMPTS, "check.missing-run", "run", decimal(runs + 1).text,
         "task", "call", "expected",
         milliseconds((INT64_C(1) << runs) - 1).text);
  stpe_executor_destroy(executor);
}

static void play_two_backoffs(int is_at_once) {
  stpe_executor *executor = new_executor(1);
  spy call = {.name = "call"}, other = {.name = "other"};
  start(executor, &call, (retry){MILLIS(100), 3, 8, 7, 0});
  if (!is_at_once)
    settle_at(10);
  GIVEN("given.then", "time", is_at_once ? "0ms" : "10ms");
  start(executor, &other, (retry){MILLIS(30), 4, 8, 7, 0});
  settle_at(1000);
  expect_starts(&call, "0ms,100ms,300ms");
  expect_starts(&other,
                is_at_once ? "0ms,30ms,90ms,210ms" : "10ms,40ms,100ms,220ms");
  stpe_executor_destroy(executor);
}

// Before the first attempt, during it, in a pause, and during the second.
static void play_backoff_end(int number) {
  static const int64_t times[] = {-1, 10, 50, 130};
  static const char *const starts[] = {"-", "0ms", "0ms", "0ms,120ms"};
  stpe_executor *executor = new_executor(1);
  spy call = {.name = "call"};
  if (number == 0) {
    GIVEN("given.rejected");
    stpe_shutdown(executor);
  }
  start(executor, &call, (retry){MILLIS(100), 4, 8, 7, 20});
  if (number > 0) {
    GIVEN("given.destroyed-at", "time",
          milliseconds(MILLIS(times[number])).text);
    settle_at(times[number]);
  }
  stpe_executor_destroy(executor);
  expect_starts(&call, starts[number]);
}

static void play_backoff_no_memory(int number) {
  stpe_executor *executor = new_executor(1);
  stpe_prestart_core_thread(executor);
  spy call = {.name = "call"};
  GIVEN("given.allocation-fails", "number", decimal(number + 1).text);
  sim_fail_allocation(number + 1);
  start(executor, &call, (retry){MILLIS(100), 3, 8, 7, 0});
  settle_at(1000);
  sim_fail_allocation(0);
  stpe_executor_destroy(executor);
}

// The next attempt may start, and end, before this one has returned.
static void race_backoff(int number) {
  (void)number;
  stpe_executor *executor = new_executor(2);
  spy call = {.name = "call"};
  GIVEN("given.races");
  start(executor, &call, (retry){0, 3, 8, 7, 0});
  settle_at(0);
  sim_ask_chooser(false);
  expect_starts(&call, "0ms,0ms,0ms");
  stpe_executor_destroy(executor);
}

const exercise_test backing_off_test = {.play = play_backoff,
                                        .cases = COUNT_OF(RETRIES),
                                        .shown = 1,
                                        .clocks = EVERY_CLOCK};
const exercise_test long_backoff_test = {.play = play_long_backoff, .cases = 1};
const exercise_test two_backoffs_test = {.play = play_two_backoffs, .cases = 2};
const exercise_test backoff_ends_test = {.play = play_backoff_end, .cases = 4};
const exercise_test backoff_no_memory_test = {.play = play_backoff_no_memory,
                                              .cases = 4};
const exercise_test backoff_races_test = {
    .play = race_backoff, .cases = 1, .races = true};
