// Listens to the library's hooks and turns them into steps: a sentence each,
// with a snapshot of the real heap and leader. It follows one queue, the first
// that is made after it starts. There is one recorder, as there is one
// listener.
#ifndef TRACE_RECORDER_H
#define TRACE_RECORDER_H

#include "delayed_work_queue.h"
#include "hooks.h"
#include "record/recording.h"

typedef struct {
  run_subject subject;
  // Steps before `from` or after `until`, in elapsed time, are passed over.
  int64_t from;
  stpe_deadline until;
  // Called with each step, which it must not keep. May be NULL.
  void (*on_step)(const recording *record, const recorded_step *step,
                  void *context);
  void *context;
  // How many steps to keep, with their snapshots. Later ones are only counted.
  size_t keep;
  // Under the recorder's mutex, says whether an event is heard. May be NULL.
  bool (*admit)(const stpe_event *event);
} recorder_options;

// Time 0 is now, by the platform in use.
void recorder_start(const recorder_options *options);
// Stops listening. The recording's time ends here.
void recorder_stop(void);
// Once no traced thread is left. The caller frees the recording.
recording *recorder_finish(void);

// The functions below do nothing unless the recorder is listening.

// For a hand-made scheduler: follows these instead of a stpe_queue.
void recorder_watch(const stpe_heap *heap, const stpe_condition *available);
// For a task that is a bare stpe_delayed, and so has no name of its own.
void recorder_name_task(const stpe_delayed *task, const char *name);

// Call this with each jump, which moves the due time of a timer's tasks.
void recorder_jump_wall_clock(stpe_nanos jump);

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
