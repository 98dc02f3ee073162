// Compares the times at which a task's runs started with those expected.
#ifndef EXERCISE_STARTS_H
#define EXERCISE_STARTS_H

#include "support/text.h"

typedef struct {
  const char *key; // Of the message. NULL if the two agree.
  short_text run, expected, got;
  int64_t time; // When the difference first shows.
} starts_difference;

// Both are lists in the summary's form: "0ms,100ms", or "-". A space ends one.
starts_difference compare_starts(const char *expected, const char *got);

// The arguments for SAY.
#define STARTS_MESSAGE(difference, name)                                       \
  (difference).key, "task", name, "run", (difference).run.text, "expected",    \
      (difference).expected.text, "got", (difference).got.text

#endif
