// Listens to the locks and conditions. Simulated threads never switch inside a
// heap operation, so a missing lock would otherwise go unnoticed.
#ifndef EXERCISE_WAITS_H
#define EXERCISE_WAITS_H

#include "hooks.h"

// The waits on a condition that have begun. A test sets these back to zero.
typedef struct {
  int all, timed;
} wait_count;

extern wait_count waits_begun;

void mind_locks(const stpe_event *event);
// The answer is about to call this function.
void mind_call(const char *callee);

#endif
