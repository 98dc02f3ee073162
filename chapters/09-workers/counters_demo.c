// One submission, and what the pool's counters make of it.
#include <inttypes.h>

#include "scheduler.h"
#include "support/demo_main.h"

static stpe_outcome beat(void *unused) {
  (void)unused;
  stpe_sleep(stpe_millis(100));
  return stpe_success(NULL);
}

static void show(void) {
  stpe_pool_counters n = stpe_pool_count(&pool);
  demo_log("tasks %" PRId64 " = completed %" PRId64 " + active %d + queued %d",
           n.task_count, n.completed_task_count, n.active_count,
           stpe_queue_size(&pool.work_queue));
}

static void demo(void) {
  start_pool(1);
  stpe_task task = {.run = beat, .name = "beat"};
  stpe_future_release(schedule(task, 0, stpe_millis(200)));
  stpe_sleep(stpe_millis(50));
  show();
  stpe_sleep(stpe_millis(100));
  show();
  stpe_sleep(stpe_millis(800));
  show();
  stop_pool();
}

int main(int argc, char **argv) {
  return demo_main(argc, argv, demo);
}
