// The calls that a program makes, and the answers that it gets.
#include "steps/maker.h"

static void add_call(step_maker *self, step_type type) {
  if (!self->is_scenario)
    add_plain_step(self, type);
}

void tell_cancel_call(step_maker *self) {
  add_call(self, self->now->state == FUTURE_INTERRUPTING
                     ? DID_CALL_CANCEL_INTERRUPT
                     : DID_CALL_CANCEL);
}

void tell_cancel_failed(step_maker *self) {
  add_call(self, DID_FAIL_TO_CANCEL);
}

void tell_shutdown_call(step_maker *self) {
  add_call(self, self->pool->type == POOL_TIMER ? DID_CALL_TIMER_CANCEL
                 : self->now->run_state == RUN_STATE_STOP
                     ? DID_CALL_SHUTDOWN_NOW
                     : DID_CALL_SHUTDOWN);
}

void tell_give_up(step_maker *self) {
  add_call(self, self->now->task ? DID_GIVE_UP_GET : DID_GIVE_UP_TERMINATION);
}
