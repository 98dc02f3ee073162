#include "exercise/source/outline.h"

#include <stdlib.h>
#include <string.h>

#include "exercise/source/tokens.h"

static void note_call(outline *found, token word) {
  char *name = token_copy(word);
  for (size_t i = 0; i < found->calls.count; i++) {
    if (strcmp(found->calls.items[i], name) == 0) {
      free(name);
      return;
    }
  }
  LIST_PUSH(found->calls, name);
}

static bool opens_call(token word) {
  return token_is_word(word) && *token_after(word.end).start == '(';
}

// Returns what follows the brace that closes the one at `open`.
static const char *read_braces(outline *found, const char *open) {
  token now = token_after(open);
  for (int depth = 1; depth > 0 && *now.start;) {
    bool is_member = strncmp(now.start, ".", 1) == 0 ||
                     (*now.start == '>' && now.start[-1] == '-');
    now = token_after(now.end);
    depth += (*now.start == '{') - (*now.start == '}');
    if (!is_member && opens_call(now))
      note_call(found, now);
  }
  return now.end;
}

// The first of the comment lines that stand right above `start`.
static const char *comment_above(const char *source, const char *start) {
  while (start > source) {
    const char *line = start - 1;
    while (line > source && line[-1] != '\n')
      line--;
    if (strncmp(line, "//", 2) != 0)
      break;
    start = line;
  }
  return start;
}

// Reads one declaration or definition, and returns what follows it.
static const char *read_item(outline *found, const char *source, token first) {
  token now = first, name = {0};
  char before = '\0';
  for (int depth = 0; *now.start && !strchr(";{", *now.start);) {
    if (depth == 0 && opens_call(now))
      name = now;
    depth += (*now.start == '(') - (*now.start == ')');
    before = *now.start;
    now = token_after(now.end);
  }
  if (*now.start != '{')
    return now.end;
  const char *end = read_braces(found, now.start);
  if (name.start && before == ')')
    LIST_PUSH(found->functions,
              (definition){token_copy(name), comment_above(source, first.start),
                           first.start, now.start, end});
  return end;
}

outline outline_of(const char *source) {
  outline found = {0};
  for (token next = token_after(source); *next.start;)
    next = token_after(read_item(&found, source, next));
  return found;
}

const definition *outline_find(const outline *found, const char *name) {
  for (size_t i = 0; i < found->functions.count; i++)
    if (strcmp(found->functions.items[i].name, name) == 0)
      return &found->functions.items[i];
  return NULL;
}

void outline_free(outline *found) {
  for (size_t i = 0; i < found->functions.count; i++)
    free(found->functions.items[i].name);
  for (size_t i = 0; i < found->calls.count; i++)
    free(found->calls.items[i]);
  free(found->functions.items);
  free(found->calls.items);
}
