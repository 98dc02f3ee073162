// Adds to an answer the marks through which the checks follow it: see
// check/answer.h. Every line keeps its number.
#ifndef EXERCISE_MARKS_H
#define EXERCISE_MARKS_H

#include "exercise/source/exercise.h"
#include "exercise/source/outline.h"

// Each function gets a mark. With `every_line`, each statement and `long` too.
void add_with_marks(text *out, const exercise *ex, const char *answer,
                    const outline *written, bool every_line);

#endif
