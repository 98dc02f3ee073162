// The end of a pool's life. Nobody stops a worker: the state moves on, an
// interrupt makes the worker look at it, and the last one out ends the pool.
#include "thread_pool.h"

#include "hooks.h"

// Java: ThreadPoolExecutor.advanceRunState
static void advance_run_state(stpe_pool *pool, int target) {
  for (int c; (c = volatile_read(&pool->ctl)) < target;)
    if (compare_and_set(&pool->ctl, c, ctl_of(target, worker_count_of(c))))
      TRACE(RUN_STATE, pool, .value = target);
}

static void interrupt_once(stpe_worker *worker) {
  if (!stpe_is_interrupted(worker->thread)) {
    TRACE(INTERRUPT_WORKER, worker->pool);
    stpe_interrupt(worker->thread);
  }
}

// Java: ThreadPoolExecutor.interruptIdleWorkers(boolean). A worker whose lock
// we can take is not in a task, and cannot begin one while we hold it.
void stpe_pool_interrupt_idle_workers(stpe_pool *pool, bool only_one) {
  stpe_lock(&pool->main_lock);
  for (stpe_worker *w = pool->workers; w; w = w->next) {
    if (compare_and_set(&w->lock, WORKER_UNLOCKED, WORKER_LOCKED)) {
      interrupt_once(w);
      volatile_write(&w->lock, WORKER_UNLOCKED);
    }
    if (only_one)
      break;
  }
  stpe_unlock(&pool->main_lock);
}

// Java: ThreadPoolExecutor.interruptWorkers. Holds main_lock.
static void interrupt_workers(stpe_pool *pool) {
  for (stpe_worker *w = pool->workers; w; w = w->next)
    if (volatile_read(&w->lock) != WORKER_NOT_STARTED)
      interrupt_once(w);
}

// For tasks that nothing can run any more. It allocates nothing.
static void cancel_queued(stpe_pool *pool) {
  stpe_queue *queue = &pool->work_queue;
  for (stpe_delayed *task; (task = stpe_queue_remove_head(queue));) {
    pool->methods->cancel(task);
    pool->methods->release(task);
  }
}

// Java: ThreadPoolExecutor.tryTerminate. Its last step. Holds main_lock.
static void terminate(stpe_pool *pool) {
  TRACE(RUN_STATE, pool, .value = TIDYING);
  // Java lacks this line, and strands a task that came in after the queue was
  // seen empty (JDK-8358601). One that comes later still is taken back by its
  // own submitter, who will see TIDYING.
  cancel_queued(pool);
  if (pool->methods->terminated)
    pool->methods->terminated(pool);
  volatile_write(&pool->ctl, ctl_of(TERMINATED, 0));
  TRACE(RUN_STATE, pool, .value = TERMINATED);
  stpe_signal_all(&pool->termination);
}

// Java: ThreadPoolExecutor.tryTerminate. Call it after anything that may have
// removed the last task or the last worker.
void stpe_pool_try_terminate(stpe_pool *pool) {
  for (bool done = false; !done;) {
    int c = volatile_read(&pool->ctl);
    if (c < SHUTDOWN || c >= TIDYING)
      return;
    if (c < STOP && !stpe_queue_is_empty(&pool->work_queue))
      return;
    if (worker_count_of(c) > 0) {
      // One is enough: on its way out it comes here and wakes the next.
      stpe_pool_interrupt_idle_workers(pool, ONLY_ONE);
      return;
    }
    stpe_lock(&pool->main_lock);
    done = compare_and_set(&pool->ctl, c, ctl_of(TIDYING, 0));
    if (done)
      terminate(pool);
    stpe_unlock(&pool->main_lock);
  }
}

// Java: ThreadPoolExecutor.shutdown
stpe_status stpe_pool_shutdown(stpe_pool *pool) {
  stpe_status status = STPE_OK;
  stpe_lock(&pool->main_lock);
  advance_run_state(pool, SHUTDOWN);
  stpe_pool_interrupt_idle_workers(pool, ALL_WORKERS);
  if (pool->methods->on_shutdown)
    status = pool->methods->on_shutdown(pool);
  stpe_unlock(&pool->main_lock);
  stpe_pool_try_terminate(pool);
  return status;
}

// Java: ThreadPoolExecutor.drainQueue. Draining gives up only the due tasks.
// The rest follow in the order of the array, which is not the order of time.
static stpe_status drain_queue(stpe_pool *pool, stpe_task_list *list) {
  stpe_queue *queue = &pool->work_queue;
  if (stpe_queue_drain_to(queue, list) != STPE_OK)
    return STPE_NO_MEMORY;
  int kept = list->count;
  stpe_status status = stpe_queue_to_array(queue, list);
  for (int i = kept; i < list->count; i++) {
    stpe_delayed *task = list->tasks[i];
    if (stpe_queue_remove(queue, task))
      list->tasks[kept++] = task;
    pool->methods->release(task);
  }
  list->count = kept;
  return status;
}

// Java: ThreadPoolExecutor.shutdownNow
stpe_status stpe_pool_shutdown_now(stpe_pool *pool, stpe_task_list *tasks) {
  stpe_lock(&pool->main_lock);
  advance_run_state(pool, STOP);
  interrupt_workers(pool);
  stpe_status status = tasks ? drain_queue(pool, tasks) : STPE_OK;
  if (!tasks || status != STPE_OK)
    cancel_queued(pool);
  stpe_unlock(&pool->main_lock);
  stpe_pool_try_terminate(pool);
  return status;
}

// Java: ThreadPoolExecutor.awaitTermination
stpe_status stpe_pool_await_termination(stpe_pool *pool, stpe_nanos timeout) {
  stpe_deadline deadline = stpe_deadline_after(timeout);
  stpe_status status = STPE_OK;
  stpe_lock(&pool->main_lock);
  while (status == STPE_OK && !stpe_pool_has_reached(pool, TERMINATED)) {
    if (stpe_has_passed(deadline))
      status = STPE_TIMEOUT;
    else
      status = stpe_await_until(&pool->termination, deadline);
  }
  TRACE(AWAIT_END, pool, .value = status);
  stpe_unlock(&pool->main_lock);
  return status;
}
