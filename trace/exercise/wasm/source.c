// What the workbench asks of source/: all that happens before an answer runs.
// Each export begins with the exercise's chapter and name.
#include <stdlib.h>
#include <string.h>

#include "exercise/source/phrase.h"
#include "exercise/source/prediction.h"
#include "exercise/source/splice.h"
#include "exercise/source/starter.h"
#include "messages/messages.h"
#include "wasm/exports.h"

// Each file is a form feed, its path, a newline, and its text.
static const unsigned char FILES[] = {
#include "exercise_files.inc"
    0};

text project_file(const char *name) {
  const char *found =
      strstr((const char *)FILES, phrase_of("\f%s\n", name).text);
  if (!found)
    GIVE_UP("command.plain", "text", name);
  found = strchr(found, '\n') + 1;
  text contents = {0};
  text_add_bytes(&contents, found, strcspn(found, "\f"));
  return contents;
}

// The C library's own would have it ask for folders as the program starts.
FILE *fopen(const char *name, const char *mode) { // NOLINT: its names differ
  (void)name, (void)mode;
  return NULL;
}

// The files are the build's own, so only a fault in the build leads here.
void give_up(const char *const *key_and_pairs) {
  (void)key_and_pairs;
  abort();
}

static const exercise *find(const text *chapter, const text *name) {
  static exercise_list all;
  for (int tries = 0; tries < 2; tries++) {
    for (size_t i = 0; i < all.count; i++)
      if (strcmp(all.items[i].name, text_string(name)) == 0)
        return &all.items[i];
    read_chapter(&all, text_string(chapter));
  }
  GIVE_UP("command.plain", "text", text_string(name));
}

// These two free what they are given.

static void reply_text(const char *name, text value) {
  reply_string(name, text_string(&value));
  text_free(&value);
}

static const text *reply_mark(mark result) {
  reply_number("passed", result.passed);
  reply_string("cause", text_string(&result.cause));
  reply_string("report", text_string(&result.report));
  mark_free(&result);
  return reply_end();
}

// A prediction's question is the one that `work` names, or else the first.
EXPORT const text *cut_exercise(const text *chapter, const text *name,
                                const text *work) {
  const exercise *ex = find(chapter, name);
  uint64_t seed = prediction_seed(text_string(work), 1);
  reply_text("starter", starter_of(ex, seed));
  reply_text("solution", solution_of(ex, seed));
  reply_string("seed", phrase_of("%llu", (unsigned long long)seed).text);
  return reply_end();
}

EXPORT const text *splice_answer(const text *chapter, const text *name,
                                 const text *answer, const text *file) {
  const exercise *ex = find(chapter, name);
  const char *source = text_string(answer), *path = text_string(file);
  reply_text("followed", splice(ex, source, path, SPLICE_FOLLOWED));
  reply_text("plain", splice(ex, source, path, SPLICE_PLAIN));
  return reply_end();
}

// `compiled` is empty if it did not. A pass means that the answer can be run.
EXPORT const text *mark_compiled(const text *chapter, const text *name,
                                 const text *answer, const text *compiled,
                                 const text *messages) {
  mark result = {0};
  result.passed =
      mark_compilation(find(chapter, name), text_string(answer),
                       compiled->length, text_string(messages), &result);
  return reply_mark(result);
}

EXPORT const text *mark_predicted(const text *chapter, const text *name,
                                  const text *work) {
  return reply_mark(mark_prediction(find(chapter, name), text_string(work)));
}
