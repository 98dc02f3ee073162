// Every call that waits has the same things to get right: a result, a time
// limit, an interrupt and a wake-up for no reason, alone and together. These
// play them all against one such call.
#ifndef EXERCISE_WAITING_H
#define EXERCISE_WAITING_H

#include "condition.h"
#include "exercise/check/test.h"

typedef struct {
  const char *call;
  const char *result; // The message that says what happens at {time}.
  bool is_timed;

  // What it must say when two things have happened by the time that it looks.
  // Otherwise either will do, as long as no interrupt is lost.
  bool result_beats_interrupt, interrupt_beats_timeout;
  bool early_interrupt_wins; // One that came before the call beats both.

  // `result_at` may be STPE_FOREVER. `open` and `close` may be NULL.
  void (*open)(stpe_nanos result_at);
  stpe_status (*wait)(stpe_nanos timeout);
  // Brings the result about. NULL: there is none, and a time-out is STPE_OK.
  void (*satisfy)(void);
  void (*wake)(stpe_thread *waiter); // For no reason.
  void (*close)(stpe_status status);
} waiting_call;

enum { WAIT_CASES = 3 * 5 * 4 * 3 * 2, WAIT_RACES = 4 };

void play_wait(const waiting_call *chosen, int number);
void race_wait(const waiting_call *chosen, int number);

// Defines NAME_test and NAME_races_test, for the waiting_call NAME.
#define WAITING_TESTS(name)                                                    \
  static void play_##name(int number) {                                        \
    play_wait(&(name), number);                                                \
  }                                                                            \
  static void race_##name(int number) {                                        \
    race_wait(&(name), number);                                                \
  }                                                                            \
  const exercise_test name##_test = {                                          \
      .play = play_##name, .cases = WAIT_CASES, .clocks = EVERY_CLOCK};        \
  const exercise_test name##_races_test = {                                    \
      .play = race_##name, .cases = WAIT_RACES, .races = true}

// For `wake`.
void unpark_waiter(stpe_thread *waiter);
void signal_all_locked(stpe_condition *condition);

#endif
