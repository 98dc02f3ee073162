// Events as a file: a heading with a version, and then a line for each.
//
//   %stpe-events 1
//   0 thread thread=1 "main"
//   250000000 run pool=1 thread=2 task=1 place=9 due=250000000
//   400000000 end
#ifndef TRACE_EVENT_FILE_H
#define TRACE_EVENT_FILE_H

#include <stdio.h>

#include "events/event.h"
#include "support/text.h"

// No scenario can begin with its first character.
#define EVENTS_HEADING "%stpe-events"

enum {
  EVENTS_VERSION = 1,
  // What a reader takes.
  MOST_POOLS = 100000,
  MOST_THREADS = 1000000,
  MOST_TASKS_IN_FILE = 10000000,
  MOST_PLACES = 100000,
  MOST_LINE_BYTES = 64 * 1024 * 1024,
};

void write_events_heading(text *out);
void write_event(const event *happened, event_texts texts, text *out);
// An event_sink whose context is a text, in which it builds up a whole file.
void add_event_to_text(const event *happened, event_texts texts, void *file);

typedef enum { EVENTS_WHOLE, EVENTS_CUT_SHORT, EVENTS_REFUSED } events_ending;

// Hands `sink` each event up to the first that is at fault. Every number that
// it gets is in range, and names something that has been introduced. Unless the
// file is whole, `report` says why, as "NAME:LINE: cause".
events_ending read_events(FILE *file, const char *name, event_sink *sink,
                          void *context, text *report);

#endif
