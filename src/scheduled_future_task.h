// A future with a time: what the executor queues, and what the caller holds.
//
// A periodic task is one object for its whole life. After each run it moves its
// own time on and queues itself again, so it is never in the queue while it
// runs, and two of its runs cannot overlap.
#ifndef STPE_SCHEDULED_FUTURE_TASK_H
#define STPE_SCHEDULED_FUTURE_TASK_H

#include "future_task.h"
#include "heap.h"
#include "prefetch.h"

// What Java's inner class gets from the executor around it.
typedef struct stpe_task_owner stpe_task_owner;
struct stpe_task_owner {
  bool (*can_run_in_current_run_state)(stpe_task_owner *, stpe_future *);
  void (*re_execute_periodic)(stpe_task_owner *, stpe_future *);
  bool (*remove)(stpe_task_owner *, stpe_future *);
  void (*free)(stpe_task_owner *);
  atomic_bool remove_on_cancel;
  // These two add up to its reference count: its tasks, and its creator.
  _Atomic int64_t sequencer, references;
};

typedef struct stpe_decorated_task stpe_decorated_task;

// Java: ScheduledFutureTask
struct stpe_future {
  stpe_delayed delayed;    // implements Delayed
  stpe_future_task future; // extends FutureTask
  stpe_nanos period;       // Positive: fixed rate. Negative: fixed delay.
  stpe_task_owner *owner;
  stpe_decorated_task *decorated; // NULL unless decorateTask has wrapped it.
};

// A task and its wrapper share one allocation, and so one lifetime. The wrapper
// has the time and the references, and the inner task has the body.
struct stpe_decorated_task {
  stpe_future inner, outer;
  stpe_decoration decoration;
};

// Java: ScheduledFutureTask.outerTask
static inline stpe_future *stpe_outer_task(const stpe_future *task) {
  return task->decorated ? &task->decorated->outer : (stpe_future *)task;
}

// Most calls on a future begin here, and go on to its state and its index.
static inline stpe_future *stpe_inner_task(const stpe_future *task) {
  stpe_prefetch(&task->future.state);
  stpe_prefetch(&task->delayed.heap_index);
  return task->decorated ? &task->decorated->inner : (stpe_future *)task;
}

static inline stpe_future *stpe_future_of(stpe_delayed *delayed) {
  return container_of(delayed, stpe_future, delayed);
}

// The `heap_index` of a task that was cancelled before its owner ever saw it,
// as only chapter 15's can be. It holds no reference to that owner.
enum { STPE_WITHDRAWN = -3 };

// Returns the outer task, or NULL for want of memory. `hooks` may be NULL.
stpe_future *stpe_future_new(stpe_task_owner *owner, stpe_task body,
                             stpe_nanos time, stpe_nanos period,
                             const stpe_executor_hooks *hooks);

void stpe_owner_release(stpe_task_owner *owner);

#endif
