#include "exercise/command/work.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "exercise/source/prediction.h"
#include "exercise/source/starter.h"
#include "messages/error_text.h"

uint64_t current_seed(const exercise *ex) {
  text work = exists(work_file(ex)) ? read_file(work_file(ex)) : (text){0};
  uint64_t seed =
      prediction_seed(text_string(&work), (uint64_t)next_backup_number(ex));
  text_free(&work);
  return seed;
}

bool write_starter(const exercise *ex) {
  if (exists(work_file(ex)))
    return false;
  text starter = starter_of(ex, current_seed(ex));
  bool written = write_new_file(work_file(ex), text_string(&starter));
  text_free(&starter);
  return written;
}

bool is_the_starter(const exercise *ex) {
  text starter = starter_of(ex, current_seed(ex));
  bool same = file_holds(work_file(ex), &starter);
  text_free(&starter);
  return same;
}

// The opening comment changes with the language, and from version to version.
static const char *after_preface(const text *file) {
  const char *gap = strstr(text_string(file), "\n\n");
  return gap ? gap : "";
}

bool is_untouched(const exercise *ex) {
  if (!exists(work_file(ex)))
    return true;
  text starter = starter_of(ex, current_seed(ex)),
       work = read_file(work_file(ex));
  bool same = strcmp(after_preface(&starter), after_preface(&work)) == 0;
  text_free(&starter);
  text_free(&work);
  return same;
}

mark mark_work(const exercise *ex, drawing draw) {
  text answer = read_file(work_file(ex));
  mark result = mark_answer(ex, &answer, draw);
  if (result.passed)
    write_file(scratch_file(ex, "passed"), text_string(&answer));
  text_free(&answer);
  return result;
}

// make removes these copies whenever the library or a check changes.
bool is_known_to_pass(const exercise *ex) {
  if (!exists(work_file(ex)))
    return false;
  text answer = read_file(work_file(ex));
  bool known = file_holds(scratch_file(ex, "passed"), &answer);
  text_free(&answer);
  return known;
}

work_state progress_of(const exercise *ex) {
  if (is_known_to_pass(ex))
    return DONE;
  if (is_untouched(ex))
    return NOT_STARTED;
  mark result = mark_work(ex, DRAW_FAULT);
  mark_free(&result);
  return result.passed ? DONE : NOT_YET_RIGHT;
}

path back_up(const exercise *ex) {
  path backup = backup_file(ex, next_backup_number(ex));
  if (rename(work_file(ex).text, backup.text) != 0)
    GIVE_UP("exercise.cannot-use", "file", backup.text, "cause",
            error_text(errno));
  return backup;
}

size_t count_hint(const exercise *ex) {
  path file =
      path_of("%s/%s/work/.%s.hints", setting_from_make("EXERCISE_WORK"),
              ex->chapter, ex->name);
  text seen = exists(file) ? read_file(file) : (text){0};
  size_t count = strtoul(text_string(&seen), NULL, 10);
  text_free(&seen);
  count = count < ex->hints.count ? count + 1 : ex->hints.count;
  write_file(file, decimal((int64_t)count).text);
  return count;
}
