#include "exercise/source/tokens.h"

#include <ctype.h>
#include <string.h>

static bool is_word_part(char c) {
  return isalnum((unsigned char)c) || c == '_';
}

// A backslash carries a comment or a directive on to the next line.
static const char *end_of_line(const char *at) {
  for (; *at && *at != '\n'; at++)
    if (at[0] == '\\' && at[1])
      at += at[1] == '\r' && at[2] == '\n' ? 2 : 1;
  return at;
}

static const char *skip_blanks(const char *at) {
  for (;;) {
    if (isspace((unsigned char)*at)) {
      at++;
    } else if (*at == '#' || strncmp(at, "//", 2) == 0) {
      at = end_of_line(at);
    } else if (strncmp(at, "/*", 2) == 0) {
      const char *close = strstr(at + 2, "*/");
      at = close ? close + 2 : at + strlen(at);
    } else {
      return at;
    }
  }
}

token token_after(const char *at) {
  const char *start = skip_blanks(at), *end = start + (*start != '\0');
  if (is_word_part(*start)) {
    while (is_word_part(*end))
      end++;
  } else if (*start == '"' || *start == '\'') {
    while (*end && *end != *start && *end != '\n')
      end += end[0] == '\\' && end[1] ? 2 : 1;
    end += *end == *start;
  }
  return (token){start, end};
}

char *token_copy(token word) {
  return strndup(word.start, (size_t)(word.end - word.start));
}

bool token_is(token word, const char *spelling) {
  size_t length = (size_t)(word.end - word.start);
  return strlen(spelling) == length &&
         strncmp(word.start, spelling, length) == 0;
}

bool token_is_word(token word) {
  return is_word_part(*word.start);
}

token token_closing(token open) {
  token now = open;
  for (int depth = 0; *now.start; now = token_after(now.end)) {
    depth += !!strchr("([{", *now.start) - !!strchr(")]}", *now.start);
    if (depth == 0)
      break;
  }
  return now;
}
