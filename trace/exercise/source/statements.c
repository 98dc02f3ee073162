#include "exercise/source/statements.h"

#include <string.h>

// NOLINTBEGIN(misc-no-recursion): statements nest, and so do these.

// Each of these returns what follows the part that it reads.
static const char *read_statement(statement_list *found, const char *at,
                                  bool is_bare);

static const char *read_block(statement_list *found, token open) {
  token next = token_after(open.end);
  while (*next.start && *next.start != '}')
    next = token_after(read_statement(found, next.start, false));
  return next.end;
}

static const char *read_as_far_as(token now, char last) {
  const char *end = now.start;
  for (; *now.start && *now.start != '}'; now = token_after(end)) {
    end = strchr("([{", *now.start) ? token_closing(now).end : now.end;
    if (*now.start == last)
      break;
  }
  return end;
}

static token skip_labels(token now) {
  while (token_is(now, "case") ||
         (token_is_word(now) && *token_after(now.end).start == ':'))
    now = token_after(read_as_far_as(now, ':'));
  return now;
}

static const char *read_brackets(statement *self, const char *at) {
  token open = token_after(at), close = token_closing(open);
  self->open = open.start;
  self->close = close.start;
  return close.end;
}

static const char *read_parts(statement_list *found, statement *self) {
  token first = self->first;
  if (token_is(first, "do")) {
    token keyword = token_after(read_statement(found, first.end, true));
    return token_after(read_brackets(self, keyword.end)).end;
  }
  if (!token_is(first, "if") && !token_is(first, "while") &&
      !token_is(first, "for") && !token_is(first, "switch"))
    return read_as_far_as(first, ';');
  const char *end = read_statement(found, read_brackets(self, first.end), true);
  token next = token_after(end);
  return token_is(first, "if") && token_is(next, "else")
             ? read_statement(found, next.end, true)
             : end;
}

static const char *read_statement(statement_list *found, const char *at,
                                  bool is_bare) {
  statement self = {.first = skip_labels(token_after(at)), .is_bare = is_bare};
  if (*self.first.start == '{')
    return read_block(found, self.first);
  if (!*self.first.start || *self.first.start == '}')
    return self.first.start;
  size_t index = found->count;
  LIST_PUSH(*found, self);
  self.end = read_parts(found, &self);
  found->items[index] = self;
  return self.end;
}

// NOLINTEND(misc-no-recursion)

statement_list statements_of(const char *body) {
  statement_list found = {0};
  read_block(&found, token_after(body));
  return found;
}
