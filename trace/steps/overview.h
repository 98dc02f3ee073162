// A recording may have millions of steps, and only a stretch can be drawn. Its
// overview comes from one reading of the file: the findings, and where each
// step falls. From that any stretch can be chosen and made.
#ifndef TRACE_OVERVIEW_H
#define TRACE_OVERVIEW_H

#include "events/event_file.h"
#include "events/store.h"
#include "steps/steps.h"

// How many steps a stretch has, unless the reader asks for more.
enum { STEPS_IN_STRETCH = 1000 };

typedef struct {
  int64_t time;
  int pool; // From 1. A step with 0 is in every pool's stretches.
} step_place;

typedef struct {
  recording *whole; // It has the pools and the findings, and no steps.
  events_ending ending;
  text report; // Why the file is not whole.
  text fault;  // The first broken invariant that it tells of, if any.
  int64_t fault_time;
  event_store events;
  LIST(step_place) steps;
} overview;

// Examines one pool, or with 0 all. If no stretch will be made, nothing is
// kept for one. The caller frees the overview.
overview read_overview(FILE *file, const char *name, int only_pool,
                       bool for_stretches);
void overview_free(overview *read);

// What the reader asks for. With none of `finding`, `step`, `from` and `until`,
// it is the surroundings of the pool's worst finding.
typedef struct {
  int pool;            // From 1. 0: that of the finding, or else the first.
  size_t finding;      // From 1, or 0.
  size_t step;         // The first, from 1; or 0.
  bool has_times;      //
  int64_t from, until; //
  size_t most_steps;
} stretch_request;

// Steps are counted within the pool, from 0.
typedef struct {
  int pool;
  size_t first, count, total;
  size_t focus; // Where to look first: the finding's step, or else `first`.
  int64_t from, until;
  bool is_clipped; // It has less than was asked for.
} stretch;

stretch choose_stretch(const overview *read, stretch_request wanted);
size_t steps_in_pool(const overview *read, int pool);
// Makes the steps as `options` says, which need not tell where they are. The
// caller frees the recording, which has no findings.
recording *steps_of_stretch(const overview *read, stretch chosen,
                            step_options options);
// Gives the findings to the stretch's recording. Those outside it lose their
// steps.
void move_findings(overview *read, stretch chosen, recording *record);

// "steps 1 to 1000 of 5000, from 0ms to 30ms", and the pool if there are more.
void say_stretch(const overview *read, stretch chosen, text *out);

#endif
