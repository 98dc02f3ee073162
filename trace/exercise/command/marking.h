// Marks an answer: compiles it into a program with the checks, and runs that.
#ifndef EXERCISE_MARKING_H
#define EXERCISE_MARKING_H

#include "exercise/source/mark.h"

typedef enum { DRAW_NOTHING, DRAW_FAULT, DRAW_ALWAYS } drawing;

// The caller frees the mark.
mark mark_answer(const exercise *ex, const text *answer, drawing draw);
// For code that a program has made: it spends nothing on explaining.
mark mark_quickly(const exercise *ex, const char *answer);

#endif
