// Adds to an answer the marks through which the checks follow it: see
// check/prelude.h. Every line keeps its number.
#ifndef EXERCISE_MARKS_H
#define EXERCISE_MARKS_H

#include "exercise/source/outline.h"
#include "support/text.h"

void add_with_marks(text *out, const char *answer, const outline *written);

#endif
