#include "exercise/command/selection.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "exercise/command/work.h"

static selection everything(void) {
  const exercise_list *all = all_exercises();
  return (selection){all->items, all->items + all->count, false};
}

selection chapter_of(const exercise *ex) {
  selection all = everything(), same = {ex, ex, false};
  while (same.first > all.first && same.first[-1].chapter == ex->chapter)
    same.first--;
  while (same.end < all.end && same.end->chapter == ex->chapter)
    same.end++;
  return same;
}

// 6, 06 and 06-leader all name chapters/06-leader.
static selection choose_chapter(const char *word) {
  selection all = everything();
  char *rest;
  long number = strtol(word, &rest, 10);
  text names = {0};
  for (const exercise *ex = all.first; ex < all.end; ex = chapter_of(ex).end) {
    if (strcmp(ex->chapter, word) == 0 ||
        (!*rest && number == strtol(ex->chapter, NULL, 10))) {
      text_free(&names);
      return chapter_of(ex);
    }
    text_format(&names, " %s", ex->chapter);
  }
  GIVE_UP("exercise.no-such-chapter", "chapter", word, "names",
          text_string(&names));
}

// sift_up and sift-up.c will do for sift-up.
static bool is_called(const exercise *ex, const char *word) {
  path name = path_of("%.*s", (int)strcspn(word, "."), word);
  for (char *bar; (bar = strchr(name.text, '_'));)
    *bar = '-';
  return strcasecmp(ex->name, name.text) == 0;
}

selection choose(const char *chapter, const char *name) {
  selection among = *chapter ? choose_chapter(chapter) : everything();
  if (!*name)
    return among;
  for (const exercise *ex = among.first; ex < among.end; ex++)
    if (is_called(ex, name))
      return (selection){ex, ex + 1, true};
  text names = {0};
  for (const exercise *ex = among.first; ex < among.end; ex++)
    text_format(&names, " %s", ex->name);
  GIVE_UP("exercise.no-such-exercise", "name", name, "names",
          text_string(&names));
}

static time_t saved_at(const exercise *ex) {
  struct stat facts;
  return stat(work_file(ex).text, &facts) == 0 ? facts.st_mtime : 0;
}

const exercise *current_of(selection chosen) {
  if (chosen.is_named)
    return chosen.first;
  const exercise *begun = NULL, *fresh = NULL;
  for (const exercise *ex = chosen.first; ex < chosen.end; ex++) {
    work_state now = progress_of(ex);
    if (now == NOT_YET_RIGHT && (!begun || saved_at(ex) > saved_at(begun)))
      begun = ex;
    if (now == NOT_STARTED && !fresh)
      fresh = ex;
  }
  return begun ? begun : fresh;
}
