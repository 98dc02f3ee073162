// The steps of a timing wheel's dial.
#include "steps/maker.h"

static int64_t time_of_tick(const recorded_wheel *wheel, int64_t tick) {
  uint64_t time =
      (uint64_t)wheel->origin + (uint64_t)tick * (uint64_t)wheel->tick;
  return time > NO_TIME ? NO_TIME : (int64_t)time;
}

static recorded_step begin_tick_step(const step_maker *self, step_type type) {
  recorded_step step = begin_step(self, type);
  step.numbers.number = self->now->tick;
  step.numbers.to = self->now->tick % self->pool->wheel.slots;
  return step;
}

void tell_link(step_maker *self) {
  note_queued(self);
  recorded_step step = begin_tick_step(self, DID_LINK);
  step.numbers.due = self->task->rank.due;
  step.numbers.until = time_of_tick(&self->pool->wheel, self->now->tick);
  add_step(self, step);
}

void tell_unlink(step_maker *self) {
  note_dequeued(self);
  add_plain_step(self, self->now->cancelled ? DID_UNLINK : DID_TAKE_WHEEL);
}

void tell_pass(step_maker *self) {
  add_step(self, begin_tick_step(self, DID_PASS));
}

void tell_expire(step_maker *self) {
  add_plain_step(self, DID_EXPIRE);
}

void tell_tick(step_maker *self) {
  recorded_step step =
      begin_tick_step(self, self->now->count ? DID_TICK : DID_TICK_EMPTY);
  step.compared_slot = (int)step.numbers.to;
  add_step(self, step);
}
