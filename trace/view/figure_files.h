// A recording's figures, as the files that `stpe draw` writes.
#ifndef TRACE_FIGURE_FILES_H
#define TRACE_FIGURE_FILES_H

#include "steps/recording.h"
#include "support/text.h"

// Writes frame-0001.dot and so on, leader.dot, timeline.dot and steps.json. It
// makes the folder if need be, and removes the further frames of an earlier,
// longer run. Returns false with the cause in `error`.
bool write_figure_files(const recording *record, const char *folder,
                        text *error);

// Shows, in a terminal, how far a long drawing has come.
void show_frames_drawn(size_t frame, size_t frames);

#endif
