// What passes between the checks and the file that holds a reader's answer.
#ifndef EXERCISE_ANSWER_H
#define EXERCISE_ANSWER_H

#include <stdbool.h>

// A test or a scenario.
typedef struct {
  const struct exercise_test *test;
  const char *file, *scenario;
  const char *expected; // The summary of a scenario that is played,
  int schedules;        // or how many to try of one that is explored.
} answer_check;

// The splice defines these. The easiest check is first, and one of all zeros
// ends them.
extern const answer_check answer_checks[];
extern const char answer_file[];
extern const bool answer_has_hooks;

// The answer calls the rest, through the macros of prelude.h.

_Noreturn void answer_not_written(const char *function);
void answer_reaches(int line);

// A call from the answer into the library.
typedef struct answer_call {
  const char *callee, *caller;
  int line;
  const struct answer_call *outer;
} answer_call;

void answer_call_begins(answer_call *call);
void answer_call_ends(const answer_call *call);

#endif
