// The steps of waits, signals, interrupts and changes of leader.
#include "steps/maker.h"

static int head(const step_maker *self) {
  const pool_facts *pool = self->pool;
  return pool->queue.size && pool->type != POOL_WHEEL
             ? index_of_number(pool->queue.slots[0].task)
             : NO_TASK;
}

static step_type type_of_leader_change(const step_maker *self) {
  const event *now = self->now;
  if (now->other_thread)
    return DID_LEAD;
  if (self->pool->leader == index_of_number(now->thread))
    return now->cause == CAUSE_EARLY_INTERRUPT ? DID_RESIGN_UNSLEPT
                                               : DID_RESIGN;
  // A thread that has slept in the queue is no offerer.
  return now->cause ? DID_THROW_OUT_LEADER : DID_CLEAR_LEADER;
}

void tell_leader(step_maker *self) {
  int leader = index_of_number(self->now->other_thread);
  int old = self->pool->leader;
  if (leader == old)
    return;
  recorded_step step = begin_step(self, type_of_leader_change(self));
  bool resigns = leader == NOBODY && old == step.thread;
  step.task = resigns ? NO_TASK : head(self);
  step.other_thread = leader == NOBODY && !resigns ? old : NOBODY;
  step.numbers.cause = resigns ? self->now->cause : CAUSE_UNKNOWN;
  self->pool->leader = leader;
  add_step(self, step);
}

// A wait that is neither a follower's nor for an empty queue. Its reason is
// given only if its deadline bears that out.
static step_type type_of_watch(const step_maker *self, bool has_leaders) {
  if (!self->now->timed)
    return DID_WAIT_UNTIMED;
  int64_t early =
      nanos_from(self->now->until, task_at(self, head(self))->rank.due);
  // A timer works out its wait by another clock.
  if (self->pool->type == POOL_TIMER || (has_leaders && early == 0))
    return DID_WAIT_LEAD;
  return has_leaders && self->pool->leader == NOBODY && early > 0
             ? DID_WAIT_KEEP_ALIVE
             : DID_WAIT_TIMED;
}

static step_type type_of_park(const step_maker *self) {
  if (self->now->cause == CAUSE_NAP)
    return DID_NAP;
  if (self->now->cause == CAUSE_POOL)
    return DID_WAIT_FOR_WORK;
  if (head(self) == NO_TASK)
    return self->now->timed ? DID_WAIT_TIMED : DID_PARK_EMPTY;
  if (!self->now->timed)
    return DID_WAIT_UNTIMED;
  if (nanos_from(self->now->time, self->now->until) <= 0)
    return DID_PARK_OVERDUE;
  return self->now->until == task_at(self, head(self))->rank.due
             ? DID_PARK
             : DID_WAIT_TIMED;
}

static step_type type_of_wait(const step_maker *self) {
  const pool_facts *pool = self->pool;
  bool timed = self->now->timed;
  bool has_leaders = pool->type == POOL_EXECUTOR || pool->type == POOL_QUEUE;
  if (is_delay_scheduler(self))
    return type_of_park(self);
  if (pool->type == POOL_WHEEL)
    return timed ? DID_WAIT_WHEEL : DID_WAIT_WHEEL_EMPTY;
  if (pool->queue.size == 0 && !timed)
    return DID_WAIT_EMPTY;
  if (pool->queue.size == 0)
    return has_leaders ? DID_WAIT_EMPTY_TIMED : DID_WAIT_TIMED;
  if (pool->leader == NOBODY ||
      pool->leader == index_of_number(self->now->thread))
    return type_of_watch(self, has_leaders);
  if (thread_at(self, pool->leader)->alarm >
      task_at(self, head(self))->rank.due)
    return DID_WAIT_FOLLOW_WRONGLY;
  return timed ? DID_WAIT_FOLLOW_TIMED : DID_WAIT_FOLLOW;
}

static void begin_waiting(step_maker *self, bool as_leader) {
  thread_facts *thread = self->thread;
  thread->alarm = thread->doing.until = deadline_of(self->now);
  thread->doing.as_leader = as_leader;
  thread->holds = 0;
  self->record->threads.items[thread->doing.thread].is_worker = true;
  set_activity(self, thread, THREAD_WAITING);
}

