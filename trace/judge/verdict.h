// The invariants, and what a run is told when it breaks one.
#ifndef TRACE_VERDICT_H
#define TRACE_VERDICT_H

#include "support/text.h"

typedef enum {
  INVARIANT_NONE,
  INVARIANT_HEAP_ORDER,
  INVARIANT_HEAP_INDEX,
  INVARIANT_NOT_EARLY,
  INVARIANT_NOT_LATE,
  INVARIANT_NO_OVERLAP,
  INVARIANT_AT_MOST_ONCE,
  INVARIANT_NO_SKIP,
  INVARIANT_NOT_STRANDED,
  INVARIANT_TERMINATES,
  INVARIANT_INTERRUPTS,
  INVARIANT_NO_SPIN,
  INVARIANT_NO_DEADLOCK,
  INVARIANT_NO_LEAK,
  INVARIANT_NO_LOST_WAKE_UP,
  INVARIANT_COUNT,
} invariant;

// All zeros is a clean verdict.
typedef struct {
  invariant broken;
  text sentence; // What went wrong in this run, with its names and times.
  text remark;   // Of a deadlock that is the scenario's own doing.
} verdict;

// "not-late": what a planted bug calls its catcher. It is never translated.
const char *invariant_name(invariant which);
// The rule in a sentence, from the catalogue.
const char *invariant_rule(invariant which);
void verdict_free(verdict *target);

#endif
