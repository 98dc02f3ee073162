// The three kinds of figure. Each function adds one DOT graph to `out`.
#ifndef TRACE_DRAW_H
#define TRACE_DRAW_H

#include "steps/recording.h"
#include "support/text.h"

// Draws a recording's frames in order, all on a canvas of one size.
typedef struct frame_painter frame_painter;

frame_painter *frame_painter_new(const recording *record);
// Draws the next step. Returns false once there is none.
bool draw_next_frame(frame_painter *painter, text *out);
void frame_painter_free(frame_painter *painter);

// Every change of leader, with its cause.
void draw_leader(const recording *record, text *out);

// A lane for each thread, with time to scale.
void draw_timeline(const recording *record, text *out);
// Where `time` falls across the timeline's whole width, from 0 to 1.
double timeline_position(const recording *record, int64_t time);

#endif
