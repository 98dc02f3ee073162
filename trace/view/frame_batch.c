#include "view/frame_batch.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "view/graphviz.h"
#include "view/string_table.h"

static const size_t end_of_frame = SIZE_MAX;

typedef struct {
  const char *name, *attributes;
  size_t shape;
  bool painted;
} node;

typedef struct {
  size_t tail, head; // Among the frame's nodes.
  size_t shape;
} edge;

typedef struct {
  string_table shapes; // The DOT of each, with no names in it.
  text graph;          // That of all the shapes. A shape's number is its name.
  LIST(size_t) order;  // Each frame's shapes as painted, then end_of_frame.

  // The frame that is being read.
  LIST(node) nodes;
  LIST(edge) edges;
} batch;

// ---- From frames to shapes

// Ends the next "name" of a statement, and moves `rest` past it.
static const char *cut_name(char **rest) {
  char *name = strchr(*rest, '"') + 1, *end = strchr(name, '"');
  *end = '\0';
  *rest = end + 1;
  return name;
}

// An edge follows the nodes that it joins.
static size_t node_named(const batch *self, const char *name) {
  assert(self->nodes.count > 0);
  size_t index = self->nodes.count - 1;
  while (index > 0 && strcmp(self->nodes.items[index].name, name) != 0)
    index--;
  return index;
}

static void read_node(batch *self, const char *name, const char *attributes) {
  size_t known = self->shapes.entries.count;
  size_t shape = string_number(&self->shapes, attributes);
  if (shape == known)
    text_format(&self->graph, "%zu%s\n", shape, attributes);
  LIST_PUSH(self->nodes, (node){name, attributes, shape, false});
}

// An edge depends on the outlines of its ends, but not on their ids and words,
// which come last. So it gets two unseen ends of its own.
static void add_end(const node *end, text *out) {
  const char *id = strstr(end->attributes, ", id=");
  text_add_bytes(out, end->attributes,
                 id ? (size_t)(id - end->attributes)
                    : strlen(end->attributes) - strlen("];"));
  text_add(out, ", style=invis];\n");
}

static void read_edge(batch *self, const char *tail, char *rest) {
  edge read = {node_named(self, tail), node_named(self, cut_name(&rest)), 0};
  text dot = {0};
  add_end(&self->nodes.items[read.tail], &dot);
  size_t head_start = dot.length;
  add_end(&self->nodes.items[read.head], &dot);
  size_t head_end = dot.length;
  text_add(&dot, rest);

  size_t known = self->shapes.entries.count;
  read.shape = string_number(&self->shapes, dot.bytes);
  if (read.shape == known)
    text_format(&self->graph, "%zu%.*shead%zu%.*s%zu -> head%zu%s\n", known,
                (int)head_start, dot.bytes, known, (int)(head_end - head_start),
                dot.bytes + head_start, known, known, rest);
  LIST_PUSH(self->edges, read);
  text_free(&dot);
}

static int by_ends(const void *left, const void *right) {
  const edge *a = left, *b = right;
  if (a->tail != b->tail)
    return a->tail < b->tail ? -1 : 1;
  return (a->head > b->head) - (a->head < b->head);
}

static void paint_node(batch *self, size_t index) {
  node *painting = &self->nodes.items[index];
  if (!painting->painted)
    LIST_PUSH(self->order, painting->shape);
  painting->painted = true;
}

// In dot's order: a node, then each edge that leaves it, after that edge's
// head.
static void end_frame(batch *self) {
  edge *edges = self->edges.items;
  if (self->edges.count > 1)
    qsort(edges, self->edges.count, sizeof *edges, by_ends);
  for (size_t tail = 0, next = 0; tail < self->nodes.count; tail++) {
    paint_node(self, tail);
    for (; next < self->edges.count && edges[next].tail == tail; next++) {
      paint_node(self, edges[next].head);
      LIST_PUSH(self->order, edges[next].shape);
    }
  }
  LIST_PUSH(self->order, end_of_frame);
  self->nodes.count = self->edges.count = 0;
}

static void read_line(batch *self, char *line) {
  if (starts_with(line, "  \"")) {
    const char *name = cut_name(&line);
    if (starts_with(line, " ->"))
      read_edge(self, name, line);
    else
      read_node(self, name, line);
  } else if (starts_with(line, "}")) {
    end_frame(self);
  } else if (self->order.count == 0) {
    text_format(&self->graph, "%s\n", line); // All frames open alike.
  }
}

// ---- From drawn shapes to frames

// Each shape is a group whose title begins with the shape's name. Cuts `drawn`
// into those groups, and what precedes them. An unseen shape has none.
static void cut_groups(char *drawn, const char **groups) {
  char *rest = strstr(drawn, "</title>"); // The graph's own.
  for (char *group; (group = strstr(rest, "\n<g id="));) {
    *group++ = '\0';
    const char *title = strstr(group, "<title>") + strlen("<title>");
    groups[strtoul(title, NULL, 10)] = group;
    rest = strstr(title, "\n</g>") + strlen("\n</g>");
  }
  *rest = '\0';
}

static void assemble_frames(const batch *self, char *drawn, text *svg) {
  const char **groups = allocate(self->shapes.entries.count, sizeof *groups);
  cut_groups(drawn, groups);
  for (size_t i = 0; i < self->order.count; i++) {
    if (i == 0 || self->order.items[i - 1] == end_of_frame)
      text_add(svg, drawn);
    size_t shape = self->order.items[i];
    const char *group =
        shape == end_of_frame ? "</g>\n</svg>\n" : groups[shape];
    if (group) {
      text_add(svg, "\n");
      text_add(svg, group);
    }
  }
  free((void *)groups);
}

bool render_frames(text *frames, text *svg, text *error) {
  if (frames->length == 0)
    return true;
  batch self = {0};
  char *rest;
  for (char *line = strtok_r(frames->bytes, "\n", &rest); line;
       line = strtok_r(NULL, "\n", &rest))
    read_line(&self, line);
  text_clear(frames);
  text_add(&self.graph, "}\n");

  text drawn = {0};
  bool rendered = render_svg(&self.graph, &drawn, error);
  if (rendered)
    assemble_frames(&self, drawn.bytes, svg);
  text_free(&drawn);
  text_free(&self.graph);
  string_table_free(&self.shapes);
  free(self.order.items);
  free(self.nodes.items);
  free(self.edges.items);
  return rendered;
}
