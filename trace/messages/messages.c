#include "messages/messages.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/memory.h"

typedef struct {
  const char *key, *wording;
} entry;

typedef struct {
  const char *language;
  unsigned char *source; // Cut into keys and wordings, in place, on first use.
  LIST(entry) entries;
} catalogue;

static unsigned char english_source[] = {
#include "messages_en.inc"
    0};
static unsigned char chinese_source[] = {
#include "messages_zh.inc"
    0};

static catalogue english = {.language = "en", .source = english_source};
static catalogue chinese = {.language = "zh", .source = chinese_source};
static catalogue *chosen;

static bool is_named(const catalogue *book, const char *name) {
  return strcspn(name, "_-.") == 2 && strncmp(name, book->language, 2) == 0;
}

bool choose_language(const char *name) {
  catalogue *named = is_named(&chinese, name) ? &chinese : &english;
  if (!is_named(named, name))
    return false;
  chosen = named;
  return true;
}

static const char *locale_name(void) {
  const char *variables[] = {"STPE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"};
  for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
    const char *value = getenv(variables[i]);
    if (value && *value)
      return value;
  }
  return "";
}

static catalogue *chosen_catalogue(void) {
  if (!chosen && !choose_language(locale_name()))
    chosen = &english;
  return chosen;
}

const char *chosen_language(void) {
  return chosen_catalogue()->language;
}

static int by_key(const void *left, const void *right) {
  return strcmp(((const entry *)left)->key, ((const entry *)right)->key);
}

static void break_lines(char *wording) {
  for (char *mark; (mark = strstr(wording, "\\n")); wording = mark) {
    *mark = '\n';
    memmove(mark + 1, mark + 2, strlen(mark + 1));
  }
}

static void read_once(catalogue *book) {
  if (book->entries.count)
    return;
  char *source = (char *)book->source, *rest;
  for (char *line = strtok_r(source, "\n", &rest); line;
       line = strtok_r(NULL, "\n", &rest)) {
    char *equals = strstr(line, " = ");
    if (line[0] == '#' || !equals)
      continue;
    line[strcspn(line, " ")] = '\0';
    break_lines(equals + 3);
    LIST_PUSH(book->entries, (entry){line, equals + 3});
  }
  qsort(book->entries.items, book->entries.count, sizeof(entry), by_key);
}

static _Noreturn void report_gap(const char *key, const char *what) {
  fprintf(stderr, "stpe: internal error: the message %s %s\n", key, what);
  abort();
}

const char *message_key(size_t index) {
  read_once(&english);
  return index < english.entries.count ? english.entries.items[index].key
                                       : NULL;
}

static const entry *look_up(catalogue *book, const char *key) {
  read_once(book);
  return bsearch(&(entry){key, NULL}, book->entries.items, book->entries.count,
                 sizeof(entry), by_key);
}

const char *message(const char *key) {
  const entry *found = look_up(chosen_catalogue(), key);
  if (!found)
    found = look_up(&english, key);
  if (!found)
    report_gap(key, "is not in the catalogue");
  return found->wording;
}

bool has_message(const char *key) {
  return look_up(&english, key) != NULL;
}

bool say_filling(text *out, const char *key, blank_filler *fill,
                 const void *context) {
  const char *rest = message(key);
  for (const char *open; (open = strchr(rest, '{'));) {
    size_t length = strcspn(open + 1, "}");
    char blank[32];
    snprintf(blank, sizeof blank, "%.*s", (int)length, open + 1);
    text_add_bytes(out, rest, (size_t)(open - rest));
    if (!open[length + 1] || !fill(blank, out, context))
      return false;
    rest = open + length + 2;
  }
  text_add(out, rest);
  return true;
}

const char *value_in(const char *const *pairs, const char *name) {
  for (; pairs[0] && pairs[1]; pairs += 2)
    if (strcmp(pairs[0], name) == 0)
      return pairs[1];
  return NULL;
}

static bool fill_from_pairs(const char *blank, text *out, const void *pairs) {
  const char *value = value_in(pairs, blank);
  if (value)
    text_add(out, value);
  return value != NULL;
}

void say(text *out, const char *const *key_and_pairs) {
  if (!say_filling(out, key_and_pairs[0], fill_from_pairs, key_and_pairs + 1))
    report_gap(key_and_pairs[0], "has a blank that nothing fills");
}
