#include "exercise/source/starter.h"

#include <ctype.h>
#include <string.h>

#include "exercise/source/outline.h"
#include "exercise/source/prediction.h"
#include "messages/messages.h"
#include "messages/translation.h"

typedef void function_writer(text *out, const definition *function);

static void add_span(text *out, const char *start, const char *end) {
  text_add_bytes(out, start, (size_t)(end - start));
}

static void add_whole(text *out, const definition *function) {
  add_span(out, function->comment, function->end);
}

static void add_blank(text *out, const definition *function) {
  add_span(out, function->start, function->body);
  text_add(out, "{\n  not_written_yet();\n}");
}

// The comments would give a planted bug away.
static void add_uncommented(text *out, const definition *function) {
  for (const char *line = function->start; line < function->end;) {
    const char *end = line + strcspn(line, "\n"), *code_end = line;
    while (code_end < end && strncmp(code_end, " //", 3) != 0)
      code_end++;
    if (code_end > line + strspn(line, " ") || code_end == end) {
      text_add(out, line == function->start ? "" : "\n");
      add_span(out, line, code_end);
    }
    line = end + 1;
  }
}

static void add_functions(text *out, const exercise *ex, function_writer *add) {
  text module = project_file(ex->subject);
  outline found = outline_of(text_string(&module));
  for (size_t i = 0; i < ex->functions.count; i++) {
    const definition *function = outline_find(&found, ex->functions.items[i]);
    if (!function)
      GIVE_UP("exercise.stale", "name", ex->name, "text",
              ex->functions.items[i]);
    text_add(out, i ? "\n" : "");
    add(out, function);
    text_add(out, "\n");
  }
  outline_free(&found);
  text_free(&module);
}

// Returns the end of the match, or NULL.
static const char *match(const char *at, const char *old, const char *old_end) {
  for (; old < old_end; old++) {
    if (*old == ' ' && isspace((unsigned char)*at))
      at += strspn(at, " \n");
    else if (*at++ != *old)
      return NULL;
  }
  return at;
}

static void add_replacement(text *out, const char *words) {
  for (const char *gap; (gap = strstr(words, "\\n")); words = gap + 2) {
    add_span(out, words, gap);
    text_add(out, "\n");
  }
  text_add(out, words);
}

void apply_edit(const exercise *ex, text *source, const char *edit) {
  const char *arrow = strstr(edit, " =>"), *start = text_string(source);
  for (const char *at = start; arrow && *at; at++) {
    const char *end = match(at, edit, arrow);
    if (!end)
      continue;
    const char *replacement = arrow + 3 + (arrow[3] == ' ');
    // A deletion leaves no gap to show where it was.
    while (!*replacement && at > start && isspace((unsigned char)at[-1]))
      at--;
    text edited = {0};
    add_span(&edited, start, at);
    add_replacement(&edited, replacement);
    text_add(&edited, end);
    text_free(source);
    *source = edited;
    return;
  }
  GIVE_UP("exercise.stale", "name", ex->name, "text", edit);
}

void add_prefixed(text *out, const char *prefix, const char *lines) {
  while (*lines) {
    int length = (int)strcspn(lines, "\n");
    text_format(out, "%s%s%.*s\n", prefix, length ? " " : "", length, lines);
    lines += length + (lines[length] == '\n');
  }
}

static void add_planted(text *out, const exercise *ex) {
  text code = {0};
  add_functions(&code, ex, add_uncommented);
  for (size_t i = 0; i < ex->entries.count; i++)
    if (strcmp(ex->entries.items[i].word, "plant") == 0)
      apply_edit(ex, &code, ex->entries.items[i].rest);
  text_add(out, text_string(&code));
  text_free(&code);
}

text starter_of(const exercise *ex, uint64_t seed) {
  if (ex->kind == KIND_PREDICT)
    return prediction_file(ex, seed, false);
  text preface = {0}, starter = {0};
  text_format(&preface, "%s\n\n%s\n\n", ex->title, ex->statement);
  SAY(&preface, ex->kind == KIND_BUILD ? "starter.alone" : "starter.spliced",
      "module", ex->subject, "name", ex->name);
  add_prefixed(&starter, "//", text_string(&preface));
  text_add(&starter, "\n");
  if (ex->kind == KIND_FIX)
    add_planted(&starter, ex);
  else
    add_functions(&starter, ex, add_blank);
  text_free(&preface);
  return starter;
}

// All but the first paragraph, which includes what a reader is given.
static void add_module(text *out, const exercise *ex) {
  text module = project_file(ex->subject);
  const char *gap = strstr(text_string(&module), "\n\n");
  text_add(out, gap ? gap + 2 : "");
  text_free(&module);
}

text solution_of(const exercise *ex, uint64_t seed) {
  if (ex->kind == KIND_PREDICT)
    return prediction_file(ex, seed, true);
  text english = {0}, solution = {0};
  if (ex->kind == KIND_BUILD)
    add_module(&english, ex);
  else
    add_functions(&english, ex, add_whole);
  translate_comments(ex->subject, text_string(&english), &solution);
  text_free(&english);
  return solution;
}
