// The lines that show how long a task waited after it was due. They stand in
// tiers, so that neither they nor their words touch.
#ifndef TRACE_DRAW_OVERDUE_H
#define TRACE_DRAW_OVERDUE_H

#include "draw/lane.h"

// 0 if `end` is not the later.
int64_t time_between(int64_t due, int64_t end);

// A line from `due` to `end`. Returns false if there is no room for it.
bool add_overdue(lane *planned, const recording *record, mark_kind kind,
                 int64_t due, int64_t end, phrase words);

#endif
