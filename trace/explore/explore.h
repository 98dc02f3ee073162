// The explorer: looks for a schedule on which a scenario breaks an invariant.
//
// It tries the plain schedule, the same on a clock that wraps, random ones, and
// then every schedule with no preemption, with one, and so on. What it tries
// depends on the options alone, never on the machine or its speed.
#ifndef TRACE_EXPLORE_H
#define TRACE_EXPLORE_H

#include "explore/outcomes.h"
#include "explore/replay.h"

enum {
  DEFAULT_SCHEDULES = 60000,
  DEFAULT_PREEMPTIONS = 2,
  DEFAULT_SEED = 1,
  OUTCOMES_SHOWN = 8,
};

typedef struct {
  int64_t schedules; // The budget. Half of it goes to random ones.
  int64_t preemptions, seed;
  int64_t max_steps; // For each run. 0: the default.
  position opening;  // Only what follows it is searched.
  // Called now and then; false stops the search. May be NULL.
  bool (*on_progress)(int64_t tried, void *context);
  void *context;
} explore_options;

#define DEFAULT_EXPLORE_OPTIONS                                                \
  ((explore_options){.schedules = DEFAULT_SCHEDULES,                           \
                     .preemptions = DEFAULT_PREEMPTIONS,                       \
                     .seed = DEFAULT_SEED})

typedef struct {
  int64_t tried;          // In all, or up to and with the first that failed.
  int64_t random;         // Of those.
  int64_t unfinished;     // Of those: they ran out of steps or of tasks.
  int64_t complete_up_to; // Preemptions. -1 if no depth-first search finished.
  outcome_tally outcomes;

  verdict verdict;  // Of `failing`, or else the first with a remark.
  schedule failing; // Shrunk.
  size_t moves_before_shrinking;
} exploration;

exploration explore(const scenario *script, explore_options options);
void exploration_free(exploration *found);

#endif
