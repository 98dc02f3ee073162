// Code that a reader has changed may crash, or loop without ever coming back to
// the simulator. Only a signal can catch that, so there is one watchdog.
#ifndef TRACE_WATCHDOG_H
#define TRACE_WATCHDOG_H

#include <stdint.h>

// The functions are called from signal handlers, on a spare stack. They may
// jump out of them.
typedef struct {
  // If it returns, the crash takes its usual course.
  void (*on_crash)(int signal_number);
  // A number that changes while there is progress. 0: nothing is being watched.
  int64_t (*pulse)(void);
  // The pulse has stood still for `patience_millis` of processor time, so that
  // a busy machine or a blocked pipe raises no alarm.
  void (*on_stall)(void);
  int patience_millis;
  // After every WATCHDOG_TICK_MILLIS of processor time. May be NULL.
  void (*on_tick)(void);
} watchdog_options;

enum { WATCHDOG_TICK_MILLIS = 250 };

void watchdog_start(watchdog_options options);
// Stops the ticks, and leaves crashes caught.
void watchdog_stop_ticking(void);
void watchdog_stop(void);

#endif
