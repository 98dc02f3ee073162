// The executor joins the two halves: a pool that knows nothing of futures, and
// futures that know nothing of pools.
#ifndef STPE_SCHEDULED_EXECUTOR_H
#define STPE_SCHEDULED_EXECUTOR_H

#include "scheduled_future_task.h"
#include "thread_pool.h"

// Java: ScheduledThreadPoolExecutor
struct stpe_executor {
  stpe_pool pool;        // extends ThreadPoolExecutor
  stpe_task_owner owner; // What its tasks see of it.
  atomic_bool delayed_after_shutdown;
  atomic_bool periodic_after_shutdown;
  stpe_executor_hooks hooks;
  stpe_rejection_handler handler; // Guarded by the pool's main_lock.
};

// The tasks call back through these.
bool stpe_can_run_in_current_run_state(stpe_executor *executor,
                                       stpe_future *task);
void stpe_re_execute_periodic(stpe_executor *executor, stpe_future *task);

// Removes and cancels each queued task that `must_go`, for purge and shutdown.
stpe_status stpe_cancel_queued_if(stpe_executor *executor,
                                  bool (*must_go)(stpe_executor *,
                                                  stpe_future *));

#endif
