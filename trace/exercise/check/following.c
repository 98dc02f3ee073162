// Follows each thread through the answer, by the marks that the splice has put
// in it. So a fault has a line, and an answer needs no hooks to be drawn.
#include "exercise/check/checking.h"

#include <string.h>

#include "exercise/check/guards.h"
#include "sim/sim.h"

enum {
  MAX_DEPTH = 100, // Well inside a simulated thread's stack.
  // In one call, with no lock or wait among them.
  MAX_STATEMENTS = 100000,
  // Of the module's functions, likewise. The loop may be in their caller.
  MAX_CALLS = 500000,
};

static answer_frame **own_slot(void) {
  return (answer_frame **)sim_thread_slot(stpe_host->current_thread());
}

// The tools call the library's arithmetic outside a simulation too.
answer_frame *innermost_frame(void) {
  return sim_pulse() ? *own_slot() : NULL;
}

answer_frame *innermost_answer_frame(void) {
  answer_frame *frame = innermost_frame();
  while (frame && !frame->is_answer)
    frame = frame->outer;
  return frame;
}

const void *guarded_object(const answer_frame *frame) {
  return frame && frame->asked ? frame->asked->guarded : NULL;
}

static void note_asked_function(answer_frame *frame, const void *subject) {
  const lock_guard *guards = answer_info.guards;
  frame->asked = frame;
  frame->guarded =
      guards && guards->object_of ? guards->object_of(subject) : subject;
  frame->holds = count_holds(frame->guarded);
}

static void count_call(void) {
  if (sim_pulse() != checking.run.pulse_at_last_call)
    checking.run.calls_since_pulse = 0;
  checking.run.pulse_at_last_call = sim_pulse();
  if (++checking.run.calls_since_pulse > MAX_CALLS)
    FAULT("check.endless");
}

void answer_enters(answer_frame *frame, answer_role role, const char *function,
                   int line, const void *subject) {
  answer_frame *outer = innermost_frame();
  *frame = (answer_frame){.function = function,
                          .line = line,
                          .depth = outer ? outer->depth + 1 : 0,
                          .is_answer = role != ANSWER_MODULE,
                          .outer = outer,
                          .asked = outer ? outer->asked : NULL};
  if (!sim_pulse())
    return;
  if (!innermost_answer_frame())
    checking.statements = 0;
  *own_slot() = frame;
  if (role == ANSWER_ASKED)
    note_asked_function(frame, subject);
  if (frame->is_answer)
    listen_before_recorder();
  if (frame->depth > MAX_DEPTH)
    FAULT("check.recursion");
  count_call();
}

void answer_leaves(answer_frame *frame) {
  if (!sim_pulse())
    return;
  if (frame->asked == frame)
    check_holds(frame->guarded, frame->holds, frame->function);
  const answer_frame *caller = *own_slot() = frame->outer;
  // Each move of a sift goes through place.
  if (checking.is_replay && !answer_info.has_hooks && caller &&
      caller->is_answer && strcmp(frame->function, "place") == 0)
    recorder_note_placement(answer_info.file, caller->function, caller->line);
}

void answer_reaches(int line) {
  static int64_t last_pulse;
  answer_frame *frame = innermost_frame();
  if (!frame)
    return;
  frame->line = line;
  if (sim_pulse() != last_pulse)
    checking.statements = 0;
  last_pulse = sim_pulse();
  if (++checking.statements > MAX_STATEMENTS)
    FAULT("check.endless");
}

void answer_calls(const char *callee, int line) {
  answer_frame *frame = innermost_frame();
  if (!frame)
    return;
  frame->line = line;
  check_call_is_locked(guarded_object(frame), callee);
}

// ---- An interrupt is reported once, so to go on as if it had not come is to
// lose it.

void check_status_was_heeded(void) {
  answer_frame *frame = innermost_answer_frame();
  if (!frame || !frame->asked || !frame->asked->interrupted_call)
    return;
  frame->line = frame->asked->interrupted_line;
  FAULT("check.status-ignored", "call", frame->asked->interrupted_call);
}

void answer_waits(void) {
  check_status_was_heeded();
}

int answer_has_waited(const char *callee, int status) {
  const answer_frame *frame = innermost_frame();
  if (status == STPE_INTERRUPTED && frame && frame->asked) {
    frame->asked->interrupted_call = callee;
    frame->asked->interrupted_line = frame->line;
  }
  return status;
}
