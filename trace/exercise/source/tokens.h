// Reads C a token at a time. Comments and directives count as white space, and
// an operator comes one character at a time.
#ifndef EXERCISE_TOKENS_H
#define EXERCISE_TOKENS_H

#include <stdbool.h>

// At the end of the source, `*start` is '\0'.
typedef struct {
  const char *start, *end;
} token;

token token_after(const char *at);
bool token_is(token word, const char *spelling);
// A name, a keyword or a number.
bool token_is_word(token word);
// The caller frees the string.
char *token_copy(token word);
// The bracket that closes `open`, or the end of the source.
token token_closing(token open);

#endif
