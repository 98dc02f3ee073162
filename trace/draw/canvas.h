// A sheet to draw on, written out as DOT. Graphviz lays out nothing here: each
// shape is a node, pinned in place, and later shapes cover earlier ones.
// Lengths are in points, from the top left corner.
//
// view/frame_batch.c reads this DOT back. It counts on one statement a line,
// and on a node's outline coming before its id, and its id before its words.
#ifndef TRACE_DRAW_CANVAS_H
#define TRACE_DRAW_CANVAS_H

#include "draw/lettering.h"
#include "draw/palette.h"
#include "support/text.h"

// No figure is wider, so that its words stay legible in a book's column.
enum { WIDEST_CANVAS = 760, MARGIN = 14 };
// A page shows a point as a pixel or more, and no letter under this size.
enum { SMALLEST_LETTERS = 10 };

typedef struct {
  text *out;
  int unnamed; // How many nodes have needed a made-up name.
} canvas;

typedef struct {
  double x, y;
} point;

typedef struct {
  double x, y, width, height;
} area;

typedef enum { SOLID, DASHED, DOTTED } dash;

typedef struct {
  tone tone;
  dash dash;
  bool heavy;
} pen;

typedef enum { CENTRED, FLUSH_LEFT, FLUSH_RIGHT } alignment;
typedef enum { ROUNDED, SQUARE, DIAMOND, POINTER, NO_OUTLINE } outline;

// A line of words inside a shape. Words that are too wide are shortened.
typedef struct {
  const char *words; // NULL for no line.
  font font;
  bool struck;
  const char *aside; // At the right-hand end of the same line, or NULL.
} inscription;

enum { SHAPE_LINES = 3, SHAPE_PADDING = 4 };

typedef struct {
  const char *id;   // For edges and for the page's script, or NULL.
  const char *role; // Its class, beside its tone.
  area area;
  outline outline;
  pen pen;
  bool solid; // Filled with the colour of its outline.
  alignment alignment;
  inscription lines[SHAPE_LINES];
} shape;

typedef struct {
  const char *role;
  pen pen;
  bool arrow;
} stroke;

// One line of words on the paper itself.
typedef struct {
  const char *role;
  font font;
  tone tone;
  alignment alignment;
} label_style;

static inline double lesser(double a, double b) {
  return a < b ? a : b;
}

static inline double greater(double a, double b) {
  return a > b ? a : b;
}

static inline double line_height(font face) {
  return face.size + 4;
}

canvas canvas_begin(text *out, const char *name);
void canvas_end(canvas *sheet, double width, double height);

// What is drawn from here to the next region stands in `place`. A page that is
// too narrow for the figure lays out its regions anew: see view/regions.js.
void canvas_region(canvas *sheet, const char *kind, area place);

void canvas_shape(canvas *sheet, const shape *drawn);
// Joins two shapes by their ids.
void canvas_edge(canvas *sheet, const char *from, const char *to, stroke style);
void canvas_line(canvas *sheet, point from, point to, stroke style);
// A faint line from margin to margin.
void canvas_rule(canvas *sheet, double y, double canvas_width);

// `left` is the middle of the left end of a space `width` wide.
void canvas_label(canvas *sheet, point left, double width, const char *words,
                  label_style style);
// A label that is a region by itself.
void canvas_heading(canvas *sheet, point left, double width, const char *words,
                    label_style style);
// One node: a bold `heading`, and to its right the lines of `body`.
void canvas_passage(canvas *sheet, const char *id, area place,
                    const char *heading, double heading_width,
                    const paragraph *body, font face);

#endif
