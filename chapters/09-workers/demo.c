// A cancel that the pool survives, and a task that comes after its end.
#include "scheduler.h"
#include "support/demo_main.h"

// Sleeps for 300 ms. If that is cut short, it sets the flag again.
static stpe_outcome work(void *name) {
  demo_log("%s starts", (char *)name);
  if (stpe_sleep(stpe_millis(300)) == STPE_INTERRUPTED) {
    demo_log("%s is interrupted", (char *)name);
    stpe_interrupt(stpe_current_thread());
  }
  return stpe_success(NULL);
}

static stpe_future *schedule_work(char *name, stpe_nanos delay) {
  return schedule((stpe_task){.run = work, .context = name, .name = name},
                  delay, 0);
}

static void count_workers(void) {
  demo_log("workers: %d", stpe_pool_count(&pool).pool_size);
}

static void wait_for(const char *name, stpe_future *task) {
  stpe_status status = stpe_future_get_within(task, stpe_seconds(1), NULL);
  demo_log("waited for %s: %s", name, stpe_status_name(status));
}

static void survive_a_cancel(void) {
  count_workers();
  stpe_future *upload = schedule_work("upload", 0);
  stpe_future *report = schedule_work("report", stpe_millis(200));
  count_workers();
  stpe_sleep(stpe_millis(100));
  demo_log("cancels upload, with an interrupt");
  stpe_future_cancel(upload, true);
  wait_for("report", report);
  stpe_future_release(upload);
  stpe_future_release(report);
}

static void schedule_too_late(void) {
  demo_log("shuts the pool down");
  demo_check(stpe_pool_shutdown(&pool));
  demo_check(stpe_pool_await_termination(&pool, STPE_FOREVER));
  count_workers();
  stpe_future *invoice = schedule_work("invoice", 0);
  demo_log("schedules invoice, and is given a future");
  wait_for("invoice", invoice);
  stpe_pool_remove(&pool, &invoice->delayed);
  stpe_future_release(invoice);
}

static void demo(void) {
  start_pool(1);
  survive_a_cancel();
  schedule_too_late();
  stop_pool();
}

int main(int argc, char **argv) {
  return demo_main(argc, argv, demo);
}
