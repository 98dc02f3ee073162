// Renders many frames for little more than the cost of what changes in them.
//
// Every shape of a frame is pinned, so dot draws it the same whatever stands
// around it, and a frame repeats nearly every shape of the one before. So dot
// gets one graph that has each distinct shape once, and each frame's SVG is put
// together from the groups that dot drew.
#ifndef TRACE_FRAME_BATCH_H
#define TRACE_FRAME_BATCH_H

#include <stdbool.h>

#include "support/text.h"

// `frames` holds any number of one run's frames, as draw/canvas.c writes them,
// and is left empty. Adds to `svg` what render_svg would for each, but for the
// comments, titles and ids that dot makes up. Returns false with the cause in
// `error`.
bool render_frames(text *frames, text *svg, text *error);

#endif
