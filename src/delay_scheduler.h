// One thread owns the heap, so the heap needs no lock and the thread no leader.
//
// Other threads push a task on the `pending` list: a new one, a periodic one
// that has run, or a cancelled one. The thread takes the whole list at once,
// and sees from each task's state whether to add it or to remove it.
#ifndef STPE_DELAY_SCHEDULER_INTERNAL_H
#define STPE_DELAY_SCHEDULER_INTERNAL_H

#include "condition.h"
#include "delay_heap.h"
#include "stpe_delay_scheduler.h"

// Java: DelayScheduler.ScheduledForkJoinTask
typedef struct stpe_delay_task stpe_delay_task;
struct stpe_delay_task {
  stpe_future scheduled; // First, since releasing the future frees all of this.
  stpe_delay_task *next_pending;
  bool is_short;          // Java's isImmediate.
  atomic_bool is_fired;   // A periodic task has come due, and is not yet back.
  atomic_int runs_unseen; // See end_hand_off.
};

// The `heap_index` of a new task. It holds no reference to its owner yet.
enum { DELAY_NOT_YET_SEEN = -2 };

// The bits of `run_state`. None is ever cleared.
enum { DELAY_SHUTDOWN = 1, DELAY_STOP = 2, DELAY_CANCEL_DELAYED = 4 };

// The top of a list, which holds a reference to each of its tasks.
typedef _Atomic(stpe_delay_task *) stpe_pending_list;

enum { DELAY_STRIPES = 16 };

typedef struct {
  stpe_pending_list list;
  atomic_bool has_freed; // A cancel has freed a dead task for the next new one.
  char gap[CACHE_LINE + CACHE_LINE];
} stpe_delay_stripe;

enum { DEAD_CAPACITY = 4096 };

// Tasks that only need to be freed, in a ring. As in a ForkJoinPool's
// WorkQueue, one thread adds at the top, and any thread takes from the base.
typedef struct {
  _Atomic uint64_t base, top;
  _Atomic(stpe_delay_task *) slots[DEAD_CAPACITY];
} stpe_dead_tasks;

// Java: DelayScheduler
struct stpe_delay_scheduler {
  // What clients read.
  stpe_executor *executor;
  atomic_int run_state;
  stpe_task_owner owner;
  char gap_before[CACHE_LINE];

  // What clients write.
  stpe_pending_list pending;
  atomic_bool active; // False: the thread may be asleep, and has to be woken.
  atomic_bool is_busy, may_nap;
  char gap_after[CACHE_LINE];
  stpe_delay_stripe stripes[DELAY_STRIPES];
  stpe_dead_tasks dead; // Tasks for them to free.

  // Only the thread writes these.
  stpe_delay_heap heap;
  uint64_t sequencer;
  int swept_state; // The run state that it has acted on.
  atomic_int resting_size;

  // And these, which are for tuning.
  stpe_nanos round_start;
  stpe_nanos early_time; // When the task that last had a head start is due.
  int64_t recent_count, spare_references;
  int stripe_count;   // 0 until the thread is first busy.
  uint64_t dead_base; // The ring's base, when the thread last looked.
  uint64_t dead_top;  // Its top, with the tasks that are not yet offered.

  stpe_thread *thread;      // Guarded by the scheduler's monitor.
  stpe_reentrant_lock lock; // Only for those who wait for termination.
  stpe_condition termination;
  atomic_bool terminated;
};

static inline stpe_delay_task *stpe_delay_task_of(stpe_future *task) {
  return container_of(task, stpe_delay_task, scheduled);
}

static inline stpe_delay_scheduler *stpe_scheduler_of(stpe_task_owner *owner) {
  return container_of(owner, stpe_delay_scheduler, owner);
}

static inline stpe_status stpe_refuse(stpe_task body, stpe_status status,
                                      stpe_future **future) {
  if (future)
    *future = NULL;
  stpe_drop_task(body);
  return status;
}

// ---- delay_scheduler.c

// Gives the list one of the caller's references, unless the thread has ended.
bool stpe_delay_pend(stpe_delay_scheduler *scheduler, stpe_future *task);
// Drops that reference, if the new task is still on top of the list.
bool stpe_delay_withdraw(stpe_delay_scheduler *scheduler, stpe_future *task);
void stpe_delay_drop(stpe_future *task);
void stpe_delay_signal(stpe_delay_scheduler *scheduler);
// Whether the thread has anything to do but wait for a task's time.
bool stpe_delay_has_news(stpe_delay_scheduler *scheduler);
// Does `action` to the thread, unless destroy has taken it away.
void stpe_delay_with_thread(stpe_delay_scheduler *scheduler,
                            void (*action)(stpe_thread *));
// The thread's entry. Its argument is the scheduler.
void stpe_delay_scheduler_run(void *argument);

// ---- delay_tuning.c

void stpe_delay_spin_if_busy(stpe_delay_scheduler *scheduler);
void stpe_delay_nap_if_busy(stpe_delay_scheduler *scheduler, int64_t taken);
// Comes after posting something that is due in `delay`.
void stpe_delay_end_nap_within(stpe_delay_scheduler *scheduler,
                               stpe_nanos delay);
// A worker calls it before it runs a task, which may have had a head start.
void stpe_delay_spin_until_due(const stpe_future *task);
stpe_delay_stripe *stpe_delay_own_stripe(stpe_delay_scheduler *scheduler);
stpe_pending_list *stpe_delay_own_list(stpe_delay_scheduler *scheduler);

// ---- delay_memory.c

stpe_delay_task *stpe_delay_allocate_task(stpe_delay_scheduler *scheduler);
void stpe_delay_free_dead(stpe_delay_scheduler *scheduler);

// Only the thread calls the rest. `next` is on a list that it has taken.
void stpe_delay_prefetch_ahead(const stpe_delay_heap *heap,
                               const stpe_delay_task *next);
// Adds a reference to the owner.
void stpe_delay_reference_owner(stpe_delay_scheduler *scheduler);
// Drops a reference to a task that is done.
void stpe_delay_let_go(stpe_delay_scheduler *scheduler, stpe_future *task);
// Lets the clients see this round's dead tasks.
void stpe_delay_offer_dead(stpe_delay_scheduler *scheduler);
// Its last call.
void stpe_delay_return_memory(stpe_delay_scheduler *scheduler);

// ---- delay_task.c

// How a task calls its scheduler back.
void stpe_delay_owner_init(stpe_task_owner *owner);
// The caller holds the one reference.
void stpe_delay_task_init(stpe_delay_task *task,
                          stpe_delay_scheduler *scheduler, stpe_task body,
                          stpe_nanos delay, stpe_nanos period);
// As stpe_delay_pend, but false after a shutdown.
bool stpe_schedule_delayed_task(stpe_delay_scheduler *scheduler,
                                stpe_future *task, stpe_nanos delay);
// On an error the task is done: cancelled, or failed for want of memory.
stpe_status stpe_delay_hand_off(stpe_executor *executor, stpe_future *task);
// Starts a task that is due, and drops the caller's reference.
void stpe_delay_fire(stpe_delay_scheduler *scheduler, stpe_future *task);

#endif
