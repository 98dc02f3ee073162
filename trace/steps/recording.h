// What happened in one run, step by step: all that the figures are drawn from.
// Times are nanoseconds since the run began. Pools, tasks and threads are
// indices: one less than their numbers in the events.
#ifndef TRACE_RECORDING_H
#define TRACE_RECORDING_H

#include <stdbool.h>
#include <stdint.h>

#include "events/queue_image.h"
#include "support/memory.h"
#include "support/text.h"

enum { NOBODY = -1, NO_TASK = -1, NO_SLOT = -1, NO_POOL = -1 };
#define NO_TIME INT64_MAX

typedef struct {
  char *name; // NULL if it has only a number.
  pool_type type;
} recorded_pool;

typedef struct {
  char *name;
  int64_t period; // Positive: a fixed rate. Negative: a fixed delay. 0: once.
} recorded_task;

typedef struct {
  char *name;
  bool is_worker; // Otherwise a client, or a thread blocked in get or the like.
} recorded_thread;

typedef enum {
  THREAD_ABSENT,      // Not started yet, or a client between two of its lines.
  THREAD_STARTING,    // Started, and yet to take its first step.
  THREAD_AWAKE,       // In the library's code.
  THREAD_WAITING,     // Asleep on the queue's condition, until `until`.
  THREAD_SIGNALLED,   // Off the wait list, and yet to get the lock back.
  THREAD_INTERRUPTED, // Likewise, by an interrupt.
  THREAD_RUNNING,     // In the body of `task`.
  THREAD_GETTING,     // Blocked in get on `awaited`; `task` too, if inside one.
  THREAD_AWAITING_TERMINATION,
  THREAD_EXITED,
} thread_activity;

// From step `step` on, the thread does this. The waiting threads stand on the
// wait list in the order of their changes.
typedef struct {
  size_t step;
  int thread;
  thread_activity activity;
  int task, awaited;
  int64_t since;
  int64_t until;  // NO_TIME for a wait with no deadline.
  bool as_leader; // It began this wait as the leader, whoever leads now.
} thread_change;

typedef enum { RUN_UNFINISHED, RUN_RETURNED, RUN_FAILED } run_ending;

// One run of a task's body.
typedef struct {
  int task, thread;
  int number; // The task's first run is 1.
  int64_t due, start, end;
  run_ending ending;
  bool interrupted;
  const char *exception; // What a failed run threw, if that is known.
} recorded_run;

// A run that fell due, and had not started by `end`: its task was cancelled or
// dropped then, or the recording ends there.
typedef struct {
  int task;
  int number;
  int64_t due, end;
} recorded_wait;

// Every thread stands still, at the word of `thread`.
typedef struct {
  int thread;
  int64_t start, end;
} recorded_pause;

typedef struct {
  int task;
  int64_t due;
  bool cancelled;
  struct {
    int slot;  // NO_SLOT for the due list.
    int count; // Of the whole list.
    int64_t tick;
  } wheel;
} recorded_slot;

// A delay scheduler's pending list, and what its thread has taken from that and
// has yet to deal with.
typedef enum { LIST_PENDING, LIST_TAKEN, LIST_KINDS } list_kind;
enum { VISIBLE_POSTS = 3 };

typedef struct {
  int count[LIST_KINDS];
  recorded_slot first[LIST_KINDS][VISIBLE_POSTS];
  bool active;
} recorded_lists;

typedef enum {
  STEP_ACTION, // A client's call: a scenario's line, or its answer.
  STEP_HEAP,   // A task enters or leaves the heap.
  STEP_SIFT,   // One move of a sift, or its end.
  STEP_LEADER, // The leader changes.
  STEP_WAIT,   // A wait, a signal, an interrupt or a wake-up.
  STEP_TASK,   // A task starts, ends or changes state.
  STEP_POOL,   // A worker comes or goes, or the pool changes state.
  STEP_FAULT,  // An invariant is broken.
} step_kind;

typedef enum {
#define STEP(name, ...) DID_##name,
#include "steps/step_types.def"
  STEP_TYPE_COUNT
} step_type;

