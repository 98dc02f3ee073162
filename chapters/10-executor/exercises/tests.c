#include "built.h"
#include "exercise/check/bare_pool.h"
#include "scheduled_executor.h"

// ---- enqueue

static stpe_executor *executor;
static stpe_future *task;
static spy job;

static void open_task(int workers, stpe_nanos delay, stpe_nanos period) {
  executor = new_executor(workers);
  job = (spy){.name = "job"};
  task = stpe_future_new(&executor->owner, spy_task(&job),
                         stpe_trigger_time(delay), period, NULL);
  GIVEN(period ? "given.enqueue-periodic" : "given.enqueue", "time",
        milliseconds(delay).text);
}

static void enqueue_task(void *status) {
  announce_call("enqueue");
  expect_status("enqueue", *(const stpe_status *)status,
                ANSWER(stpe_status, enqueue, stpe_executor *,
                       stpe_future *)(executor, task));
}

static void expect_references(int count) {
  expect_count("task->delayed.references", count, task->delayed.references);
}

static void close_task(void) {
  stpe_executor_destroy(executor);
  expect_references(1);
  stpe_future_release(task);
}

static void play_enqueue(int number) {
  static const int states[] = {RUNNING, SHUTDOWN, STOP, TERMINATED};
  int state = PICK(&number, states);
  bool is_periodic = pick(&number, 2), is_kept = !pick(&number, 2);
  open_task(number, MILLIS(100), is_periodic ? MILLIS(100) : 0);
  executor->pool.ctl = ctl_of(state, 0);
  // The policy for the other kind of task says the opposite.
  executor->delayed_after_shutdown = is_kept != is_periodic;
  executor->periodic_after_shutdown = is_kept == is_periodic;
  GIVEN("given.pool", "ctl", describe_ctl(executor->pool.ctl).text, "core",
        decimal(number).text);
  GIVEN(is_kept ? "given.policy-keeps" : "given.policy-drops");
  enqueue_task(&(stpe_status){STPE_OK});

  bool stays = state == RUNNING || (state == SHUTDOWN && is_kept);
  expect_count("stpe_queue_size(&pool->work_queue)", stays,
               stpe_queue_size(&executor->pool.work_queue));
  expect_task_state("task->future.state", stays ? TASK_NEW : TASK_CANCELLED,
                    task->future.state);
  expect_references(1 + stays);
  expect_value("pool->ctl",
               describe_ctl(ctl_of(stays ? state : TERMINATED, stays)).text,
               describe_ctl(executor->pool.ctl).text);
  close_task();
}

static void play_enqueue_no_memory(int number) {
  enum { FULL = 16 };
  (void)number;
  open_task(1, 0, 0);
  GIVEN("given.queue-full");
  spy others[FULL];
  for (int i = 0; i < FULL; i++) {
    others[i] = (spy){.name = "other"};
    stpe_schedule(executor, spy_task(&others[i]), MILLIS(100), NULL);
  }
  sim_fail_allocation(1);
  enqueue_task(&(stpe_status){STPE_NO_MEMORY});
  expect_references(1);
  expect_flag("stpe_future_is_done(task)", false, stpe_future_is_done(task));
  close_task();
}

static stpe_future_list handed_back;

static void stop_now(void *unused) {
  (void)unused;
  stpe_shutdown_now(executor, &handed_back);
}

static void race_stop(int number) {
  (void)number;
  open_task(1, MILLIS(100), 0);
  GIVEN("given.stop-races", "call", "enqueue");
  race(enqueue_task, stop_now, &(stpe_status){STPE_OK});
  sim_ask_chooser(false);
  EXPECT(stpe_future_is_cancelled(task) != (handed_back.count == 1),
         handed_back.count ? "test.cancelled-and-handed-back"
                           : "test.stranded");
  stpe_future_list_free(&handed_back);
  close_task();
}

static void expect_queue_has_reference(const stpe_event *hook) {
  if (hook->kind == HOOK_INSERT)
    EXPECT(task->delayed.references > 1, "test.retains-late");
}

static void play_retain_first(int number) {
  (void)number;
  open_task(1, 0, 0);
  checking.run.on_hook = expect_queue_has_reference;
  enqueue_task(&(stpe_status){STPE_OK});
  settle_at(10);
  expect_starts(&job, "0ms");
  close_task();
}

