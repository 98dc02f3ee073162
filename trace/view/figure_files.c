#include "view/figure_files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "draw/draw.h"
#include "messages/messages.h"
#include "support/terminal.h"
#include "view/findings_json.h"
#include "view/save_file.h"
#include "view/steps_json.h"

typedef struct {
  const char *folder;
  text path, content;
  text *error;
} writer;

static bool make_folder(writer *out) {
  text_format(&out->path, "%s/", out->folder);
  for (char *slash = out->path.bytes; (slash = strchr(slash + 1, '/'));) {
    *slash = '\0';
    if (mkdir(out->path.bytes, 0777) != 0 && errno != EEXIST)
      return cannot_write(out->path.bytes, out->error);
    *slash = '/';
  }
  return true;
}

static const char *path_of(writer *out, const char *name) {
  text_clear(&out->path);
  text_format(&out->path, "%s/%s", out->folder, name);
  return text_string(&out->path);
}

// Writes out the content, and clears it.
static bool save(writer *out, const char *name) {
  bool saved = save_file(path_of(out, name), &out->content, out->error);
  text_clear(&out->content);
  return saved;
}

static short_text frame_name(size_t number) {
  short_text name;
  snprintf(name.text, sizeof name.text, "frame-%04zu.dot", number);
  return name;
}

void show_frames_drawn(size_t frame, size_t frames) {
  text line = {0};
  SAY(&line, "command.drawing", "frame", decimal((int64_t)frame).text, "frames",
      decimal((int64_t)frames).text);
  show_progress(text_string(&line));
  text_free(&line);
}

static bool save_frames(writer *out, const recording *record) {
  frame_painter *painter = frame_painter_new(record);
  size_t number = 0;
  bool saved = true;
  while (saved && draw_next_frame(painter, &out->content)) {
    saved = save(out, frame_name(++number).text);
    if (number % 500 == 0)
      show_frames_drawn(number, record->steps.count);
  }
  frame_painter_free(painter);
  show_progress("");
  while (saved && remove(path_of(out, frame_name(++number).text)) == 0)
    continue;
  return saved;
}

static bool save_whole(writer *out, const recording *record, const char *name,
                       void (*draw)(const recording *, text *)) {
  draw(record, &out->content);
  return save(out, name);
}

bool write_figure_files(const recording *record, const char *folder,
                        text *error) {
  writer out = {.folder = folder, .error = error};
  bool saved = make_folder(&out) && save_frames(&out, record) &&
               save_whole(&out, record, "leader.dot", draw_leader) &&
               save_whole(&out, record, "timeline.dot", draw_timeline) &&
               save_whole(&out, record, "steps.json", write_steps_json) &&
               save_whole(&out, record, "findings.json", write_findings_json);
  text_free(&out.path);
  text_free(&out.content);
  return saved;
}
