// What the scheduler does under a flood of tasks, and the JDK's does not. None
// of it begins until the thread is busy, and none of it makes a task late.
#include "delay_scheduler.h"

#include "hooks.h"

// ---- The nap. It is a short sleep with `active` left set, so that the list
// can grow while no client pays to wake the thread, or fights it for the list.

enum { NAP_NANOS = 1000000, EARLY_NANOS = 300000 };
enum { QUIET_NANOS = 400000, BUSY_COUNT = 32 };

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
// task in the heap we get up early, since waking takes time.
static void nap(stpe_delay_scheduler *scheduler) {
  stpe_nanos end = stpe_time_plus(scheduler->round_start, NAP_NANOS);
  if (scheduler->heap.size > 0) {
    stpe_nanos early =
        stpe_time_minus(scheduler->heap.slots[0].time, EARLY_NANOS);
    if (stpe_time_minus(early, end) < 0)
      end = early;
  }
  if (volatile_read(&scheduler->may_nap) && stpe_time_until(end) > 0) {
    TRACE(PARK, scheduler, .deadline = stpe_deadline_at(end), .value = true);
    stpe_host->park(stpe_deadline_at(end));
    TRACE(RESUME, scheduler);
  }
}

// If the list has grown again already, this thread would get no sleep anyway.
// So it watches the clock for a head that is nearly due, and leaves the list
// be.
void stpe_delay_spin_if_busy(stpe_delay_scheduler *scheduler) {
  if (!relaxed_read(&scheduler->is_busy) || scheduler->heap.size == 0)
    return;
  stpe_nanos due = scheduler->heap.slots[0].time;
  if (stpe_time_minus(due, scheduler->round_start) > EARLY_NANOS ||
      !stpe_delay_has_news(scheduler))
    return;
  while (volatile_read(&scheduler->may_nap) && stpe_time_until(due) > 0)
    stpe_host->on_spin_wait(stpe_deadline_at(due));
}

void stpe_delay_end_nap_within(stpe_delay_scheduler *scheduler,
                               stpe_nanos delay) {
  if (delay < NAP_NANOS && volatile_read(&scheduler->may_nap) &&
      get_and_set(&scheduler->may_nap, false)) {
    TRACE(END_NAP, scheduler);
    stpe_delay_with_thread(scheduler, stpe_host->unpark);
  }
}

// ---- Stripes. As with LongAdder's cells, each client gets a list to itself.

stpe_pending_list *stpe_delay_own_list(stpe_delay_scheduler *scheduler) {
  if (!relaxed_read(&scheduler->is_busy))
    return &scheduler->pending;
  return &scheduler->stripes[stpe_current_thread()->id % DELAY_STRIPES].list;
}

// ---- Memory. A block that one thread frees is slow for another to allocate.
// So the clients free the dead tasks, each just before it needs a new one.

// Asks for the whole task now, so that it is here by the time we write to it.
void stpe_delay_prefetch(const stpe_delay_task *task) {
  for (size_t k = 0; task && k < sizeof *task; k += sizeof *task / 2 - 1) {
#ifdef __x86_64__
    __asm__("prefetchw %0" : : "m"(((const char *)task)[k]));
#else
    __builtin_prefetch((const char *)task + k, 1);
#endif
  }
}

// Clients read the owner at each cancel, so we seldom write to it.
void stpe_delay_reference_owner(stpe_delay_scheduler *scheduler) {
  if (scheduler->spare_references == 0)
    scheduler->owner.references += scheduler->spare_references = 1024;
  scheduler->spare_references--;
}

void stpe_delay_let_go(stpe_delay_scheduler *scheduler, stpe_future *task) {
  atomic_int *references = &task->delayed.references;
  if (!relaxed_read(&scheduler->is_busy) ||
      STPE_READ(references, atomic_load(references)) > 1) {
    stpe_future_release(task);
    return;
  }
  stpe_future_task_destroy(&task->future);
  scheduler->spare_references++;
  stpe_delay_task_of(task)->next_pending = scheduler->newly_dead;
  scheduler->newly_dead = stpe_delay_task_of(task);
}

static void free_all(stpe_delay_task *task) {
  for (stpe_delay_task *next; task; task = next) {
    next = task->next_pending;
    stpe_free(task);
  }
}

// Offers this round's dead tasks, and frees what is left of the last offer.
static void offer_dead(stpe_delay_scheduler *scheduler) {
  if (scheduler->newly_dead || relaxed_read(&scheduler->dead.list))
    free_all(get_and_set(&scheduler->dead.list, scheduler->newly_dead));
  scheduler->newly_dead = NULL;
}

// We take the whole offer and put back the rest. To pop one task we would have
// to read its link while another client might be freeing it.
stpe_delay_task *stpe_delay_allocate_task(stpe_delay_scheduler *scheduler) {
  stpe_delay_task *dead = NULL, *empty = NULL;
  if (relaxed_read(&scheduler->dead.list))
    dead = get_and_set(&scheduler->dead.list, NULL);
  if (dead) {
    stpe_delay_task *rest = dead->next_pending;
    stpe_delay_prefetch(rest);
    if (!compare_and_exchange(&scheduler->dead.list, &empty, rest))
      free_all(rest);
    stpe_free(dead);
  }
  return stpe_allocate(sizeof(stpe_delay_task));
}

// ---- Between two rounds

void stpe_delay_nap_if_busy(stpe_delay_scheduler *scheduler, int64_t taken) {
  offer_dead(scheduler);
  bool was_busy = relaxed_read(&scheduler->is_busy);
  if (was_busy)
    nap(scheduler);
  bool busy = is_busy(scheduler, taken);
  if (!busy && !was_busy)
    return;
  if (busy)
    scheduler->stripe_count = DELAY_STRIPES;
  relaxed_write(&scheduler->is_busy, busy);
  volatile_write(&scheduler->may_nap, busy);
  if (!stpe_delay_has_news(scheduler))
    offer_dead(scheduler);
}

void stpe_delay_end_tuning(stpe_delay_scheduler *scheduler) {
  free_all(scheduler->newly_dead);
  scheduler->owner.references -= scheduler->spare_references;
}

void stpe_delay_free_offer(stpe_delay_scheduler *scheduler) {
  free_all(scheduler->dead.list);
}