const exercise_test enqueuing_test = {.play = play_enqueue,
                                      .cases = 4 * 2 * 2 * 2};
const exercise_test enqueuing_no_memory_test = {.play = play_enqueue_no_memory,
                                                .cases = 1};
const exercise_test retaining_first_test = {.play = play_retain_first,
                                            .cases = 1};
const exercise_test enqueue_races_test = {
    .play = race_stop, .cases = 1, .races = true};

// ---- submit_with_timeout

// The place that the handle is written to is gone once this returns.
static stpe_future *submit(spy *body, stpe_nanos timeout) {
  stpe_future *future = NULL;
  stpe_nanos now = sim_elapsed();
  GIVEN("given.timeout", "task", body->name, "takes",
        decimal(body->takes[0]).text, "timeout", milliseconds(timeout).text,
        "time", milliseconds(now - now % MILLIS(1)).text);
  announce_call("submit_with_timeout");
  expect_status(
      "submit_with_timeout", STPE_OK,
      submit_with_timeout(executor, spy_task(body), timeout, &future));
  expect_time("submit_with_timeout", now);
  EXPECT(future, "test.no-handle");
  return future;
}

static void expect_outcome(stpe_future *future, spy *body, bool is_slow,
                           stpe_nanos time) {
  stpe_outcome outcome = {0};
  stpe_status status = stpe_future_get(future, &outcome);
  expect_status("stpe_future_get",
                is_slow       ? STPE_CANCELLED
                : body->fails ? STPE_FAILED
                              : STPE_OK,
                status);
  expect_time("stpe_future_get", time);
  EXPECT(status != STPE_OK || outcome.result == body, "test.result-lost");
  expect_count("outcome.failure", status == STPE_FAILED ? body->failure : 0,
               outcome.failure);
  sim_settle_at(sim_elapsed());
  EXPECT(body->was_interrupted == is_slow, "test.not-interrupted");
}

static void finish(spy *body) {
  settle_at(6000);
  stpe_executor_destroy(executor);
  expect_released(body);
}

static const struct {
  int64_t takes;
  stpe_nanos timeout;
  int failure;
} LIMITS[] = {{40, MILLIS(100), 0},    {300, MILLIS(100), 0},
              {40, MILLIS(100), -7},   {300, MILLIS(70) + 1, 0},
              {5000, MILLIS(3000), 0}, {40, STPE_FOREVER, 0}};

static void play_timeout(int number) {
  job = (spy){.name = "job",
              .takes = {LIMITS[number].takes},
              .fails = LIMITS[number].failure != 0,
              .failure = LIMITS[number].failure};
  stpe_nanos takes = MILLIS(job.takes[0]), timeout = LIMITS[number].timeout;
  executor = new_executor(2);
  stpe_future *future = submit(&job, timeout);
  expect_outcome(future, &job, takes > timeout, stpe_shorter(takes, timeout));
  // An alarm that has been called off needs no handle.
  stpe_purge(executor);
  EXPECT(!stpe_get_queue_size(executor) || future->delayed.references > 1,
         "test.handle-borrowed");
  stpe_future_release(future);
  finish(&job);
}

static void play_early_release(int is_slow) {
  job = (spy){.name = "job", .takes = {is_slow ? 300 : 40}};
  executor = new_executor(2);
  stpe_future_release(submit(&job, MILLIS(100)));
  GIVEN("given.released-at-once");
  settle_at(101);
  EXPECT(job.was_interrupted == is_slow, "test.not-interrupted");
  finish(&job);
}

// The alarm is still queued, and never runs.
static void play_early_destroy(int number) {
  (void)number;
  job = (spy){.name = "job", .takes = {40}};
  executor = new_executor(2);
  stpe_future_release(submit(&job, MILLIS(100)));
  GIVEN("given.destroyed-at", "time", "50ms");
  settle_at(50);
  stpe_executor_destroy(executor);
  expect_released(&job);
}

