// A pool's sizes and counters.
#include "thread_pool.h"

#include <limits.h>

#include "hooks.h"

enum { DEFAULT_KEEP_ALIVE_MILLIS = 10 };

// Java: ScheduledThreadPoolExecutor.ScheduledThreadPoolExecutor(int). No thread
// starts until there is a task.
stpe_status stpe_pool_init(stpe_pool *pool, int core_pool_size,
                           const stpe_pool_methods *methods) {
  if (core_pool_size < 0)
    return STPE_ILLEGAL_ARGUMENT;
  *pool =
      (stpe_pool){.ctl = ctl_of(RUNNING, 0),
                  .methods = methods,
                  .core_pool_size = core_pool_size,
                  .maximum_pool_size = INT_MAX,
                  .keep_alive_time = stpe_millis(DEFAULT_KEEP_ALIVE_MILLIS)};
  if (stpe_queue_init(&pool->work_queue) != STPE_OK)
    return STPE_NO_MEMORY;
  stpe_container_init(&pool->container);
  stpe_lock_init(&pool->main_lock);
  stpe_condition_init(&pool->termination, &pool->main_lock);
  TRACE(POOL_INIT, pool);
  return STPE_OK;
}

void stpe_pool_destroy(stpe_pool *pool) {
  stpe_lock_destroy(&pool->main_lock);
  stpe_container_destroy(&pool->container);
  stpe_queue_destroy(&pool->work_queue);
}

static int worker_count(const stpe_pool *pool) {
  return worker_count_of(volatile_read(&pool->ctl));
}

// Java: ThreadPoolExecutor.ensurePrestart. Even a core size of 0 gets a worker.
void stpe_pool_ensure_prestart(stpe_pool *pool) {
  int count = worker_count(pool);
  if (count < volatile_read(&pool->core_pool_size))
    stpe_pool_add_worker(pool, true);
  else if (count == 0)
    stpe_pool_add_worker(pool, false);
}

// Java: ThreadPoolExecutor.setCorePoolSize
stpe_status stpe_pool_set_core_size(stpe_pool *pool, int size) {
  if (size < 0 || size > volatile_read(&pool->maximum_pool_size))
    return STPE_ILLEGAL_ARGUMENT;
  int delta = size - get_and_set(&pool->core_pool_size, size);
  TRACE(SIZES, pool);
  if (worker_count(pool) > size) {
    stpe_pool_interrupt_idle_workers(pool, ALL_WORKERS);
  } else if (delta > 0) {
    // A guess: one new worker for each queued task, due or not.
    int queued = stpe_queue_size(&pool->work_queue);
    int wanted = delta < queued ? delta : queued;
    while (wanted-- > 0 && stpe_pool_add_worker(pool, true))
      if (stpe_queue_is_empty(&pool->work_queue))
        break;
  } else if (size == 0 && !stpe_queue_is_empty(&pool->work_queue)) {
    // Java lacks this branch. A submitter that saw the old size has asked for
    // a core worker, and the new size may have made addWorker refuse.
    stpe_pool_ensure_prestart(pool);
  }
  return STPE_OK;
}

// Java: ThreadPoolExecutor.setMaximumPoolSize
stpe_status stpe_pool_set_maximum_size(stpe_pool *pool, int size) {
  if (size <= 0 || size < volatile_read(&pool->core_pool_size))
    return STPE_ILLEGAL_ARGUMENT;
  volatile_write(&pool->maximum_pool_size, size);
  TRACE(SIZES, pool);
  if (worker_count(pool) > size)
    stpe_pool_interrupt_idle_workers(pool, ALL_WORKERS);
  return STPE_OK;
}

// Java: ThreadPoolExecutor.setKeepAliveTime
stpe_status stpe_pool_set_keep_alive(stpe_pool *pool, stpe_nanos time) {
  if (time < 0 ||
      (time == 0 && volatile_read(&pool->allow_core_thread_time_out)))
    return STPE_ILLEGAL_ARGUMENT;
  if (time < get_and_set(&pool->keep_alive_time, time))
    stpe_pool_interrupt_idle_workers(pool, ALL_WORKERS);
  return STPE_OK;
}

// Java: ThreadPoolExecutor.allowCoreThreadTimeOut
stpe_status stpe_pool_allow_core_time_out(stpe_pool *pool, bool value) {
  if (value && volatile_read(&pool->keep_alive_time) == 0)
    return STPE_ILLEGAL_ARGUMENT;
  bool was_allowed = get_and_set(&pool->allow_core_thread_time_out, value);
  if (value && !was_allowed)
    stpe_pool_interrupt_idle_workers(pool, ALL_WORKERS);
  return STPE_OK;
}

// Java: ThreadPoolExecutor.remove. That may have been the last task of a pool
// that has shut down.
bool stpe_pool_remove(stpe_pool *pool, stpe_delayed *task) {
  bool removed = stpe_queue_remove(&pool->work_queue, task);
  if (removed)
    pool->methods->release(task);
  stpe_pool_try_terminate(pool);
  return removed;
}

// Java: ThreadPoolExecutor.getTaskCount. And its four neighbours, in one pass.
stpe_pool_counters stpe_pool_count(stpe_pool *pool) {
  stpe_lock(&pool->main_lock);
  stpe_pool_counters n = {.largest_pool_size = pool->largest_pool_size,
                          .completed_task_count = pool->completed_task_count,
                          .failed_start_count = pool->failed_start_count};
  for (stpe_worker *w = pool->workers; w; w = w->next) {
    n.pool_size++;
    n.completed_task_count += volatile_read(&w->completed_tasks);
    n.active_count += volatile_read(&w->lock) != WORKER_UNLOCKED;
  }
  n.task_count = n.completed_task_count + n.active_count +
                 stpe_queue_size(&pool->work_queue);
  // A worker leaves ctl before it leaves the list.
  if (stpe_pool_has_reached(pool, TIDYING))
    n.pool_size = 0;
  stpe_unlock(&pool->main_lock);
  return n;
}
