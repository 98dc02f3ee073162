// The life of a task on a delay scheduler: how it is posted, started and posted
// again. Its future is the executor's own, with the scheduler as its owner.
#include "delay_scheduler.h"

#include "hooks.h"

// ---- What a task calls

static bool can_run(stpe_task_owner *owner, stpe_future *task) {
  (void)task;
  return !(volatile_read(&stpe_scheduler_of(owner)->run_state) & DELAY_STOP);
}

static bool pend_again(stpe_delay_scheduler *scheduler, stpe_future *task) {
  bool is_posted = stpe_delay_pend(scheduler, stpe_future_retain(task));
  if (!is_posted)
    stpe_future_release(task);
  return is_posted;
}

// Java: DelayScheduler.ScheduledForkJoinTask.cancel. The end of it. This only
// asks for the removal, so a canceller never waits for the heap.
static bool remove_cancelled(stpe_task_owner *owner, stpe_future *task) {
  int k = volatile_read(&task->delayed.heap_index);
  if (k == DELAY_NOT_YET_SEEN)
    return stpe_delay_withdraw(stpe_scheduler_of(owner), task);
  return k >= 0 && pend_again(stpe_scheduler_of(owner), task);
}

// Java: DelayScheduler.ScheduledForkJoinTask.postExec. After a run by hand the
// scheduler still has the task, and must not get it twice.
static void post_exec(stpe_task_owner *owner, stpe_future *task) {
  stpe_delay_scheduler *scheduler = stpe_scheduler_of(owner);
  if (!get_and_set(&stpe_delay_task_of(task)->is_fired, false))
    return;
  stpe_nanos delay = stpe_future_get_delay(task);
  if (!stpe_delay_is_shutdown(scheduler) && pend_again(scheduler, task))
    stpe_delay_end_nap_within(scheduler, delay);
  else
    stpe_delay_drop(task);
}

void stpe_delay_owner_init(stpe_task_owner *owner) {
  *owner = (stpe_task_owner){.can_run_in_current_run_state = can_run,
                             .re_execute_periodic = post_exec,
                             .remove = remove_cancelled,
                             .remove_on_cancel = true,
                             .references = 1};
}

// ---- Starting

static stpe_outcome run_handed_off(void *task) {
  get_and_add(&stpe_delay_task_of(task)->runs_unseen, 1);
  stpe_delay_spin_until_due(task);
  stpe_future_run(task);
  return stpe_success(NULL);
}

// The executor calls this once for each hand-off, after the run if there was
// one. If there was none, the task is cancelled, or its future would never end.
static void end_hand_off(void *context) {
  stpe_future *task = context;
  if (get_and_add(&stpe_delay_task_of(task)->runs_unseen, -1) == 0)
    stpe_delay_drop(task);
  stpe_future_release(task);
}

// Java: ForkJoinPool.executeEnabledScheduledTask. We count as a run ourselves,
// so that a want of memory can fail the task before it is cancelled.
stpe_status stpe_delay_hand_off(stpe_executor *executor, stpe_future *task) {
  get_and_add(&stpe_delay_task_of(task)->runs_unseen, 1);
  stpe_task runner = {run_handed_off, stpe_future_retain(task), end_hand_off,
                      NULL};
  TRACE(HAND_OFF, &task->delayed);
  stpe_status status = stpe_execute(executor, runner);
  if (status == STPE_NO_MEMORY)
    stpe_future_task_fail(&task->future, STPE_FAILURE_NO_MEMORY);
  end_hand_off(stpe_future_retain(task));
  return status;
}

// Java: DelayScheduler.loop. What it does with the head of the heap.
void stpe_delay_fire(stpe_delay_scheduler *scheduler, stpe_future *task) {
  stpe_delay_task *due = stpe_delay_task_of(task);
  if (stpe_future_is_periodic(task))
    volatile_write(&due->is_fired, true);
  if (due->is_short) {
    stpe_interrupted(); // Clears what a cancel of the last one may have left.
    stpe_future_run(task);
  } else if (!stpe_future_task_is_done(&task->future)) {
    stpe_delay_hand_off(scheduler->executor, task);
  }
  stpe_future_release(task);
}

// ---- Scheduling

