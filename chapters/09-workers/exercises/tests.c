#include "exercise/check/test.h"
#include "messages/messages.h"
#include "scheduled_executor.h"

static void prestart(void *executor) {
  announce_call("stpe_prestart_core_thread");
  stpe_prestart_core_thread(executor);
}

static void play_reserve(int is_shut_down) {
  GIVEN(is_shut_down ? "given.prestart-late" : "given.prestart-race");
  stpe_executor *executor = new_executor(1);
  if (is_shut_down) {
    stpe_shutdown(executor);
    prestart(executor);
    EXPECT(executor->pool.threads_named == 0, "test.late-worker");
  } else {
    stpe_thread *other = start_thread("other", prestart, executor);
    prestart(executor);
    stpe_host->join_thread(other);
    EXPECT(stpe_get_pool_size(executor) == 1, "test.too-many-workers", "count",
           decimal(stpe_get_pool_size(executor)).text);
  }
  stpe_executor_destroy(executor);
}

static spy job;
static int runs_before, runs_after;

static void before(stpe_future *task, void *context) {
  (void)task, (void)context;
  runs_before = job.runs;
}

static void after(stpe_future *task, void *context) {
  (void)task, (void)context;
  runs_after = job.runs;
}

static void play_hooks(int number) {
  (void)number;
  GIVEN("given.hooks");
  job = (spy){.name = "job"};
  runs_before = runs_after = -1;
  stpe_executor *executor;
  stpe_executor_new_with(
      &(stpe_executor_options){
          .core_pool_size = 1,
          .hooks = {.before_execute = before, .after_execute = after}},
      &executor);
  stpe_execute(executor, spy_task(&job));
  settle_at(10);
  EXPECT(runs_before == 0 && runs_after == 1, "test.hooks");
  stpe_executor_destroy(executor);
}

static void play_last_worker(int number) {
  (void)number;
  GIVEN("given.last-worker");
  job = (spy){.name = "job"};
  stpe_executor *executor = new_executor(0);
  stpe_schedule(executor, spy_task(&job), stpe_millis(100), NULL);
  settle_at(15);
  EXPECT(executor->pool.threads_named == 1, "test.worker-churn");
  stpe_executor_destroy(executor);
}

const exercise_test reserving_test = {
    .play = play_reserve, .cases = 2, .races = true};
const exercise_test worker_hooks_test = {.play = play_hooks, .cases = 1};
const exercise_test last_worker_test = {.play = play_last_worker, .cases = 1};
