// The exercises that are quizzes. The work file holds the question, as
// comments, then its seed, and then the reader's answer.
#ifndef EXERCISE_PREDICTION_H
#define EXERCISE_PREDICTION_H

#include "exercise/source/mark.h"

// The caller frees these.
text prediction_file(const exercise *ex, uint64_t seed, bool answered);
mark mark_prediction(const exercise *ex, const char *work);

// The seed that a work file names, or else `otherwise`.
uint64_t prediction_seed(const char *work, uint64_t otherwise);

#endif
