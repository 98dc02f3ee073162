// Where the exercises, and a reader's work on them, are on the disk.
#ifndef EXERCISE_PLACES_H
#define EXERCISE_PLACES_H

#include "exercise/command/files.h"
#include "exercise/source/exercise.h"

// Every exercise, in the book's order. They last as long as the program.
const exercise_list *all_exercises(void);

// Where the reader's answer is.
path work_file(const exercise *ex);
// NAME.c.1.bak and so on, beside it.
path backup_file(const exercise *ex, int number);
int next_backup_number(const exercise *ex);
// A file that can be made again, such as "run.html".
path scratch_file(const exercise *ex, const char *name);
// An environment variable that .make/exercises.mk sets.
const char *setting_from_make(const char *name);

#endif
