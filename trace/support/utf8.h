// Bytes as UTF-8.
#ifndef TRACE_UTF8_H
#define TRACE_UTF8_H

#include "support/text.h"

// Some bytes. They do not end with a NUL.
typedef struct {
  const char *at, *end;
} span;

enum { NO_CHARACTER = -1, NOT_UTF8 = -2 };

span span_of(const char *string);

// Takes one code point off the front; NO_CHARACTER if there is none.
int32_t take_character(span *rest);

// Adds a name so that it is one line of valid text, whatever its bytes were. A
// last character that was cut in two is dropped, a control character becomes a
// space, and any other bad byte U+FFFD.
void text_add_printable(text *out, const char *name);

#endif
