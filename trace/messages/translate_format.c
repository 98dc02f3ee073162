// printf, with its words translated.
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "messages/translation.h"

enum { LONGEST_PRINT = 4096 };

// A conversion, such as %-12s. Both are at the format's end if it has no more.
typedef struct {
  const char *start, *end;
} conversion;

static conversion next_conversion(const char *from) {
  const char *start = from + strcspn(from, "%");
  const char *letter = start + (*start != '\0');
  letter += strspn(letter, "-+ #0123456789.*hljzt");
  return (conversion){start, letter + (*letter != '\0')};
}

static size_t leading_space(const char *words) {
  return strspn(words, " \n");
}

static size_t length_before_trailing_space(const char *words) {
  size_t length = strlen(words);
  while (length > 0 && strchr(" \n", words[length - 1]))
    length--;
  return length;
}

static void add_with_blanks(const char *format, text *out) {
  for (int number = 1; *format; number++) {
    conversion next = next_conversion(format);
    text_add_bytes(out, format, (size_t)(next.start - format));
    if (*next.start)
      text_format(out, "{%d}", number);
    format = next.end;
  }
}

static void add_trimmed(const char *words, text *out) {
  words += leading_space(words);
  text_add_bytes(out, words, length_before_trailing_space(words));
}

void add_format_key(const char *format, text *out) {
  text blanked = {0};
  add_with_blanks(format, &blanked);
  add_trimmed(text_string(&blanked), out);
  text_free(&blanked);
}

// Keeps the space round the words. Adds them as they are if it has no entry.
static void add_translated(const char *words, text *out) {
  text key = {0};
  add_trimmed(words, &key);
  const char *chinese = translated(text_string(&key));
  size_t before = leading_space(words);
  text_add_bytes(out, words, before);
  text_add(out, chinese ? chinese : text_string(&key));
  text_add(out, words + before + key.length);
  text_free(&key);
}

// Prints the format up to `end`, and returns how long that is. The difference
// between two such prints is one argument, whatever its type.
__attribute__((format(printf, 2, 0))) static size_t
print_up_to(char *printed, const char *format, const char *end,
            va_list arguments) {
  char *part = strndup(format, (size_t)(end - format));
  va_list copy;
  va_copy(copy, arguments);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
  vsnprintf(printed, LONGEST_PRINT, part ? part : "", copy);
#pragma GCC diagnostic pop
  va_end(copy);
  free(part);
  return strlen(printed);
}

// printf pads by bytes, so a string that has a width is padded again.
static void add_string(const char *printed, int width, text *out) {
  text trimmed = {0}, words = {0};
  add_trimmed(printed, &trimmed);
  add_translated(width ? text_string(&trimmed) : printed, &words);
  int spare = abs(width) - columns_of(text_string(&words), words.length);
  int padding = spare > 0 ? spare : 0;
  text_format(out, "%*s%s%*s", width > 0 ? padding : 0, "", text_string(&words),
              width < 0 ? padding : 0, "");
  text_free(&trimmed);
  text_free(&words);
}

__attribute__((format(printf, 2, 0))) static void
add_argument(text *out, const char *format, long number, va_list arguments) {
  conversion wanted = next_conversion(format);
  while (--number > 0)
    wanted = next_conversion(wanted.end);
  char printed[LONGEST_PRINT];
  size_t before = print_up_to(printed, format, wanted.start, arguments);
  print_up_to(printed, format, wanted.end, arguments);
  if (*wanted.start && wanted.end[-1] == 's')
    add_string(printed + before, (int)strtol(wanted.start + 1, NULL, 10), out);
  else
    text_add(out, printed + before);
}

void translate_format(text *out, const char *format, va_list arguments) {
  text blanked = {0}, wording = {0};
  add_with_blanks(format, &blanked);
  add_translated(text_string(&blanked), &wording);
  for (const char *at = text_string(&wording); *at; at++) {
    char *end = NULL;
    long number = *at == '{' ? strtol(at + 1, &end, 10) : 0;
    if (number > 0 && *end == '}') {
      add_argument(out, format, number, arguments);
      at = end;
    } else {
      text_add_bytes(out, at, 1);
    }
  }
  text_free(&blanked);
  text_free(&wording);
}
