// Events that come not from the library, but from whatever drives or records
// it.
#include "steps/maker.h"

void tell_real_time(step_maker *self) {
  self->record->real_time = true;
}

void tell_join(step_maker *self) {
  self->pool->leader = index_of_number(self->now->other_thread);
  recorded_step step = begin_step(self, DID_JOIN);
  step.other_thread = NOBODY;
  step.numbers.number = self->pool->queue.size;
  add_step(self, step);
}

void tell_arrive(step_maker *self) {
  self->is_scenario = true;
  set_activity(self, self->thread, THREAD_AWAKE);
}

void tell_leave(step_maker *self) {
  self->thread->script_line = 0;
  set_activity(self, self->thread, THREAD_ABSENT);
}

void tell_line(step_maker *self) {
  self->thread->script_line = (int)self->now->line;
}

// The step before it tells of the pause, and of who asked for it.
void tell_pause(step_maker *self) {
  recording *record = self->record;
  size_t steps = record->steps.count;
  if (steps && step_maker_has_room(self))
    LIST_PUSH(record->pauses,
              (recorded_pause){record->steps.items[steps - 1].thread,
                               self->now->time, self->now->until});
}

void tell_note(step_maker *self) {
  static const step_type types[] = {
      [TOPIC_LINE] = DID_LINE,           [TOPIC_HANDLER] = DID_HANDLER,
      [TOPIC_SWITCH] = DID_SWITCH,       [TOPIC_FAULT] = DID_FAULT,
      [TOPIC_RECORDING] = DID_RECORDING,
  };
  if (!text_at(self->texts, 1))
    return;
  recorded_step step = begin_step(self, types[self->now->topic]);
  step.note = self->texts;
  if (step.type == DID_FAULT)
    step.compared_slot = (int)self->now->to;
  add_step(self, step);
}

void tell_dropped(step_maker *self) {
  int64_t count = self->now->count, *sum = &self->record->events_dropped;
  *sum = count > INT64_MAX - *sum ? INT64_MAX : *sum + count;
  recorded_step step =
      begin_step(self, self->now->cause == CAUSE_FULL ? DID_FULL : DID_DROPPED);
  step.numbers.number = count;
  add_step(self, step);
}

// For an event that only the findings need, or whose time is all that matters.
void tell_nothing(step_maker *self) {
  (void)self;
}
