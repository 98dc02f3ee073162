// Marks the mutants of each solution. Each must fail, unless equivalent.txt
// says why it is no wrong answer. The arguments are CH, EX, the percentage of
// the mutants to try, and the seed that chooses them.
#include <stdlib.h>
#include <string.h>

#include "exercise/command/marking.h"
#include "exercise/command/selection.h"
#include "exercise/source/starter.h"
#include "mutants.h"
#include "support/dice.h"

#define EQUIVALENTS "tests/exercises/equivalent.txt"

static text equivalents;
static struct { int tried, uncompiled, caught, equivalent, failures; } count;

static void complain(const exercise *ex, const char *complaint,
                     const char *name) {
  printf("FAIL %s: %s\n%s\n", ex->name, complaint, name);
  fflush(stdout);
  count.failures++;
}

// On a busy machine these could befall a right answer: a clock has stopped it,
// or the compiler or the runner has been killed.
static bool is_unjudged(const mark *result) {
  const char *cause = text_string(&result->cause);
  if (strcmp(cause, "mark.does-not-compile") == 0)
    return !strstr(text_string(&result->report), " error: ") ||
           strstr(text_string(&result->report), "Killed");
  return strcmp(cause, "check.timed-out") == 0 ||
         strcmp(cause, "check.blocked") == 0 ||
         strcmp(cause, "mark.wrecked") == 0 || (!*cause && !result->passed);
}

static void try_mutant(const exercise *ex, const mutant *each) {
  bool is_listed =
      strstr(text_string(&equivalents), path_of("\n%s\n", each->name).text);
  mark result = mark_quickly(ex, each->source);
  count.tried++;
  if (is_unjudged(&result))
    complain(
        ex,
        path_of("no check has judged it (%s)", text_string(&result.cause)).text,
        each->name);
  else if (strcmp(text_string(&result.cause), "mark.does-not-compile") == 0)
    count.uncompiled++;
  else if (result.passed != is_listed)
    complain(ex,
             is_listed ? "it fails, yet is listed as equivalent" : "it passes",
             each->name);
  else
    *(is_listed ? &count.equivalent : &count.caught) += 1;
  mark_free(&result);
}

// Whether `line` is about a function of these mutants, and names none of them.
static bool is_stale(const char *line, const mutant_list *all) {
  bool is_theirs = false;
  for (size_t i = 0; i < all->count; i++) {
    if (strcmp(all->items[i].name, line) == 0)
      return false;
    is_theirs |= strncmp(all->items[i].name, line, strcspn(line, ":") + 1) == 0;
  }
  return is_theirs;
}

static void check_list(const exercise *ex, const mutant_list *all) {
  char *copy = copy_string(text_string(&equivalents)), *rest;
  for (char *line = strtok_r(copy, "\n", &rest); line;
       line = strtok_r(NULL, "\n", &rest))
    if (is_stale(line, all))
      complain(ex, EQUIVALENTS " lists a mutant that is not made", line);
  free(copy);
}

// Were the solution to fail, so would every mutant, and for no good reason.
static void mutate(const exercise *ex, unsigned percent, uint64_t *dice) {
  text solution = solution_of(ex, 1);
  mark result = mark_quickly(ex, text_string(&solution));
  if (!result.passed)
    complain(ex, "the solution fails", text_string(&result.report));
  mutant_list all = mutants_of(text_string(&solution));
  check_list(ex, &all);
  for (size_t i = 0; result.passed && i < all.count; i++)
    if (next_random(dice) % 100 < percent)
      try_mutant(ex, &all.items[i]);
  mutants_free(&all);
  mark_free(&result);
  text_free(&solution);
}

int main(int argc, char **argv) {
  if (argc != 5)
    GIVE_UP("exercise.use-make");
  selection chosen = choose(argv[1], argv[2]);
  uint64_t dice = strtoull(argv[4], NULL, 10);
  equivalents = read_file(path_of(EQUIVALENTS));
  for (const exercise *ex = chosen.first; ex < chosen.end; ex++)
    if (ex->kind != KIND_PREDICT)
      mutate(ex, (unsigned)strtoul(argv[3], NULL, 10), &dice);
  printf("%s: mutants: %d, do not compile: %d, caught: %d, equivalent: %d, "
         "failures: %d\n",
         chosen.first->chapter, count.tried, count.uncompiled, count.caught,
         count.equivalent, count.failures);
  text_free(&equivalents);
  return count.failures ? STATUS_FAILED : STATUS_PASSED;
}
