// The wheel's one thread. It sleeps until the next tick that has a task.
#include "hooks.h"
#include "timing_wheel.h"

static stpe_deadline next_alarm(const stpe_wheel *wheel) {
  if (wheel->dial.next_tick == STPE_NO_TICK)
    return STPE_NO_DEADLINE;
  uint64_t time = wheel->dial.next_tick * (uint64_t)wheel->options.tick;
  return stpe_deadline_at(stpe_time_plus(wheel->origin, (stpe_nanos)time));
}

// Holds the lock, except while asleep. Returns NULL after a shutdown.
static stpe_timeout *take(stpe_wheel *wheel) {
  while (!wheel->is_shut_down) {
    stpe_entry *first = wheel->dial.due.first;
    stpe_deadline alarm = next_alarm(wheel);
    if (first) {
      stpe_dial_remove(&wheel->dial, first);
      return stpe_timeout_of(first);
    }
    if (stpe_has_passed(alarm)) {
      stpe_dial_turn(&wheel->dial);
    } else {
      TRACE(WATCH, wheel);
      stpe_await_until(&wheel->changed, alarm);
    }
  }
  return NULL;
}

// Destroy interrupts only after a shutdown, which cannot come while we hold the
// lock. So a flag that is set here was left by the last task, and can go.
static stpe_timeout *next_task(stpe_wheel *wheel) {
  stpe_lock(&wheel->lock);
  stpe_timeout *timeout = take(wheel);
  if (timeout) {
    timeout->pending = timeout->period != 0;
    stpe_interrupted();
  } else {
    TRACE(LOOP_END, wheel);
  }
  stpe_unlock(&wheel->lock);
  return timeout;
}

// Returns whether the task is back in the wheel. A rate counts from the exact
// time and not from the tick, so that the roundings do not add up.
static bool plan_next_run(stpe_wheel *wheel, stpe_timeout *timeout,
                          bool failed) {
  stpe_lock(&wheel->lock);
  bool again = timeout->pending && !failed && !wheel->is_shut_down;
  timeout->pending = again;
  if (again) {
    if (timeout->period > 0)
      timeout->time += (uint64_t)timeout->period;
    else
      timeout->time = stpe_wheel_now(wheel) + (uint64_t)-timeout->period;
    TRACE(RESCHEDULE, &wheel->dial, .task = timeout);
    stpe_wheel_place(wheel, timeout);
  }
  stpe_unlock(&wheel->lock);
  return again;
}

void stpe_wheel_thread_run(void *argument) {
  stpe_wheel *wheel = argument;
  TRACE(WORKER_BEGIN, wheel);
  for (stpe_timeout *timeout; (timeout = next_task(wheel));) {
    TRACE(RUN, timeout);
    int failure = timeout->body.run(timeout->body.context).failure;
    TRACE(RUN_END, timeout, .value = failure);
    if (failure && wheel->options.on_failure)
      wheel->options.on_failure(failure, wheel->options.context);
    if (!timeout->period || !plan_next_run(wheel, timeout, failure != 0))
      stpe_timeout_retire(timeout);
  }
  TRACE(WORKER_EXIT, wheel);
}
