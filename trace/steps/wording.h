// Puts a step into words, in the chosen language.
#ifndef TRACE_WORDING_H
#define TRACE_WORDING_H

#include "steps/recording.h"
#include "support/text.h"

// "" for NO_TASK and NOBODY.
const char *name_of_task(const recording *record, int task);
const char *name_of_thread(const recording *record, int thread);

// On a real clock, what is finer than a microsecond is left out.
short_text time_in(const recording *record, int64_t nanos);

// Its name, or else its number.
void say_pool(const recording *record, int pool, text *out);

// A note's key is good only as long as its texts are.
const char *key_of_step(const recorded_step *step);
void say_sentence(const recording *record, const recorded_step *step,
                  text *out);
// A note's texts are its brief, its key, and then names and values.
void say_note(event_texts note, text *out);
// Most steps have no brief, and add nothing.
void say_brief(const recording *record, const recorded_step *step, text *out);

#endif
