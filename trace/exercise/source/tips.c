#include "exercise/source/tips.h"

#include <stdlib.h>
#include <string.h>

#include "exercise/source/phrase.h"
#include "exercise/source/tokens.h"

enum { MAX_SIGNS = 8 };

typedef struct {
  const char *key, *signs[MAX_SIGNS];
} tip;

// A word of Java's confuses the compiler in many ways, so the line is asked.
static const tip BY_WORD[] = {
    {"tip.null", {"null"}},
    {"tip.boolean", {"boolean"}},
    {"tip.var", {"var"}},
    {"tip.modifier", {"final", "private", "public"}},
    {"tip.new", {"new"}},
    {"tip.exception", {"try", "catch", "finally", "throw", "throws"}},
    {"tip.synchronized", {"synchronized"}},
    {"tip.class",
     {"Math", "Long", "Integer", "System", "String", "Thread", "TimeUnit"}},
    {"tip.this", {"this"}},
    {0},
};

// The first that fits wins.
static const tip BY_ERROR[] = {
    {"tip.arrow", {"did you mean to use '->'"}},
    {"tip.dot", {"invalid type argument of '->'", "is not a pointer"}},
    {"tip.brace", {"at end of input", "expected '}'"}},
    {"tip.semicolon", {"expected ';'", "expected ',' or ';'"}},
    {"tip.function",
     {"implicit declaration", "undeclared function", "undefined reference",
      "undefined symbol"}},
    {"tip.signature", {"conflicting types"}},
    {"tip.type", {"unknown type name"}},
    {"tip.name", {"undeclared"}},
    {"tip.member", {"no member named"}},
    {"tip.arguments", {"too few arguments", "too many arguments"}},
    {"tip.struct",
     {"invalid operands", "used struct type value", "wrong type argument to",
      "invalid argument type", "expression of scalar type"}},
    {"tip.return",
     {"control reaches end", "no return statement", "not return a value",
      "should return a value", "with no value"}},
    {"tip.pointer", {"incompatible", "invalid initializer", "without a cast"}},
    {0},
};

static phrase first_error(const char *messages) {
  const char *at = strstr(messages, "error:");
  const char *unlinked = strstr(messages, "undefined reference");
  at = unlinked ? unlinked : at ? at : messages;
  while (at > messages && at[-1] != '\n')
    at--;
  return phrase_of("%.*s", (int)strcspn(at, "\n"), at);
}

// "FILE:LINE:COLUMN: error: ..."
static long line_of(const char *error) {
  const char *place = strstr(error, ".c:");
  return place ? strtol(place + strlen(".c:"), NULL, 10) : 0;
}

static const char *tip_for_word(token word) {
  if ((unsigned char)*word.start > '~')
    return "tip.full-width";
  if (strncmp(word.start, ">>>", strlen(">>>")) == 0)
    return "tip.shift";
  for (const tip *each = BY_WORD; each->key; each++)
    for (const char *const *sign = each->signs; *sign; sign++)
      if (token_is(word, *sign))
        return each->key;
  return NULL;
}

static const char *tip_for_line(const char *answer, long wanted) {
  long line = 1;
  const char *counted = answer, *key = NULL;
  for (token word = token_after(answer); *word.start && !key && line <= wanted;
       word = token_after(word.end)) {
    for (; counted < word.start; counted++)
      line += *counted == '\n';
    key = line == wanted ? tip_for_word(word) : NULL;
  }
  return key;
}

const char *tip_for(const char *answer, const char *messages) {
  phrase error = first_error(messages);
  const char *key = tip_for_line(answer, line_of(error.text));
  for (const tip *each = BY_ERROR; each->key && !key; each++)
    for (const char *const *sign = each->signs; *sign && !key; sign++)
      key = strstr(error.text, *sign) ? each->key : NULL;
  return key;
}
