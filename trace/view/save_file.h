#ifndef TRACE_SAVE_FILE_H
#define TRACE_SAVE_FILE_H

#include <stdbool.h>

#include "support/text.h"

// Returns false with the cause in `error`.
bool save_file(const char *path, const text *contents, text *error);

// Words errno as the reason why `path` cannot be written, and returns false.
bool cannot_write(const char *path, text *error);

#endif
