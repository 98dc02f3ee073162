// The half of Timer that its users call. The other half is timer_thread.c.
#include "timer.h"

#include <stdio.h>

#include "hooks.h"

static void free_timer(stpe_timer *timer) {
  TRACE(FREE, timer);
  stpe_lock_destroy(&timer->lock);
  stpe_free(timer->queue.tasks);
  stpe_free(timer);
}

// Java: Timer.serialNumber
static unsigned serial_number(void) {
  static atomic_uint next;
  return next++;
}

// Java: Timer.Timer(String, boolean)
stpe_status stpe_timer_new_with(const stpe_timer_options *options,
                                stpe_timer **timer) {
  if (timer)
    *timer = NULL;
  if (!options || !timer)
    return STPE_ILLEGAL_ARGUMENT;
  stpe_timer *made = stpe_allocate(sizeof *made);
  if (!made)
    return STPE_NO_MEMORY;
  *made = (stpe_timer){.new_tasks_may_be_scheduled = true, .options = *options};
  stpe_lock_init(&made->lock);
  stpe_condition_init(&made->changed, &made->lock);

  stpe_thread_options *thread = &made->options.thread;
  if (!thread->name[0])
    snprintf(thread->name, sizeof thread->name, "Timer-%u", serial_number());
  TRACE(TIMER_INIT, made, .name = thread->name);
  made->thread = stpe_host->start_thread(thread, stpe_timer_thread_run, made);
  if (!made->thread) {
    free_timer(made);
    return STPE_NO_MEMORY;
  }
  *timer = made;
  return STPE_OK;
}

// Java: Timer.Timer()
stpe_status stpe_timer_new(stpe_timer **timer) {
  return stpe_timer_new_with(&(stpe_timer_options){0}, timer);
}

stpe_status stpe_timer_destroy(stpe_timer *timer) {
  if (!timer)
    return STPE_ILLEGAL_ARGUMENT;
  if (timer->thread == stpe_current_thread())
    return STPE_ILLEGAL_STATE;
  stpe_timer_cancel(timer);
  stpe_interrupt(timer->thread);
  stpe_host->join_thread(timer->thread);
  free_timer(timer);
  return STPE_OK;
}

// Java: Timer.sched. Holds the timer's lock. A task serves one timer, once.
static bool claim(stpe_timer_task *task, int64_t time, int64_t period) {
  stpe_lock(&task->lock);
  bool is_virgin = task->state == TIMER_VIRGIN;
  if (is_virgin) {
    task->next_execution_time = time;
    task->period = period;
    task->state = TIMER_SCHEDULED;
    task->references++;
    TRACE(SCHED, task);
  }
  stpe_unlock(&task->lock);
  return is_virgin;
}

// Java: Timer.sched
static stpe_status sched(stpe_timer *timer, stpe_timer_task *task, int64_t time,
                         int64_t period) {
  if (!timer || !task || time < 0)
    return STPE_ILLEGAL_ARGUMENT;
  // Still as good as for ever, and now safe to add to a time.
  if (period > INT64_MAX / 2 || period < -(INT64_MAX / 2))
    period /= 2;

  stpe_status status = STPE_OK;
  stpe_lock(&timer->lock);
  if (!timer->new_tasks_may_be_scheduled) {
    status = STPE_TIMER_CANCELLED;
  } else if (!stpe_timer_queue_make_room(&timer->queue)) {
    status = STPE_NO_MEMORY;
  } else if (!claim(task, time, period)) {
    status = STPE_ALREADY_SCHEDULED;
  } else {
    stpe_timer_queue_add(&timer->queue, task);
    if (stpe_timer_queue_get_min(&timer->queue) == task) {
      TRACE(NEW_HEAD, timer, .task = task);
      stpe_signal(&timer->changed);
    }
  }
  stpe_unlock(&timer->lock);
  return status;
}

// Here a delay becomes a time on the wall clock. A sum that overflows turns
// negative, and sched refuses it.
static int64_t millis_from_now(int64_t delay) {
  return stpe_time_plus(stpe_current_time_millis(), delay);
}

