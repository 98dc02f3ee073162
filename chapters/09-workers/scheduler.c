#include "scheduler.h"

#include "support/demo_main.h"

stpe_pool pool;

static void run(stpe_delayed *task) {
  stpe_future_run(stpe_future_of(task));
}

static void cancel(stpe_delayed *task) {
  stpe_future_cancel(stpe_future_of(task), false);
}

static void release(stpe_delayed *task) {
  stpe_future_release(stpe_future_of(task));
}

stpe_pool_methods methods = {.run = run, .cancel = cancel, .release = release};

static void enqueue(stpe_task_owner *owner, stpe_future *task) {
  (void)owner;
  stpe_future_retain(task); // For the queue.
  demo_check(stpe_queue_offer(&pool.work_queue, &task->delayed));
  stpe_pool_ensure_prestart(&pool);
}

static bool always(stpe_task_owner *owner, stpe_future *task) {
  (void)owner, (void)task;
  return true;
}

static stpe_task_owner owner = {.can_run_in_current_run_state = always,
                                .re_execute_periodic = enqueue,
                                .references = 1};

stpe_future *schedule(stpe_task body, stpe_nanos delay, stpe_nanos period) {
  stpe_future *task = demo_check_memory(
      stpe_future_new(&owner, body, stpe_trigger_time(delay), period, NULL));
  enqueue(&owner, task);
  return task;
}

void start_pool(int core_pool_size) {
  demo_check(stpe_pool_init(&pool, core_pool_size, &methods));
}

void stop_pool(void) {
  demo_check(stpe_pool_shutdown_now(&pool, NULL));
  stpe_container_join_all(&pool.container);
  // A periodic task that was running has queued itself again.
  demo_check(stpe_pool_shutdown_now(&pool, NULL));
  stpe_pool_destroy(&pool);
}
