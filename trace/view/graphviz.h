#ifndef TRACE_GRAPHVIZ_H
#define TRACE_GRAPHVIZ_H

#include <stdbool.h>

#include "support/text.h"

// Has dot draw one graph, and adds its SVG to `svg`. Returns false with the
// cause in `error`.
bool render_svg(const text *graph, text *svg, text *error);

#endif
