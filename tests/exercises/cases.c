#include "cases.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "exercise/source/prediction.h"
#include "exercise/source/starter.h"

enum { WRONG_PREDICTIONS = 2, SEEDS_TRIED = 100 };

static known_answer *add(known_answers *all, const char *label, text answer,
                         const char *cause) {
  LIST_PUSH(*all,
            (known_answer){
                .label = path_of("%s", label),
                .answer = answer,
                .cause = path_of("%.*s", (int)strcspn(cause, " \n"), cause)});
  return &all->items[all->count - 1];
}

// "wrong CAUSE OLD => NEW", and any "and OLD => NEW" after it. Drawing is slow,
// so only the first is drawn.
static void add_edits(known_answers *all, const exercise *ex) {
  const entry *end = ex->entries.items + ex->entries.count;
  for (const entry *line = ex->entries.items; line < end; line++) {
    if (strcmp(line->word, "wrong") != 0)
      continue;
    text answer = solution_of(ex, 1);
    apply_edit(ex, &answer, line->rest + strcspn(line->rest, " ") + 1);
    for (const entry *more = line + 1;
         more < end && strcmp(more->word, "and") == 0; more++)
      apply_edit(ex, &answer, more->rest);
    add(all, line->rest, answer, line->rest)->draw =
        line == find_entry(ex, "wrong") ? DRAW_FAULT : DRAW_NOTHING;
  }
}

static void add_file(known_answers *all, const char *name) {
  text answer = read_file(path_of("%s", name));
  if (!strstr(name, "/wrong/")) {
    known_answer *right = add(all, name, answer, "");
    sscanf(text_string(&answer), "// remark.%63s", right->remark);
    return;
  }
  const char *cause = text_string(&answer) + strlen("// ");
  const char *after = cause + strcspn(cause, " \n");
  add(all, name, answer, cause)->line =
      *after == ' ' ? (int)strtol(after, NULL, 10) : 0;
}

// Returns how many there are.
static size_t add_files(known_answers *all, const exercise *ex,
                        const char *folder) {
  glob_t found;
  path pattern = path_of("tests/exercises/%s/%s.*answer", folder, ex->name);
  size_t count = glob(pattern.text, 0, NULL, &found) == 0 ? found.gl_pathc : 0;
  for (size_t i = 0; i < count; i++)
    add_file(all, found.gl_pathv[i]);
  globfree(&found);
  return count;
}

// The answer to one question is a plausible wrong answer to another.
static void add_predictions(known_answers *all, const exercise *ex) {
  for (int seed = 2, count = 0; seed < SEEDS_TRIED && count < WRONG_PREDICTIONS;
       seed++) {
    text answer = prediction_file(ex, (uint64_t)seed, true);
    apply_edit(ex, &answer, path_of("\nseed %d => \nseed 1", seed).text);
    mark result = mark_prediction(ex, text_string(&answer));
    if (strcmp(text_string(&result.cause), "mark.mispredicted") == 0) {
      add(all, "another seed's answer", answer, "mark.mispredicted");
      count++;
    } else {
      text_free(&answer);
    }
    mark_free(&result);
  }
}

known_answers known_answers_of(const exercise *ex) {
  known_answers all = {0};
  const entry *symptom = find_entry(ex, "symptom");
  add(&all, "starter", starter_of(ex, 1),
      symptom                    ? symptom->rest
      : ex->kind == KIND_PREDICT ? "mark.unanswered"
                                 : "check.not-written");
  add(&all, "solution", solution_of(ex, 1), "");
  if (ex->kind == KIND_PREDICT)
    add_predictions(&all, ex);
  add_edits(&all, ex);
  add_files(&all, ex, "wrong");
  add_files(&all, ex, "released");
  if (add_files(&all, ex, "answers"))
    all.items[all.count - 1].draw = DRAW_ALWAYS;
  return all;
}

void known_answers_free(known_answers *all) {
  for (size_t i = 0; i < all->count; i++)
    text_free(&all->items[i].answer);
  free(all->items);
}