static void play_two_timeouts(int is_at_once) {
  job = (spy){.name = "job", .takes = {300}};
  spy other = {.name = "other", .takes = {300}};
  executor = new_executor(4);
  stpe_future *first = submit(&job, MILLIS(100));
  if (!is_at_once)
    settle_at(10);
  stpe_future *second = submit(&other, MILLIS(200));
  expect_outcome(first, &job, true, MILLIS(100));
  expect_outcome(second, &other, true, MILLIS(is_at_once ? 200 : 210));
  stpe_future_release(first);
  stpe_future_release(second);
  finish(&job);
}

static bool is_job_queued;

static void note_job(const stpe_event *hook) {
  if (hook->kind == HOOK_INSERT)
    is_job_queued |=
        is_spy(stpe_future_of((stpe_delayed *)hook->task)->future.run);
}

// Whatever becomes of the alarm, the status and the handle are the task's.
static stpe_status try_to_submit(stpe_future **future) {
  is_job_queued = false;
  stpe_status status =
      submit_with_timeout(executor, spy_task(&job), MILLIS(100), future);
  checking.run.on_hook = NULL;
  if (is_job_queued)
    expect_status("submit_with_timeout", STPE_OK, status);
  EXPECT(!*future == (status != STPE_OK), "test.no-handle");
  return status;
}

// Case 0 is a rejection, and in case N the Nth allocation fails.
static void play_timeout_refusal(int number) {
  job = (spy){.name = "job", .takes = {300}};
  executor = new_executor(2);
  sim_ask_chooser(false);
  stpe_prestart_all_core_threads(executor);
  settle_at(0);
  sim_ask_chooser(true);
  if (number == 0)
    stpe_shutdown(executor);
  GIVEN(number ? "given.allocation-fails" : "given.rejected", "number",
        decimal(number).text);
  static max_align_t stale; // What the caller's variable held before.
  stpe_future *future = number ? NULL : (stpe_future *)&stale;
  checking.run.on_hook = note_job;
  sim_fail_allocation(number);
  stpe_status status = try_to_submit(&future);
  sim_fail_allocation(0);
  if (number <= 1 || status != STPE_OK)
    expect_status("submit_with_timeout",
                  number ? STPE_NO_MEMORY : STPE_REJECTED, status);
  settle_at(0);
  sim_ask_chooser(false);
  settle_at(101);
  EXPECT(!job.is_running, "test.no-limit");
  stpe_future_release(future);
  finish(&job);
}

static void shut_down_once_queued(const stpe_event *hook) {
  note_job(hook);
  if (hook->kind == HOOK_INSERT)
    executor->pool.ctl = ctl_of(SHUTDOWN, worker_count_of(executor->pool.ctl));
}

static void play_timeout_shutdown(int number) {
  (void)number;
  job = (spy){.name = "job", .takes = {300}};
  executor = new_executor(2);
  checking.run.on_hook = shut_down_once_queued;
  GIVEN("given.shut-down-between");
  stpe_future *future = NULL;
  try_to_submit(&future);
  settle_at(101);
  EXPECT(!job.is_running, "test.no-limit");
  stpe_future_release(future);
  finish(&job);
}

// The limit may come before submit_with_timeout has returned.
static void race_timeout(int is_negative) {
  job = (spy){.name = "job", .takes = {300}};
  executor = new_executor(2);
  GIVEN("given.races");
  stpe_future *future = submit(&job, is_negative ? -5 : 0);
  settle_at(0);
  sim_ask_chooser(false);
  expect_bool("stpe_future_is_cancelled", true,
              stpe_future_is_cancelled(future));
  stpe_future_release(future);
  finish(&job);
}

const exercise_test timing_out_test = {.play = play_timeout,
                                       .cases = COUNT_OF(LIMITS),
                                       .shown = 1,
                                       .clocks = EVERY_CLOCK};
const exercise_test early_release_test = {.play = play_early_release,
                                          .cases = 2};
const exercise_test early_destroy_test = {.play = play_early_destroy,
                                          .cases = 1};
const exercise_test two_timeouts_test = {.play = play_two_timeouts, .cases = 2};
const exercise_test timeout_refused_test = {
    .play = play_timeout_refusal, .cases = 4, .races = true};
const exercise_test timeout_shutdown_test = {.play = play_timeout_shutdown,
                                             .cases = 1};
const exercise_test timeout_races_test = {
    .play = race_timeout, .cases = 2, .races = true};
