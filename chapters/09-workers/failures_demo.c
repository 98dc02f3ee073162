// Seeing every failure from one place: afterExecute asks the future.
#include "scheduler.h"
#include "support/demo_main.h"

enum { DATABASE_DOWN = 503 };

static void after_execute(stpe_pool *unused, stpe_delayed *ran) {
  (void)unused;
  stpe_future *task = stpe_future_of(ran);
  // A healthy periodic task is never done: get would block this worker.
  if (!stpe_future_is_done(task)) {
    demo_log("afterExecute: not done, so it will run again");
    return;
  }
  stpe_outcome outcome;
  if (stpe_future_get(task, &outcome) == STPE_FAILED)
    demo_log("afterExecute: failed with %d", outcome.failure);
}

static stpe_outcome sweep(void *context) {
  int run = ++*(int *)context;
  demo_log("sweep, run %d", run);
  return run == 3 ? stpe_failure(DATABASE_DOWN) : stpe_success(NULL);
}

static void demo(void) {
  methods.after_execute = after_execute;
  start_pool(1);
  int runs = 0;
  stpe_task task = {.run = sweep, .context = &runs, .name = "sweep"};
  stpe_future_release(schedule(task, 0, stpe_millis(100)));
  stpe_sleep(stpe_millis(700));
  demo_log("workers: %d, queued: %d", stpe_pool_count(&pool).pool_size,
           stpe_queue_size(&pool.work_queue));
  stop_pool();
}

int main(int argc, char **argv) {
  return demo_main(argc, argv, demo);
}
