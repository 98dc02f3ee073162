#include "view/pictures.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "view/json.h"
#include "view/string_table.h"

struct packer {
  string_table parts;
  text pending;         // The part being read.
  LIST(size_t) picture; // The parts of the picture being read.
  text pictures;        // The finished ones, as JSON.
  size_t picture_count;
};

packer *packer_new(void) {
  return allocate(1, sizeof(packer));
}

static void end_part(packer *self) {
  LIST_PUSH(self->picture, string_number(&self->parts, self->pending.bytes));
  text_clear(&self->pending);
}

static void end_picture(packer *self) {
  text_add(&self->pending, "</svg>");
  end_part(self);
  const size_t *numbers = self->picture.items;
  text_add(&self->pictures, self->picture_count++ ? ",\n[" : "\n[");
  for (size_t first = 0, end = 1; first < self->picture.count; first = end++) {
    while (end < self->picture.count && numbers[end] == numbers[end - 1] + 1)
      end++;
    text_format(&self->pictures, "%s%zu,%zu", first ? "," : "", numbers[first],
                end - first);
  }
  text_add(&self->pictures, "]");
  self->picture.count = 0;
}

// The ids that dot makes up shift from frame to frame, and mean nothing.
static const char *open_group(const char *id, text *out) {
  const char *rest = id + strcspn(id, "\"") + 1;
  text_add(out, "<g");
  if (!starts_with(id, "node") && !starts_with(id, "edge") &&
      !starts_with(id, "graph") && !starts_with(id, "page"))
    text_format(out, " data-id=\"%.*s", (int)(rest - id), id);
  return rest;
}

// A group's tags are too common to be worth a part: they join the next line.
static void read_line(packer *self, const char *line) {
  if (starts_with(line, "<!--") || starts_with(line, "<title>"))
    return;
  bool opens_group = starts_with(line, "<g id=\"");
  if (opens_group)
    line = open_group(line + strlen("<g id=\""), &self->pending);
  text_add(&self->pending, line);
  if (!opens_group && !starts_with(line, "</g>"))
    end_part(self);
}

void pack_pictures(packer *self, text *svg) {
  char *lines = text_take(svg);
  bool inside = false;
  char *rest;
  for (char *line = strtok_r(lines, "\n", &rest); line;
       line = strtok_r(NULL, "\n", &rest)) {
    inside = inside || starts_with(line, "<svg");
    if (starts_with(line, "</svg>")) {
      end_picture(self);
      inside = false;
    } else if (inside) {
      read_line(self, line);
    }
  }
  free(lines);
}

void packer_free(packer *self) {
  string_table_free(&self->parts);
  free(self->picture.items);
  text_free(&self->pending);
  text_free(&self->pictures);
  free(self);
}

size_t write_pictures_json(const packer *self, text *out) {
  text_add(out, "{\"parts\":[");
  for (size_t i = 0; i < self->parts.entries.count; i++) {
    text_add(out, i ? ",\n" : "\n");
    write_json_string(string_at(&self->parts, i), out);
  }
  text_format(out, "\n],\"pictures\":[%s\n]}\n", text_string(&self->pictures));
  return self->picture_count;
}
