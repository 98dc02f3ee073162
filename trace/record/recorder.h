// Listens to the library's hooks, has the probe turn them into events, and
// makes steps of those. There is one recorder, as there is one listener.
#ifndef TRACE_RECORDER_H
#define TRACE_RECORDER_H

#include "delayed_work_queue.h"
#include "hooks.h"
#include "steps/steps.h"

typedef struct {
  // As in step_options.
  int pool;
  int64_t from;
  stpe_deadline until;
  step_listener *on_step;
  void *context;
  size_t keep;
  bool explains;

  bool real_time; // A trace always is.
  // The one executor only serves a delay scheduler, and is shown as part of it.
  bool merges_workers;

  // Hears every event, of every pool. May be NULL.
  event_sink *on_event;
  void *event_context;

  // For a program of the user's, which may have no end, and pools that are
  // older than the recorder. Once it has `keep` steps, it only counts hooks.
  bool is_trace;
  bool follows_one_executor; // `joins`, or else the next to be made.
  // A busy executor, or NULL. The caller holds both of its locks.
  const stpe_executor *joins;
} recorder_options;

static inline step_options step_options_in(const recorder_options *options) {
  return (step_options){.pool = options->pool,
                        .from = options->from,
                        .until = options->until.timed ? options->until.time
                                                      : NO_TIME,
                        .on_step = options->on_step,
                        .context = options->context,
                        .keep = options->keep,
                        .explains = options->explains};
}

// Time 0 is now, by the platform in use.
void recorder_start(const recorder_options *chosen);
// Stops listening. The recording's time ends here.
void recorder_stop(void);
// Once no traced thread is left. The caller frees the recording.
recording *recorder_finish(void);

// The functions below do nothing unless the recorder is listening.

// For a hand-made scheduler: takes these two together as a queue.
void recorder_watch(const stpe_heap *heap, const stpe_condition *available);
// For a task that is a bare stpe_delayed, and so has no name of its own.
void recorder_name_task(const stpe_delayed *task, const char *name);

// Call this with each jump, which moves the due time of a timer's tasks.
void recorder_jump_wall_clock(stpe_nanos jump);
// Call this just before every thread is stopped.
void recorder_pause(stpe_nanos duration);

// Until recorder_end_action, the calling thread appears as this client. Calls
// with the same `identity`, any address, are the same client.
void recorder_begin_action(const void *identity, const char *name);
void recorder_end_action(void);
// From now on, the calling thread's steps belong to this line of the scenario's
// file. 0: to none.
void recorder_set_line(int line);

// For code with no hooks, after it has filled a slot of the heap: adds a step
// that says which task went where.
void recorder_note_placement(const char *file, const char *function, int line);
// The latest queue to be made, if it still exists. Otherwise NULL.
const stpe_queue *recorder_queue(void);

// Adds a step for the calling thread. The arguments after `brief`, which may be
// NULL, are SAY's.
#define RECORDER_NOTE(kind, brief, ...)                                        \
  recorder_note(kind, brief, (const char *const[]){__VA_ARGS__, NULL})
void recorder_note(step_kind kind, const char *brief,
                   const char *const *key_and_pairs);
bool recorder_is_listening(void);

// These two are for the simulator alone. Their steps belong to no thread.

#define RECORDER_REMARK(...)                                                   \
  recorder_remark((const char *const[]){__VA_ARGS__, NULL})
void recorder_remark(const char *const *key_and_pairs);

// What the last frame marks as wrong.
typedef struct {
  const void *task;          // As the heap knows it, or NULL.
  const stpe_thread *thread; // Or NULL.
  int compared_slot;         // Or NO_SLOT.
} fault_place;

// It may also come after recorder_stop, and then marks nothing.
void recorder_fault(fault_place place, const char *const *key_and_pairs);

#endif
