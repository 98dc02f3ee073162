#include "exercise/command/places.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

const exercise_list *all_exercises(void) {
  static exercise_list all;
  glob_t lists;
  if (all.count || glob("chapters/*/exercises/list.txt", 0, NULL, &lists) != 0)
    return &all;
  for (size_t i = 0; i < lists.gl_pathc; i++) {
    const char *folder = lists.gl_pathv[i] + strlen("chapters/");
    read_chapter(&all, path_of("%.*s", (int)strcspn(folder, "/"), folder).text);
  }
  globfree(&lists);
  return &all;
}

const char *setting_from_make(const char *name) {
  const char *value = getenv(name);
  if (!value)
    GIVE_UP("exercise.use-make");
  return value;
}

path work_file(const exercise *ex) {
  return path_of("%s/%s/work/%s.%s", setting_from_make("EXERCISE_WORK"),
                 ex->chapter, ex->name, ex->kind == KIND_PREDICT ? "txt" : "c");
}

path backup_file(const exercise *ex, int number) {
  return path_of("%s.%d.bak", work_file(ex).text, number);
}

int next_backup_number(const exercise *ex) {
  int number = 1;
  while (exists(backup_file(ex, number)))
    number++;
  return number;
}

path scratch_file(const exercise *ex, const char *name) {
  return path_of("%s/%s/%s", setting_from_make("EXERCISE_SCRATCH"), ex->name,
                 name);
}
