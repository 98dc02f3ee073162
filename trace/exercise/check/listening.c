// Listens to the library's hooks, in the search and in the replay alike.
#include "exercise/check/checking.h"

#include <string.h>

#include "condition.h"
#include "exercise/check/test.h"
#include "future_task.h"
#include "sim/sim.h"

static stpe_listener *recorder;

static void expect_held(const stpe_reentrant_lock *lock, const char *call) {
  const stpe_thread *self = stpe_host->current_thread();
  if (lock->owner == self)
    return;
  check_status_was_heeded();
  FAULT("check.not-locked", "thread", self->name, "call", call);
}

// What a reader builds returns before its tasks run.
static void check_context(const stpe_future_task *task) {
  if (answer_info.is_built && innermost_answer_frame() && !is_spy(task->run) &&
      sim_stack_owner(task->context))
    FAULT("check.local-context");
}

static void check_event(const stpe_event *hook) {
  const stpe_condition *condition = hook->source;
  if (hook->kind == HOOK_UNLOCK) {
    checking.run.unlocks++;
    expect_held(hook->source, "stpe_unlock");
  } else if (hook->kind == HOOK_AWAIT) {
    checking.run.waits++;
    checking.run.timed_waits += hook->deadline.timed;
    expect_held(condition->lock, "stpe_await");
  } else if (hook->kind == HOOK_SIGNAL) {
    expect_held(condition->lock, "stpe_signal");
  } else if (hook->kind == HOOK_NEW_TASK) {
    check_context(hook->source);
  }
  if (checking.run.on_hook)
    checking.run.on_hook(hook);
}

// A step that happens inside a call of the answer's is shown at that call.
static void record(const stpe_event *hook) {
  const answer_frame *frame = innermost_answer_frame();
  stpe_event placed = *hook;
  if (frame && strcmp(hook->file, answer_info.file) != 0) {
    placed.file = answer_info.file;
    placed.function = frame->function;
    placed.line = frame->line;
    placed.is_at_statement = true;
  }
  recorder(&placed);
}

static void listen(const stpe_event *hook) {
  check_event(hook);
  if (recorder)
    record(hook);
}

void listen_before_recorder(void) {
  if (stpe_trace_listener == listen)
    return;
  recorder = stpe_trace_listener;
  stpe_set_listener(listen);
}
