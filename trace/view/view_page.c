#include "view/view_page.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "draw/draw.h"
#include "messages/messages.h"
#include "messages/translation.h"
#include "support/terminal.h"
#include "view/figure_files.h"
#include "view/findings_json.h"
#include "view/frame_batch.h"
#include "view/graphviz.h"
#include "view/json.h"
#include "view/pictures.h"
#include "view/save_file.h"
#include "view/steps_json.h"
#include "view/string_table.h"

// Enough to hide the cost of starting dot, and few enough to show progress.
enum { FRAMES_A_CALL = 200 };

static const unsigned char script[] = {
#include "view_script.inc"
    0};
static const unsigned char style[] = {
#include "view_style.inc"
    0};
// Each file is a form feed, its path, a newline, and its text.
static const unsigned char library_sources[] = {
#include "view_sources.inc"
    0};

static bool draw_whole(const recording *record,
                       void (*draw)(const recording *, text *),
                       packer *pictures, text *error) {
  text graph = {0}, svg = {0};
  draw(record, &graph);
  bool drawn = render_svg(&graph, &svg, error);
  pack_pictures(pictures, &svg);
  text_free(&graph);
  return drawn;
}

static bool draw_frames(const recording *record, packer *pictures,
                        text *error) {
  frame_painter *painter = frame_painter_new(record);
  text frames = {0}, svg = {0};
  bool drawn = true;
  for (size_t done = 0; drawn && done < record->steps.count;) {
    show_frames_drawn(done, record->steps.count);
    for (int i = 0; i < FRAMES_A_CALL && draw_next_frame(painter, &frames); i++)
      done++;
    drawn = render_frames(&frames, &svg, error);
    pack_pictures(pictures, &svg);
  }
  show_progress("");
  text_free(&frames);
  frame_painter_free(painter);
  return drawn;
}

static void write_member(const char *name, const char *value, size_t place,
                         text *out) {
  text_add(out, place ? ",\n" : "\n");
  write_json_string(name, out);
  text_add(out, ":");
  write_json_string(value, out);
}

static void write_words(text *out) {
  const char *key;
  for (size_t i = 0, written = 0; (key = message_key(i)); i++)
    if (starts_with(key, "stepper.") || starts_with(key, "picture.") ||
        starts_with(key, "source."))
      write_member(key, message(key), written++, out);
}

static bool is_first_visit(const recording *record, size_t step) {
  const char *path = record->steps.items[step].file;
  while (path && step-- > 0) {
    const char *file = record->steps.items[step].file;
    if (file && strcmp(file, path) == 0)
      return false;
  }
  return path != NULL;
}

// A file that is not built in, such as a patched copy, is read from the disk.
static void add_source(const recording *record, const char *path, text *out) {
  text heading = {0};
  text_format(&heading, "\f%s\n", path);
  const char *found = strstr((const char *)library_sources, heading.bytes);
  FILE *file = found || record->is_from_file ? NULL : fopen(path, "r");
  if (found) {
    found += heading.length;
    text_add_bytes(out, found, strcspn(found, "\f"));
  } else if (file) {
    text_add_file(out, file);
    fclose(file);
  }
  text_free(&heading);
}

static void write_sources(const recording *record, text *out) {
  text source = {0}, shown = {0};
  size_t written = 0;
  for (size_t i = 0; i < record->steps.count; i++) {
    const char *path = record->steps.items[i].file;
    text_clear(&source);
    if (is_first_visit(record, i))
      add_source(record, path, &source);
    if (!source.length)
      continue;
    text_clear(&shown);
    translate_comments(path, source.bytes, &shown);
    write_member(path, shown.bytes, written++, out);
  }
  text_free(&source);
  text_free(&shown);
}

static void write_tag(const char *tag, const char *words, text *out) {
  text_format(out, "<%s>", tag);
  text_add_escaped(out, words);
  text_format(out, "</%s>\n", tag);
}

static void write_head(const char *title, text *out) {
  text_format(out,
              "<!DOCTYPE html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
              "<meta name=\"viewport\" content=\"width=device-width\">\n"
              "<link rel=\"icon\" href=\"data:,\">\n",
              message("page.language"));
  write_tag("title", title, out);
  text_format(out, "<style>\n%s</style>\n<script>\n%s</script>\n",
              (const char *)style, (const char *)script);
}

static void begin_data(const char *class_name, text *out) {
  text_format(out, "<script type=\"application/json\" class=\"%s\">{",
              class_name);
}

static void end_data(text *out) {
  text_add(out, "}</script>\n");
}

static void write_body(const recording *record, const char *title,
                       const packer *pictures, text *out) {
  text_add(out, "<main>\n");
  write_tag("h1", title, out);
  write_tag("noscript", message("view.needs-script"), out);
  begin_data("words", out);
  write_words(out);
  end_data(out);
  begin_data("stepper-sources", out);
  write_sources(record, out);
  end_data(out);
  begin_data("stepper-run", out);
  text_add(out, "\"steps\":");
  write_steps_json(record, out);
  text_add(out, ",\"findings\":");
  write_findings_json(record, out);
  text_add(out, ",\"drawn\":");
  write_pictures_json(pictures, out);
  end_data(out);
  text_add(out, "</main>\n</html>\n");
}

bool write_view_page(const recording *record, const char *title, text *out,
                     text *error) {
  packer *pictures = packer_new();
  bool drawn = draw_whole(record, draw_timeline, pictures, error) &&
               draw_frames(record, pictures, error) &&
               draw_whole(record, draw_leader, pictures, error);
  if (drawn) {
    write_head(title, out);
    write_body(record, title, pictures, out);
  }
  packer_free(pictures);
  return drawn;
}

bool save_view_page(const recording *record, const char *title,
                    const char *path, text *error) {
  text page = {0};
  bool saved = write_view_page(record, title, &page, error) &&
               save_file(path, &page, error);
  text_free(&page);
  return saved;
}
