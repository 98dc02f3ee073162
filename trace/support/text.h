// A string that grows, and numbers written the way the book writes them.
#ifndef TRACE_TEXT_H
#define TRACE_TEXT_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

// All zeros is an empty text.
typedef struct {
  char *bytes;
  size_t length, capacity;
} text;

void text_add(text *out, const char *string);
void text_add_bytes(text *out, const char *bytes, size_t length);
__attribute__((format(printf, 2, 3))) void text_format(text *out,
                                                       const char *format, ...);
__attribute__((format(printf, 2, 0))) void
text_format_list(text *out, const char *format, va_list arguments);
// Adds what is left of `file`.
void text_add_file(text *out, FILE *file);
// Adds `string` so that it stays text in HTML, SVG and DOT's HTML labels.
void text_add_escaped(text *out, const char *string);

// Never NULL. Valid until the text next changes.
const char *text_string(const text *source);
// Leaves the text empty. The caller frees the string.
char *text_take(text *source);
void text_clear(text *target);
void text_free(text *target);

// Returned by value, so `milliseconds(t).text` can stand in an argument list.
typedef struct {
  char text[32];
} short_text;

short_text decimal(int64_t number);
// "250ms", "0.5ms": the summary's form, with decimals only where needed.
short_text milliseconds(int64_t nanos);

#endif
