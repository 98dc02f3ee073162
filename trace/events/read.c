#include "events/event_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "events/format.h"
#include "messages/error_text.h"
#include "messages/messages.h"
#include "support/memory.h"
#include "support/utf8.h"

enum { BLOCK_BYTES = 64 * 1024, MOST_QUOTED = 40 };

static const char SPACES[] = " \t\r";

typedef struct {
  FILE *file;
  const char *name;
  text *report;

  char block[BLOCK_BYTES];
  span unread;
  text line;
  int64_t line_number;
  bool line_is_whole; // A newline ended it.
  char *rest;         // Of the line, which is cut into words in place.

  int64_t introduced[FIELD_PLACE + 1];
  event latest;
  const char *texts[MOST_TEXTS + 1];
} reader;

// Returns false. `word` comes from the file, and so is shortened.
static bool refuse(reader *self, const char *key, const char *word,
                   int64_t number) {
  char start[MOST_QUOTED];
  snprintf(start, sizeof start, "%s", word);
  text quoted = {0};
  text_add_printable(&quoted, start);
  text_clear(self->report);
  text_format(self->report, "%s:%s: ", self->name,
              decimal(self->line_number).text);
  SAY(self->report, key, "word", text_string(&quoted), "number",
      decimal(number).text);
  text_free(&quoted);
  return false;
}

// ---- Lines and words

// Stops early in a line that is too long. Returns false at the end of the file.
static bool next_line(reader *self) {
  text_clear(&self->line);
  self->line_is_whole = false;
  while (!self->line_is_whole && self->line.length <= MOST_LINE_BYTES) {
    span *unread = &self->unread;
    if (unread->at == unread->end)
      *unread =
          (span){self->block,
                 self->block + fread(self->block, 1, BLOCK_BYTES, self->file)};
    size_t left = (size_t)(unread->end - unread->at);
    if (left == 0)
      break;
    const char *newline = memchr(unread->at, '\n', left);
    text_add_bytes(&self->line, unread->at,
                   newline ? (size_t)(newline - unread->at) : left);
    unread->at = newline ? newline + 1 : unread->end;
    self->line_is_whole = newline != NULL;
  }
  self->rest = self->line.bytes;
  bool found = self->line_is_whole || self->line.length;
  self->line_number += found;
  return found;
}

static char next_character(reader *self) {
  self->rest += strspn(self->rest, SPACES);
  return *self->rest;
}

static char *next_word(reader *self) {
  next_character(self);
  char *word = self->rest;
  self->rest += strcspn(word, SPACES);
  if (*self->rest)
    *self->rest++ = '\0';
  return word;
}

static bool parse_number(const char *word, int64_t *number) {
  char *end;
  errno = 0;
  *number = strtoll(word, &end, 10);
  return *word && !*end && !errno;
}

// A file has millions of words, and most comparisons end at the first letter.
static bool is_same_word(const char *one, const char *other) {
  return *one == *other && strcmp(one, other) == 0;
}

// ---- The parts of an event

static bool read_time(reader *self, event *made) {
  const char *word = next_word(self);
  if (!parse_number(word, &made->time))
    return refuse(self, "events.no-time", word, 0);
  return made->time >= self->latest.time ||
         refuse(self, "events.backwards", word, self->latest.time);
}

static bool read_kind(reader *self, event *made) {
  const char *word = next_word(self);
  for (made->kind = 0; made->kind < EVENT_KIND_COUNT; made->kind++)
    if (is_same_word(event_spellings[made->kind].word, word))
      return true;
  return refuse(self, "events.unknown-kind", word, 0);
}

static bool parse_value(const event_field *field, const char *word,
                        int64_t *value) {
  if (!field->words)
    return parse_number(word, value) && *value >= field->least;
  for (*value = 0; field->words[*value]; ++*value)
    if (strcmp(field->words[*value], word) == 0)
      return true;
  return false;
}

static bool read_field(reader *self, event *made) {
  const char *word = next_word(self);
  size_t length = strcspn(word, "=");
  const event_field *field = event_fields;
  while (field->name &&
         (*field->name != *word || strncmp(field->name, word, length) != 0 ||
          field->name[length]))
    field++;
  if (!field->name || !word[length])
    return refuse(self, "events.unknown-field", word, 0);
  int64_t *value = field_in(made, field);
  if (*value)
    return refuse(self, "events.twice", field->name, 0);
  if (!parse_value(field, word + length + 1, value))
    return refuse(self, "events.bad-value", word, 0);
  return field->words || *value <= field->most ||
         refuse(self, "events.too-large", word, field->most);
}

