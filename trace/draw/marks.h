// What can stand on a lane of the timeline, and how each kind looks.
#ifndef TRACE_DRAW_MARKS_H
#define TRACE_DRAW_MARKS_H

#include "draw/canvas.h"

enum { BAR_HEIGHT = 20 };

// In the order of the legend, which is also the order of painting.
typedef enum {
  MARK_LEADING,
  MARK_DEPOSED, // Still in the timed wait that it began as the leader.
  MARK_FOLLOWING,
  MARK_WAITING, // Where there is no leader to follow.
  MARK_PAUSE,   // Every thread stands still.
  MARK_EXIT,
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
  bool is_raised;      // A task's own call stands on top of its run.
  bool begins_earlier; // Than the stretch of time that is shown.
  phrase words;        // Written on the mark itself.
  double words_left;   // For lateness, whose words stand beside it.
} mark;

typedef struct {
  const char *role, *legend; // The legend is a key in the catalogue.
  pen pen;
  double height; // 0 for a line.
  double width;  // 0 for a mark that stretches over time.
  outline outline;
  bool solid;
} mark_look;

extern const mark_look mark_looks[MARK_KINDS];

static inline bool is_overdue(const mark *drawn) {
  return drawn->kind == MARK_LATENESS || drawn->kind == MARK_UNSTARTED;
}

void paint_mark(canvas *sheet, const mark *drawn, double y);

#endif
