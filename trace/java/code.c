// Small pieces of Java: literals, identifiers, times, and the layout.
#include <ctype.h>
#include <stdarg.h>
#include <string.h>

#include "java/writer.h"
#include "support/utf8.h"

enum { WIDEST_LINE = 80, INDENT = 2, CONTINUATION = 4 };

const char *code_from(java_writer *self, text *piece) {
  LIST_PUSH(self->pieces, copy_string(text_string(piece)));
  text_free(piece);
  return self->pieces.items[self->pieces.count - 1];
}

const char *code(java_writer *self, const char *format, ...) {
  text piece = {0};
  va_list values;
  va_start(values, format);
  text_format_list(&piece, format, values);
  va_end(values);
  return code_from(self, &piece);
}

// ---- Names

// javac reads a \u before anything else, so a line break must not be one.
static void add_escaped(text *out, int32_t character) {
  if (character == '"' || character == '\\')
    text_format(out, "\\%c", character);
  else if (character < ' ' || character == 0x7F)
    text_format(out, "\\%03o", character);
  else if (character < 0x80)
    text_format(out, "%c", character);
  else if (character < 0x10000)
    text_format(out, "\\u%04x", character);
  else
    text_format(out, "\\u%04x\\u%04x", 0xD7C0 + (character >> 10),
                0xDC00 + (character & 0x3FF));
}

const char *literal(java_writer *self, const char *words) {
  text out = {0};
  text_add(&out, "\"");
  span rest = span_of(words);
  for (int32_t character; (character = take_character(&rest)) >= 0;)
    add_escaped(&out, character);
  text_add(&out, "\"");
  return code_from(self, &out);
}

static bool is_reserved(java_writer *self, const char *identifier) {
  static const char java_words[] =
      " abstract assert boolean break byte case catch char class const continue"
      " default do double else enum extends false final finally float for goto"
      " if implements import instanceof int interface long native new null"
      " package private protected public return short static strictfp super"
      " switch synchronized this throw throws transient true try void volatile"
      " while yield ";
  static const char our_words[] =
      " args e each full i inThread left member number overall pool"
      " run self timer turn ";
  const char *word = code(self, " %s ", identifier);
  return strstr(java_words, word) || strstr(our_words, word);
}

static bool is_taken(const java_writer *self, const char *identifier) {
  for (size_t i = 0; i < self->identifiers.count; i++)
    if (strcmp(self->identifiers.items[i], identifier) == 0)
      return true;
  return false;
}

static const char *camel_case(java_writer *self, const char *words) {
  text out = {0};
  bool begins_word = false;
  for (const char *at = words; *at; at++) {
    int byte = (unsigned char)*at;
    bool is_kept = byte < 0x80 && isalnum(byte);
    if (is_kept && !out.length && isdigit(byte))
      text_add(&out, "task");
    if (is_kept)
      text_format(&out, "%c",
                  !out.length   ? tolower(byte)
                  : begins_word ? toupper(byte)
                                : byte);
    begins_word = !is_kept;
  }
  return out.length ? code_from(self, &out) : "future";
}

const char *new_identifier(java_writer *self, const char *words) {
  const char *stem = camel_case(self, words);
  if (is_reserved(self, stem))
    stem = code(self, "%sTask", stem);
  const char *identifier = stem;
  for (int n = 2; is_taken(self, identifier); n++)
    identifier = code(self, "%s%d", stem, n);
  LIST_PUSH(self->identifiers, identifier);
  return identifier;
}

// ---- Numbers

const char *number(java_writer *self, int64_t value) {
  if (value == INT64_MAX)
    return "Long.MAX_VALUE";
  bool is_long = value > INT32_MAX || value < INT32_MIN;
  return code(self, "%s%s", decimal(value).text, is_long ? "L" : "");
}

time_unit unit_for(int64_t first, int64_t second, int64_t third) {
  static const time_unit units[] = {
      {"DAYS", 86400000000000},  {"HOURS", 3600000000000},
      {"MINUTES", 60000000000},  {"SECONDS", 1000000000},
      {"MILLISECONDS", 1000000}, {"MICROSECONDS", 1000},
      {"NANOSECONDS", 1}};
  if (!first && !second && !third)
    first = MILLISECOND;
  const time_unit *unit = units;
  while (first % unit->nanos || second % unit->nanos || third % unit->nanos)
    unit++;
  return *unit;
}

const char *time_and_unit(java_writer *self, int64_t nanos) {
  time_unit unit = unit_for(nanos, 0, 0);
  return code(self, "%s, %s", number(self, nanos / unit.nanos), unit.name);
}

const char *is_one_of(java_writer *self, const char *counter,
                      const run_numbers *runs) {
  text out = {0};
  for (size_t i = 0; i < runs->count; i++)
    text_format(&out, "%s%s == %s", i ? BREAK "|| " : "", counter,
                number(self, runs->items[i]));
  return code_from(self, &out);
}

// ---- Layout

const char *lambda_body(java_writer *self, const char *statements) {
  const char *end = strchr(statements, '\n');
  bool is_one_call = !end[1] && end[-1] == ';' &&
                     strncmp(statements, "throw ", strlen("throw ")) != 0;
  return is_one_call
             ? code(self, "%.*s", (int)(end - statements) - 1, statements)
             : code(self, "{\n%s}", statements);
}

const char *after_literal(const char *quote) {
  for (quote++; *quote != '"'; quote++)
    quote += *quote == '\\';
  return quote + 1;
}

// Of the breaks within `room`, the last of those in the fewest parentheses. If
// none is within it, the first. It is the line's end if that fits.
static const char *best_break(const char *line, int room) {
  const char *best = NULL, *at = line;
  int depth = 0, best_depth = 0;
  for (; *at != '\n'; at = *at == '"' ? after_literal(at) : at + 1) {
    depth += (*at == '(') - (*at == ')');
    bool is_break = *at == BREAK[0] || *at == JOIN[0];
    if (is_break && (!best || (at - line <= room && depth <= best_depth))) {
      best = at;
      best_depth = depth;
    }
  }
  return !best || at - line <= room ? at : best;
}

static void add_line(const char *line, int indent, text *out) {
  for (int column = *line == '\n' ? 0 : indent;; line++) {
    text_format(out, "%*s", column, "");
    for (const char *end = best_break(line, WIDEST_LINE - column); line < end;
         line++)
      if (*line != JOIN[0])
        text_add_bytes(out, *line == BREAK[0] ? " " : line, 1);
    text_add(out, "\n");
    if (*line == '\n')
      return;
    column = indent + CONTINUATION;
  }
}

// A brace in a name is inside quotes, so it never begins or ends a line.
void lay_out(const char *source, text *out) {
  int indent = 0;
  for (const char *end; (end = strchr(source, '\n')); source = end + 1) {
    if (*source == '}')
      indent -= INDENT;
    add_line(source, indent, out);
    if (end > source && end[-1] == '{')
      indent += INDENT;
  }
}
