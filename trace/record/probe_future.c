// Follows what becomes of a task: its runs, its future, and cancels.
#include "record/probe.h"

static probed_task *task_in_hand(const probe *self) {
  return &self->tasks.items[self->task];
}

// ---- Runs

// Java's runAndReset has a copy of the lines that ours shares with run.
static void report_of_run(probe *self, event made) {
  const probed_task *task = task_in_hand(self);
  report_as(self, made,
            task->future && task->period ? "FutureTask.runAndReset" : NULL);
}

void probe_run(probe *self, event made) {
  probed_task *task = task_in_hand(self);
  task->has_run = true;
  made.due = self->pool->type == POOL_TIMER ? task->fired_due : task->rank.due;
  report_of_run(self, made);
}

void probe_run_end(probe *self, event made) {
  made.failure = self->hook->value;
  report_of_run(self, made);
}

// Code with no hooks may have cancelled it.
void probe_skip(probe *self, event made) {
  const probed_task *task = task_in_hand(self);
  made.kind = EVENT_SKIP;
  made.cancelled = !task->future || task->future->state >= TASK_CANCELLED;
  report_of_run(self, made);
}

void probe_retire(probe *self, event made) {
  if (!task_in_hand(self)->has_run)
    probe_skip(self, made);
  task_in_hand(self)->has_run = false;
}

void probe_next_run(probe *self, event made) {
  probed_task facts = *task_in_hand(self);
  facts.rank.due = made.until;
  update_task(self, self->task, facts);
  report_event(self, (event){made.kind, .task = made.task});
}

// The hook comes with each turn of a loop.
void probe_await_canceller(probe *self, event made) {
  if (calling_thread(self)->awaits_canceller_of == self->task)
    return;
  calling_thread(self)->awaits_canceller_of = self->task;
  report_event(self, made);
}

// ---- The future

static void report_state(probe *self, event_kind kind, future_state state) {
  const char *java = !task_in_hand(self)->future   ? NULL
                     : state >= FUTURE_CANCELLED   ? "FutureTask.cancel"
                     : state == FUTURE_EXCEPTIONAL ? "FutureTask.setException"
                                                   : "FutureTask.set";
  report_as(self, (event){kind, .task = self->task, .state = state}, java);
}

// `state` is the one that the call tries to bring about.
static void report_cancel(probe *self, future_state state, bool worked) {
  bool is_programs = calling_thread(self)->drops != self->task;
  calling_thread(self)->drops = 0;
  if (is_programs)
    report_state(self, EVENT_CANCEL_CALL, state);
  task_in_hand(self)->cancelled |= worked;
  if (worked || is_programs)
    report_state(self, worked ? EVENT_STATE : EVENT_CANCEL_FAILED, state);
}

void probe_drop(probe *self, event made) {
  calling_thread(self)->drops = (int)made.task;
}

void probe_cannot_run(probe *self, event made) {
  probe_drop(self, made);
  report_event(self, made);
}

static bool begins_cancel(int64_t state) {
  return state == TASK_CANCELLED || state == TASK_INTERRUPTING;
}

void probe_state(probe *self, event made) {
  _Static_assert((int)FUTURE_INTERRUPTED == (int)TASK_INTERRUPTED, "one order");
  future_state state = (future_state)self->hook->value;
  if (begins_cancel(state))
    report_cancel(self, state, true);
  else if (state != FUTURE_COMPLETING)
    report_state(self, made.kind, state);
}

void probe_too_late(probe *self, event made) {
  (void)made;
  if (begins_cancel(self->hook->value))
    report_cancel(self, (future_state)self->hook->value, false);
}

void probe_cancel(probe *self, event made) {
  (void)made;
  report_cancel(self, FUTURE_CANCELLED, self->hook->value);
}

void probe_get_end(probe *self, event made) {
  int64_t status = self->hook->value;
  made.cause = status == STPE_OK        ? CAUSE_DONE
               : status == STPE_TIMEOUT ? CAUSE_TIMEOUT
                                        : CAUSE_INTERRUPT;
  report_event(self, made);
  if (status == STPE_TIMEOUT)
    report_event(self, (event){EVENT_GIVE_UP, .task = made.task});
}
