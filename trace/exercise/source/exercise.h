// The exercises, as each chapter's exercises/list.txt and en.md describe them.
// trace/exercise/README.md gives both formats.
#ifndef EXERCISE_EXERCISE_H
#define EXERCISE_EXERCISE_H

#include <stdbool.h>

#include "exercise/source/project.h"
#include "support/memory.h"

typedef enum { KIND_WRITE, KIND_FIX, KIND_BUILD, KIND_PREDICT } exercise_kind;

// A line of list.txt: its first word, and the rest.
typedef struct {
  const char *word, *rest;
} entry;

typedef struct {
  const char *name, *chapter; // "sift-up", "03-heap"
  exercise_kind kind;
  const char *subject;          // The module, or the kind of question.
  LIST(const char *) functions; // Those that the reader writes.
  LIST(entry) entries;          // The lines after the kind's.

  // In the reader's language, as Markdown.
  const char *title, *statement, *reasoning;
  LIST(const char *) hints;
} exercise;

typedef LIST(exercise) exercise_list;

// Adds the exercises of a chapter, such as "03-heap", in the chosen language.
// What they point to lasts as long as the program.
void read_chapter(exercise_list *all, const char *chapter);
const char *kind_name(exercise_kind kind);
bool asks_for(const exercise *ex, const char *name);
// The first line of its list that starts with `word`, or NULL.
const entry *find_entry(const exercise *ex, const char *word);
// A file in its chapter's exercises folder. The caller frees the text.
text chapter_file(const char *chapter, const char *name);

#endif
