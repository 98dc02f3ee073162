// A FutureTask by itself, with no executor to run it.
#include "exercise/check/waiting.h"
#include "future_task.h"

static spy job;
static stpe_future_task task;

static void open_task(spy body) {
  job = body;
  job.name = "job";
  stpe_future_task_init(&task, spy_task(&job));
}

static void close_task(void) {
  EXPECT(!task.runner, "test.runner-kept");
  EXPECT(!task.waiters.first, "test.waiter-left", "call", "get");
  if (task.state > TASK_NORMAL)
    expect_released(&job);
  stpe_future_task_destroy(&task);
}

static void expect_state(int expected) {
  expect_task_state("task->state", expected, task.state);
}

// ---- Running, once or to be run again

// Which of the two the case tries.
static bool resets;

static const char *run_call(void) {
  return resets ? "stpe_future_task_run_and_reset" : "stpe_future_task_run";
}

// It checks what run_and_reset returns, unless `may_run_again` is NULL.
static void run_task(void *may_run_again) {
  announce_call(run_call());
  if (!resets) {
    stpe_future_task_run(&task);
    return;
  }
  bool got = stpe_future_task_run_and_reset(&task);
  if (may_run_again)
    expect_bool(run_call(), *(const bool *)may_run_again, got);
}

static const int FAILURES[] = {0,  7,   -7,        1,
                               -1, 256, INT32_MIN, STPE_FAILURE_NO_MEMORY};

static void play_outcome(int number) {
  int failure = PICK(&number, FAILURES);
  resets = number;
  GIVEN(failure ? "given.body-fails" : "given.body-succeeds", "code",
        decimal(failure).text);
  GIVEN("given.called-twice", "call", run_call());
  open_task((spy){.fails = failure != 0, .failure = failure});
  bool repeats = resets && !failure;
  for (int i = 0; i < 2; i++) {
    run_task(&repeats);
    expect_state(failure ? TASK_EXCEPTIONAL : resets ? TASK_NEW : TASK_NORMAL);
    expect_count("task->failure", failure, task.failure);
    EXPECT(task.state != TASK_NORMAL || task.result == &job,
           "test.result-lost");
    EXPECT(!task.runner, "test.runner-kept");
  }
  expect_starts(&job, repeats ? "0ms,0ms" : "0ms");
  close_task();
}

static void play_second_runner(int number) {
  resets = number;
  GIVEN("given.second-runner", "call", run_call());
  open_task((spy){.takes = {50}});
  stpe_thread *alice = start_thread("alice", run_task, &(bool){true});
  settle_at(20);
  run_task(&(bool){false});
  expect_time(run_call(), MILLIS(20));
  EXPECT(task.runner == alice, "test.claim-lost");
  stpe_host->join_thread(alice);
  expect_starts(&job, "0ms");
  close_task();
}

static void play_two_runners(int number) {
  bool fails = pick(&number, 2);
  resets = number;
  GIVEN("given.both-call", "call", run_call());
  GIVEN(fails ? "given.body-fails" : "given.body-succeeds", "code", "7");
  open_task((spy){.fails = fails});
  race(run_task, run_task, NULL);
  if (fails || !resets)
    expect_starts(&job, "0ms");
  close_task();
}

const exercise_test outcomes_test = {.play = play_outcome,
                                     .cases = COUNT_OF(FAILURES) * 2};
const exercise_test second_runner_test = {.play = play_second_runner,
                                          .cases = 2};
const exercise_test two_runners_test = {
    .play = play_two_runners, .cases = 4, .races = true};

// ---- Cancelling

static int cancels;

static void cancel_task(void *interrupts) {
  announce_call("stpe_future_task_cancel");
  bool won = stpe_future_task_cancel(&task, *(const bool *)interrupts);
  cancels += won;
  EXPECT(!stpe_interrupted(), "test.wrong-thread-interrupted");
}

static void get_task_outcome(void *status) {
  announce_call("stpe_future_task_get");
  stpe_outcome outcome = {0};
  expect_status("stpe_future_task_get", *(const stpe_status *)status,
                stpe_future_task_get(&task, STPE_FOREVER, &outcome));
  EXPECT(task.state != TASK_NORMAL || outcome.result == &job,
         "test.result-lost");
}

enum { WAITING, RUNNING_NOW, SUCCEEDED, HAS_FAILED, WAS_CANCELLED, STAGES };

static void play_cancel(int number) {
  static const char *const givens[] = {
      "given.is-waiting", "given.is-running", "given.has-succeeded",
      "given.has-failed", "given.was-cancelled"};
  bool interrupts = pick(&number, 2);
  int stage = pick(&number, STAGES);
  resets = number && stage != SUCCEEDED;
  GIVEN(givens[stage]);
  GIVEN("given.cancel", "flag", interrupts ? "true" : "false");
  open_task(
      (spy){.takes = {stage == RUNNING_NOW || stage == WAS_CANCELLED ? 50 : 0},
            .fails = stage == HAS_FAILED});
  stpe_status status = stage == SUCCEEDED    ? STPE_OK
                       : stage == HAS_FAILED ? STPE_FAILED
                                             : STPE_CANCELLED;
  stpe_thread *getter = start_thread("getter", get_task_outcome, &status);
  stpe_thread *runner = stage == WAITING
                            ? NULL
                            : start_thread("runner", run_task, &(bool){false});
  settle_at(10);
  if (stage == WAS_CANCELLED)
    stpe_future_task_cancel(&task, false);
  int before = task.state;
  cancels = 0;
  cancel_task(&interrupts);
  expect_bool("stpe_future_task_cancel", stage <= RUNNING_NOW, cancels);
  expect_time("stpe_future_task_cancel", MILLIS(10));
  int after = !cancels     ? before
              : interrupts ? TASK_INTERRUPTED
                           : TASK_CANCELLED;
  expect_state(after);
  settle_at(10);
  EXPECT(!task.waiters.first, "test.not-woken");
  stpe_host->join_thread(getter);
  if (runner)
    stpe_host->join_thread(runner);
  else
    run_task(&(bool){false});
  expect_state(after);
  expect_starts(&job, runner ? "0ms" : "-");
  EXPECT(job.was_interrupted == (stage == RUNNING_NOW && interrupts),
         job.was_interrupted ? "test.run-disturbed"
                             : "test.not-interrupted-by-cancel");
  close_task();
}

