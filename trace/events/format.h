// How events are spelt in a file: what its writer and its reader share.
#ifndef TRACE_EVENT_FORMAT_H
#define TRACE_EVENT_FORMAT_H

#include <stddef.h>

#include "events/event.h"

// The first fields are numbers of things that an earlier event introduced.
enum {
  FIELD_POOL,
  FIELD_THREAD,
  FIELD_TASK,
  FIELD_PLACE,
  FIELD_OTHER_THREAD,
  FIELD_OTHER_TASK,
  FIELD_CAPACITY,
  FIELD_PERIOD,
};

typedef struct {
  const char *name;
  size_t offset; // In an event.
  int64_t least, most;
  const char *const *words; // For its values from 0, if they are not numbers.
} event_field;

typedef struct {
  const char *word;
  unsigned needs; // A bit for each of the fields above that may not be 0.
} event_spelling;

// The fields end with one that has no name.
extern const event_field event_fields[];
extern const event_spelling event_spellings[EVENT_KIND_COUNT];

static inline int64_t field_value(const event *from, const event_field *field) {
  return *(const int64_t *)(const void *)((const char *)from + field->offset);
}

static inline int64_t *field_in(event *within, const event_field *field) {
  return (int64_t *)(void *)((char *)within + field->offset);
}

#endif
