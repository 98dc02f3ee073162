// What can be said of an answer before it has run.
#ifndef EXERCISE_MARK_H
#define EXERCISE_MARK_H

#include <stdbool.h>

#include "exercise/source/exercise.h"

typedef struct {
  bool passed;
  text cause;  // The key of the message that says what is wrong.
  text report; // For the reader. A pass may have one too: warnings.
} mark;

// Fails the answer with a message. The arguments after `result` are SAY's.
#define REFUSE(result, ...)                                                    \
  refuse(result, (const char *const[]){__VA_ARGS__, NULL})
void refuse(mark *result, const char *const *key_and_pairs);
void mark_free(mark *result);

// Reports what the compiler said of a plain splice, with a tip. Returns whether
// the answer can be run.
bool mark_compilation(const exercise *ex, const char *answer, bool compiled,
                      const char *messages, mark *result);

#endif
