// A test is a check written in C. It runs on the simulator, once for each of
// its cases, and the first case to fail is the one that the reader is shown. So
// number them from the smallest.
//
// An access to a thread's own stack is no switch point. So what a test shares
// between its threads is static, and is set afresh for each case.
#ifndef EXERCISE_TEST_H
#define EXERCISE_TEST_H

#include "exercise/check/checking.h"
#include "messages/messages.h"
#include "sim/sim.h"

// The clock is exact and starts at 0. A test may ask for its cases on these
// too.
enum {
  CLOCK_WRAPS = 1,    // It wraps round at 50 ms.
  CLOCK_NEGATIVE = 2, // It starts below 0.
  CLOCK_LATE = 4,     // Every timed wait ends a little late, as real ones do.
  EVERY_CLOCK = 7,
};

// list.txt calls NAME_test by its NAME.
typedef struct exercise_test {
  void (*play)(int number);
  int cases;
  int shown;    // The case that is drawn for a right answer, unless it is 0.
  bool races;   // Try other schedules, and spurious wake-ups, as well.
  bool undrawn; // It uses bare structures, which the recorder cannot follow.
  int clocks;
} exercise_test;

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define MILLIS(count) ((count)*INT64_C(1000000))

// For a case that is one of every combination: takes from `*number` the next
// choice, from 0 to `count` - 1. The first to be taken changes fastest.
int pick(int *number, int count);
#define PICK(number, array) ((array)[pick(number, COUNT_OF(array))])

// One of the functions that the exercise asks for, even if it is static.
#define ANSWER(result, name, ...)                                              \
  ((result(*)(__VA_ARGS__))answer_function(#name))
answer_code *answer_function(const char *name);

// ---- Saying what the case does. These take SAY's arguments.

#define GIVEN(...) give((const char *const[]){__VA_ARGS__, NULL})
// Each adds a line.
void give(const char *const *key_and_pairs);
// Adds "`what` is `value`."
void give_number(const char *what, int64_t value);
void give_bool(const char *what, bool value);

// ---- Expecting

#define EXPECT(holds, ...) ((holds) ? (void)0 : FAULT(__VA_ARGS__))

// What a call has returned.
void expect_number(const char *call, int64_t expected, int64_t got);
void expect_bool(const char *call, bool expected, bool got);
void expect_status(const char *call, stpe_status expected, stpe_status got);
// What an expression, such as "task->state", holds afterwards.
void expect_value(const char *what, const char *expected, const char *got);
void expect_count(const char *what, int64_t expected, int64_t got);
void expect_flag(const char *what, bool expected, bool got);
void expect_task_state(const char *what, int expected, int got);
// That it is `elapsed` since the case began, now that `call` has returned.
void expect_time(const char *call, stpe_nanos elapsed);

// A test's callbacks add their names to a list, in the order of the calls.
void log_call(const char *name);
// `names` is as in "run, release", or "-".
void expect_calls(const char *names);

// ---- Threads

// Adds a step to the story: the calling thread is about to make this call.
void announce_call(const char *call);
// Returns at `millis`, once the other threads have done all that they can.
void settle_at(int64_t millis);
stpe_thread *start_thread(const char *name, void (*entry)(void *),
                          void *argument);
// Runs the two on threads named alice and bob, and waits for both.
void race(void (*alice)(void *), void (*bob)(void *), void *argument);
stpe_executor *new_executor(int workers);

// ---- Spies

enum { SPY_RUNS = 8, SPY_FAILURE = 7 };

// A task's body that notes what happens to it.
typedef struct {
  // Fill these in.
  const char *name;
  int64_t takes[SPY_RUNS]; // In ms, run by run.
  stpe_nanos overrun;      // Added to the first.
  unsigned fails;          // Bit 0 for the first run, and so on.
  int failure;             // 0 stands for SPY_FAILURE.
  bool leaves_flag_set;    // Each run ends by interrupting its own thread.

  int runs, releases;
  bool is_running, was_interrupted;
  const stpe_thread *thread; // Of the last run.
  char starts[256];
} spy;

// A run has the spy itself for its result, even if it fails.
stpe_task spy_task(spy *self);
bool is_spy(stpe_outcome (*run)(void *));
// `starts` is as in a summary: "0ms,100ms", or "-".
void expect_starts(const spy *self, const char *starts);
void expect_released(const spy *self);

#endif
