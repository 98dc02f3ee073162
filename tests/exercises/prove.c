// Proves the exercises: each answer of cases.h gets the verdict that it should.
// The arguments are CH and EX. If PROVE_LIST names a folder, it marks nothing,
// and writes each answer there as NAME.CAUSE.N.answer, with "pass" for no
// cause.
#include <stdlib.h>
#include <string.h>

#include "cases.h"
#include "exercise/command/selection.h"
#include "exercise/command/work.h"
#include "messages/messages.h"

enum { MIN_WRONG_ANSWERS = 2, MIN_HINTS = 2 };

static int failures, answers;

static void require(bool holds, const exercise *ex, const char *label,
                    const char *complaint, const char *detail) {
  if (holds)
    return;
  printf("FAIL %s: %s: %s\n%s\n", ex->name, label, complaint, detail);
  failures++;
}

static bool is_drawn_well(const exercise *ex, const known_answer *known) {
  path file = scratch_file(ex, "run.html");
  text page = exists(file) ? read_file(file) : (text){0};
  bool has_fault = strstr(text_string(&page), "\"kind\":\"fault\"") != NULL;
  bool is_well = page.length && has_fault == (*known->cause.text != '\0');
  text_free(&page);
  return is_well;
}

static void prove_answer(const exercise *ex, const known_answer *known) {
  const char *label = known->label.text, *cause = known->cause.text;
  drawing draw = find_entry(ex, "undrawn") ? DRAW_NOTHING : known->draw;
  write_file(work_file(ex), text_string(&known->answer));
  mark result = mark_work(ex, draw);
  const char *got = text_string(&result.cause);
  const char *report = text_string(&result.report);
  bool is_as_known = strcmp(got, cause) == 0 && result.passed == !*cause;
  require(is_as_known, ex, label,
          path_of("expected \"%s\", got \"%s\"", cause, got).text, report);
  require(!strstr(report, "warning:") || !result.passed, ex, label,
          "a right answer has warnings", report);
  require(!*known->remark ||
              strstr(report, message(path_of("remark.%s", known->remark).text)),
          ex, label, "the verdict lacks its remark", report);
  require(!known->line || strstr(report, path_of(".c:%d\n", known->line).text),
          ex, label, "the verdict does not name its line", report);
  require(draw == DRAW_NOTHING || !is_as_known || is_drawn_well(ex, known), ex,
          label, "the page is missing or wrong", report);
  mark_free(&result);
  answers++;
}

// A released solution is often the solution still.
static bool is_repeat(const known_answers *all, size_t i) {
  for (size_t j = 0; j < i; j++)
    if (strcmp(all->items[j].cause.text, all->items[i].cause.text) == 0 &&
        strcmp(text_string(&all->items[j].answer),
               text_string(&all->items[i].answer)) == 0)
      return true;
  return false;
}

static void check_is_complete(const exercise *ex, const known_answers *all) {
  int wrong = 0;
  bool has_other = false;
  for (size_t i = 1; i < all->count; i++) {
    wrong += *all->items[i].cause.text != '\0';
    has_other |= strstr(all->items[i].label.text, "/answers/") != NULL;
  }
  require(ex->hints.count >= MIN_HINTS, ex, "en.md", "too few hints", "");
  require(wrong >= MIN_WRONG_ANSWERS, ex, "list.txt", "too few wrong answers",
          "");
  require(has_other || ex->kind == KIND_FIX || ex->kind == KIND_PREDICT, ex,
          "answers/", "no right answer is written another way", "");
}

static void prove(const exercise *ex) {
  const char *folder = getenv("PROVE_LIST");
  known_answers all = known_answers_of(ex);
  check_is_complete(ex, &all);
  for (size_t i = 0; i < all.count; i++) {
    const known_answer *known = &all.items[i];
    if (is_repeat(&all, i))
      continue;
    if (folder)
      write_file(path_of("%s/%s.%s.%zu.answer", folder, ex->name,
                         *known->cause.text ? known->cause.text : "pass", i),
                 text_string(&known->answer));
    else
      prove_answer(ex, known);
  }
  known_answers_free(&all);
}

int main(int argc, char **argv) {
  selection chosen = choose(argc > 1 ? argv[1] : "", argc > 2 ? argv[2] : "");
  for (const exercise *ex = chosen.first; ex < chosen.end; ex++)
    prove(ex);
  printf("%s: exercises: %d, answers marked: %d, failures: %d\n",
         chosen.first->chapter, (int)(chosen.end - chosen.first), answers,
         failures);
  return failures ? STATUS_FAILED : STATUS_PASSED;
}
