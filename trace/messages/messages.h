// Every sentence that a reader sees comes from the catalogue: the files in
// trace/messages/en/ and zh/, which the build embeds. A line there reads
//
//   heap.grow = grows the array from {old} to {new} slots
//
// and a line that starts with # is a comment. In a message, \n breaks the line.
#ifndef TRACE_MESSAGES_H
#define TRACE_MESSAGES_H

#include <stdbool.h>

#include "support/text.h"

// Takes "en" or "zh", or a locale such as "zh_CN.UTF-8"; false for any other.
// Until it is called, the language is that of the first of STPE_LANG, LC_ALL,
// LC_MESSAGES and LANG to be set, or else English.
bool choose_language(const char *name);
// "en" or "zh".
const char *chosen_language(void);

// A key that is not translated yet is said in English. One that English lacks
// too is a bug in stpe: it stops the program.
const char *message(const char *key);
// The English catalogue's keys, in order. NULL past the last.
const char *message_key(size_t index);

// Adds a message with its blanks filled from name and value pairs:
//   SAY(&out, "heap.grow", "old", decimal(16).text, "new", decimal(24).text);
#define SAY(out, ...) say(out, (const char *const[]){__VA_ARGS__, NULL})
void say(text *out, const char *const *key_and_pairs);

// For a key that comes from outside, and may be anything.
bool has_message(const char *key);
// What a list of names and values has for `name`, or NULL.
const char *value_in(const char *const *pairs, const char *name);
// Like say, but `fill` adds each blank's value. Stops and returns false as soon
// as that does.
typedef bool blank_filler(const char *blank, text *out, const void *context);
bool say_filling(text *out, const char *key, blank_filler *fill,
                 const void *context);

#endif
