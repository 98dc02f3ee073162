// The half of a wheel that its users call. The other half is wheel_thread.c.
#include "timing_wheel.h"

#include <stdio.h>

#include "hooks.h"

enum { DEFAULT_TICK_MILLIS = 100, DEFAULT_SLOTS = 512 };

// ---- The wheel's life

static void release_wheel(stpe_wheel *wheel) {
  if (!drop_reference(&wheel->references))
    return;
  TRACE(FREE, wheel);
  stpe_dial_destroy(&wheel->dial);
  stpe_lock_destroy(&wheel->lock);
  stpe_free(wheel);
}

static stpe_wheel_options with_defaults(stpe_wheel_options options) {
  if (!options.tick)
    options.tick = stpe_millis(DEFAULT_TICK_MILLIS);
  options.tick = stpe_shorter(options.tick, STPE_MAX_NANOS);
  if (!options.slots)
    options.slots = DEFAULT_SLOTS;
  if (!options.thread.name[0])
    snprintf(options.thread.name, sizeof options.thread.name, "wheel");
  return options;
}

static stpe_status start(stpe_wheel *wheel) {
  if (stpe_dial_init(&wheel->dial, wheel->options.slots) != STPE_OK)
    return STPE_NO_MEMORY;
  wheel->origin = stpe_nano_time();
  TRACE(WHEEL_INIT, wheel, .name = wheel->options.thread.name);
  wheel->thread = stpe_host->start_thread(&wheel->options.thread,
                                          stpe_wheel_thread_run, wheel);
  return wheel->thread ? STPE_OK : STPE_NO_MEMORY;
}

stpe_status stpe_wheel_new(const stpe_wheel_options *options,
                           stpe_wheel **wheel) {
  if (wheel)
    *wheel = NULL;
  if (!options || !wheel || options->tick < 0 || options->slots < 0)
    return STPE_ILLEGAL_ARGUMENT;
  stpe_wheel *made = stpe_allocate(sizeof *made);
  if (!made)
    return STPE_NO_MEMORY;
  *made = (stpe_wheel){.options = with_defaults(*options), .references = 1};
  stpe_lock_init(&made->lock);
  stpe_condition_init(&made->changed, &made->lock);
  stpe_status status = start(made);
  if (status == STPE_OK)
    *wheel = made;
  else
    release_wheel(made);
  return status;
}

stpe_status stpe_wheel_shutdown(stpe_wheel *wheel) {
  if (!wheel)
    return STPE_ILLEGAL_ARGUMENT;
  stpe_lock(&wheel->lock);
  wheel->is_shut_down = true;
  stpe_entry *dropped = stpe_dial_clear(&wheel->dial);
  stpe_signal(&wheel->changed);
  stpe_unlock(&wheel->lock);
  while (dropped) {
    stpe_timeout *timeout = stpe_timeout_of(dropped);
    dropped = dropped->next;
    stpe_timeout_retire(timeout);
  }
  return STPE_OK;
}

stpe_status stpe_wheel_destroy(stpe_wheel *wheel) {
  if (!wheel)
    return STPE_ILLEGAL_ARGUMENT;
  if (wheel->thread == stpe_current_thread())
    return STPE_ILLEGAL_STATE;
  stpe_wheel_shutdown(wheel);
  stpe_interrupt(wheel->thread);
  stpe_host->join_thread(wheel->thread);
  release_wheel(wheel);
  return STPE_OK;
}

bool stpe_wheel_is_alive(const stpe_wheel *wheel) {
  return wheel && !volatile_read(&wheel->thread->finished);
}

stpe_wheel_counts stpe_wheel_get_counts(stpe_wheel *wheel) {
  if (!wheel)
    return (stpe_wheel_counts){0};
  stpe_lock(&wheel->lock);
  stpe_wheel_counts counts = wheel->dial.counts;
  stpe_unlock(&wheel->lock);
  return counts;
}

// ---- Scheduling

uint64_t stpe_wheel_now(const stpe_wheel *wheel) {
  return (uint64_t)stpe_time_minus(stpe_nano_time(), wheel->origin);
}

// The division rounds up. Rounding down would start the task early.
void stpe_wheel_place(stpe_wheel *wheel, stpe_timeout *timeout) {
  uint64_t length = (uint64_t)wheel->options.tick;
  uint64_t tick = (timeout->time + length - 1) / length;
  stpe_dial_add(&wheel->dial, &timeout->entry, tick);
}

