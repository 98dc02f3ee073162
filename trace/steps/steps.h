// Makes steps from events, and from nothing else. So a run and its file give
// the same steps, and any number of makers can be at work.
#ifndef TRACE_STEPS_H
#define TRACE_STEPS_H

#include "steps/recording.h"
#include "support/text.h"

// Called with each step, which it must not keep. The step has its type and its
// numbers, but no words and no slots.
typedef void step_listener(const recording *record, const recorded_step *step,
                           void *context);

typedef struct {
  int pool; // Only this one's steps, counting from 1. 0: every pool's.
  // Steps before `from` or after `until` are passed over.
  int64_t from, until;
  // So are the first `skip`, and unless it is 0 all but the first `stop_after`.
  // One instant may have a million steps.
  size_t skip, stop_after;
  step_listener *on_step; // May be NULL.
  void *context;
  // How many steps to keep, with their snapshots. Later ones are only counted.
  size_t keep;
  // Work out the findings, even if no step is kept for them to point to.
  bool explains;
  bool is_explained; // Already, so the steps that are kept need no findings.
} step_options;

typedef struct step_maker step_maker;

step_maker *step_maker_new(step_options options);
// An event_sink, whose context is the maker.
void step_maker_take(const event *happened, event_texts texts, void *maker);
// Whether it would keep another step.
bool step_maker_has_room(const step_maker *maker);
bool step_maker_is_empty(const step_maker *maker);
void step_maker_keep_all(step_maker *maker);
// Frees the maker. The caller frees the recording.
recording *step_maker_finish(step_maker *maker);

// The steps of one pool, from a file that is held in memory.
recording *steps_of_pool(const text *events, int pool, size_t keep);

#endif
