// The page that `stpe view` writes: a stepper, and all that it needs.
#ifndef TRACE_VIEW_PAGE_H
#define TRACE_VIEW_PAGE_H

#include <stdbool.h>

#include "steps/recording.h"
#include "support/text.h"

// The recording must have a step. Returns false if dot cannot draw the page or
// it cannot be written, with the cause in `error`.
bool save_view_page(const recording *record, const char *title,
                    const char *path, text *error);
// Likewise, but adds the page to `out`.
bool write_view_page(const recording *record, const char *title, text *out,
                     text *error);

#endif