// Java: Timer.schedule(TimerTask, long)
stpe_status stpe_timer_schedule(stpe_timer *timer, stpe_timer_task *task,
                                int64_t delay_millis) {
  if (delay_millis < 0)
    return STPE_ILLEGAL_ARGUMENT;
  return sched(timer, task, millis_from_now(delay_millis), 0);
}

// Java: Timer.schedule(TimerTask, Date)
stpe_status stpe_timer_schedule_at(stpe_timer *timer, stpe_timer_task *task,
                                   int64_t time) {
  return sched(timer, task, time, 0);
}

// Java: Timer.schedule(TimerTask, long, long)
stpe_status stpe_timer_schedule_repeating(stpe_timer *timer,
                                          stpe_timer_task *task,
                                          int64_t delay_millis,
                                          int64_t period_millis) {
  if (delay_millis < 0 || period_millis <= 0)
    return STPE_ILLEGAL_ARGUMENT;
  return sched(timer, task, millis_from_now(delay_millis), -period_millis);
}

// Java: Timer.schedule(TimerTask, Date, long)
stpe_status stpe_timer_schedule_repeating_from(stpe_timer *timer,
                                               stpe_timer_task *task,
                                               int64_t time,
                                               int64_t period_millis) {
  if (period_millis <= 0)
    return STPE_ILLEGAL_ARGUMENT;
  return sched(timer, task, time, -period_millis);
}

// Java: Timer.scheduleAtFixedRate(TimerTask, long, long)
stpe_status stpe_timer_schedule_at_fixed_rate(stpe_timer *timer,
                                              stpe_timer_task *task,
                                              int64_t delay_millis,
                                              int64_t period_millis) {
  if (delay_millis < 0 || period_millis <= 0)
    return STPE_ILLEGAL_ARGUMENT;
  return sched(timer, task, millis_from_now(delay_millis), period_millis);
}

// Java: Timer.scheduleAtFixedRate(TimerTask, Date, long)
stpe_status stpe_timer_schedule_at_fixed_rate_from(stpe_timer *timer,
                                                   stpe_timer_task *task,
                                                   int64_t time,
                                                   int64_t period_millis) {
  if (period_millis <= 0)
    return STPE_ILLEGAL_ARGUMENT;
  return sched(timer, task, time, period_millis);
}

// Java: Timer.cancel
stpe_status stpe_timer_cancel(stpe_timer *timer) {
  if (!timer)
    return STPE_ILLEGAL_ARGUMENT;
  stpe_lock(&timer->lock);
  stpe_timer_task *dropped = stpe_timer_queue_clear(&timer->queue);
  timer->new_tasks_may_be_scheduled = false;
  stpe_signal(&timer->changed);
  stpe_unlock(&timer->lock);
  stpe_timer_task_release_all(dropped);
  return STPE_OK;
}

// Java: Timer.purge. It goes backwards, so that the task that fills a hole has
// been looked at already.
int stpe_timer_purge(stpe_timer *timer) {
  if (!timer)
    return 0;
  int removed = 0;
  stpe_timer_task *dropped = NULL;
  stpe_lock(&timer->lock);
  for (int k = timer->queue.size; k > 0; k--) {
    if (volatile_read(&timer->queue.tasks[k]->state) == TIMER_CANCELLED) {
      stpe_timer_task_drop(timer->queue.tasks[k], &dropped);
      stpe_timer_queue_quick_remove(&timer->queue, k);
      removed++;
    }
  }
  if (removed > 0)
    stpe_timer_queue_heapify(&timer->queue);
  stpe_unlock(&timer->lock);
  stpe_timer_task_release_all(dropped);
  return removed;
}

bool stpe_timer_is_alive(const stpe_timer *timer) {
  return timer && !volatile_read(&timer->thread->finished);
}

int stpe_timer_get_queue_size(stpe_timer *timer) {
  if (!timer)
    return 0;
  stpe_lock(&timer->lock);
  int size = timer->queue.size;
  stpe_unlock(&timer->lock);
  return size;
}
