// What the scheduler does under a flood of tasks, and the JDK's does not. None
// of it begins until the thread is busy, and no task has to wait out a nap.
#include "delay_scheduler.h"

#include "hooks.h"

// ---- The nap. It is a short sleep with `active` left set, so that the list
// can grow while no client pays to wake the thread, or fights it for the list.

enum { NAP_NANOS = 300000, QUIET_NANOS = 400000, BUSY_COUNT = 32 };

// Counts the tasks and the rounds since the last quiet spell.
static bool is_busy(stpe_delay_scheduler *scheduler, int64_t taken) {
  stpe_nanos now = stpe_nano_time();
  stpe_nanos napped = relaxed_read(&scheduler->is_busy) ? NAP_NANOS : 0;
  if (stpe_time_minus(now, scheduler->round_start) > napped + QUIET_NANOS)
    scheduler->recent_count = 0;
  scheduler->round_start = now;
  scheduler->recent_count += taken + 1;
  return scheduler->recent_count > BUSY_COUNT &&
         !(scheduler->swept_state & DELAY_SHUTDOWN);
}

// The nap counts from before the list was taken, and `may_nap` was set by then.
// So a task that we missed is due after the nap, or has cleared the flag. For a
// task in the heap we get up a nap early, since waking takes time.
static void nap(stpe_delay_scheduler *scheduler) {
  stpe_nanos end = stpe_time_plus(scheduler->round_start, NAP_NANOS);
  if (scheduler->heap.size > 0) {
    stpe_nanos early =
        stpe_time_minus(scheduler->heap.slots[0].time, NAP_NANOS);
    if (stpe_time_minus(early, end) < 0)
      end = early;
  }
  if (volatile_read(&scheduler->may_nap) && stpe_time_until(end) > 0) {
    TRACE(PARK, scheduler, .deadline = stpe_deadline_at(end), .value = true);
    stpe_host->park(stpe_deadline_at(end));
    TRACE(RESUME, scheduler);
  }
}

void stpe_delay_end_nap_within(stpe_delay_scheduler *scheduler,
                               stpe_nanos delay) {
  if (delay < NAP_NANOS && volatile_read(&scheduler->may_nap) &&
      get_and_set(&scheduler->may_nap, false)) {
    TRACE(END_NAP, scheduler);
    stpe_delay_with_thread(scheduler, stpe_host->unpark);
  }
}

void stpe_delay_nap_if_busy(stpe_delay_scheduler *scheduler, int64_t taken) {
  bool was_busy = relaxed_read(&scheduler->is_busy);
  if (was_busy) {
    stpe_delay_offer_dead(scheduler);
    nap(scheduler);
  }
  bool busy = is_busy(scheduler, taken);
  if (!busy && !was_busy)
    return;
  if (busy)
    scheduler->stripe_count = DELAY_STRIPES;
  relaxed_write(&scheduler->is_busy, busy);
  volatile_write(&scheduler->may_nap, busy);
  if (!busy || !stpe_delay_has_news(scheduler))
    stpe_delay_free_dead(scheduler);
}

// ---- The spin, and the head start. A worker takes some microseconds to wake,
// so it gets the task that much early, and does the last of the spinning.

enum { HEAD_START_NANOS = 20000 };

// Returns false if a client cut it short.
static bool spin_until(stpe_delay_scheduler *scheduler, stpe_nanos end) {
  while (volatile_read(&scheduler->may_nap)) {
    if (stpe_time_until(end) <= 0)
      return true;
    stpe_host->on_spin_wait(stpe_deadline_at(end));
  }
  return false;
}

// If the list has grown again already, this thread would get no sleep anyway.
// But while a worker spins we do not, so one core at most is spent on it.
static bool should_spin(stpe_delay_scheduler *scheduler) {
  const stpe_delay_heap *heap = &scheduler->heap;
  return relaxed_read(&scheduler->is_busy) && heap->size > 0 &&
         stpe_time_minus(heap->slots[0].time, scheduler->round_start) <=
             NAP_NANOS &&
         stpe_delay_has_news(scheduler) &&
         stpe_time_until(scheduler->early_time) <= 0;
}

// Leaves the list be, and watches the clock for a head that is nearly due.
void stpe_delay_spin_if_busy(stpe_delay_scheduler *scheduler) {
  if (!should_spin(scheduler))
    return;
  stpe_slot head = scheduler->heap.slots[0];
  if (stpe_delay_task_of(stpe_future_of(head.task))->is_short) {
    spin_until(scheduler, head.time);
  } else if (spin_until(scheduler,
                        stpe_time_minus(head.time, HEAD_START_NANOS))) {
    scheduler->early_time = head.time;
    stpe_delay_fire(scheduler, stpe_delay_heap_remove(&scheduler->heap, 0));
  }
}

// A longer delay means that a run by hand has moved a periodic task's time on.
void stpe_delay_spin_until_due(const stpe_future *task) {
  stpe_nanos due = volatile_read(&task->delayed.time), left;
  while ((left = stpe_time_until(due)) > 0 && left <= HEAD_START_NANOS)
    stpe_host->on_spin_wait(stpe_deadline_at(due));
}

// ---- Stripes. As with LongAdder's cells, each client gets a list to itself.

stpe_delay_stripe *stpe_delay_own_stripe(stpe_delay_scheduler *scheduler) {
  return &scheduler->stripes[stpe_current_thread()->id % DELAY_STRIPES];
}

stpe_pending_list *stpe_delay_own_list(stpe_delay_scheduler *scheduler) {
  if (!relaxed_read(&scheduler->is_busy))
    return &scheduler->pending;
  return &stpe_delay_own_stripe(scheduler)->list;
}
