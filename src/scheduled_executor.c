// The methods that ScheduledThreadPoolExecutor declares. Those that it inherits
// are in executor_inherited.c and invoke.c.
#include "scheduled_executor.h"

#include "hooks.h"

// ---- Scheduling. It takes no lock in common with shutdown. Instead it checks
// the state, adds the task, and checks again.

// Java: ScheduledThreadPoolExecutor.canRunInCurrentRunState
bool stpe_can_run_in_current_run_state(stpe_executor *executor,
                                       stpe_future *task) {
  if (!stpe_pool_has_reached(&executor->pool, SHUTDOWN))
    return true;
  if (stpe_pool_has_reached(&executor->pool, STOP))
    return false;
  if (stpe_future_is_periodic(task))
    return volatile_read(&executor->periodic_after_shutdown);
  return volatile_read(&executor->delayed_after_shutdown) ||
         stpe_future_get_delay(task) <= 0;
}

// Java: ThreadPoolExecutor.reject
static stpe_status reject(stpe_executor *executor, stpe_future *task) {
  TRACE(REJECT, &task->delayed);
  stpe_rejection_handler handler = stpe_get_rejection_handler(executor);
  return handler.rejected_execution(task, executor, handler.context);
}

// Java: ScheduledThreadPoolExecutor.delayedExecute. The else branch, which
// reExecutePeriodic repeats. A shutdown that swept the queue just before the
// offer missed this task, so we look again and take it back ourselves.
static stpe_status enqueue(stpe_executor *executor, stpe_future *task) {
  stpe_pool *pool = &executor->pool;
  stpe_future_retain(task); // For the queue.
  if (stpe_queue_offer(&pool->work_queue, &task->delayed) != STPE_OK) {
    stpe_future_release(task);
    return STPE_NO_MEMORY;
  }
  if (!stpe_can_run_in_current_run_state(executor, task) &&
      stpe_pool_remove(pool, &task->delayed)) {
    TRACE(CANNOT_RUN, &task->delayed);
    stpe_future_cancel(task, false);
  } else {
    stpe_pool_ensure_prestart(pool);
  }
  return STPE_OK;
}

// Java: ScheduledThreadPoolExecutor.delayedExecute
static stpe_status delayed_execute(stpe_executor *executor, stpe_future *task) {
  if (stpe_is_shutdown(executor))
    return reject(executor, task);
  return enqueue(executor, task);
}

// Java: ScheduledThreadPoolExecutor.reExecutePeriodic. There is no caller to
// tell, so nothing is rejected: bad news goes into the future.
void stpe_re_execute_periodic(stpe_executor *executor, stpe_future *task) {
  if (!stpe_can_run_in_current_run_state(executor, task)) {
    TRACE(CANNOT_RUN, &task->delayed);
    stpe_future_cancel(task, false);
  } else if (enqueue(executor, task) != STPE_OK) {
    stpe_future_task_fail(&stpe_inner_task(task)->future,
                          STPE_FAILURE_NO_MEMORY);
  }
}

static stpe_status refuse(stpe_task body, stpe_status status,
                          stpe_future **future) {
  stpe_drop_task(body);
  if (future)
    *future = NULL;
  return status;
}

// Java: ScheduledThreadPoolExecutor.scheduleAtFixedRate. What the three kinds
// of scheduling share: they differ only in the period.
static stpe_status schedule(stpe_executor *executor, stpe_task body,
                            stpe_nanos delay, stpe_nanos period,
                            stpe_future **future) {
  if (!executor || !body.run)
    return refuse(body, STPE_ILLEGAL_ARGUMENT, future);
  stpe_future *task =
      stpe_future_new(&executor->owner, body, stpe_trigger_time(delay), period,
                      &executor->hooks);
  if (!task)
    return refuse(body, STPE_NO_MEMORY, future);
  stpe_status status = delayed_execute(executor, task);
  if (future)
    *future = status == STPE_OK ? task : NULL;
  if (!future || status != STPE_OK)
    stpe_future_release(task);
  return status;
}

// Java: ScheduledThreadPoolExecutor.schedule(Callable, long, TimeUnit)
INLINE_ALL_CALLS
stpe_status stpe_schedule(stpe_executor *executor, stpe_task task,
                          stpe_nanos delay, stpe_future **future) {
  return schedule(executor, task, delay, 0, future);
}

