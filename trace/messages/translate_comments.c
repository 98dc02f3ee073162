// Finds the comments of a file, and writes their translations in their place.
#include <ctype.h>
#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "messages/translation.h"
#include "support/memory.h"

// A break after punctuation is worth a line this many columns out of balance.
enum { PAUSE_BONUS = 14, WIDEST_LINE = 76 };

typedef struct {
  const char *start, *end;
  const char *marker, *words; // NULL if it has no comment.
} source_line;

typedef struct {
  const char *marker;
  bool is_patch;
} syntax;

static const char *find_marker(source_line line, const char *marker) {
  char quote = 0;
  bool has_strings = *marker == '/';
  for (const char *at = line.start; at < line.end; at++) {
    if (quote && *at == '\\')
      at++;
    else if (quote && *at == quote)
      quote = 0;
    else if (!quote && has_strings && (*at == '"' || *at == '\''))
      quote = *at;
    else if (!quote && strncmp(at, marker, strlen(marker)) == 0)
      return at;
  }
  return NULL;
}

static source_line read_line(const char *start, syntax language) {
  source_line line = {.start = start, .end = start + strcspn(start, "\r\n")};
  if (!language.is_patch || *start == '+')
    line.marker = find_marker(line, language.marker);
  if (line.marker) {
    line.words = line.marker + strlen(language.marker);
    line.words += strspn(line.words, " ");
  }
  return line;
}

static const char *after(source_line line) {
  const char *newline = strchr(line.end, '\n');
  return newline ? newline + 1 : line.end + strlen(line.end);
}

// A line that is indented after its marker is part of a table or a diagram.
static bool is_prose(source_line line) {
  return line.words && line.words < line.end && line.words[-2] != ' ';
}

static bool continues(source_line line, source_line next) {
  return is_prose(line) && is_prose(next) &&
         next.marker == next.start + strspn(next.start, "+ ") &&
         next.marker - next.start == line.marker - line.start;
}

// "Java: Timer.cancel. Why..." keeps its first sentence in every language.
static size_t twin_length(const char *comment) {
  if (strncmp(comment, "Java: ", strlen("Java: ")) != 0)
    return 0;
  const char *stop = strstr(comment, ". ");
  return stop ? (size_t)(stop - comment) + strlen(". ") : strlen(comment);
}

static bool has_a_word(const char *words) {
  for (; *words; words++)
    if (islower((unsigned char)words[0]) && islower((unsigned char)words[1]))
      return true;
  return false;
}

// Whether `at` starts with one of `marks`, which are three bytes each.
static bool is_one_of(const char *at, const char *marks) {
  for (; *marks; marks += 3)
    if (strncmp(at, marks, 3) == 0)
      return true;
  return false;
}

// How well a line may end before `at`. Less is better, and INT_MAX is never.
static int break_cost(const char *words, const char *at, int wanted) {
  static const char pauses[] = "，。：；？";
  bool after_wide = at - words >= 3 && columns_of(at - 3, 1) == 2;
  bool may_break = *at == ' ' || after_wide || columns_of(at, 1) == 2;
  int columns = columns_of(words, (size_t)(at - words));
  if (!may_break || columns > WIDEST_LINE || is_one_of(at, pauses) ||
      is_one_of(at, "、）”") || (after_wide && is_one_of(at - 3, "（")))
    return INT_MAX;
  bool after_pause = after_wide && is_one_of(at - 3, pauses);
  return abs(columns - wanted) + (after_pause ? 0 : PAUSE_BONUS);
}

// Where the first of `lines` lines of about the same width ends.
static const char *first_break(const char *words, int lines) {
  const char *end = words + strlen(words), *best = end;
  int wanted = columns_of(words, strlen(words)) / lines, least = INT_MAX;
  for (const char *at = words + 1; lines > 1 && at < end; at++) {
    int cost = break_cost(words, at, wanted);
    if (cost < least) {
      least = cost;
      best = at;
    }
  }
  return best;
}

static void add_between(const char *start, const char *end, text *out) {
  text_add_bytes(out, start, (size_t)(end - start));
}

static void write_comment(const char *words, const source_line *lines,
                          int count, text *out) {
  for (int i = 0; i < count; i++) {
    const char *end = first_break(words, count - i);
    add_between(lines[i].start, lines[i].words, out);
    add_between(words, end, out);
    add_between(lines[i].end, after(lines[i]), out);
    words = end + strspn(end, " ");
  }
}

// `lines` are those of one comment, or one line that has none.
static void translate_one(comment_translator *translator,
                          const source_line *lines, int count, int number,
                          text *out) {
  text comment = {0}, words = {0};
  for (int i = 0; i < count && lines[i].words; i++) {
    text_add(&comment, i ? " " : "");
    add_between(lines[i].words, lines[i].end, &comment);
  }
  size_t kept = twin_length(text_string(&comment));
  const char *english = text_string(&comment) + kept;
  const char *chinese =
      has_a_word(english) ? translator(english, number) : NULL;
  if (chinese && strcmp(chinese, english) != 0) {
    if (kept)
      text_format(&words, "%.*s。", (int)(kept - strlen(". ")), comment.bytes);
    text_add(&words, chinese);
    write_comment(words.bytes, lines, count, out);
  } else {
    add_between(lines[0].start, after(lines[count - 1]), out);
  }
  text_free(&comment);
  text_free(&words);
}

static syntax syntax_of(const char *path) {
  const char *ending = strrchr(path, '.') ? strrchr(path, '.') : "";
  return (syntax){.marker = strcmp(ending, ".scn") == 0 ? "#" : "//",
                  .is_patch = strcmp(ending, ".patch") == 0};
}

void translate_comments_by(comment_translator *translator, const char *path,
                           const char *source, text *out) {
  syntax language = syntax_of(path);
  LIST(source_line) lines = {0};
  for (int number = 1; *source; number += (int)lines.count) {
    lines.count = 0;
    source_line line, next = read_line(source, language);
    do {
      line = next;
      LIST_PUSH(lines, line);
      source = after(line);
      next = read_line(source, language);
    } while (continues(line, next));
    translate_one(translator, lines.items, (int)lines.count, number, out);
  }
  free(lines.items);
}

static const char *from_catalogue(const char *english, int line) {
  (void)line;
  return translated(english);
}

void translate_comments(const char *path, const char *source, text *out) {
  translate_comments_by(from_catalogue, path, source, out);
}
