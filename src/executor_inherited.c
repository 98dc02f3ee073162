// What an executor inherits from ThreadPoolExecutor. Most of these check their
// arguments and ask the pool.
#include "scheduled_executor.h"

#include "hooks.h"

// ---- The queue

// The caller's list takes over the array and the references.
static stpe_future_list as_future_list(stpe_task_list list) {
  stpe_future **futures = (stpe_future **)(void *)list.tasks;
  for (int i = 0; i < list.count; i++)
    futures[i] = stpe_future_of(list.tasks[i]);
  return (stpe_future_list){futures, (size_t)list.count};
}

// Java: ScheduledThreadPoolExecutor.getQueue. A copy, not the live queue.
stpe_status stpe_get_queue(stpe_executor *executor, stpe_future_list *tasks) {
  if (!tasks)
    return STPE_ILLEGAL_ARGUMENT;
  stpe_task_list list = {0};
  stpe_status status =
      executor ? stpe_queue_to_array(&executor->pool.work_queue, &list)
               : STPE_ILLEGAL_ARGUMENT;
  *tasks = as_future_list(list);
  return status;
}

size_t stpe_get_queue_size(stpe_executor *executor) {
  return executor ? (size_t)stpe_queue_size(&executor->pool.work_queue) : 0;
}

bool stpe_remove(stpe_executor *executor, stpe_future *task) {
  return executor && task && stpe_pool_remove(&executor->pool, &task->delayed);
}

// Walks a copy of the array, since each removal rearranges the real one.
stpe_status stpe_cancel_queued_if(stpe_executor *executor,
                                  bool (*must_go)(stpe_executor *,
                                                  stpe_future *)) {
  stpe_future_list queued;
  stpe_status status = stpe_get_queue(executor, &queued);
  for (size_t i = 0; i < queued.count; i++) {
    stpe_future *task = queued.futures[i];
    if (must_go(executor, task) &&
        stpe_queue_remove(&executor->pool.work_queue, &task->delayed)) {
      TRACE(DROP, &task->delayed);
      stpe_future_cancel(task, false);
      stpe_future_release(task); // The queue's reference.
    }
  }
  stpe_future_list_free(&queued);
  stpe_pool_try_terminate(&executor->pool);
  return status;
}

static bool is_cancelled(stpe_executor *executor, stpe_future *task) {
  (void)executor;
  return stpe_future_is_cancelled(task);
}

// Java: ThreadPoolExecutor.purge
stpe_status stpe_purge(stpe_executor *executor) {
  return executor ? stpe_cancel_queued_if(executor, is_cancelled)
                  : STPE_ILLEGAL_ARGUMENT;
}

// ---- Ending an executor, from the politest way to the rudest

stpe_status stpe_shutdown(stpe_executor *executor) {
  return executor ? stpe_pool_shutdown(&executor->pool) : STPE_ILLEGAL_ARGUMENT;
}

stpe_status stpe_shutdown_now(stpe_executor *executor,
                              stpe_future_list *tasks) {
  stpe_task_list list = {0};
  stpe_status status =
      executor ? stpe_pool_shutdown_now(&executor->pool, tasks ? &list : NULL)
               : STPE_ILLEGAL_ARGUMENT;
  if (tasks)
    *tasks = as_future_list(list);
  return status;
}

stpe_status stpe_await_termination(stpe_executor *executor,
                                   stpe_nanos timeout) {
  return executor ? stpe_pool_await_termination(&executor->pool, timeout)
                  : STPE_ILLEGAL_ARGUMENT;
}

// Java: ExecutorService.close. It always waits to the end, and passes an
// interrupt on to its caller afterwards.
stpe_status stpe_close(stpe_executor *executor) {
  stpe_status status = stpe_shutdown(executor);
  if (status != STPE_OK)
    return status;
  bool interrupted = false;
  while (stpe_await_termination(executor, STPE_FOREVER) == STPE_INTERRUPTED) {
    if (!interrupted)
      stpe_shutdown_now(executor, NULL);
    interrupted = true;
  }
  if (interrupted)
    stpe_interrupt(stpe_current_thread());
  return STPE_OK;
}

