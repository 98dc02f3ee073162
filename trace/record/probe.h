// Makes events from the hooks and the real structures. It is the only part of
// recording that reads those, and it reports whatever has changed in them, so
// code that has no hooks is drawn too. The recorder's mutex is held throughout.
#ifndef TRACE_PROBE_H
#define TRACE_PROBE_H

#include "delay_scheduler.h"
#include "events/queue_image.h"
#include "hooks.h"
#include "scheduled_executor.h"
#include "support/index_map.h"
#include "support/memory.h"

typedef struct {
  int number;
  pool_type type;
  const void *structure; // A heap, or what holds one. NULL once it is freed.
  const stpe_condition *available; // NULL for a bare heap.
  const stpe_queue *queue;         // These two may be NULL.
  const stpe_pool *pool;
  LIST(const void *) parts; // The addresses by which hooks name it.
  bool has_ended;           // A timer's or a wheel's thread has left its loop.
  bool was_joined;          // It had tasks before the probe came.

  // What the events have told so far.
  queue_image image;
  int capacity, leader;
  bool moves_were_told; // By a hook, since the lock was last let go.

  // A delay scheduler's.
  int owner;        // The one thread that may read its heap.
  int hole;         // A slot whose task has left, and may be freed; or -1.
  LIST(int) posted; // The tasks on its list, oldest first, on the simulator.
  bool is_unparked;
  stpe_deadline alarm;
} probed_pool;

typedef struct {
  const void *address; // Where it was last read, unless another is there now.
  const stpe_future_task *future; // Or NULL. Alive while the task is queued.
  int pool;
  task_rank rank;
  int64_t period;
  bool cancelled;
  bool has_run;      // Since its runner took it up.
  int poster;        // The thread that has yet to report posting it, or 0.
  int64_t fired_due; // A timer plans the next run before this one starts.
} probed_task;

typedef struct {
  int pool;      // The one that it last acted on.
  int works_for; // Or 0.
  // Until it lets go of the queue's lock: why it is about to wait or signal,
  // and where; and what woke it.
  event_cause reason, woken_by;
  int reason_place;
  bool is_polling;

  bool is_asleep;
  int wait_place;
  event_cause interrupts_for;     // Why it is about to interrupt a worker.
  int awaits_canceller_of, drops; // Tasks.
  event post;                     // One that it is about to make.
} probed_thread;

// A worker is announced by name, before its thread exists.
typedef struct {
  int thread;
  char *name;
} announced_thread;

typedef struct {
  event_sink *sink;
  void *context;
  bool wants_snapshots; // Those of a wheel are dear.
  // In a program of the user's, pools may be older than the probe. Their tasks
  // and threads are left out.
  bool skips_strangers;
  bool follows_one_executor;
  bool is_simulated; // No thread gets in between a statement and its hook.
  // An executor is then no pool of its own, but a delay scheduler's workers.
  bool merges_workers;
  const stpe_pool *workers;
  int64_t pools_left_out;

  stpe_nanos origin;
  int64_t wall_origin;   // The wall clock at time 0, in milliseconds.
  stpe_nanos wall_jumps; // How far it has jumped since.
  int64_t first_thread;  // The id of the thread that started the probe.
  int clients;

  // By number, so the first of each stands for none.
  LIST(probed_pool) pools;
  LIST(probed_task) tasks;
  LIST(probed_thread) threads;
  LIST(announced_thread) announced;
  int places;
  index_map pool_at, task_at, thread_with_id, client_with_identity, place_at;

  // The hook in hand, and what its source turned out to be.
  int64_t now;
  const stpe_event *hook;
  probed_pool *pool;
  int task;
} probe;

// ---- probe.c

// The caller then sets the sink, and the flags that follow it.
void probe_init(probe *self);
void probe_free(probe *self);
void probe_hear(probe *self, const stpe_event *hook);

// There is one of these for each hook. `made` has its kind, if it has one of
// its own, and its task and deadline.
#define EVENT(...)
#define PROBE(name, source, read, statement) void read(probe *self, event made);
#define HOOK(name, word, needs, tell, ...) PROBE(name, __VA_ARGS__)
#include "events/kinds.def"

// Adds only the time.
void send_event(probe *self, event made, event_texts texts);
// For what the calling thread does in the pool in hand. Whatever else has
// changed there is sent first. Without a place of its own it gets the hook's.
void report_event(probe *self, event made);
// For a statement whose twin depends on what it was called for.
void report_as(probe *self, event made, const char *java);
// Like report_event, but adds no place.
void report_noticed(probe *self, event made, event_texts texts);

int64_t probe_time(const probe *self, stpe_nanos time);
// The statement that acts, beside the hook in hand. `java` is its twin, or NULL
// for the one that its function's comment names.
int place_of_hook(probe *self, const char *java);
int place_of_leader_change(probe *self, const char *java);
int probe_place(probe *self, const char *file, const char *function, int line,
                const char *java);

// ---- probe_pool.c

// The pool that has a part at this address, or NULL.
probed_pool *pool_with(const probe *self, const void *part);
// Takes in hand the pool that a thread last acted on, or else the newest.
void turn_to_pool_of(probe *self, int thread);
void probe_watch(probe *self, const stpe_heap *heap,
                 const stpe_condition *available);
// Holds both of the executor's locks.
void probe_join(probe *self, const stpe_executor *executor);

// Begins to follow a pool, and takes it in hand.
void add_pool(probe *self, const void *structure);
void add_part(probe *self, const void *part);
void send_pool(probe *self, pool_type type);
// Whether a new pool is not to be followed.
bool leaves_out(probe *self, pool_type type);

// These return a thread's number. The first gives 0 for one that is not known.
int known_thread(const probe *self, const stpe_thread *thread);
int thread_number(probe *self, const stpe_thread *thread);
probed_thread *calling_thread(probe *self);
int add_thread(probe *self, const char *name);

// ---- probe_task.c

int known_task(const probe *self, const void *address); // Or 0.
int add_task(probe *self, const void *address, probed_task facts,
             const char *name);
// A new task of the pool in hand.
int add_future(probe *self, const stpe_future *future, const char *name);
// Sends the task again if `facts` differ from what was known.
void update_task(probe *self, int task, probed_task facts);
// Reads a task as the pool in hand holds it, and returns its number.
int read_task(probe *self, const void *address);
// A quick test that reading the task again would find nothing new.
bool is_as_known(const probe *self, int task, const stpe_delayed *queued);
probed_task facts_of_delayed(const probe *self, const stpe_delayed *delayed);
void probe_jump_wall_clock(probe *self, stpe_nanos jump);

// ---- probe_heap.c

// Whether the pool in hand may be read: its lock is held, or it has none.
bool may_look(const probe *self);
// Sends what differs from the image, but for slot `hole`. Returns whether
// anything did.
bool look_at_pool(probe *self, int64_t hole);
void probe_placement(probe *self, int place);

// ---- probe_wheel.c
void look_at_wheel(probe *self);

// ---- probe_delay.c

// Deals with the hook in hand, if it is of the workers and means something else
// there. Returns whether it has.
bool probe_workers(probe *self);

// ---- statements.c
typedef struct {
  const char *function;
  int line;
} statement;
statement statement_of(const stpe_event *hook, bool sets_leader);

// ---- java_twin.c: what a C function's comment names as its twin, or NULL.
const char *java_twin(const char *file, const char *function);

#endif
