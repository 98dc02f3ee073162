// Starters and solutions, both cut from the real source.
#ifndef EXERCISE_STARTER_H
#define EXERCISE_STARTER_H

#include "exercise/source/exercise.h"

// The caller frees these. Only a prediction uses `seed`: it picks the question.
text starter_of(const exercise *ex, uint64_t seed);
text solution_of(const exercise *ex, uint64_t seed);

// Applies "OLD => NEW" at the first match. A space matches any white space.
void apply_edit(const exercise *ex, text *source, const char *edit);
// Adds each line of `lines` after `prefix`.
void add_prefixed(text *out, const char *prefix, const char *lines);

#endif
