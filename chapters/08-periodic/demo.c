// The best scheduler that periodic futures allow. It repeats at a rate or with
// a delay, but its threads are started, counted and stopped by hand.
#include "scheduled_future_task.h"
#include "support/demo_main.h"
#include "support/queue_workers.h"

static queue_workers workers;

static bool can_run(stpe_task_owner *self, stpe_future *task) {
  (void)self, (void)task;
  return true; // This scheduler knows nothing of shutting down.
}

static void enqueue(stpe_task_owner *self, stpe_future *task) {
  (void)self;
  stpe_future_retain(task); // For the queue.
  demo_check(stpe_queue_offer(&workers.queue, &task->delayed));
}

// The demo keeps its own reference to the end, so `free` is never called. Nor
// is `remove`, while `remove_on_cancel` is false.
static stpe_task_owner owner = {
    .can_run_in_current_run_state = can_run,
    .re_execute_periodic = enqueue,
    .references = 1,
};

static void run(stpe_delayed *taken) {
  stpe_future *task = stpe_future_of(taken);
  stpe_future_run(task);
  stpe_future_release(task);
}

static stpe_outcome work_for_100ms(void *name) {
  demo_log("%s starts", (const char *)name);
  stpe_sleep(stpe_millis(100));
  return stpe_success(NULL);
}

static stpe_future *schedule(char *name, stpe_nanos delay, stpe_nanos period) {
  stpe_task body = {.run = work_for_100ms, .context = name, .name = name};
  stpe_future *task = demo_check_memory(
      stpe_future_new(&owner, body, stpe_trigger_time(delay), period, NULL));
  enqueue(&owner, task);
  return task;
}

static void stop(void) {
  queue_workers_stop(&workers);
  stpe_delayed *left;
  while ((left = stpe_heap_peek(&workers.queue.heap))) {
    stpe_queue_remove(&workers.queue, left);
    stpe_future_release(stpe_future_of(left));
  }
  stpe_queue_destroy(&workers.queue);
}

static void demo(void) {
  queue_workers_start(&workers, 3, run);
  stpe_future *tasks[] = {
      schedule("rate", 0, stpe_millis(200)),
      schedule("delay", stpe_millis(50), -stpe_millis(200)),
      schedule("once", stpe_seconds(1), 0),
  };

  stpe_sleep(stpe_millis(780));
  stop();
  demo_log("has stopped the workers");
  for (size_t i = 0; i < sizeof tasks / sizeof *tasks; i++) {
    stpe_status status =
        stpe_future_get_within(tasks[i], stpe_seconds(1), NULL);
    demo_log("get %s: %s", (const char *)tasks[i]->future.context,
             stpe_status_name(status));
    stpe_future_release(tasks[i]);
  }
}

int main(int argc, char **argv) {
  return demo_main(argc, argv, demo);
}
