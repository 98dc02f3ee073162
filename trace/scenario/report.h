// What a reader sees when a scenario is refused:
//
//   beat.scn:3: There is no verb `shedule`.
//       0ms shedule report
//   Did you mean `schedule`?
#ifndef TRACE_REPORT_H
#define TRACE_REPORT_H

#include "messages/messages.h"
#include "scenario/characters.h"

typedef struct {
  const char *file_name;
  span file;
  int line; // The one being judged, from 1; 0 for the file as a whole.
  text *out, *notes;
  int note_count;
} report;

// Reports a cause, given as for SAY, at the current line.
#define REPORT(error, ...)                                                     \
  report_cause(error, (const char *const[]){__VA_ARGS__, NULL})
void report_cause(report *error, const char *const *key_and_pairs);
// The same, for a check to return.
#define REFUSE(error, ...) (REPORT(error, __VA_ARGS__), false)

// Tells of something that is allowed, but probably not meant.
#define NOTE(error, ...)                                                       \
  report_note(error, (const char *const[]){__VA_ARGS__, NULL})
void report_note(report *error, const char *const *key_and_pairs);

// The search for the valid word that is nearest to a typed one.
typedef struct {
  const char *typed;
  const char *nearest; // NULL until a word comes close.
  int edits_allowed;
} suggestion;

suggestion suggestion_for(const char *typed);
void consider(suggestion *search, const char *valid);
// Adds the nearest word to the report, if there is one.
void suggest(report *error, const suggestion *search);
// Adds the keyword that `typed` is another word for, or the nearest, or else
// all of them. NULL ends the array.
void suggest_among(report *error, const char *typed, const char *const *valid);

#endif