// The two-phase close: ask, wait, insist, wait.
stpe_status stpe_close_within(stpe_executor *executor, stpe_nanos timeout,
                              bool *forced, stpe_future_list *tasks) {
  if (tasks)
    *tasks = (stpe_future_list){0};
  stpe_shutdown(executor);
  stpe_status status = stpe_await_termination(executor, timeout);
  bool must_force = status == STPE_TIMEOUT || status == STPE_INTERRUPTED;
  if (forced)
    *forced = must_force;
  if (must_force)
    stpe_shutdown_now(executor, tasks);
  if (status == STPE_TIMEOUT)
    status = stpe_await_termination(executor, timeout);
  return status;
}

// A thread of the user's that is running a handle may be half-way through
// adding a worker, or through terminating the pool. No join waits for that.
static void await_termination_uninterruptibly(stpe_pool *pool) {
  bool interrupted = false;
  while (stpe_pool_await_termination(pool, STPE_FOREVER) == STPE_INTERRUPTED)
    interrupted = true;
  if (interrupted)
    stpe_interrupt(stpe_current_thread());
}

stpe_status stpe_executor_destroy(stpe_executor *executor) {
  if (!executor)
    return STPE_ILLEGAL_ARGUMENT;
  stpe_pool *pool = &executor->pool;
  // From inside, this would wait for itself.
  if (stpe_is_held_by_current_thread(&pool->main_lock) ||
      stpe_container_has_current_thread(&pool->container))
    return STPE_ILLEGAL_STATE;
  stpe_pool_shutdown_now(pool, NULL);
  stpe_container_join_all(&pool->container);
  await_termination_uninterruptibly(pool);
  stpe_container_join_all(&pool->container); // Any that started meanwhile.
  stpe_owner_release(&executor->owner);
  return STPE_OK;
}

// Java: ThreadPoolExecutor.isShutdown
bool stpe_is_shutdown(const stpe_executor *executor) {
  return executor && stpe_pool_has_reached(&executor->pool, SHUTDOWN);
}

// Java: ThreadPoolExecutor.isTerminating
bool stpe_is_terminating(const stpe_executor *executor) {
  return stpe_is_shutdown(executor) && !stpe_is_terminated(executor);
}

// Java: ThreadPoolExecutor.isTerminated
bool stpe_is_terminated(const stpe_executor *executor) {
  return executor && stpe_pool_has_reached(&executor->pool, TERMINATED);
}

// ---- Settings

stpe_status stpe_set_core_pool_size(stpe_executor *executor, int size) {
  return executor ? stpe_pool_set_core_size(&executor->pool, size)
                  : STPE_ILLEGAL_ARGUMENT;
}

int stpe_get_core_pool_size(const stpe_executor *executor) {
  return executor ? volatile_read(&executor->pool.core_pool_size) : 0;
}

stpe_status stpe_set_maximum_pool_size(stpe_executor *executor, int size) {
  return executor ? stpe_pool_set_maximum_size(&executor->pool, size)
                  : STPE_ILLEGAL_ARGUMENT;
}

int stpe_get_maximum_pool_size(const stpe_executor *executor) {
  return executor ? volatile_read(&executor->pool.maximum_pool_size) : 0;
}

stpe_status stpe_set_keep_alive_time(stpe_executor *executor, stpe_nanos time) {
  return executor ? stpe_pool_set_keep_alive(&executor->pool, time)
                  : STPE_ILLEGAL_ARGUMENT;
}

stpe_nanos stpe_get_keep_alive_time(const stpe_executor *executor) {
  return executor ? volatile_read(&executor->pool.keep_alive_time) : 0;
}

stpe_status stpe_allow_core_thread_time_out(stpe_executor *executor,
                                            bool value) {
  return executor ? stpe_pool_allow_core_time_out(&executor->pool, value)
                  : STPE_ILLEGAL_ARGUMENT;
}

bool stpe_allows_core_thread_time_out(const stpe_executor *executor) {
  return executor && volatile_read(&executor->pool.allow_core_thread_time_out);
}

// Java: ThreadPoolExecutor.prestartCoreThread
bool stpe_prestart_core_thread(stpe_executor *executor) {
  return executor && stpe_pool_add_worker(&executor->pool, true);
}

// Java: ThreadPoolExecutor.prestartAllCoreThreads
int stpe_prestart_all_core_threads(stpe_executor *executor) {
  int started = 0;
  while (stpe_prestart_core_thread(executor))
    started++;
  return started;
}