// Java: DelayScheduler.ScheduledForkJoinTask.ScheduledForkJoinTask. It writes
// to nothing that is shared: the thread gives the task its sequence number.
void stpe_delay_task_init(stpe_delay_task *task,
                          stpe_delay_scheduler *scheduler, stpe_task body,
                          stpe_nanos delay, stpe_nanos period) {
  stpe_future *scheduled = &task->scheduled;
  stpe_future_task_init(&scheduled->future, body);
  scheduled->period = period;
  scheduled->owner = &scheduler->owner;
  scheduled->decorated = NULL;
  task->is_short = !scheduler->executor;
  atomic_init(&task->is_fired, false);
  atomic_init(&task->runs_unseen, 0);
  stpe_delayed_init(&scheduled->delayed, stpe_trigger_time(delay), 0);
  relaxed_write(&scheduled->delayed.heap_index, DELAY_NOT_YET_SEEN);
}

// Java: ForkJoinPool.scheduleDelayedTask. A shutdown may come between the test
// and the push. Then the thread sees the task, or the list is closed.
bool stpe_schedule_delayed_task(stpe_delay_scheduler *scheduler,
                                stpe_future *task, stpe_nanos delay) {
  if (stpe_delay_is_shutdown(scheduler) || !stpe_delay_pend(scheduler, task))
    return false;
  stpe_delay_end_nap_within(scheduler, delay);
  return true;
}

// Java: ForkJoinPool.scheduleDelayedTask
static stpe_status schedule(stpe_delay_scheduler *scheduler, stpe_task body,
                            stpe_nanos delay, stpe_nanos period, bool is_short,
                            stpe_future **future) {
  if (!scheduler || !body.run)
    return stpe_refuse(body, STPE_ILLEGAL_ARGUMENT, future);
  stpe_delay_task *made = stpe_delay_allocate_task(scheduler);
  if (!made)
    return stpe_refuse(body, STPE_NO_MEMORY, future);
  stpe_delay_task_init(made, scheduler, body, delay, period);
  made->is_short |= is_short;
  stpe_future *task = &made->scheduled;
  relaxed_write(&task->delayed.references, future ? 2 : 1);
  TRACE(NEW_TASK, &task->future, .name = body.name);
  if (!stpe_schedule_delayed_task(scheduler, task, delay)) {
    TRACE(REJECT, &task->delayed);
    stpe_free(made);
    return stpe_refuse(body, STPE_REJECTED, future);
  }
  if (future)
    *future = task;
  return STPE_OK;
}

// Java: ForkJoinPool.schedule(Callable, long, TimeUnit)
INLINE_ALL_CALLS
stpe_status stpe_delay_schedule(stpe_delay_scheduler *scheduler, stpe_task task,
                                stpe_nanos delay, stpe_future **future) {
  return schedule(scheduler, task, delay, 0, false, future);
}

stpe_status stpe_delay_schedule_short(stpe_delay_scheduler *scheduler,
                                      stpe_task task, stpe_nanos delay,
                                      stpe_future **future) {
  return schedule(scheduler, task, delay, 0, true, future);
}

// Java: ForkJoinPool.scheduleAtFixedRate
stpe_status stpe_delay_schedule_at_fixed_rate(stpe_delay_scheduler *scheduler,
                                              stpe_task task,
                                              stpe_nanos initial_delay,
                                              stpe_nanos period,
                                              stpe_future **future) {
  if (period <= 0)
    return stpe_refuse(task, STPE_ILLEGAL_ARGUMENT, future);
  return schedule(scheduler, task, initial_delay, period, false, future);
}

// Java: ForkJoinPool.scheduleWithFixedDelay
stpe_status
stpe_delay_schedule_with_fixed_delay(stpe_delay_scheduler *scheduler,
                                     stpe_task task, stpe_nanos initial_delay,
                                     stpe_nanos delay, stpe_future **future) {
  if (delay <= 0)
    return stpe_refuse(task, STPE_ILLEGAL_ARGUMENT, future);
  return schedule(scheduler, task, initial_delay, -delay, false, future);
}

// Java: DelayScheduler.ScheduledForkJoinTask.cancel
bool stpe_delay_cancel(stpe_future *future, bool may_interrupt_if_running) {
  return stpe_future_cancel(future, may_interrupt_if_running) ||
         stpe_future_is_cancelled(future);
}