// Java: ScheduledThreadPoolExecutor.scheduleAtFixedRate
stpe_status stpe_schedule_at_fixed_rate(stpe_executor *executor, stpe_task task,
                                        stpe_nanos initial_delay,
                                        stpe_nanos period,
                                        stpe_future **future) {
  if (period <= 0)
    return refuse(task, STPE_ILLEGAL_ARGUMENT, future);
  return schedule(executor, task, initial_delay, period, future);
}

// Java: ScheduledThreadPoolExecutor.scheduleWithFixedDelay
stpe_status stpe_schedule_with_fixed_delay(stpe_executor *executor,
                                           stpe_task task,
                                           stpe_nanos initial_delay,
                                           stpe_nanos delay,
                                           stpe_future **future) {
  if (delay <= 0)
    return refuse(task, STPE_ILLEGAL_ARGUMENT, future);
  return schedule(executor, task, initial_delay, -delay, future);
}

// Java: ScheduledThreadPoolExecutor.execute
stpe_status stpe_execute(stpe_executor *executor, stpe_task task) {
  return stpe_schedule(executor, task, 0, NULL);
}

// Java: ScheduledThreadPoolExecutor.submit(Callable)
stpe_status stpe_submit(stpe_executor *executor, stpe_task task,
                        stpe_future **future) {
  return stpe_schedule(executor, task, 0, future);
}

// ---- Shutting down, and the policies

// Java: ScheduledThreadPoolExecutor.onShutdown. The test in its loop. A
// one-shot task that is already due stays, whatever the policy.
static bool is_dropped(stpe_executor *executor, stpe_future *task) {
  if (stpe_future_is_cancelled(task))
    return true;
  bool dropped = stpe_future_is_periodic(task)
                     ? !volatile_read(&executor->periodic_after_shutdown)
                     : !volatile_read(&executor->delayed_after_shutdown) &&
                           stpe_future_get_delay(task) > 0;
  if (dropped)
    TRACE(CANNOT_RUN, &task->delayed);
  return dropped;
}

static stpe_executor *around_pool(stpe_pool *pool) {
  return container_of(pool, stpe_executor, pool);
}

// Java: ScheduledThreadPoolExecutor.onShutdown
static stpe_status on_shutdown(stpe_pool *pool) {
  return stpe_cancel_queued_if(around_pool(pool), is_dropped);
}

// Java: ScheduledThreadPoolExecutor.setRemoveOnCancelPolicy
stpe_status stpe_set_remove_on_cancel(stpe_executor *executor, bool value) {
  if (!executor)
    return STPE_ILLEGAL_ARGUMENT;
  volatile_write(&executor->owner.remove_on_cancel, value);
  return STPE_OK;
}

bool stpe_get_remove_on_cancel(const stpe_executor *executor) {
  return executor && volatile_read(&executor->owner.remove_on_cancel);
}

// A policy that is switched off after shutdown takes effect at once.
static stpe_status set_shutdown_policy(stpe_executor *executor,
                                       atomic_bool *policy, bool value) {
  volatile_write(policy, value);
  if (!value && stpe_is_shutdown(executor))
    return on_shutdown(&executor->pool);
  return STPE_OK;
}

stpe_status stpe_set_delayed_after_shutdown(stpe_executor *executor,
                                            bool value) {
  if (!executor)
    return STPE_ILLEGAL_ARGUMENT;
  return set_shutdown_policy(executor, &executor->delayed_after_shutdown,
                             value);
}

bool stpe_get_delayed_after_shutdown(const stpe_executor *executor) {
  return executor && volatile_read(&executor->delayed_after_shutdown);
}

stpe_status stpe_set_periodic_after_shutdown(stpe_executor *executor,
                                             bool value) {
  if (!executor)
    return STPE_ILLEGAL_ARGUMENT;
  return set_shutdown_policy(executor, &executor->periodic_after_shutdown,
                             value);
}

bool stpe_get_periodic_after_shutdown(const stpe_executor *executor) {
  return executor && volatile_read(&executor->periodic_after_shutdown);
}

// ---- Making an executor. Java's inheritance and inner classes are spelled out
// here, as two tables of function pointers. First, what the pool calls.

