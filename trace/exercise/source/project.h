// What the code in this folder needs from the program round it. `make exercise`
// reads the project's files from the disk, and a page has them in a table.
#ifndef EXERCISE_PROJECT_H
#define EXERCISE_PROJECT_H

#include "support/text.h"

// `name` is from the top of the project: "src/heap.c". The caller frees the
// text. A file that is missing is a reason to give up.
text project_file(const char *name);

// Tells the reader, and ends the program. The arguments are SAY's.
#define GIVE_UP(...) give_up((const char *const[]){__VA_ARGS__, NULL})
_Noreturn void give_up(const char *const *key_and_pairs);

#endif
