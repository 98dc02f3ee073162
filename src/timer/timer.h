// A heap, a condition and one thread, which both waits and runs the tasks.
#ifndef STPE_TIMER_INSIDE_H
#define STPE_TIMER_INSIDE_H

#include "condition.h"
#include "timer_queue.h"

// Java: Timer
struct stpe_timer {
  // Java's `synchronized (queue)`, with its wait and notify.
  stpe_reentrant_lock lock;
  stpe_condition changed;
  stpe_timer_queue queue;
  bool new_tasks_may_be_scheduled;

  // Fixed once the timer is made.
  stpe_thread *thread;
  stpe_timer_options options;
};

// The thread's entry. Its argument is the timer.
void stpe_timer_thread_run(void *argument);

#endif
