// Source files are in English, and hold no markers. What a reader sees of them,
// comments and the demos' output, is translated from the files in zh-source/,
// where the English itself is the key:
//
//   en: {1} starts, {2}ms late
//   zh: {1} 开始，晚了 {2}ms
#ifndef TRACE_TRANSLATION_H
#define TRACE_TRANSLATION_H

#include <stdarg.h>

#include "support/text.h"

typedef struct {
  const char *english, *chinese;
} translation;

// The catalogue, sorted by its English.
const translation *all_translations(size_t *count);
// NULL in English, and for words that have no entry.
const char *translated(const char *english);

// Gives a comment's translation, or NULL to leave it. Lines count from 1.
typedef const char *comment_translator(const char *english, int line);

// Adds `source` with its comments translated, each in as many lines as it had,
// so that line numbers stay true. The path's ending tells C from a scenario,
// and from a patch, where it takes only the added lines.
void translate_comments(const char *path, const char *source, text *out);
void translate_comments_by(comment_translator *translator, const char *path,
                           const char *source, text *out);

// A printf format as the catalogue has it: with {1}, {2} and so on for the
// conversions, and no space at either end.
void add_format_key(const char *format, text *out);
// As vprintf. The format is translated, and so is each string that it prints.
__attribute__((format(printf, 2, 0))) void
translate_format(text *out, const char *format, va_list arguments);

// The columns that some UTF-8 takes. A Chinese character takes two.
int columns_of(const char *bytes, size_t length);

#endif