INLINE_ALL_CALLS
static void run_task(stpe_delayed *task) {
  stpe_future_run(stpe_future_of(task));
}

static void cancel_task(stpe_delayed *task) {
  TRACE(DROP, task);
  stpe_future_cancel(stpe_future_of(task), false);
}

INLINE_ALL_CALLS
static void release_task(stpe_delayed *task) {
  stpe_future_release(stpe_future_of(task));
}

// Java: ThreadPoolExecutor.beforeExecute
static void before_execute(stpe_pool *pool, stpe_delayed *task) {
  const stpe_executor_hooks *hooks = &around_pool(pool)->hooks;
  if (hooks->before_execute)
    hooks->before_execute(stpe_future_of(task), hooks->context);
}

// Java: ThreadPoolExecutor.afterExecute. Java also passes a Throwable, but in
// this pool that is always null: the future has kept the failure.
static void after_execute(stpe_pool *pool, stpe_delayed *task) {
  const stpe_executor_hooks *hooks = &around_pool(pool)->hooks;
  if (hooks->after_execute)
    hooks->after_execute(stpe_future_of(task), hooks->context);
}

// Java: ThreadPoolExecutor.terminated
static void terminated(stpe_pool *pool) {
  const stpe_executor_hooks *hooks = &around_pool(pool)->hooks;
  if (hooks->terminated)
    hooks->terminated(hooks->context);
}

static const stpe_pool_methods pool_methods = {
    .run = run_task,
    .cancel = cancel_task,
    .release = release_task,
    .before_execute = before_execute,
    .after_execute = after_execute,
    .on_shutdown = on_shutdown,
    .terminated = terminated,
};

// ---- What a task calls.

static stpe_executor *around_owner(stpe_task_owner *owner) {
  return container_of(owner, stpe_executor, owner);
}

static bool can_run(stpe_task_owner *owner, stpe_future *task) {
  return stpe_can_run_in_current_run_state(around_owner(owner), task);
}

static void re_execute(stpe_task_owner *owner, stpe_future *task) {
  stpe_re_execute_periodic(around_owner(owner), task);
}

static bool remove_task(stpe_task_owner *owner, stpe_future *task) {
  return stpe_remove(around_owner(owner), task);
}

// Comes after destroy and after the release of the last future.
static void free_executor(stpe_task_owner *owner) {
  stpe_executor *executor = around_owner(owner);
  stpe_pool_destroy(&executor->pool);
  stpe_free(executor);
}

// ---- The constructors

static bool default_thread_factory(stpe_thread_options *options,
                                   void *context) {
  (void)options, (void)context;
  return true;
}

// Java: ScheduledThreadPoolExecutor.ScheduledThreadPoolExecutor(int,
// ThreadFactory, RejectedExecutionHandler)
stpe_status stpe_executor_new_with(const stpe_executor_options *options,
                                   stpe_executor **executor) {
  if (executor)
    *executor = NULL;
  if (!options || !executor)
    return STPE_ILLEGAL_ARGUMENT;
  stpe_executor *made = stpe_allocate(sizeof *made);
  if (!made)
    return STPE_NO_MEMORY;
  *made = (stpe_executor){.owner = {.can_run_in_current_run_state = can_run,
                                    .re_execute_periodic = re_execute,
                                    .remove = remove_task,
                                    .free = free_executor,
                                    .references = 1},
                          .delayed_after_shutdown = true,
                          .hooks = options->hooks,
                          .handler = options->rejection_handler};
  stpe_status status =
      stpe_pool_init(&made->pool, options->core_pool_size, &pool_methods);
  if (status != STPE_OK) {
    stpe_free(made);
    return status;
  }
  made->pool.thread_factory = options->thread_factory;
  if (!made->pool.thread_factory.new_thread)
    made->pool.thread_factory.new_thread = default_thread_factory;
  if (!made->handler.rejected_execution)
    made->handler.rejected_execution = stpe_abort_policy;
  *executor = made;
  return STPE_OK;
}

stpe_status stpe_executor_new(int core_pool_size, stpe_executor **executor) {
  stpe_executor_options options = {.core_pool_size = core_pool_size};
  return stpe_executor_new_with(&options, executor);
}
