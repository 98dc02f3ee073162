#include "support/text.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/memory.h"

static char *room_for(text *out, size_t length) {
  out->bytes = reserve(out->bytes, &out->capacity, out->length + length + 1, 1);
  return out->bytes + out->length;
}

void text_add_bytes(text *out, const char *bytes, size_t length) {
  memcpy(room_for(out, length), bytes, length);
  out->length += length;
  out->bytes[out->length] = '\0';
}

void text_add(text *out, const char *string) {
  text_add_bytes(out, string, strlen(string));
}

void text_format_list(text *out, const char *format, va_list arguments) {
  va_list copy;
  va_copy(copy, arguments);
  size_t length = (size_t)vsnprintf(NULL, 0, format, copy);
  va_end(copy);
  vsnprintf(room_for(out, length), length + 1, format, arguments);
  out->length += length;
}

void text_format(text *out, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_format_list(out, format, arguments);
  va_end(arguments);
}

void text_add_file(text *out, FILE *file) {
  char block[BUFSIZ];
  for (size_t length; (length = fread(block, 1, sizeof block, file));)
    text_add_bytes(out, block, length);
}

void text_add_escaped(text *out, const char *string) {
  for (const char *c = string; *c; c++) {
    if (strchr("&<>\"'", *c))
      text_format(out, "&#%d;", *c);
    else
      text_add_bytes(out, c, 1);
  }
}

const char *text_string(const text *source) {
  return source->length ? source->bytes : "";
}

char *text_take(text *source) {
  text_add(source, "");
  char *string = source->bytes;
  *source = (text){0};
  return string;
}

void text_clear(text *target) {
  target->length = 0;
}

void text_free(text *target) {
  free(target->bytes);
  *target = (text){0};
}

short_text decimal(int64_t number) {
  short_text result;
  snprintf(result.text, sizeof result.text, "%" PRId64, number);
  return result;
}

short_text milliseconds(int64_t nanos) {
  short_text result;
  uint64_t size = nanos < 0 ? -(uint64_t)nanos : (uint64_t)nanos;
  int end = snprintf(result.text, sizeof result.text, "%s%" PRIu64 ".%06u",
                     nanos < 0 ? "-" : "", size / 1000000,
                     (unsigned)(size % 1000000));
  while (result.text[end - 1] == '0')
    end--;
  if (result.text[end - 1] == '.')
    end--;
  memcpy(result.text + end, "ms", sizeof "ms");
  return result;
}
