// The steps of a pool's life, and the comings and goings of its workers.
#include "steps/maker.h"

void tell_run_state(step_maker *self) {
  static const step_type types[] = {[RUN_STATE_SHUTDOWN] = DID_SHUTDOWN,
                                    [RUN_STATE_STOP] = DID_STOP,
                                    [RUN_STATE_TIDYING] = DID_TIDYING,
                                    [RUN_STATE_TERMINATED] = DID_TERMINATED};
  pool_run_state state = (pool_run_state)self->now->run_state;
  if (is_delay_scheduler(self)) {
    if (state > self->pool->run_state)
      self->pool->run_state = state;
    add_plain_step(self, state == RUN_STATE_STOP ? DID_STOP_DELAY
                                                 : DID_SHUTDOWN_DELAY);
    return;
  }
  self->pool->run_state = state;
  if (self->pool->run_state != RUN_STATE_RUNNING)
    add_plain_step(self, types[self->pool->run_state]);
}

static bool has_lone_thread(const pool_facts *pool) {
  return pool->type == POOL_TIMER || pool->type == POOL_WHEEL;
}

static void enlist(step_maker *self, int64_t number, thread_activity activity) {
  self->record->threads.items[index_of_number(number)].is_worker = true;
  set_activity(self, &self->threads.items[number], activity);
}

void tell_add_worker(step_maker *self) {
  enlist(self, self->now->other_thread, THREAD_STARTING);
  bool owns_heap = is_delay_scheduler(self) && !self->pool->has_owner;
  self->pool->has_owner = true;
  add_plain_step(self, has_lone_thread(self->pool) ? DID_START_LONE_THREAD
                       : owns_heap                 ? DID_START_DELAY
                       : self->now->core           ? DID_ADD_CORE_WORKER
                                                   : DID_ADD_OTHER_WORKER);
}

void tell_worker_failed(step_maker *self) {
  add_plain_step(self, self->pool->run_state >= RUN_STATE_STOP
                           ? DID_WORKER_TOO_LATE
                           : DID_WORKER_FAILED);
}

void tell_worker_begin(step_maker *self) {
  enlist(self, self->now->thread, THREAD_AWAKE);
}

void tell_no_more_work(step_maker *self) {
  add_plain_step(self, DID_NO_MORE_WORK);
}

void tell_not_needed(step_maker *self) {
  add_plain_step(self, DID_NOT_NEEDED);
}

void tell_worker_exit(step_maker *self) {
  set_activity(self, self->thread, THREAD_EXITED);
  add_plain_step(self, DID_WORKER_EXIT);
}

void tell_loop_end(step_maker *self) {
  if (is_delay_scheduler(self))
    self->pool->run_state = RUN_STATE_TERMINATED;
  add_plain_step(self, is_delay_scheduler(self)         ? DID_DELAY_LOOP_END
                       : self->pool->type == POOL_WHEEL ? DID_WHEEL_LOOP_END
                       : self->now->failure             ? DID_TIMER_DIES
                                                        : DID_TIMER_LOOP_END);
}
