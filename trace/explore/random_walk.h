// A chooser that picks at random, with a new temperament for every run.
#ifndef TRACE_RANDOM_WALK_H
#define TRACE_RANDOM_WALK_H

#include "sim/choice.h"

enum { PRIORITY_SLOTS = 64 };

// Set `state` to the seed, and leave the rest at zero.
typedef struct {
  uint64_t state;
  unsigned switch_mask, disturbance_mask; // The odds: 1 in mask + 1.
  int disturbances_left; // Spurious wake-ups, and early moves of the clock.
  bool by_priority;
  int64_t priorities[PRIORITY_SLOTS], lowest; // By thread id.
} random_walk;

// The chooser for one more run.
sim_chooser random_walk_begin(random_walk *walk);

#endif
