#include "timer_task.h"

#include "hooks.h"

static stpe_status refuse_body(stpe_task body, stpe_status status) {
  stpe_drop_task(body);
  return status;
}

// Java: TimerTask.TimerTask
stpe_status stpe_timer_task_new(stpe_task body, stpe_timer_task **task) {
  if (task)
    *task = NULL;
  if (!body.run || !task)
    return refuse_body(body, STPE_ILLEGAL_ARGUMENT);
  stpe_timer_task *made = stpe_allocate(sizeof *made);
  if (!made)
    return refuse_body(body, STPE_NO_MEMORY);
  *made = (stpe_timer_task){.body = body, .references = 1};
  stpe_lock_init(&made->lock);
  TRACE(NAME_TASK, made, .name = body.name);
  *task = made;
  return STPE_OK;
}

void stpe_timer_task_release(stpe_timer_task *task) {
  if (!task || !drop_reference(&task->references))
    return;
  stpe_drop_task(task->body);
  stpe_lock_destroy(&task->lock);
  stpe_free(task);
}

// Java: TimerTask.cancel. It sets a flag and no more. A task does not know its
// timer, let alone its slot.
bool stpe_timer_task_cancel(stpe_timer_task *task) {
  if (!task)
    return false;
  stpe_lock(&task->lock);
  bool was_scheduled = task->state == TIMER_SCHEDULED;
  task->state = TIMER_CANCELLED;
  TRACE(CANCEL, task, .value = was_scheduled);
  stpe_unlock(&task->lock);
  return was_scheduled;
}

// Java: TimerTask.scheduledExecutionTime. The next run is planned before this
// one starts, so this one is a period earlier.
int64_t stpe_timer_task_scheduled_execution_time(stpe_timer_task *task) {
  if (!task)
    return 0;
  stpe_lock(&task->lock);
  int64_t period = task->period < 0 ? -task->period : task->period;
  int64_t time = task->next_execution_time - period;
  stpe_unlock(&task->lock);
  return time;
}

void stpe_timer_task_drop(stpe_timer_task *task, stpe_timer_task **dropped) {
  task->next_dropped = *dropped;
  *dropped = task;
}

void stpe_timer_task_release_all(stpe_timer_task *dropped) {
  while (dropped) {
    stpe_timer_task *task = dropped;
    dropped = task->next_dropped;
    stpe_timer_task_release(task);
  }
}
