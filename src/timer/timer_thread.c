// Timer's one thread. Its three defects are all in this file.
#include "hooks.h"
#include "timer.h"

// Java: TimerThread.mainLoop. Holds both locks, and `task` is first and due. A
// periodic task is given its next time now, before it has run.
static void fire(stpe_timer_queue *queue, stpe_timer_task *task, int64_t now) {
  TRACE(FIRE, queue, .task = task);
  if (task->period == 0) {
    stpe_timer_queue_remove_min(queue);
    task->state = TIMER_EXECUTED;
    return;
  }
  task->references++; // One for the queue, and one for this run.
  int64_t next = task->period < 0 ? now - task->period
                                  : task->next_execution_time + task->period;
  stpe_timer_queue_reschedule_min(queue, next);
}

typedef struct {
  stpe_timer_task *task; // The caller's to release. NULL: it has only waited.
  bool fired;            // Otherwise the task was cancelled.
} turn;

// Java: TimerThread.mainLoop. Holds the timer's lock, except while asleep. The
// deadline is a time on the wall clock, but the wait is for a length of time.
static turn look_at_first(stpe_timer *timer) {
  stpe_timer_task *task = stpe_timer_queue_get_min(&timer->queue);
  stpe_lock(&task->lock);
  int64_t now = stpe_current_time_millis();
  int64_t millis_left = task->next_execution_time - now;
  bool cancelled = task->state == TIMER_CANCELLED;
  if (cancelled) {
    TRACE(SKIP, task);
    stpe_timer_queue_remove_min(&timer->queue);
  } else if (millis_left <= 0) {
    fire(&timer->queue, task, now);
  }
  stpe_unlock(&task->lock);
  if (cancelled || millis_left <= 0)
    return (turn){task, .fired = !cancelled};

  TRACE(WATCH, timer);
  stpe_await_until(&timer->changed,
                   stpe_deadline_after(stpe_millis(millis_left)));
  return (turn){NULL, .fired = false};
}

// Java: TimerThread.mainLoop. Returns the failure that ended it, or 0 after a
// cancel. An interrupt ends a wait, and is otherwise ignored.
static int main_loop(stpe_timer *timer) {
  int failure = 0;
  while (!failure) {
    stpe_lock(&timer->lock);
    while (timer->queue.size == 0 && timer->new_tasks_may_be_scheduled) {
      TRACE(NOTHING_QUEUED, timer);
      stpe_await(&timer->changed);
    }
    if (timer->queue.size == 0) {
      stpe_unlock(&timer->lock);
      break;
    }
    turn next = look_at_first(timer);
    stpe_unlock(&timer->lock);

    if (next.fired) {
      TRACE(RUN, next.task);
      failure = next.task->body.run(next.task->body.context).failure;
      TRACE(RUN_END, next.task, .value = failure);
    }
    stpe_timer_task_release(next.task);
  }
  return failure;
}

// Java: TimerThread.run. All after the loop is Java's finally block. However
// the loop ended, it leaves the timer just as a cancel would.
void stpe_timer_thread_run(void *argument) {
  stpe_timer *timer = argument;
  TRACE(WORKER_BEGIN, timer);
  int failure = main_loop(timer);

  stpe_lock(&timer->lock);
  timer->new_tasks_may_be_scheduled = false;
  TRACE(LOOP_END, timer, .value = failure);
  stpe_timer_task *dropped = stpe_timer_queue_clear(&timer->queue);
  stpe_unlock(&timer->lock);
  stpe_timer_task_release_all(dropped);

  if (failure && timer->options.uncaught_exception)
    timer->options.uncaught_exception(failure, timer->options.context);
  TRACE(WORKER_EXIT, timer);
}