static stpe_outcome cancel_self(void *interrupts) {
  stpe_future_task_cancel(&task, *(const bool *)interrupts);
  expect_flag("stpe_interrupted()", *(const bool *)interrupts,
              stpe_interrupted());
  return stpe_success(NULL);
}

static void play_self_cancel(int number) {
  bool interrupts = number;
  GIVEN("given.cancels-itself", "flag", interrupts ? "true" : "false");
  stpe_future_task_init(
      &task, (stpe_task){.run = cancel_self, .context = &interrupts});
  stpe_future_task_run(&task);
  expect_state(interrupts ? TASK_INTERRUPTED : TASK_CANCELLED);
}

static void play_two_cancels(int number) {
  bool interrupts = number;
  GIVEN("given.both-call", "call", "stpe_future_task_cancel");
  open_task((spy){0});
  cancels = 0;
  race(cancel_task, cancel_task, &interrupts);
  EXPECT(cancels == 1, "test.two-winners", "count", decimal(cancels).text);
  close_task();
}

// As a worker does, it clears its flag before it goes on to its next task.
static void run_and_move_on(void *unused) {
  (void)unused;
  run_task(NULL);
  stpe_interrupted();
  EXPECT(stpe_sleep(MILLIS(10)) == STPE_OK, "test.late-interrupt");
}

static void play_cancel_race(int number) {
  bool is_quick = pick(&number, 2), interrupts = true;
  resets = number;
  GIVEN("given.cancel-races", "call", run_call());
  open_task((spy){.takes = {is_quick ? 0 : 50}});
  cancels = 0;
  race(run_and_move_on, cancel_task, &interrupts);
  expect_state(cancels ? TASK_INTERRUPTED : TASK_NORMAL);
  EXPECT(is_quick || !job.runs || job.was_interrupted, "test.runs-cancelled");
  close_task();
}

const exercise_test cancelling_test = {.play = play_cancel,
                                       .cases = 2 * STAGES * 2};
const exercise_test self_cancel_test = {.play = play_self_cancel, .cases = 2};
const exercise_test two_cancels_test = {
    .play = play_two_cancels, .cases = 2, .races = true};
const exercise_test cancel_races_test = {
    .play = play_cancel_race, .cases = 4, .races = true};

// ---- Waiting

static void open_for_wait(stpe_nanos result_at) {
  (void)result_at;
  open_task((spy){0});
}

static stpe_status await_task(stpe_nanos timeout) {
  stpe_status status =
      ANSWER(stpe_status, await_done, stpe_future_task *,
             stpe_deadline)(&task, stpe_deadline_after(timeout));
  EXPECT(!task.waiters.first, "test.waiter-left", "call", "await_done");
  return status;
}

static void finish_task(void) {
  stpe_future_task_run(&task);
}

static void close_after_wait(stpe_status status) {
  (void)status;
  close_task();
}

static const waiting_call awaiting_done = {.call = "await_done",
                                           .result = "given.done-at",
                                           .is_timed = true,
                                           .result_beats_interrupt = true,
                                           .open = open_for_wait,
                                           .wait = await_task,
                                           .satisfy = finish_task,
                                           .wake = unpark_waiter,
                                           .close = close_after_wait};
WAITING_TESTS(awaiting_done);

enum { FEW_GETTERS = 5, MAX_GETTERS = 130, ENDINGS = 3 };

// `status` says how the task is to end.
static void gather_getters(int count, bool waits_for_them, stpe_status status) {
  GIVEN("given.getters", "count", decimal(count).text);
  open_task((spy){.fails = status == STPE_FAILED});
  stpe_thread *getters[MAX_GETTERS];
  for (int i = 0; i < count; i++)
    getters[i] = start_thread(phrase_of("getter-%d", i + 1).text,
                              get_task_outcome, &status);
  if (waits_for_them)
    settle_at(10);
  if (status == STPE_CANCELLED)
    cancel_task(&(bool){false});
  else
    finish_task();
  settle_at(10);
  EXPECT(!task.waiters.first, "test.not-woken");
  for (int i = 0; i < count; i++)
    stpe_host->join_thread(getters[i]);
  close_task();
}

static void play_getters(int number) {
  static const stpe_status endings[ENDINGS] = {STPE_OK, STPE_FAILED,
                                               STPE_CANCELLED};
  int size = number / ENDINGS;
  gather_getters(size < FEW_GETTERS ? size + 1 : MAX_GETTERS, true,
                 endings[number % ENDINGS]);
}

static void race_getters(int number) {
  GIVEN("given.races");
  gather_getters(number + 1, false, STPE_OK);
}

const exercise_test getters_test = {.play = play_getters,
                                    .cases = (FEW_GETTERS + 1) * ENDINGS};
const exercise_test getters_race_test = {
    .play = race_getters, .cases = 2, .races = true};
