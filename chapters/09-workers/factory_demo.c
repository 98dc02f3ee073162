// A thread factory that names its threads, and one that makes none.
#include <stdatomic.h>
#include <stdio.h>

#include "scheduler.h"
#include "support/demo_main.h"

typedef struct {
  const char *pool_name;
  atomic_int threads; // Any thread that schedules a task may call the factory.
} namer;

static bool name_thread(stpe_thread_options *options, void *context) {
  namer *self = context;
  snprintf(options->name, sizeof options->name, "%s-thread-%d", self->pool_name,
           ++self->threads);
  return true;
}

static bool refuse(stpe_thread_options *options, void *context) {
  (void)options, (void)context;
  return false; // Java's factory would return null.
}

static stpe_outcome report(void *unused) {
  (void)unused;
  demo_log("writes a report");
  stpe_sleep(stpe_millis(100));
  return stpe_success(NULL);
}

static void run_two_reports(stpe_thread_factory factory) {
  start_pool(2);
  pool.thread_factory = factory;
  for (int i = 0; i < 2; i++)
    stpe_future_release(schedule((stpe_task){.run = report}, 0, 0));
  stpe_sleep(stpe_millis(500));
  demo_log("both were accepted; workers: %d, still queued: %d",
           stpe_pool_count(&pool).pool_size, stpe_queue_size(&pool.work_queue));
  stop_pool();
}

static void demo(void) {
  namer names = {.pool_name = "report-generator"};
  run_two_reports((stpe_thread_factory){name_thread, &names});
  demo_log("tries a factory that fails");
  run_two_reports((stpe_thread_factory){refuse, NULL});
}

int main(int argc, char **argv) {
  return demo_main(argc, argv, demo);
}
