// Proves the exercises: each starter compiles and fails, each solution passes,
// each wrong answer fails for its own reason, and each answer that is written
// another way passes and is drawn. The arguments are CH and EX.
#include <string.h>

#include "exercise/command/selection.h"
#include "exercise/command/work.h"
#include "exercise/source/prediction.h"
#include "exercise/source/starter.h"

enum { MIN_WRONG_ANSWERS = 2, MIN_HINTS = 2, SEEDS_TRIED = 100 };

static int failures;

static void require(bool holds, const exercise *ex, const char *complaint,
                    const char *detail) {
  if (holds)
    return;
  printf("FAIL %s: %s\n%s\n", ex->name, complaint, detail);
  failures++;
}

// `cause` is "" for a pass. It frees the answer.
static void expect(const exercise *ex, const char *label, text answer,
                   const char *cause, drawing draw) {
  write_file(work_file(ex), text_string(&answer));
  mark result = mark_work(ex, draw);
  const char *got = text_string(&result.cause);
  const char *report = text_string(&result.report);
  require(strcmp(got, cause) == 0 && result.passed == !*cause, ex,
          path_of("%s: expected \"%s\", got \"%s\"", label, cause, got).text,
          report);
  require(!strstr(report, "warning:") || !result.passed, ex,
          "a right answer has warnings", report);
  if (draw != DRAW_NOTHING && strcmp(got, cause) == 0) {
    path file = scratch_file(ex, "run.html");
    text page = exists(file) ? read_file(file) : (text){0};
    bool has_fault = strstr(text_string(&page), "\"kind\":\"fault\"") != NULL;
    require(page.length && has_fault == (*cause != '\0'), ex,
            path_of("%s: the page is missing or wrong", label).text, report);
    text_free(&page);
  }
  mark_free(&result);
  text_free(&answer);
}

static drawing if_drawable(const exercise *ex, drawing draw) {
  return find_entry(ex, "undrawn") ? DRAW_NOTHING : draw;
}

// "wrong CAUSE OLD => NEW", and any "and OLD => NEW" after it.
static void prove_wrong_answers(const exercise *ex) {
  int count = 0;
  for (size_t i = 0; i < ex->entries.count; i++) {
    const entry *line = &ex->entries.items[i];
    const entry *end = ex->entries.items + ex->entries.count;
    if (strcmp(line->word, "wrong") != 0)
      continue;
    int length = (int)strcspn(line->rest, " ");
    text answer = solution_of(ex, 1);
    apply_edit(ex, &answer, line->rest + length + 1);
    for (const entry *more = line + 1;
         more < end && strcmp(more->word, "and") == 0; more++)
      apply_edit(ex, &answer, more->rest);
    expect(ex, line->rest, answer, path_of("%.*s", length, line->rest).text,
           count++ ? DRAW_NOTHING : if_drawable(ex, DRAW_FAULT));
  }
  require(count >= MIN_WRONG_ANSWERS, ex, "too few wrong answers", "");
}

// The answer to one question is a plausible wrong answer to another.
static void prove_prediction(const exercise *ex) {
  expect(ex, "starter", prediction_file(ex, 1, false), "mark.unanswered",
         DRAW_NOTHING);
  expect(ex, "solution", solution_of(ex, 1), "", DRAW_NOTHING);
  int count = 0;
  for (int seed = 2; seed < SEEDS_TRIED && count < MIN_WRONG_ANSWERS; seed++) {
    text answer = prediction_file(ex, (uint64_t)seed, true);
    apply_edit(ex, &answer, path_of("\nseed %d => \nseed 1", seed).text);
    mark result = mark_answer(ex, &answer, DRAW_NOTHING);
    count += strcmp(text_string(&result.cause), "mark.mispredicted") == 0;
    mark_free(&result);
    text_free(&answer);
  }
  require(count == MIN_WRONG_ANSWERS, ex, "wrong answers do not fail", "");
}

static void prove(const exercise *ex) {
  require(ex->hints.count >= MIN_HINTS, ex, "too few hints", "");
  if (ex->kind == KIND_PREDICT) {
    prove_prediction(ex);
    return;
  }
  const entry *symptom = find_entry(ex, "symptom");
  expect(ex, "starter", starter_of(ex, 1),
         symptom ? symptom->rest : "check.not-written", DRAW_NOTHING);
  expect(ex, "solution", solution_of(ex, 1), "", DRAW_NOTHING);
  prove_wrong_answers(ex);
  path other = path_of("tests/exercises/answers/%s.answer", ex->name);
  if (exists(other))
    expect(ex, other.text, read_file(other), "", if_drawable(ex, DRAW_ALWAYS));
}

int main(int argc, char **argv) {
  selection chosen = choose(argc > 1 ? argv[1] : "", argc > 2 ? argv[2] : "");
  for (const exercise *ex = chosen.first; ex < chosen.end; ex++)
    prove(ex);
  printf("%s: exercises: %d, failures: %d\n", chosen.first->chapter,
         (int)(chosen.end - chosen.first), failures);
  return failures ? STATUS_FAILED : STATUS_PASSED;
}
