// Finds the functions in C source, however it is laid out.
#ifndef EXERCISE_OUTLINE_H
#define EXERCISE_OUTLINE_H

#include <stdbool.h>

#include "support/memory.h"

typedef struct {
  char *name;
  // These point into the source. `body` is at the opening brace.
  const char *comment, *start, *body, *end;
} definition;

typedef struct {
  LIST(definition) functions;
  LIST(char *) calls; // The names that the functions call, once each.
} outline;

outline outline_of(const char *source);
// NULL if there is no such function.
const definition *outline_find(const outline *found, const char *name);
void outline_free(outline *found);

#endif
