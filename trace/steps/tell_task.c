// The steps of a task's life: its submission, its runs and its future.
#include "steps/maker.h"

static int64_t period_of(const step_maker *self) {
  return self->record->tasks.items[index_of_number(self->now->task)].period;
}

static void tell_of_plan(step_maker *self, step_type type) {
  recorded_step step = begin_step(self, type);
  step.numbers.due = self->task->rank.due;
  step.numbers.period =
      period_of(self) < 0 ? -period_of(self) : period_of(self);
  add_step(self, step);
}

void tell_schedule(step_maker *self) {
  tell_of_plan(self, period_of(self) == 0             ? DID_SCHEDULE
                     : period_of(self) > 0            ? DID_FIXED_RATE
                     : self->pool->type == POOL_TIMER ? DID_FIXED_DELAY_TIMER
                                                      : DID_FIXED_DELAY);
}

void tell_next_run(step_maker *self) {
  bool is_rate = period_of(self) > 0;
  if (self->pool->type == POOL_TIMER) {
    self->pool->sift_from = 0; // The task never leaves the heap.
    tell_of_plan(self, is_rate ? DID_NEXT_RATE_TIMER : DID_NEXT_DELAY_TIMER);
  } else {
    tell_of_plan(self, is_rate ? DID_NEXT_RATE : DID_NEXT_DELAY);
  }
}

void tell_decorate(step_maker *self) {
  add_plain_step(self, DID_DECORATE);
}

void tell_cannot_run(step_maker *self) {
  self->thread->holds = 0;
  add_plain_step(self, DID_CANNOT_RUN);
}

void tell_reject(step_maker *self) {
  add_plain_step(self, is_delay_scheduler(self) ? DID_REFUSE : DID_REJECT);
}

// ---- Runs

static step_type type_of_start(const step_maker *self, int64_t late) {
  // A timer's times are only good to the millisecond.
  if (late < 0 && self->pool->type != POOL_TIMER)
    return DID_RUN_EARLY;
  if (period_of(self))
    return late > 0 ? DID_RUN_PERIODIC_LATE : DID_RUN_PERIODIC;
  return late > 0 ? DID_RUN_LATE : DID_RUN;
}

void tell_run(step_maker *self) {
  const event *now = self->now;
  int64_t late = nanos_from(now->due, now->time);
  recorded_step step = begin_step(self, type_of_start(self, late));
  open_run begun = {.run = {.task = step.task,
                            .thread = step.thread,
                            .number = ++self->task->runs,
                            .due = now->due,
                            .start = now->time}};
  if (step_maker_has_room(self)) {
    LIST_PUSH(self->record->runs, begun.run);
    begun.kept_as = self->record->runs.count;
  }
  LIST_PUSH(self->thread->runs, begun);
  self->thread->holds = 0;
  self->task->awaits_run = self->task->queued;
  set_activity(self, self->thread, THREAD_RUNNING);
  step.numbers.number = begun.run.number;
  step.numbers.span = late < 0 ? nanos_from(late, 0) : late;
  add_step(self, step);
}

// Where events were dropped, the run's start may be among them.
void tell_run_end(step_maker *self) {
  thread_facts *thread = self->thread;
  if (task_run_by(thread) != index_of_number(self->now->task))
    return;
  bool failed = self->now->failure;
  open_run ended = thread->runs.items[--thread->runs.count];
  ended.run.end = self->now->time;
  ended.run.ending = failed ? RUN_FAILED : RUN_RETURNED;
  if (ended.kept_as) {
    ended.run.exception = keep_string(self, self->texts[0]);
    self->record->runs.items[ended.kept_as - 1] = ended.run;
  }
  resume_activity(self);
  int64_t took = ended.run.end - ended.run.start;
  recorded_step step =
      begin_step(self, failed ? (took ? DID_RUN_FAIL : DID_RUN_FAIL_AT_ONCE)
                              : (took ? DID_RUN_END : DID_RUN_END_AT_ONCE));
  step.numbers.span = took;
  add_step(self, step);
}

void tell_skip(step_maker *self) {
  self->thread->holds = 0;
  add_plain_step(self,
                 self->now->cancelled ? DID_RUN_SKIP : DID_RUN_SKIP_TAKEN);
}

void tell_sleep_cut(step_maker *self) {
  recorded_step step = begin_step(self, DID_RUN_INTERRUPTED);
  step.task = task_run_by(self->thread);
  if (step.task != NO_TASK)
    add_step(self, step);
}

// ---- The future

static void tell_cancelled(step_maker *self) {
  task_facts *task = self->task;
  task->cancelled = true;
  if (self->now->state == FUTURE_INTERRUPTING)
    self->thread->cancels = (int)self->now->task;
  if (task->left_at == NO_TIME)
    task->left_at = self->now->time;
  bool stays = task->queued && self->pool->type != POOL_WHEEL &&
               self->pool->cleared_at == NO_TIME;
  add_plain_step(self, stays ? DID_CANCELLED_QUEUED : DID_CANCELLED);
}

void tell_await_canceller(step_maker *self) {
  self->task->waiting_runner = (int)self->now->thread;
  add_plain_step(self, DID_AWAIT_CANCELLER);
}

// The end of a cancel matters only if the runner is waiting for it.
static void tell_interrupted(step_maker *self) {
  self->thread->cancels = 0;
  recorded_step step = begin_step(self, DID_RELEASE_RUNNER);
  step.other_thread = index_of_number(self->task->waiting_runner);
  if (step.other_thread != NOBODY)
    add_step(self, step);
}

// COMPLETING lasts an instant, and goes untold.
void tell_state(step_maker *self) {
  int64_t state = self->now->state;
  if (state == FUTURE_NORMAL)
    add_plain_step(self, DID_DONE);
  else if (state == FUTURE_EXCEPTIONAL)
    add_plain_step(self, period_of(self) ? DID_FAILED_PERIODIC : DID_FAILED);
  else if (state == FUTURE_CANCELLED || state == FUTURE_INTERRUPTING)
    tell_cancelled(self);
  else if (state == FUTURE_INTERRUPTED)
    tell_interrupted(self);
}

void tell_get_wait(step_maker *self) {
  recorded_step step =
      begin_step(self, self->now->timed ? DID_GET_WAIT_TIMED : DID_GET_WAIT);
  step.numbers.until = self->now->until;
  self->thread->doing.awaited = step.task;
  self->thread->doing.until = deadline_of(self->now);
  set_activity(self, self->thread, THREAD_GETTING);
  add_step(self, step);
}

void tell_get_end(step_maker *self) {
  tell_wake(self);
}
