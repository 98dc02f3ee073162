#include "events/event_file.h"

#include <string.h>

#include "events/format.h"
#include "support/utf8.h"

void write_events_heading(text *out) {
  text_format(out, "%s %d\n", EVENTS_HEADING, EVENTS_VERSION);
}

static void write_quoted(const char *string, text *out) {
  text printable = {0};
  text_add_printable(&printable, string);
  text_add(out, " \"");
  for (const char *c = text_string(&printable); *c; c++) {
    if (*c == '"' || *c == '\\')
      text_add(out, "\\");
    text_add_bytes(out, c, 1);
  }
  text_add(out, "\"");
  text_free(&printable);
}

void write_event(const event *happened, event_texts texts, text *out) {
  text_add(out, decimal(happened->time).text);
  text_add(out, " ");
  text_add(out, event_spellings[happened->kind].word);
  for (const event_field *field = event_fields; field->name; field++) {
    int64_t value = field_value(happened, field);
    if (!value)
      continue;
    text_add(out, " ");
    text_add(out, field->name);
    text_add(out, "=");
    text_add(out, field->words ? field->words[value] : decimal(value).text);
  }
  for (; *texts; texts++)
    write_quoted(*texts, out);
  text_add(out, "\n");
}

void add_event_to_text(const event *happened, event_texts texts, void *file) {
  text *out = file;
  if (out->length == 0)
    write_events_heading(out);
  write_event(happened, texts, out);
}
