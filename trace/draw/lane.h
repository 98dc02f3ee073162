// One thread's lane of the timeline, worked out but not yet drawn. However long
// the run, a lane holds only as much as its width can show.
#ifndef TRACE_DRAW_LANE_H
#define TRACE_DRAW_LANE_H

#include "draw/callouts.h"
#include "draw/marks.h"
#include "steps/recording.h"

enum { AXIS_LEFT = 100, AXIS_RIGHT = WIDEST_CANVAS - 44 };
enum { MOST_LATENESS_TIERS = 8 };

typedef struct {
  LIST(mark) marks;
  callout_set callouts;
  bool has_omissions; // Some lateness found no room.
  size_t unstarted_left_out;
  double tier_ends[MOST_LATENESS_TIERS]; // How far each is in use.
} lane;

double timeline_x(const recording *record, int64_t time);

// The lane of NOBODY holds the faults.
lane plan_lane(const recording *record, int thread);
// The waits of the tasks that never started, which no thread has.
lane plan_unstarted_lane(const recording *record);
void lane_free(lane *planned);

#endif