void tell_await(step_maker *self) {
  recorded_step step = begin_step(self, type_of_wait(self));
  begin_waiting(self, self->pool->leader == step.thread);
  step.lock_owner = NOBODY;
  step.other_task = head(self);
  step.numbers.until = self->now->until;
  add_step(self, step);
}

void tell_found_waiting(step_maker *self) {
  begin_waiting(self, self->now->timed);
}

static step_type type_of_signal(const step_maker *self) {
  bool heard = self->now->other_thread;
  if (self->now->cause == CAUSE_NEW_HEAD && self->pool->type == POOL_WHEEL)
    return heard ? DID_SIGNAL_WHEEL : DID_SIGNAL_UNHEARD;
  if (self->now->cause == CAUSE_NEW_HEAD)
    return heard ? DID_SIGNAL_NEW_HEAD : DID_SIGNAL_NEW_HEAD_UNHEARD;
  if (self->now->cause == CAUSE_HAND_OVER)
    return heard ? DID_SIGNAL_HAND_OVER : DID_SIGNAL_HAND_OVER_UNHEARD;
  return heard ? DID_SIGNAL : DID_SIGNAL_UNHEARD;
}

void tell_signal(step_maker *self) {
  recorded_step step = begin_step(self, type_of_signal(self));
  step.task = head(self);
  if (step.other_thread != NOBODY)
    set_activity(self, thread_at(self, step.other_thread), THREAD_SIGNALLED);
  add_step(self, step);
}

void tell_wake(step_maker *self) {
  int64_t cause = self->now->cause;
  bool was_parked = is_delay_scheduler(self) && self->now->kind == EVENT_WAKE &&
                    self->thread->doing.activity != THREAD_AWAITING_TERMINATION;
  if (was_parked)
    self->pool->is_inactive = false;
  resume_activity(self);
  add_plain_step(self, cause == CAUSE_SIGNAL
                           ? (was_parked ? DID_UNPARKED : DID_WAKE_SIGNAL)
                       : cause == CAUSE_TIMEOUT   ? DID_WAKE_TIMEOUT
                       : cause == CAUSE_INTERRUPT ? DID_WAKE_INTERRUPT
                       : cause == CAUSE_DONE      ? DID_GET_DONE
                                                  : DID_WAKE_SPURIOUS);
}

static step_type type_of_interrupt(const step_maker *self,
                                   const thread_facts *other) {
  if (other == self->thread)
    return DID_INTERRUPT_SELF;
  if (other->runs.count)
    return DID_INTERRUPT_RUNNING;
  if (self->thread->cancels)
    return DID_INTERRUPT_RUNNER;
  if (self->now->cause != CAUSE_POOL)
    return DID_INTERRUPT;
  // Only shutdownNow interrupts a worker without asking whether it is idle.
  return other->holds && self->pool->run_state >= RUN_STATE_STOP
             ? DID_INTERRUPT_BUSY
             : DID_INTERRUPT_IDLE;
}

void tell_interrupt(step_maker *self) {
  thread_facts *other = &self->threads.items[self->now->other_thread];
  recorded_step step = begin_step(self, type_of_interrupt(self, other));
  if (step.type == DID_INTERRUPT_RUNNER)
    step.task = index_of_number(self->thread->cancels);
  if (step.type == DID_INTERRUPT_BUSY)
    step.task = index_of_number(other->holds);
  if (other->runs.count) {
    step.task = task_run_by(other);
    other->runs.items[other->runs.count - 1].run.interrupted = true;
  }
  if (other->doing.activity == THREAD_WAITING)
    set_activity(self, other, THREAD_INTERRUPTED);
  add_step(self, step);
}

void tell_await_termination(step_maker *self) {
  recorded_step step =
      begin_step(self, self->now->timed ? DID_WAIT_TERMINATION_TIMED
                                        : DID_WAIT_TERMINATION);
  step.numbers.until = self->now->until;
  self->thread->doing.until = deadline_of(self->now);
  set_activity(self, self->thread, THREAD_AWAITING_TERMINATION);
  add_step(self, step);
}

void tell_signal_termination(step_maker *self) {
  add_plain_step(self, DID_SIGNAL_TERMINATED);
}