// A function and its context are two words, so these four take the lock where
// Java has one volatile reference.

stpe_status stpe_set_thread_factory(stpe_executor *executor,
                                    stpe_thread_factory factory) {
  if (!executor || !factory.new_thread)
    return STPE_ILLEGAL_ARGUMENT;
  stpe_lock(&executor->pool.main_lock);
  executor->pool.thread_factory = factory;
  stpe_unlock(&executor->pool.main_lock);
  return STPE_OK;
}

stpe_thread_factory stpe_get_thread_factory(stpe_executor *executor) {
  if (!executor)
    return (stpe_thread_factory){0};
  stpe_lock(&executor->pool.main_lock);
  stpe_thread_factory factory = executor->pool.thread_factory;
  stpe_unlock(&executor->pool.main_lock);
  return factory;
}

stpe_status stpe_set_rejection_handler(stpe_executor *executor,
                                       stpe_rejection_handler handler) {
  if (!executor || !handler.rejected_execution)
    return STPE_ILLEGAL_ARGUMENT;
  stpe_lock(&executor->pool.main_lock);
  executor->handler = handler;
  stpe_unlock(&executor->pool.main_lock);
  return STPE_OK;
}

stpe_rejection_handler stpe_get_rejection_handler(stpe_executor *executor) {
  if (!executor)
    return (stpe_rejection_handler){0};
  stpe_lock(&executor->pool.main_lock);
  stpe_rejection_handler handler = executor->handler;
  stpe_unlock(&executor->pool.main_lock);
  return handler;
}

// ---- Counters

static stpe_pool_counters counters(stpe_executor *executor) {
  return executor ? stpe_pool_count(&executor->pool) : (stpe_pool_counters){0};
}

int stpe_get_pool_size(stpe_executor *executor) {
  return counters(executor).pool_size;
}

int stpe_get_active_count(stpe_executor *executor) {
  return counters(executor).active_count;
}

int stpe_get_largest_pool_size(stpe_executor *executor) {
  return counters(executor).largest_pool_size;
}

int64_t stpe_get_task_count(stpe_executor *executor) {
  return counters(executor).task_count;
}

int64_t stpe_get_completed_task_count(stpe_executor *executor) {
  return counters(executor).completed_task_count;
}

int64_t stpe_get_failed_start_count(stpe_executor *executor) {
  return counters(executor).failed_start_count;
}

// ---- The four rejection policies. This queue is never full, so an executor
// rejects only after shutdown. And after shutdown the last three all do the
// same: nothing. The caller gets a future that will never be done.

// Java: AbortPolicy.rejectedExecution
stpe_status stpe_abort_policy(stpe_future *task, stpe_executor *executor,
                              void *context) {
  (void)task, (void)executor, (void)context;
  return STPE_REJECTED;
}

// Java: DiscardPolicy.rejectedExecution
stpe_status stpe_discard_policy(stpe_future *task, stpe_executor *executor,
                                void *context) {
  (void)task, (void)executor, (void)context;
  return STPE_OK;
}

// Java: CallerRunsPolicy.rejectedExecution
stpe_status stpe_caller_runs_policy(stpe_future *task, stpe_executor *executor,
                                    void *context) {
  (void)context;
  if (!task || !executor)
    return STPE_ILLEGAL_ARGUMENT;
  if (!stpe_is_shutdown(executor))
    stpe_future_run(task);
  return STPE_OK;
}

static stpe_outcome run_future(void *future) {
  stpe_future_run(future);
  return stpe_success(NULL);
}

static void release_future(void *future) {
  stpe_future_release(future);
}

// Java: DiscardOldestPolicy.rejectedExecution
stpe_status stpe_discard_oldest_policy(stpe_future *task,
                                       stpe_executor *executor, void *context) {
  (void)context;
  if (!task || !executor)
    return STPE_ILLEGAL_ARGUMENT;
  if (stpe_is_shutdown(executor))
    return STPE_OK;
  stpe_delayed *oldest = stpe_queue_poll(&executor->pool.work_queue);
  if (oldest)
    stpe_future_release(stpe_future_of(oldest));
  return stpe_execute(executor, (stpe_task){.run = run_future,
                                            .context = stpe_future_retain(task),
                                            .release = release_future});
}
