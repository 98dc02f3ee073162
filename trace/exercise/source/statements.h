// Finds the statements in a function's body.
#ifndef EXERCISE_STATEMENTS_H
#define EXERCISE_STATEMENTS_H

#include "exercise/source/tokens.h"
#include "support/memory.h"

// Any statement but a block. Its labels are no part of it.
typedef struct {
  token first;
  const char *end;
  // The brackets after if, while, for or switch, or at the end of a do.
  const char *open, *close;
  bool is_bare; // It is the body of an if or a loop, with no braces round it.
} statement;

// A statement comes before those inside it. Free `items` when done.
typedef LIST(statement) statement_list;

// `body` is at the opening brace.
statement_list statements_of(const char *body);

#endif
