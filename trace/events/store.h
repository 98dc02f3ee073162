// Events in memory, at a sixth of a file's size, to be gone through again far
// more quickly than the file could be read.
#ifndef TRACE_EVENT_STORE_H
#define TRACE_EVENT_STORE_H

#include "events/event.h"
#include "support/text.h"

// All zeros is an empty one.
typedef struct {
  text bytes;
  int64_t latest_time;
} event_store;

void store_event(event_store *store, const event *happened, event_texts texts);
// Hands `sink` each event up to `until`, and the first after it.
void replay_events(const event_store *store, int64_t until, event_sink *sink,
                   void *context);
void event_store_free(event_store *store);

#endif
