// The reader's work. Nothing here overwrites or deletes any of it.
#ifndef EXERCISE_WORK_H
#define EXERCISE_WORK_H

#include "exercise/command/marking.h"
#include "exercise/command/places.h"

typedef enum { NOT_STARTED, NOT_YET_RIGHT, DONE } work_state;

// The seed of the question that the reader has, or else of the next one. Each
// reset brings a new question.
uint64_t current_seed(const exercise *ex);
// Writes the starter, unless the file is there. Returns whether it did.
bool write_starter(const exercise *ex);
// Byte for byte, so that nothing is lost with it.
bool is_the_starter(const exercise *ex);
bool is_untouched(const exercise *ex);
// Marks the work afresh. The caller frees the mark.
mark mark_work(const exercise *ex, drawing draw);
// Whether the work, as it is now, has passed before.
bool is_known_to_pass(const exercise *ex);
work_state progress_of(const exercise *ex);

// Renames the work to the first free NAME.c.N.bak, and returns that.
path back_up(const exercise *ex);
// Counts one more request for a hint. Returns how many to show.
size_t count_hint(const exercise *ex);

#endif
