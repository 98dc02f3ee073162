// What happened in one run, step by step: all that the figures are drawn from.
// Times are nanoseconds since the run began. Tasks and threads are indices.
#ifndef TRACE_RECORDING_H
#define TRACE_RECORDING_H

#include <stdbool.h>
#include <stdint.h>

#include "support/memory.h"

enum { NOBODY = -1, NO_TASK = -1, NO_SLOT = -1 };
#define NO_TIME INT64_MAX

// A step keeps the heap's top five levels, and counts the rest.
enum { VISIBLE_SLOTS = 31 };
// Of a wheel, it keeps the first tasks of the due list and of the next few
// slots in use, list by list. Places that are left over hold NO_TASK.
enum { WHEEL_ROWS = 8, WHEEL_COLUMNS = 3 };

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
} recorded_run;

// A run that fell due, and had not started by `end`: its task was cancelled or
// dropped then, or the recording ends there.
typedef struct {
  int task;
  int number;
  int64_t due, end;
} recorded_wait;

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

typedef enum {
  STEP_ACTION, // A client's call: a scenario's line, or its answer.
  STEP_HEAP,   // A task enters or leaves the heap, or comes to rest in it.
  STEP_SIFT,   // One move of a sift.
  STEP_LEADER, // The leader changes.
  STEP_WAIT,   // A wait, a signal, an interrupt or a wake-up.
  STEP_TASK,   // A task starts, ends or changes state.
  STEP_POOL,   // A worker comes or goes, or the pool changes state.
  STEP_FAULT,  // An invariant is broken.
} step_kind;

typedef struct {
  step_kind kind;
  int64_t time;
  int thread;      // Who acts. NOBODY for the clock and for a fault.
  const char *key; // The sentence's key in the catalogue.
  char *sentence;  // What happened and why. It follows the thread's name.
  char *brief;     // A leader change's cause, or an action, in a few words.

  // Where in the C, and its twin in Java. NULL if the library did not move.
  const char *file, *function, *java;
  int line;

  // What the step is about, to be highlighted.
  int task, other_thread;
  // A sift began at `sift_from` and has brought `task` to `sift_to`. Until it
  // comes to rest, `slots` shows it there, though the array has a hole.
  int sift_from, sift_to;
  int compared_slot; // The neighbour that stopped a sift, or a tick's slot.

  // The state once the step is taken.
  int size;
  int capacity;                // The length of the heap's array. 0 for a wheel.
  recorded_slot *slots;        // The first VISIBLE_SLOTS of `size`.
  int leader, previous_leader; // They differ only in a STEP_LEADER.
  int lock_owner;              // Of the queue's lock.
  const char *run_state;       // "RUNNING" and so on; NULL without a pool.
} recorded_step;

typedef enum { SUBJECT_EXECUTOR, SUBJECT_TIMER, SUBJECT_WHEEL } run_subject;

typedef struct {
  int64_t origin, tick; // When tick 0 came, and how long each lasts.
  int slots;
} recorded_wheel;

typedef struct {
  run_subject subject; // Timer has no leader, and counts its slots from 1.
  recorded_wheel wheel;
  LIST(recorded_task) tasks;
  LIST(recorded_thread) threads;
  LIST(recorded_step) steps;
  LIST(thread_change) changes; // In order of step.
  LIST(recorded_run) runs;     // In order of start.
  LIST(recorded_wait) unstarted;
  int64_t start, end;   // The stretch of time that was kept.
  size_t steps_dropped; // Steps of that stretch that there was no room for.
} recording;

// The latest tick that has come by `time`.
static inline int64_t wheel_hand(const recording *record, int64_t time) {
  return time < record->wheel.origin
             ? 0
             : (time - record->wheel.origin) / record->wheel.tick;
}

// A step that no thread takes, and that is about nothing in particular.
recorded_step impersonal_step(step_kind kind, int64_t time, int leader);

void recording_free(recording *record);

#endif
