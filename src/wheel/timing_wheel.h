// A dial, a condition and one thread, which both turns the dial and runs the
// tasks. The JDK has no such class.
#ifndef STPE_TIMING_WHEEL_H
#define STPE_TIMING_WHEEL_H

#include "condition.h"
#include "dial.h"

struct stpe_wheel {
  stpe_reentrant_lock lock; // Guards these, and every timeout.
  stpe_condition changed;
  stpe_dial dial;
  bool is_shut_down;

  // Fixed once the wheel is made.
  stpe_nanos origin; // Tick 0, by the monotonic clock.
  stpe_thread *thread;
  stpe_wheel_options options;

  atomic_size_t references; // The user's, and one for each timeout.
};

struct stpe_timeout {
  stpe_entry entry;
  stpe_task body;
  stpe_wheel *wheel;
  uint64_t time;     // When it is due, in nanoseconds since the wheel's origin.
  stpe_nanos period; // Positive: a fixed rate. Negative: a fixed delay.
  bool pending;      // A run is still to start.
  atomic_int references; // The handle, and the wheel until the task retires.
};

static inline stpe_timeout *stpe_timeout_of(const stpe_entry *entry) {
  return container_of(entry, stpe_timeout, entry);
}

// Nanoseconds since the origin. Unsigned, they have room for any delay.
uint64_t stpe_wheel_now(const stpe_wheel *wheel);
// Holds the lock. Puts the task in the slot for its `time`.
void stpe_wheel_place(stpe_wheel *wheel, stpe_timeout *timeout);
// Holds no lock. Called once, by whoever learns that the task's runs are over.
void stpe_timeout_retire(stpe_timeout *timeout);

// The thread's entry. Its argument is the wheel.
void stpe_wheel_thread_run(void *argument);

#endif
