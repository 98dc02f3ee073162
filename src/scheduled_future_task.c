#include "scheduled_future_task.h"

#include "hooks.h"

void *stpe_future_get_decoration(const stpe_future *future) {
  return future && future->decorated ? future->decorated->decoration.context
                                     : NULL;
}

// Java: ScheduledThreadPoolExecutor.decorateTask(Runnable, ...)
static stpe_future *decorate_task(stpe_decorated_task *pair,
                                  const stpe_task *body,
                                  const stpe_executor_hooks *hooks) {
  pair->decoration = hooks->decorate_task(body, &pair->inner, hooks->context);
  if (!pair->decoration.run)
    return &pair->inner;
  pair->inner.decorated = pair;
  pair->outer = pair->inner;
  TRACE(DECORATE, &pair->inner.future, .task = &pair->outer.delayed);
  return &pair->outer;
}

// Java: ScheduledFutureTask.ScheduledFutureTask(Runnable, V, long, long, long)
stpe_future *stpe_future_new(stpe_task_owner *owner, stpe_task body,
                             stpe_nanos time, stpe_nanos period,
                             const stpe_executor_hooks *hooks) {
  bool may_wrap = hooks && hooks->decorate_task;
  stpe_future *task = stpe_allocate(may_wrap ? sizeof(stpe_decorated_task)
                                             : sizeof(stpe_future));
  if (!task)
    return NULL;
  stpe_prefetch_task(task);
  stpe_prefetch_nearby_blocks(task);
  stpe_delayed_init(&task->delayed, time, get_and_add(&owner->sequencer, 1));
  stpe_future_task_init(&task->future, body);
  task->period = period;
  task->owner = owner;
  task->decorated = NULL;
  TRACE(NEW_TASK, &task->future, .task = &task->delayed, .name = body.name,
        .deadline = stpe_deadline_at(time), .value = period);
  return may_wrap ? decorate_task((stpe_decorated_task *)task, &body, hooks)
                  : task;
}

// Taking a sequence number is what counts a task in, so `references` may be
// negative. The sum is read first: once we are out, another may free the owner.
void stpe_owner_release(stpe_task_owner *owner) {
  stpe_before_write(&owner->references);
  int64_t count = owner->references;
  while (count + owner->sequencer > 1)
    if (atomic_compare_exchange_weak(&owner->references, &count, count - 1))
      return;
  stpe_after_read(&owner->references);
  owner->free(owner);
}

stpe_future *stpe_future_retain(stpe_future *future) {
  if (future)
    stpe_outer_task(future)->delayed.references++;
  return future;
}

static bool has_owner(const stpe_future *task) {
  return relaxed_read(&task->delayed.heap_index) != STPE_WITHDRAWN;
}

// What Java leaves to the collector. The last holder frees the task.
void stpe_future_release(stpe_future *future) {
  if (!future)
    return;
  stpe_future *outer = stpe_outer_task(future);
  if (!drop_reference(&outer->delayed.references))
    return;
  stpe_future *inner = stpe_inner_task(future);
  const stpe_decorated_task *pair = future->decorated;
  if (pair && pair->decoration.release)
    pair->decoration.release(pair->decoration.context);
  stpe_future_task_destroy(&inner->future);
  if (has_owner(inner))
    stpe_owner_release(inner->owner);
  stpe_free(inner);
}

// Java: ScheduledFutureTask.isPeriodic
bool stpe_future_is_periodic(const stpe_future *future) {
  return future && future->period != 0;
}

// Java: ScheduledFutureTask.setNextRunTime. A rate counts from the time that
// was planned, a delay from now. Java does not clamp the rate, and overflows.
static void set_next_run_time(stpe_future *task) {
  stpe_nanos time = task->delayed.time;
  if (task->period > 0)
    time = stpe_time_plus(time, stpe_shorter(task->period, STPE_MAX_NANOS));
  else
    time = stpe_trigger_time(-task->period);
  volatile_write(&task->delayed.time, time);
  TRACE(NEXT_RUN, &task->delayed, .deadline = stpe_deadline_at(time));
}

// Java: ScheduledFutureTask.cancel. Reading the index without the queue's lock
// only saves a trip: remove checks it again.
bool stpe_future_cancel(stpe_future *future, bool may_interrupt_if_running) {
  if (!future || !stpe_future_task_cancel(&stpe_inner_task(future)->future,
                                          may_interrupt_if_running))
    return false;
  stpe_task_owner *owner = future->owner;
  if (volatile_read(&owner->remove_on_cancel) &&
      volatile_read(&future->delayed.heap_index) != STPE_NOT_IN_HEAP)
    owner->remove(owner, future);
  return true;
}

// Java: ScheduledFutureTask.run
static void run(stpe_future *task) {
  stpe_task_owner *owner = task->owner;
  stpe_future *outer_task = stpe_outer_task(task);
  if (!owner->can_run_in_current_run_state(owner, task)) {
    TRACE(CANNOT_RUN, &task->delayed);
    stpe_future_cancel(task, false);
  } else if (!stpe_future_is_periodic(task)) {
    stpe_future_task_run(&task->future);
  } else if (stpe_future_task_run_and_reset(&task->future)) {
    set_next_run_time(outer_task);
    owner->re_execute_periodic(owner, outer_task);
  }
}

// Java would choose between the wrapper's run and the task's by dispatch.
void stpe_future_run(stpe_future *future) {
  if (!future || !has_owner(future))
    return;
  stpe_decorated_task *pair = future->decorated;
  if (pair && future == &pair->outer)
    pair->decoration.run(&pair->inner, pair->decoration.context);
  else
    run(future);
}
