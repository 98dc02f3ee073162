// The one handler of the signals that end a program. It has a stack of its own,
// since the thread's may be full.
#ifndef TRACE_CRASH_SIGNALS_H
#define TRACE_CRASH_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

enum { CRASH_SIGNAL_COUNT = 6 };

typedef struct crash_catcher {
  // It may jump out. If it returns, the crash goes on to whoever had the signal
  // before. `address` is the one that could not be reached.
  void (*on_crash)(int signal_number, const void *address);
  bool only_bad_memory; // Borrows SIGSEGV alone, as a user's program needs.

  // The rest is private.
  bool is_catching;
  struct crash_catcher *outer;
  struct sigaction earlier_actions[CRASH_SIGNAL_COUNT];
  stack_t earlier_stack;
} crash_catcher;

// Catchers may nest. One must stay where it is until it has been stopped.
void catch_crashes(crash_catcher *catcher);
// Does nothing if it has stopped already.
void stop_catcher(crash_catcher *catcher);

#endif
