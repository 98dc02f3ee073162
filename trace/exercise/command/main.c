// What stands behind make exercise, hint, solution, reset, watch and
// progress. Its arguments are the goal's name, CH and EX.
#include <stdlib.h>
#include <string.h>

#include "exercise/command/selection.h"
#include "exercise/command/work.h"
#include "exercise/source/starter.h"
#include "messages/messages.h"
#include "stpe.h"
#include "support/terminal.h"

enum { POLL_MILLIS = 200 };

static const struct {
  const char *sign, *colour, *key;
} LOOKS[] = {
    [NOT_STARTED] = {"[ ]", "", "exercise.not-started"},
    [NOT_YET_RIGHT] = {"[!]", "\033[1;31m", "exercise.not-yet-right"},
    [DONE] = {"[x]", "\033[32m", "exercise.done"},
};

static void print_state(const exercise *ex, work_state now) {
  text line = {0};
  SAY(&line, LOOKS[now].key, "title", ex->title, "kind",
      message(path_of("exercise.%s", kind_name(ex->kind)).text));
  bool colour = wants_colour(stdout);
  printf("%s%s %-18s%s %s\n", colour ? LOOKS[now].colour : "", LOOKS[now].sign,
         ex->name, colour ? "\033[0m" : "", text_string(&line));
  text_free(&line);
}

static bool is_mended_by_reset(const char *cause) {
  return strcmp(cause, "mark.missing") == 0 ||
         strcmp(cause, "mark.no-fields") == 0 ||
         strcmp(cause, "mark.mispredicted") == 0;
}

static bool mark_and_print(const exercise *ex, drawing draw) {
  mark result = mark_work(ex, draw);
  print_state(ex, result.passed ? DONE : NOT_YET_RIGHT);
  const char *report = text_string(&result.report);
  if (*report)
    printf("\n%s\n", report + strspn(report, "\n"));
  if (is_mended_by_reset(text_string(&result.cause)))
    PRINT("exercise.start-again", "name", ex->name);
  if (!result.passed)
    PRINT("exercise.go-on", "file", work_file(ex).text, "name", ex->name);
  mark_free(&result);
  return result.passed;
}

static void write_starters(selection chosen) {
  for (const exercise *ex = chosen.first; ex < chosen.end; ex++)
    if (write_starter(ex))
      PRINT("exercise.created", "file", work_file(ex).text);
}

// With neither CH nor EX, the reader carries on where they were.
static selection narrow(selection chosen) {
  if (chosen.end <= chapter_of(chosen.first).end)
    return chosen;
  const exercise *ex = current_of(chosen);
  return chapter_of(ex ? ex : chosen.end - 1);
}

static int check_chapter(selection chosen) {
  const exercise *fresh = NULL;
  bool failed = false;
  for (const exercise *ex = chosen.first; ex < chosen.end; ex++) {
    if (is_known_to_pass(ex)) {
      print_state(ex, DONE);
    } else if (is_untouched(ex)) {
      print_state(ex, NOT_STARTED);
      fresh = fresh ? fresh : ex;
    } else {
      failed |= !mark_and_print(ex, DRAW_FAULT);
    }
  }
  if (!failed && fresh)
    PRINT("exercise.next", "file", work_file(fresh).text, "name", fresh->name);
  else if (!failed)
    PRINT("exercise.chapter-done", "chapter", chosen.first->chapter);
  return failed || fresh ? STATUS_FAILED : STATUS_PASSED;
}

static int check(selection chosen) {
  chosen = narrow(chosen);
  write_starters(chosen);
  if (!chosen.is_named)
    return check_chapter(chosen);
  return mark_and_print(chosen.first, DRAW_ALWAYS) ? STATUS_PASSED
                                                   : STATUS_FAILED;
}

// An editor may take the file away for a moment as it saves.
static bool has_changed(const exercise *ex, text *last_seen) {
  if (!exists(work_file(ex)) || file_holds(work_file(ex), last_seen))
    return false;
  text_free(last_seen);
  *last_seen = read_file(work_file(ex));
  return true;
}

// It polls, because under WSL2 a change made from Windows raises no event.
static int watch(selection chosen) {
  chosen = narrow(chosen);
  write_starters(chosen);
  size_t count = (size_t)(chosen.end - chosen.first);
  text *last_seen = allocate(count, sizeof *last_seen);
  for (size_t i = 0; i < count; i++)
    has_changed(&chosen.first[i], &last_seen[i]);
  check(chosen);
  PRINT("exercise.watching");
  do {
    for (size_t i = 0; i < count; i++) {
      if (!has_changed(&chosen.first[i], &last_seen[i]))
        continue;
      puts("\n----------------------------------------");
      mark_and_print(&chosen.first[i], DRAW_ALWAYS);
      PRINT("exercise.watching");
    }
  } while (fflush(stdout) == 0 &&
           stpe_sleep(stpe_millis(POLL_MILLIS)) == STPE_OK);
  free(last_seen);
  return STATUS_BAD_INPUT;
}

static const exercise *current_or_give_up(selection chosen) {
  const exercise *ex = current_of(chosen);
  if (!ex)
    GIVE_UP("exercise.name-one", "name", chosen.first->name);
  printf("%s (%s)\n\n", ex->title, ex->name);
  return ex;
}

static int hint(selection chosen) {
  const exercise *ex = current_or_give_up(chosen);
  size_t count = count_hint(ex);
  for (size_t i = 0; i < count; i++) {
    PRINT("exercise.hint", "number", decimal((int64_t)i + 1).text, "count",
          decimal((int64_t)ex->hints.count).text);
    printf("%s\n\n", ex->hints.items[i]);
  }
  PRINT(count < ex->hints.count ? "exercise.more-hints" : "exercise.last-hint",
        "name", ex->name);
  return STATUS_PASSED;
}

static int solution(selection chosen) {
  const exercise *ex = current_or_give_up(chosen);
  text code = solution_of(ex, current_seed(ex));
  printf("%s\n%s\n", text_string(&code), ex->reasoning);
  text_free(&code);
  return STATUS_PASSED;
}

static int reset(selection chosen) {
  if (chosen.end > chapter_of(chosen.first).end)
    GIVE_UP("exercise.name-one", "name", chosen.first->name);
  for (const exercise *ex = chosen.first; ex < chosen.end; ex++) {
    if (exists(work_file(ex)) && !is_the_starter(ex))
      PRINT("exercise.kept", "file", back_up(ex).text);
    write_starter(ex);
    PRINT("exercise.reset", "file", work_file(ex).text);
  }
  return STATUS_PASSED;
}

static int progress(selection chosen) {
  int done = 0;
  for (const exercise *ex = chosen.first; ex < chosen.end; ex++) {
    if (ex == chosen.first || ex->chapter != ex[-1].chapter)
      printf("%s%s\n", ex == chosen.first ? "" : "\n", ex->chapter);
    work_state now = progress_of(ex);
    print_state(ex, now);
    done += now == DONE;
  }
  PRINT("exercise.total", "done", decimal(done).text, "count",
        decimal(chosen.end - chosen.first).text);
  return STATUS_PASSED;
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    int (*perform)(selection chosen);
  } goals[] = {{"exercise", check}, {"watch", watch},
               {"hint", hint},      {"solution", solution},
               {"reset", reset},    {"progress", progress}};
  for (size_t i = 0; i < sizeof goals / sizeof *goals; i++)
    if (argc == 4 && all_exercises()->count &&
        strcmp(argv[1], goals[i].name) == 0)
      return goals[i].perform(choose(argv[2], argv[3]));
  GIVE_UP("exercise.use-make");
}
