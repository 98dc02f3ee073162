// A line or a file's name, returned by value: `phrase_of(...).text` can stand
// in an argument list.
#ifndef EXERCISE_PHRASE_H
#define EXERCISE_PHRASE_H

#include <stdarg.h>
#include <stdio.h>

typedef struct {
  char text[1024];
} phrase;

// What does not fit is dropped.
__attribute__((format(printf, 1, 2))) static inline phrase
phrase_of(const char *format, ...) {
  phrase made;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(made.text, sizeof made.text, format, arguments);
  va_end(arguments);
  return made;
}

#endif
