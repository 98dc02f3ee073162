// Which exercises CH= and EX= mean.
#ifndef EXERCISE_SELECTION_H
#define EXERCISE_SELECTION_H

#include "exercise/command/places.h"

// A run of exercises: one, a chapter's, or all.
typedef struct {
  const exercise *first, *end;
  bool is_named;
} selection;

// Either word may be empty. It gives up on one that names nothing.
selection choose(const char *chapter, const char *name);
selection chapter_of(const exercise *ex);
// The one that the reader is at: the unfinished one saved last, or else the
// first that is not done. NULL if all are done.
const exercise *current_of(selection chosen);

#endif
