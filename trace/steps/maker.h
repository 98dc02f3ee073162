// Inside a step maker: what it knows so far, and how an event becomes a step.
#ifndef TRACE_STEP_MAKER_H
#define TRACE_STEP_MAKER_H

#include "steps/steps.h"
#include "support/text.h"

// It is linked through its tasks, by their numbers.
typedef struct {
  int first, last, count;
} task_list;

typedef struct {
  pool_type type;
  queue_image queue;
  int capacity, leader, sift_from;
  pool_run_state run_state;
  recorded_wheel wheel;
  int64_t cleared_at; // A timer or a wheel dropped every task then; or NO_TIME.
  // A delay scheduler's.
  task_list lists[LIST_KINDS];
  bool has_owner, is_inactive;
} pool_facts;

typedef struct {
  task_rank rank;
  int pool, runs;
  int waiting_runner; // The number of a thread that awaits its canceller.
  bool queued, cancelled;
  bool awaits_run; // It has been queued, and has not started since.
  int64_t left_at; // When it was taken out or cancelled; or NO_TIME.
  int listed_in;   // The delay scheduler that has it in `list`, or 0.
  list_kind list;
  int previous, next;
} task_facts;

typedef struct {
  recorded_run run;
  size_t kept_as; // Its place in the recording, from 1; or 0.
} open_run;

typedef struct {
  thread_change doing;
  LIST(open_run) runs; // A body may run another task, as invokeAll's do.
  int64_t alarm;       // Of its latest wait in a queue.
  int script_line;
  // Tasks, by number, or 0.
  int holds;   // Has taken it from the queue, and not yet run it.
  int cancels; // Is between INTERRUPTING and INTERRUPTED.
} thread_facts;

typedef struct {
  const char *file, *function, *java, *jdk;
  int line;
} place_facts;

struct step_maker {
  step_options options;
  recording *record;
  struct explainer *explainer; // Or NULL.
  bool is_scenario;            // Its lines tell of the calls that they make.

  size_t steps_seen; // Those outside the stretch too.

  // By number, so the first of each stands for none.
  LIST(pool_facts) pools;
  LIST(task_facts) tasks;
  LIST(thread_facts) threads;
  LIST(place_facts) places;

  // The event in hand, and the facts that it names.
  const event *now;
  event_texts texts;
  pool_facts *pool;
  task_facts *task;
  thread_facts *thread;
};

// There is one of these for each kind of event. It adds one step, or none.
#define EVENT(name, word, needs, tell) void tell(step_maker *self);
#define HOOK(name, word, needs, tell, ...) void tell(step_maker *self);
#define PROBE(...)
#include "events/kinds.def"

// A step that the event's thread takes, about the event's task.
recorded_step begin_step(const step_maker *self, step_type type);
// Gives the step its pool's state, and hands it on.
void add_step(step_maker *self, recorded_step step);
// Both of those.
void add_plain_step(step_maker *self, step_type type);

static inline int index_of_number(int64_t number) {
  return (int)number - 1;
}

static inline thread_facts *thread_at(const step_maker *self, int thread) {
  return &self->threads.items[thread + 1];
}

static inline task_facts *task_at(const step_maker *self, int task) {
  return &self->tasks.items[task + 1];
}

static inline bool is_delay_scheduler(const step_maker *self) {
  return self->pool->type == POOL_DELAY_SCHEDULER;
}

static inline int64_t deadline_of(const event *wait) {
  return wait->timed ? wait->until : NO_TIME;
}

// The innermost task that the thread is running, or NO_TASK.
int task_run_by(const thread_facts *thread);
// Takes effect with the next step. Edit `doing` first for the details.
void set_activity(step_maker *self, thread_facts *thread,
                  thread_activity activity);
// What a thread goes back to after a wait.
void resume_activity(step_maker *self);

// The event's task enters its queue, or leaves it.
void note_queued(step_maker *self);
void note_dequeued(step_maker *self);

recorded_lists *snapshot_of_lists(const step_maker *self);

// A printable copy, which the caller frees.
char *copy_name(const char *name);
// One that the recording frees. NULL for NULL or "".
const char *keep_string(step_maker *self, const char *string);

#endif
