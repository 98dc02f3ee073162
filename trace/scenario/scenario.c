#include "scenario/scenario.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "messages/error_text.h"
#include "scenario/draft.h"

static const scenario defaults = {
    .target = TARGET_EXECUTOR,
    .settings = {[SETTING_WORKERS] = 1,
                 [SETTING_MAX_WORKERS] = NO_MAXIMUM,
                 [SETTING_DELAYED_AFTER_SHUTDOWN] = true,
                 [SETTING_KEEP_ALIVE] = 10000000,
                 [SETTING_ON_REJECT] = ON_REJECT_ABORT,
                 [SETTING_TICK] = 100000000,
                 [SETTING_SLOTS] = 8},
};

static void free_action(action *line) {
  free(line->owner);
  free(line->runs.items);
  free(line->name);
  free(line->takes.items);
  free(line->fails.items);
  free(line->changes.items);
}

static void free_actions(action_list *lines) {
  for (size_t i = 0; i < lines->count; i++)
    free_action(&lines->items[i]);
  free(lines->items);
}

static void free_drafts(draft_list *drafts) {
  for (size_t i = 0; i < drafts->count; i++) {
    free_action(&drafts->items[i].action);
    free(drafts->items[i].client);
    free(drafts->items[i].awaited);
  }
  free(drafts->items);
}

void scenario_free(scenario *script) {
  if (!script)
    return;
  free_actions(&script->actions);
  free_actions(&script->in_lines);
  free_actions(&script->too_late);
  for (size_t i = 0; i < script->names.count; i++)
    free(script->names.items[i].text);
  for (size_t i = 0; i < script->clients.count; i++)
    free(script->clients.items[i]);
  free(script->names.items);
  free(script->clients.items);
  text_free(&script->notes);
  free(script);
}

scenario *scenario_parse(const char *file_name, const char *bytes,
                         size_t length, text *error) {
  report where = {
      .file_name = file_name, .file = {bytes, bytes + length}, .out = error};
  if (length > MAX_FILE_BYTES) {
    REPORT(&where, "scenario.large-file", "limit",
           decimal(MAX_FILE_BYTES >> 20).text);
    return NULL;
  }
  scenario *script = allocate(1, sizeof *script);
  *script = defaults;
  where.notes = &script->notes;
  draft_list drafts = {0};
  bool sound = read_lines(&where, script, &drafts) &&
               link_drafts(&where, script, &drafts);
  free_drafts(&drafts);
  if (sound)
    return script;
  scenario_free(script);
  return NULL;
}

scenario *scenario_load(const char *path, text *error) {
  // One byte past the limit is enough to refuse a stream that never ends.
  char *bytes = allocate(MAX_FILE_BYTES + 1, 1);
  FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
  size_t length = file ? fread(bytes, 1, MAX_FILE_BYTES + 1, file) : 0;
  scenario *script = NULL;
  if (file && !ferror(file)) {
    script = scenario_parse(path, bytes, length, error);
  } else {
    report where = {.file_name = path, .out = error};
    REPORT(&where, "scenario.unreadable", "reason", error_text(errno));
  }
  if (file && file != stdin)
    fclose(file);
  free(bytes);
  return script;
}

bool parse_duration(const char *word, int64_t *nanos) {
  text unused = {0};
  report where = {.file_name = "", .out = &unused};
  scanner in = {.rest = span_of(word), .error = &where};
  bool read = scan_duration(&in, nanos) && at_line_end(&in);
  text_free(&in.word);
  text_free(&unused);
  return read;
}
