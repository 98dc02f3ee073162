// A test is a check written in C. It runs on the simulator, once for each of
// its cases, and the first case to fail is the one that the reader is shown. So
// number them from the smallest.
#ifndef EXERCISE_TEST_H
#define EXERCISE_TEST_H

#include "exercise/check/checking.h"

// list.txt calls NAME_test by its NAME.
typedef struct exercise_test {
  void (*play)(int number);
  int cases;
  int shown;         // The case that is drawn for a right answer.
  bool races;        // Try other schedules, and spurious wake-ups, as well.
  stpe_nanos origin; // The clock's first reading.
} exercise_test;

// These take SAY's arguments. GIVEN says what the case does.
#define GIVEN(...)                                                             \
  (text_clear(&checking.verdict.given),                                        \
   SAY(&checking.verdict.given, __VA_ARGS__))
#define EXPECT(holds, ...) ((holds) ? (void)0 : FAULT(__VA_ARGS__))

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

void expect_number(const char *call, int64_t expected, int64_t got);
void expect_bool(const char *call, bool expected, bool got);
void expect_status(const char *call, stpe_status expected, stpe_status got);
// That it is `millis` since the case began, now that `call` has returned.
void expect_time(const char *call, int64_t millis);

// Adds a step to the story: the calling thread is about to make this call.
void announce_call(const char *call);
// Returns at `millis`, once the other threads have done all that they can.
void settle_at(int64_t millis);
stpe_thread *start_thread(const char *name, void (*entry)(void *),
                          void *argument);
stpe_executor *new_executor(int workers);

enum { SPY_RUNS = 8 };

// A task's body that notes what happens to it.
typedef struct {
  // Fill these in.
  const char *name;
  int64_t takes[SPY_RUNS]; // In ms, run by run.
  unsigned fails;          // Bit 0 for the first run, and so on.

  int runs, releases;
  bool is_running, was_interrupted;
  char starts[256];
} spy;

enum { SPY_FAILURE = 7 };

// A run that succeeds has the spy itself for its result.
stpe_task spy_task(spy *self);
// `starts` is as in a summary: "0ms,100ms", or "-".
void expect_starts(const spy *self, const char *starts);
void expect_released(const spy *self);

#endif