// A backslash stands before a quotation mark or another backslash.
static bool read_text(reader *self, const char **found) {
  char *from = self->rest + 1, *to = from;
  *found = from;
  for (; *from != '"'; from++) {
    from += *from == '\\' && (from[1] == '"' || from[1] == '\\');
    if (!*from)
      return refuse(self, "events.open-text", "", 0);
    *to++ = *from;
  }
  *to = '\0';
  self->rest = from + 1;
  return true;
}

static bool read_fields_and_texts(reader *self, event *made) {
  int count = 0;
  for (char next; (next = next_character(self));) {
    if (next == '"' && count == MOST_TEXTS)
      return refuse(self, "events.many-texts", "", MOST_TEXTS);
    if (next == '"' ? !read_text(self, &self->texts[count++])
                    : !read_field(self, made))
      return false;
  }
  self->texts[count] = NULL;
  return true;
}

static bool check_fields(reader *self, const event *made) {
  static const struct {
    int counted_in;
    event_kind introduced_by;
  } names[] = {
      [FIELD_POOL] = {FIELD_POOL, EVENT_POOL},
      [FIELD_THREAD] = {FIELD_THREAD, EVENT_THREAD},
      [FIELD_TASK] = {FIELD_TASK, EVENT_TASK},
      [FIELD_PLACE] = {FIELD_PLACE, EVENT_PLACE},
      [FIELD_OTHER_THREAD] = {FIELD_THREAD, EVENT_KIND_COUNT},
      [FIELD_OTHER_TASK] = {FIELD_TASK, EVENT_KIND_COUNT},
  };
  for (int k = 0; k <= FIELD_PERIOD; k++) {
    const event_field *field = &event_fields[k];
    int64_t value = field_value(made, field);
    if (event_spellings[made->kind].needs >> k & 1 && value <= 0)
      return refuse(self, "events.missing-field", field->name, 0);
    if (k > FIELD_OTHER_TASK)
      continue;
    int64_t *count = &self->introduced[names[k].counted_in];
    *count += made->kind == names[k].introduced_by && value == *count + 1;
    if (value > *count)
      return refuse(self, "events.not-introduced", field->name, value);
  }
  return true;
}

static bool read_event(reader *self) {
  event made = {0};
  if (self->latest.kind == EVENT_END)
    return refuse(self, "events.after-end", "", 0);
  if (!read_time(self, &made) || !read_kind(self, &made) ||
      !read_fields_and_texts(self, &made) || !check_fields(self, &made))
    return false;
  self->latest = made;
  return true;
}

// ---- The file

static bool read_heading(reader *self) {
  static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
  if (!next_line(self)) {
    self->line_number = 1;
    return refuse(self, "events.empty", "", 0);
  }
  if (strlen(self->rest) < self->line.length)
    return refuse(self, "events.not-text", "", 0);
  if (strncmp(self->rest, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
    self->rest += strlen(BYTE_ORDER_MARK);
  int64_t version;
  if (strcmp(next_word(self), EVENTS_HEADING) != 0 ||
      !parse_number(next_word(self), &version) || version < 1)
    return refuse(self, "events.no-heading", EVENTS_HEADING, EVENTS_VERSION);
  if (version > EVENTS_VERSION)
    return refuse(self, "events.newer", decimal(version).text, EVENTS_VERSION);
  return !next_character(self) || refuse(self, "events.long-heading", "", 0);
}

// A last line with no newline may have lost digits, so only `end` is believed.
static bool read_lines(reader *self, event_sink *sink, void *context) {
  while (next_line(self)) {
    if (self->line.length > MOST_LINE_BYTES)
      return refuse(self, "events.long-line", "", MOST_LINE_BYTES);
    bool may_be_cut = !self->line_is_whole && self->latest.kind != EVENT_END;
    if (strlen(self->rest) < self->line.length)
      return may_be_cut || refuse(self, "events.not-text", "", 0);
    char first = next_character(self);
    if (!first || first == '#')
      continue;
    if (!read_event(self))
      return may_be_cut;
    if (!may_be_cut || self->latest.kind == EVENT_END)
      sink(&self->latest, self->texts, context);
  }
  return true;
}

events_ending read_events(FILE *file, const char *name, event_sink *sink,
                          void *context, text *report) {
  reader *self = allocate(1, sizeof *self);
  self->file = file;
  self->name = name;
  self->report = report;
  bool readable = read_heading(self) && read_lines(self, sink, context);
  if (ferror(file))
    readable = refuse(self, "events.cannot-read", error_text(errno), 0);
  events_ending ending = readable ? EVENTS_WHOLE : EVENTS_REFUSED;
  if (readable && self->latest.kind != EVENT_END) {
    refuse(self, "events.cut-short", "", 0);
    ending = EVENTS_CUT_SHORT;
  }
  text_free(&self->line);
  free(self);
  return ending;
}
