// Times, in units that keep them short enough for a figure.
#ifndef TRACE_DRAW_UNITS_H
#define TRACE_DRAW_UNITS_H

#include "draw/lettering.h"

// "250 ms", "90 s", "2 h". Where it has to round, it says so: "≈292 y".
phrase time_phrase(int64_t nanos);

// As the library compares times, by their difference. So a time that has
// wrapped round is far ahead, though its sign says that it is long past.
bool is_ahead(int64_t time, int64_t now);
// A due time or an alarm, as it stands at `now`.
phrase due_phrase(int64_t time, int64_t now);

// The shortest round step that cuts `span` into at most `most` parts.
int64_t round_step(int64_t span, int most);
// A multiple of `step`, in the unit that all its multiples share.
phrase tick_phrase(int64_t nanos, int64_t step);

#endif
