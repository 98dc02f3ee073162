#include "jobs.h"

#include "support/demo_main.h"
#include "support/queue_workers.h"

static queue_workers workers;

void release(job *task) {
  if (--task->delayed.references > 0)
    return;
  stpe_future_task_destroy(&task->future);
  stpe_free(task);
}

void offer(job *task) {
  task->delayed.references++; // For the queue, and then for the worker.
  demo_check(stpe_queue_offer(&workers.queue, &task->delayed));
}

job *schedule(stpe_task body, stpe_nanos delay) {
  static int64_t submitted;
  job *task = demo_check_memory(stpe_allocate(sizeof *task));
  stpe_delayed_init(&task->delayed, stpe_trigger_time(delay), submitted++);
  stpe_future_task_init(&task->future, body);
  task->name = body.name;
  offer(task);
  return task;
}

static void run(stpe_delayed *taken) {
  job *task = container_of(taken, job, delayed);
  stpe_future_task_run(&task->future);
  release(task);
}

void start_workers(int count) {
  queue_workers_start(&workers, count, run);
}

void stop_workers(void) {
  queue_workers_stop(&workers);
  stpe_queue_destroy(&workers.queue);
}

void get_and_log(job *task) {
  stpe_outcome outcome;
  stpe_status status =
      stpe_future_task_get(&task->future, STPE_FOREVER, &outcome);
  if (status == STPE_OK)
    demo_log("get %s: %d", task->name, *(int *)outcome.result);
  else if (status == STPE_FAILED)
    demo_log("get %s: failed with error %d", task->name, outcome.failure);
  else
    demo_log("get %s: %s", task->name, stpe_status_name(status));
}
