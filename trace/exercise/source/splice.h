// Makes one C file of a module and a reader's answer.
//
// The module keeps only the prototypes of the exercise's functions, and the
// answer follows it, unchanged. So the answer can call all that the module can.
#ifndef EXERCISE_SPLICE_H
#define EXERCISE_SPLICE_H

#include "exercise/source/exercise.h"

typedef enum {
  // Each statement and each call into the library tells the checks its line.
  SPLICE_FOLLOWED,
  // For the compiler's messages, which those marks would clutter, and for an
  // answer whose macros they break.
  SPLICE_PLAIN,
} splice_style;

// `file` is what the compiler and the verdict call the answer. The result holds
// the exercise's scenarios too. The caller frees it.
text splice(const exercise *ex, const char *answer, const char *file,
            splice_style style);

#endif
