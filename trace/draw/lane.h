// One thread's lane of the timeline, worked out but not yet drawn. However long
// the run, a lane holds only as much as its width can show.
#ifndef TRACE_DRAW_LANE_H
#define TRACE_DRAW_LANE_H

#include "draw/flags.h"
#include "record/recording.h"

enum { AXIS_LEFT = 100, AXIS_RIGHT = WIDEST_CANVAS - 44 };

// In the order of the legend, which is also the order of painting.
typedef enum {
  MARK_LEADING,
  MARK_DEPOSED, // Still in the timed wait that it began as the leader.
  MARK_FOLLOWING,
  MARK_WAITING, // Where there is no leader to follow.
  MARK_RUN,
  MARK_UNFINISHED,
  MARK_CROWD,   // Runs too close together to draw one by one.
  MARK_BLOCKED, // In get or the like, which may be in the middle of a run.
  MARK_INSTANT, // A run too short for a bar.
  MARK_FAILURE,
  MARK_LATENESS,
  MARK_UNSTARTED, // The wait of a task that was due, and never started.
  MARK_ACTION,
  MARK_FAULT,
  MARK_KINDS,
} mark_kind;

typedef struct {
  mark_kind kind;
  double left, right;
  int tier;            // Lateness stands in tiers below the lane's line.
  bool begins_earlier; // Than the stretch of time that is shown.
  phrase words;        // Written on the mark itself.
  double words_left;   // For lateness, whose words stand beside it.
} mark;

typedef struct {
  LIST(mark) marks;
  flag_set flags;
  bool has_omissions; // Some lateness found no room.
  size_t unstarted_left_out;
} lane;

double timeline_x(const recording *record, int64_t time);

// The lane of NOBODY holds the faults.
lane plan_lane(const recording *record, int thread);
// The waits of the tasks that never started, which no thread has.
lane plan_unstarted_lane(const recording *record);
void lane_free(lane *planned);

#endif
