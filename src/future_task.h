// A task's body and what became of it.
//
// One word of state settles every race between running, failing and cancelling.
// It leaves NEW once, by one of these paths:
//
//   NEW -> COMPLETING -> NORMAL or EXCEPTIONAL
//   NEW -> CANCELLED
//   NEW -> INTERRUPTING -> INTERRUPTED
//
// There is no state for "running": a task is still NEW while its body runs.
#ifndef STPE_FUTURE_TASK_H
#define STPE_FUTURE_TASK_H

#include "nano_time.h"
#include "wait_list.h"

typedef enum {
  TASK_NEW,
  TASK_COMPLETING,
  TASK_NORMAL,
  TASK_EXCEPTIONAL,
  TASK_CANCELLED,
  TASK_INTERRUPTING,
  TASK_INTERRUPTED,
} stpe_task_state;

// Frees a task's context, where Java would leave that to the collector.
typedef void stpe_release_function(void *context);

// Java: FutureTask
typedef struct {
  stpe_outcome (*run)(void *context); // With its context, Java's `callable`.
  void *context;
  _Atomic(stpe_release_function *) release; // NULL once it has been called.

  atomic_int state; // A stpe_task_state.
  int failure;      // Java's `outcome`, once the state is EXCEPTIONAL.
  void *result;     // Java's `outcome`, once the state is NORMAL.

  _Atomic(stpe_thread *) runner;
  stpe_wait_list waiters; // The threads blocked in get: see lock_waiters.
} stpe_future_task;

void stpe_future_task_init(stpe_future_task *task, stpe_task body);
// Releases the context, unless that has happened already.
void stpe_future_task_destroy(stpe_future_task *task);

void stpe_future_task_run(stpe_future_task *task);
// Runs the body and leaves the task NEW. Returns whether it may run again.
bool stpe_future_task_run_and_reset(stpe_future_task *task);
// Fails the task between two runs. It does nothing to one that is running.
void stpe_future_task_fail(stpe_future_task *task, int failure);
bool stpe_future_task_cancel(stpe_future_task *task,
                             bool may_interrupt_if_running);

stpe_status stpe_future_task_get(stpe_future_task *task, stpe_nanos timeout,
                                 stpe_outcome *outcome);
bool stpe_future_task_is_done(const stpe_future_task *task);
bool stpe_future_task_is_cancelled(const stpe_future_task *task);
stpe_future_state stpe_future_task_state(const stpe_future_task *task);

#endif
