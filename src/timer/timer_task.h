// What a Timer keeps about a task. There is no future: no result, no failure,
// and nothing to wait on.
#ifndef STPE_TIMER_TASK_H
#define STPE_TIMER_TASK_H

#include "reentrant_lock.h"
#include "stpe_timer.h"

enum { TIMER_VIRGIN, TIMER_SCHEDULED, TIMER_EXECUTED, TIMER_CANCELLED };

// Java: TimerTask
struct stpe_timer_task {
  stpe_task body;
  atomic_int references; // The handle, the queue, and a run in progress.

  // Take this after the timer's lock, never before.
  stpe_reentrant_lock lock;
  atomic_int state; // Purge glances at it without this lock.
  int64_t period;   // Positive: a fixed rate. Negative: a fixed delay. 0: once.
  int64_t next_execution_time; // By the wall clock. Changed under both locks.

  stpe_timer_task *next_dropped;
};

// A release calls the user's code, which must not run under the timer's lock.
// So tasks that leave the queue are chained up, and released afterwards.
void stpe_timer_task_drop(stpe_timer_task *task, stpe_timer_task **dropped);
void stpe_timer_task_release_all(stpe_timer_task *dropped);

#endif
