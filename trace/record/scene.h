// Inside the recorder: what it knows so far, and how a narrator adds a step.
// The recorder's mutex is held throughout.
#ifndef TRACE_SCENE_H
#define TRACE_SCENE_H

#include "future_task.h"
#include "hooks.h"
#include "record/recorder.h"
#include "support/index_map.h"
#include "support/text.h"
#include "thread_pool.h"

typedef struct {
  const stpe_future_task *future; // Or NULL. Alive while the task is queued.
  int64_t due;
  int runs;
  bool queued, cancelled;
} task_facts;

typedef struct {
  thread_change doing;
  recorded_run run;  // Its task is NO_TASK between runs.
  size_t kept_run;   // That run's place in the recording, from 1; or 0.
  stpe_event reason; // Why it is about to wait or signal, if `file` is set.
  int script_line;
  int64_t alarm;            // Of its latest wait in the queue.
  stpe_wake_cause woken_by; // Until it lets go of the queue's lock.
} thread_facts;

// A run whose body is running another task, as invokeAll's do.
typedef struct {
  recorded_run run;
  size_t kept_run;
} outer_run;

// The executor's heap and Timer's differ in their details. Here slots count
// from 0, and times are the recording's.
typedef struct {
  int first_slot; // What the heap's own code calls its root.
  int (*size)(void);
  const void *(*task_in)(int slot);
  int64_t (*due)(const void *task);
  bool (*wins_tie)(const void *task, const void *other); // May be NULL.
  const char *grow, *remove, *end_up_tie, *end_down_tie; // Catalogue keys.
} heap_reader;

typedef struct {
  recorder_options options;
  recording *record;
  stpe_nanos origin;
  int64_t wall_origin;   // The wall clock at time 0, in milliseconds.
  stpe_nanos wall_jumps; // How far it has jumped since.

  // The real structures. Read them only where scene_may_look says so.
  const void *structure;     // A stpe_heap, a timer's queue or a dial.
  const heap_reader *reader; // NULL for a wheel.
  const stpe_condition *available;
  stpe_thread *const *real_leader;
  const void *pool, *termination;

  // What was last seen of them.
  int size, capacity, leader;
  recorded_slot slots[VISIBLE_SLOTS];
  bool heap_explained; // A hook has told of the heap since the last unlock.
  const char *run_state;

  int sift_from;
  const void *in_hand; // The key of a sift, which no slot holds yet.

  LIST(task_facts) tasks;
  LIST(outer_run) outer_runs;
  LIST(thread_facts) threads;
  index_map task_at, thread_with_id, client_with_identity;
  text sentence, brief;
} scene_state;

extern scene_state scene;

// scene.c
int64_t scene_now(void);
int64_t scene_time(stpe_deadline deadline);
// Where a time on the wall clock falls, once that clock has jumped.
int64_t scene_less_jump(int64_t time, stpe_nanos jump);
bool scene_may_look(void);
// Takes a snapshot. Returns whether the heap differs from the last one.
bool scene_look(int hole);

int scene_add_task(const void *address, const char *name, int64_t period);
int scene_task(const void *address); // NO_TASK for one that is not followed.
int scene_queued_task(const void *task);
const char *task_name(int task);

int scene_add_thread(const char *name, bool is_worker);
int scene_thread(const stpe_thread *thread);
int scene_self(void);
const char *thread_name(int thread);
thread_facts *facts_of(int thread);
// Takes effect with the next step. Edit `doing` first for the details.
void scene_set_activity(int thread, thread_activity activity);

// A step by the calling thread at the event's place in the code, if any.
recorded_step scene_step(step_kind kind, const stpe_event *event, int task);
// Gives the step its sentence and its snapshot, and hands it on.
#define TELL(step, ...) tell(step, (const char *const[]){__VA_ARGS__, NULL})
void tell(recorded_step step, const char *const *key_and_pairs);
// Sets the `brief` of the next step told.
#define BRIEFLY(...) SAY(&scene.brief, __VA_ARGS__)

// Each narrator ignores the events that are not its own.
void narrate_heap(const stpe_event *event);
void narrate_waiting(const stpe_event *event);
void narrate_task(const stpe_event *event);
void narrate_pool(const stpe_event *event);
void narrate_lone_thread(const stpe_event *event);
void narrate_timer(const stpe_event *event);
void narrate_wheel(const stpe_event *event);

// narrate_wheel.c: scene_look, for a wheel.
void look_at_wheel(void);

// narrate_heap.c
void follow_heap(const stpe_heap *heap);
// narrate_waiting.c
void follow_queue(const stpe_queue *queue);
// narrate_pool.c
void follow_pool(const stpe_pool *pool);

// narrate_lone_thread.c. The first takes a TIMER_INIT or WHEEL_INIT.
void follow_lone_thread(const stpe_event *event, run_subject subject,
                        const void *structure, const stpe_condition *changed);
void tell_of_clearing(const stpe_event *event);

// java_twin.c: what a C function's comment names as its twin, or NULL.
const char *java_twin(const char *file, const char *function);

#endif
