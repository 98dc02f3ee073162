// A time-out on a task is two tasks that race. Whichever ends first cancels the
// other, and nearly always it is the alarm that gets cancelled.
#include "delay_scheduler.h"

#include "hooks.h"

// Java: ForkJoinTask.CallableWithTimeout
typedef struct {
  stpe_delay_task task; // First, since releasing the future frees all of this.
  stpe_task body;
  stpe_future *alarm; // Held until the body is released.
} timed_task;

static void cancel_alarm(timed_task *timed) {
  if (!stpe_future_is_done(timed->alarm))
    stpe_future_cancel(timed->alarm, false);
}

static stpe_outcome run_body(void *context) {
  timed_task *timed = context;
  stpe_outcome outcome = timed->body.run(timed->body.context);
  cancel_alarm(timed);
  return outcome;
}

static void release_body(void *context) {
  timed_task *timed = context;
  cancel_alarm(timed);
  stpe_future_release(timed->alarm);
  stpe_drop_task(timed->body);
}

// Java: ForkJoinPool.TimeoutAction.run
static stpe_outcome time_out(void *context) {
  timed_task *timed = context;
  stpe_future_cancel(&timed->task.scheduled, true);
  return stpe_success(NULL);
}

// An alarm that there was no memory to queue rings at once. Without it the task
// might run for ever.
static void release_alarm(void *context) {
  timed_task *timed = context;
  if (stpe_future_get_state(timed->alarm) == STPE_FUTURE_FAILED)
    time_out(timed);
  stpe_future_release(&timed->task.scheduled);
}

// Each of the two gets two references: the caller's, and the other's.
static timed_task *new_timed_task(stpe_delay_scheduler *scheduler,
                                  stpe_task body, stpe_nanos timeout) {
  timed_task *timed = stpe_allocate(sizeof *timed);
  stpe_delay_task *alarm = timed ? stpe_allocate(sizeof *alarm) : NULL;
  if (!alarm) {
    stpe_free(timed);
    return NULL;
  }
  stpe_delay_task_init(&timed->task, scheduler,
                       (stpe_task){run_body, timed, release_body, body.name}, 0,
                       0);
  stpe_delay_task_init(alarm, scheduler,
                       (stpe_task){time_out, timed, release_alarm, NULL},
                       timeout, 0);
  relaxed_write(&timed->task.scheduled.delayed.heap_index, STPE_NOT_IN_HEAP);
  alarm->is_short = true;
  timed->body = body;
  timed->alarm = stpe_future_retain(&alarm->scheduled);
  stpe_future_retain(&timed->task.scheduled);
  TRACE(TIMED_TASK, scheduler, .task = alarm, .name = body.name);
  return timed;
}

// Java: ForkJoinPool.submitWithTimeout
stpe_status stpe_delay_submit_with_timeout(stpe_delay_scheduler *scheduler,
                                           stpe_task task, stpe_nanos timeout,
                                           stpe_future **future) {
  if (!scheduler || !task.run)
    return stpe_refuse(task, STPE_ILLEGAL_ARGUMENT, future);
  if (!scheduler->executor)
    return stpe_refuse(task, STPE_ILLEGAL_STATE, future);
  timed_task *timed = new_timed_task(scheduler, task, timeout);
  if (!timed)
    return stpe_refuse(task, STPE_NO_MEMORY, future);
  if (!stpe_schedule_delayed_task(scheduler, timed->alarm, timeout)) {
    TRACE(REJECT, &timed->task);
    stpe_free(timed->alarm);
    stpe_free(timed);
    return stpe_refuse(task, STPE_REJECTED, future);
  }
  scheduler->owner.references++; // For this task, which the thread never sees.
  stpe_future *made = &timed->task.scheduled;
  stpe_status status = stpe_delay_hand_off(scheduler->executor, made);
  if (future)
    *future = status == STPE_OK ? stpe_future_retain(made) : NULL;
  stpe_future_release(made);
  return status;
}
