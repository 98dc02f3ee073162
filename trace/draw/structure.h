// The part of a frame that shows where the tasks wait. Each structure has a
// painter of its own; the caption and the threads are the same for all.
#ifndef TRACE_DRAW_STRUCTURE_H
#define TRACE_DRAW_STRUCTURE_H

#include "draw/canvas.h"
#include "steps/recording.h"

typedef struct {
  // Returns a plan for the whole run, which the caller frees, and sets the
  // width and height of `needed` to the room that its largest step takes.
  void *(*plan)(const recording *record, area *needed);
  // `place` has at least that room.
  void (*paint)(const void *plan, canvas *sheet, const recorded_step *step,
                area place);
} structure_painter;

// The heap as a tree, with its array beneath.
extern const structure_painter heap_painter;
// A dial, with the slots' lists beside it.
extern const structure_painter wheel_painter;
// A delay scheduler's pending list, with the heap beneath.
extern const structure_painter delay_painter;

#endif
