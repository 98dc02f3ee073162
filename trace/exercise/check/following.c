// Follows the answer through the replay, so that it needs no hooks. A step that
// happens inside one of its calls is shown at that call's line.
#include "exercise/check/checking.h"

#include <string.h>

#include "exercise/check/waits.h"
#include "sim/sim.h"

static bool is_following;
static LIST(const answer_call *) innermost; // By thread id.
static stpe_listener *recorder;

void start_following(void) {
  is_following = true;
}

static const answer_call **own_call(void) {
  size_t id = (size_t)stpe_host->current_thread()->id;
  while (innermost.count <= id)
    LIST_PUSH(innermost, NULL);
  return &innermost.items[id];
}

static stpe_event placed_at(stpe_event event, const answer_call *call) {
  event.file = answer_file;
  event.function = call->caller;
  event.line = call->line;
  return event;
}

static void listen(const stpe_event *event) {
  mind_locks(event);
  const answer_call *call = *own_call();
  stpe_event placed = call ? placed_at(*event, call) : *event;
  recorder(strcmp(event->file, answer_file) == 0 ? event : &placed);
}

void answer_call_begins(answer_call *call) {
  mind_call(call->callee);
  if (!is_following)
    return;
  if (stpe_trace_listener && stpe_trace_listener != listen) {
    recorder = stpe_trace_listener;
    stpe_set_listener(listen);
  }
  call->outer = *own_call();
  *own_call() = call;
}

void answer_call_ends(const answer_call *call) {
  if (!is_following)
    return;
  // Each move of a sift goes through place.
  if (!answer_has_hooks && strcmp(call->callee, "place") == 0)
    recorder_note_placement(answer_file, call->caller, call->line);
  *own_call() = call->outer;
}

void answer_reaches(int line) {
  checking.line = line;
}

// -finstrument-functions calls these two around each of the answer's functions.
// A simulated thread's stack has no guard page, so its depth is counted.
enum { MAX_DEPTH = 200 };
static int depth;

// NOLINTBEGIN(bugprone-reserved-identifier): the compiler's names
void __cyg_profile_func_enter(void *function, void *caller);
void __cyg_profile_func_exit(void *function, void *caller);

void __cyg_profile_func_enter(void *function, void *caller) {
  (void)function, (void)caller;
  static int64_t last_pulse;
  depth = sim_pulse() == last_pulse ? depth + 1 : 0;
  last_pulse = sim_pulse();
  if (depth == MAX_DEPTH)
    FAULT("check.recursion");
}

void __cyg_profile_func_exit(void *function, void *caller) {
  (void)function, (void)caller;
  depth--;
}
// NOLINTEND(bugprone-reserved-identifier)
