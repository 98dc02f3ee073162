// Reads the words and values of one line, from left to right. A function that
// returns false has reported why, unless its comment says otherwise.
#ifndef TRACE_SCANNER_H
#define TRACE_SCANNER_H

#include "scenario/report.h"
#include "support/index_map.h"

typedef struct {
  span rest; // Of the line.
  text word; // The last one read.
  report *error;
  index_map names_with_hash_mark; // By hash: see scan_name.
} scanner;

// These two only look, and report nothing. A comment ends a line too.
bool at_line_end(scanner *in);
bool skip_mark(scanner *in, char mark);

// A keyword comes back folded and a name as typed. Either may be empty, and
// is valid until the next one is read.
const char *scan_keyword(scanner *in);
const char *scan_name(scanner *in);
// The first full-width `=`, `,` or `#` in a name, or NULL.
const char *full_width_mark_in(const char *name);
// Whether some word of `rest` is a key, with its `=`.
bool holds_option(span rest);

// The place of `word` in an array that NULL ends; -1 if it is not there.
int index_of(const char *word, const char *const *words);

bool scan_choice(scanner *in, const char *const *choices, int64_t *index);
bool scan_yes_or_no(scanner *in, bool *answer);
bool scan_integer(scanner *in, int64_t least, int64_t most, int64_t *number);
bool scan_duration(scanner *in, int64_t *nanos);

#endif