// The numbers in a step's sentence. Those that it does not have are 0.
typedef struct {
  int64_t due, other_due, period;
  int64_t span;     // How late a run began, or how long it took.
  int64_t until;    // When a wait ends, or a tick comes.
  int64_t from, to; // Slots as the heap's own code counts them, or capacities.
  int64_t number;   // Of a run, of a tick, or of tasks.
  int64_t cause;    // An event_cause.
} step_numbers;

typedef struct {
  step_type type;
  step_kind kind; // Types fall into a few kinds, which have a colour each.
  int64_t time;
  int pool;        // Whose state the step holds. May be NO_POOL.
  int thread;      // Who acts. NOBODY for the clock and for a fault.
  int script_line; // The scenario's line that the thread is performing, or 0.
  step_numbers numbers;

  // Words come last. A step that is kept has these; for any other, see
  // steps/wording.h.
  const char *key;  // The sentence's key in the catalogue.
  char *sentence;   // What happened and why. It follows the thread's name.
  char *brief;      // A leader change's cause, or an action, in a few words.
  event_texts note; // Until then, a note's own brief, key, names and values.

  // The statement that acts, and its function's twin in Java. Any may be NULL.
  const char *file, *function, *java;
  int line;
  const char *jdk; // If a JVM was recorded, its version. The file is then Java.

  // What the step is about, to be highlighted.
  int task, other_task, other_thread;
  // A sift began at `sift_from` and has brought `task` to `sift_to`. Until it
  // comes to rest, `slots` shows it there, though the array has a hole.
  int sift_from, sift_to;
  int compared_slot; // The neighbour that stopped a sift, or a tick's slot.

  // The state once the step is taken.
  int size;
  int capacity;                // The length of the heap's array. 0 for a wheel.
  recorded_slot *slots;        // The first VISIBLE_SLOTS of `size`.
  recorded_lists *lists;       // NULL but for a delay scheduler.
  int leader, previous_leader; // They differ only in a STEP_LEADER.
  int lock_owner;              // Of the queue's lock.
  const char *run_state;       // "RUNNING" and so on; NULL without a pool.
} recorded_step;

typedef enum {
  SUBJECT_EXECUTOR,
  SUBJECT_TIMER,
  SUBJECT_WHEEL,
  SUBJECT_DELAY_SCHEDULER
} run_subject;

typedef struct {
  int64_t origin, tick; // When tick 0 came, and how long each lasts.
  int slots;
} recorded_wheel;

typedef struct {
  run_subject subject; // Timer has no leader, and counts its slots from 1.
  recorded_wheel wheel;
  LIST(recorded_pool) pools; // All of them, in the order they were made.
  int only_pool;             // Whose steps these are, from 1. 0: every pool's.
  bool real_time;
  // The places that a file names are not to be looked for on this machine.
  bool is_from_file;
  LIST(recorded_task) tasks;
  LIST(recorded_thread) threads;
  LIST(recorded_step) steps;
  LIST(thread_change) changes; // In order of step.
  LIST(recorded_run) runs;     // In order of start.
  LIST(recorded_wait) unstarted;
  LIST(recorded_pause) pauses;
  int64_t start, end; // The stretch of time that was kept.
  text extent;        // Which stretch that is, in words, if the file has more.
  size_t steps_dropped; // Steps of that stretch that there was no room for.
  int64_t events_dropped, pools_left_out; // By whatever recorded them.
  struct explanation *explained; // Of the whole run, or NULL: see findings.h.
  LIST(char *) strings;          // What the steps and the runs point to.
} recording;

// The latest tick that has come by `time`.
static inline int64_t wheel_hand(const recording *record, int64_t time) {
  return time < record->wheel.origin
             ? 0
             : (time - record->wheel.origin) / record->wheel.tick;
}

// A step that no thread takes, and that is about nothing in particular.
recorded_step impersonal_step(step_type type, int64_t time, int leader);

void recording_free(recording *record);

#endif