// Does not take the timeout if the wheel has shut down.
static bool offer(stpe_wheel *wheel, stpe_timeout *timeout) {
  stpe_lock(&wheel->lock);
  bool accepted = !wheel->is_shut_down;
  if (accepted) {
    uint64_t alarm = wheel->dial.next_tick;
    wheel->references++;
    TRACE(NAME_TASK, timeout, .name = timeout->body.name,
          .value = timeout->period);
    TRACE(SCHED, timeout);
    stpe_wheel_place(wheel, timeout);
    if (wheel->dial.next_tick < alarm) {
      TRACE(NEW_HEAD, wheel, .task = timeout);
      stpe_signal(&wheel->changed);
    }
  }
  stpe_unlock(&wheel->lock);
  return accepted;
}

static stpe_status refuse_timeout(stpe_task task, stpe_status status,
                                  stpe_timeout **timeout) {
  if (timeout)
    *timeout = NULL;
  stpe_drop_task(task);
  return status;
}

static stpe_nanos clamp(stpe_nanos duration) {
  return duration < 0 ? 0 : stpe_shorter(duration, STPE_MAX_NANOS);
}

static stpe_status submit(stpe_wheel *wheel, stpe_task task, stpe_nanos delay,
                          stpe_nanos period, stpe_timeout **timeout) {
  if (!wheel || !task.run)
    return refuse_timeout(task, STPE_ILLEGAL_ARGUMENT, timeout);
  stpe_timeout *made = stpe_allocate(sizeof *made);
  if (!made)
    return refuse_timeout(task, STPE_NO_MEMORY, timeout);
  *made = (stpe_timeout){.body = task,
                         .wheel = wheel,
                         .time = stpe_wheel_now(wheel) + (uint64_t)clamp(delay),
                         .period = period,
                         .pending = true,
                         .references = timeout ? 2 : 1};
  if (!offer(wheel, made)) {
    stpe_free(made);
    return refuse_timeout(task, STPE_REJECTED, timeout);
  }
  if (timeout)
    *timeout = made;
  return STPE_OK;
}

stpe_status stpe_wheel_schedule(stpe_wheel *wheel, stpe_task task,
                                stpe_nanos delay, stpe_timeout **timeout) {
  return submit(wheel, task, delay, 0, timeout);
}

stpe_status stpe_wheel_schedule_at_fixed_rate(stpe_wheel *wheel, stpe_task task,
                                              stpe_nanos initial_delay,
                                              stpe_nanos period,
                                              stpe_timeout **timeout) {
  if (period <= 0)
    return refuse_timeout(task, STPE_ILLEGAL_ARGUMENT, timeout);
  return submit(wheel, task, initial_delay, clamp(period), timeout);
}

stpe_status stpe_wheel_schedule_with_fixed_delay(stpe_wheel *wheel,
                                                 stpe_task task,
                                                 stpe_nanos initial_delay,
                                                 stpe_nanos delay,
                                                 stpe_timeout **timeout) {
  if (delay <= 0)
    return refuse_timeout(task, STPE_ILLEGAL_ARGUMENT, timeout);
  return submit(wheel, task, initial_delay, -clamp(delay), timeout);
}

// ---- Timeouts

// Holds the lock.
static bool is_pending(const stpe_timeout *timeout) {
  return timeout->pending && !timeout->wheel->is_shut_down;
}

bool stpe_timeout_is_pending(const stpe_timeout *timeout) {
  if (!timeout)
    return false;
  stpe_lock(&timeout->wheel->lock);
  bool pending = is_pending(timeout);
  stpe_unlock(&timeout->wheel->lock);
  return pending;
}

// A periodic task is in no bucket while it runs. Then the thread retires it.
bool stpe_timeout_cancel(stpe_timeout *timeout) {
  if (!timeout)
    return false;
  stpe_wheel *wheel = timeout->wheel;
  stpe_lock(&wheel->lock);
  bool was_pending = is_pending(timeout);
  bool was_waiting = timeout->entry.bucket != NULL;
  timeout->pending = false;
  TRACE(CANCEL, timeout, .value = was_pending);
  if (was_waiting)
    stpe_dial_remove(&wheel->dial, &timeout->entry);
  stpe_unlock(&wheel->lock);
  if (was_waiting)
    stpe_timeout_retire(timeout);
  return was_pending;
}

void stpe_timeout_retire(stpe_timeout *timeout) {
  stpe_drop_task(timeout->body);
  stpe_timeout_release(timeout);
}

void stpe_timeout_release(stpe_timeout *timeout) {
  if (!timeout || !drop_reference(&timeout->references))
    return;
  release_wheel(timeout->wheel);
  stpe_free(timeout);
}
