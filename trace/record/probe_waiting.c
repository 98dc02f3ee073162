// Follows waits, signals, interrupts and changes of leader.
//
// What happened is read from the real queue. The queue's own hooks add only the
// reason and the line of code, so a queue that has none can be followed too.
#include "record/probe.h"

// Java's poll has a copy of the lines that ours shares with take.
static const char *twin_in_queue(probe *self) {
  return calling_thread(self)->is_polling ? "DelayedWorkQueue.poll" : NULL;
}

// `is_told` is false when the change is only noticed afterwards.
static void check_leader(probe *self, bool is_told) {
  probed_pool *pool = self->pool;
  int leader = pool->queue ? thread_number(self, pool->queue->leader) : 0;
  if (leader == pool->leader)
    return;
  pool->leader = leader;
  event made = {EVENT_LEADER, .other_thread = leader,
                .cause =
                    leader ? CAUSE_UNKNOWN : calling_thread(self)->woken_by};
  // Its reason to wait is still there only if the wait never began.
  if (is_told && self->hook->kind == HOOK_RESIGN &&
      calling_thread(self)->reason_place)
    made.cause = CAUSE_EARLY_INTERRUPT;
  if (is_told)
    made.place = place_of_leader_change(self, twin_in_queue(self));
  report_noticed(self, made, NO_TEXTS);
}

// Reports whatever the lock's holder has changed without a hook.
static void catch_up(probe *self) {
  if (look_at_pool(self, -1) && !self->pool->moves_were_told)
    report_noticed(self, (event){.kind = EVENT_HEAP_CHANGED}, NO_TEXTS);
  check_leader(self, false);
}

void probe_unlock(probe *self, event made) {
  (void)made;
  if (!self->pool->available ||
      self->hook->source != self->pool->available->lock)
    return;
  catch_up(self);
  self->pool->moves_were_told = false;
  if (!self->wants_snapshots)
    look_at_pool(self, -1); // At the slots that were passed over.
  probed_thread *thread =
      &self->threads.items[known_thread(self, stpe_current_thread())];
  thread->reason = thread->woken_by = CAUSE_UNKNOWN;
  thread->reason_place = 0;
  thread->is_polling &= thread->is_asleep;
}

void probe_poll(probe *self, event made) {
  (void)made;
  calling_thread(self)->is_polling = true;
}

void probe_resign(probe *self, event made) {
  (void)made;
  check_leader(self, true);
}

// The hook says why its thread is about to wait or signal.
void probe_reason(probe *self, event made) {
  (void)made;
  check_leader(self, true);
  int place = place_of_hook(self, twin_in_queue(self));
  stpe_hook kind = self->hook->kind;
  calling_thread(self)->reason_place = place;
  calling_thread(self)->reason = kind == HOOK_NEW_HEAD    ? CAUSE_NEW_HEAD
                                 : kind == HOOK_HAND_OVER ? CAUSE_HAND_OVER
                                                          : CAUSE_UNKNOWN;
}

// A wait or a signal is shown at the line that asked for it, if we were told.
// Otherwise it is shown in the condition, as `java`.
static event with_reason(probe *self, event made, const char *java) {
  probed_thread *thread = calling_thread(self);
  made.place =
      thread->reason_place ? thread->reason_place : place_of_hook(self, java);
  made.cause = thread->reason;
  thread->reason = CAUSE_UNKNOWN;
  thread->reason_place = 0;
  return made;
}

static bool is_about_queue(const probe *self) {
  return self->hook->source == self->pool->available;
}

void probe_await(probe *self, event made) {
  if (is_about_queue(self)) {
    catch_up(self);
    made = with_reason(self, made, made.timed ? NULL : "ConditionObject.await");
  } else {
    made.kind = EVENT_AWAIT_TERMINATION;
    made.place = place_of_hook(self, NULL);
  }
  calling_thread(self)->is_asleep = true;
  calling_thread(self)->wait_place = (int)made.place;
  report_event(self, made);
}

void probe_await_end(probe *self, event made) {
  made.kind = EVENT_GIVE_UP;
  if (self->hook->value == STPE_TIMEOUT)
    report_event(self, made);
}

void probe_signal(probe *self, event made) {
  if (is_about_queue(self))
    catch_up(self);
  made.other_thread = thread_number(self, self->hook->thread);
  if (is_about_queue(self)) {
    bool is_timer = self->pool->type == POOL_TIMER;
    report_event(self,
                 with_reason(self, made, is_timer ? "Object.notify" : NULL));
  } else if (made.other_thread) {
    made.kind = EVENT_SIGNAL_TERMINATION;
    report_event(self, made);
  }
}

// A thread wakes in the statement where it went to sleep.
void probe_wake(probe *self, event made) {
  static const event_cause causes[] = {
      [STPE_WOKEN_BY_SIGNAL] = CAUSE_SIGNAL,
      [STPE_WOKEN_BY_TIMEOUT] = CAUSE_TIMEOUT,
      [STPE_WOKEN_BY_INTERRUPT] = CAUSE_INTERRUPT,
      [STPE_WOKEN_SPURIOUSLY] = CAUSE_SPURIOUS,
  };
  made.cause = causes[self->hook->value];
  made.place = calling_thread(self)->wait_place;
  calling_thread(self)->is_asleep = false;
  if (is_about_queue(self))
    calling_thread(self)->woken_by = causes[self->hook->value];
  report_event(self, made);
}

void probe_interrupt_worker(probe *self, event made) {
  (void)made;
  calling_thread(self)->interrupts_for = CAUSE_POOL;
}

// It belongs to the pool of the thread that gets it.
void probe_interrupt(probe *self, event made) {
  if (self->skips_strangers && !known_thread(self, self->hook->thread))
    return;
  made.cause = calling_thread(self)->interrupts_for;
  calling_thread(self)->interrupts_for = CAUSE_UNKNOWN;
  made.other_thread = thread_number(self, self->hook->thread);
  turn_to_pool_of(self, (int)made.other_thread);
  report_event(self, made);
}

void probe_sleep_end(probe *self, event made) {
  if (self->hook->value != STPE_OK && known_thread(self, stpe_current_thread()))
    report_event(self, made);
}
