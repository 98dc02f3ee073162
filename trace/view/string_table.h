// Numbers strings in the order of their arrival, and keeps each once.
#ifndef TRACE_STRING_TABLE_H
#define TRACE_STRING_TABLE_H

#include <stdbool.h>
#include <string.h>

#include "support/index_map.h"
#include "support/memory.h"

// All zeros is an empty table.
typedef struct {
  LIST(char *) entries;
  index_map by_hash;
} string_table;

// Adds a copy of `string` if it is new.
size_t string_number(string_table *table, const char *string);
const char *string_at(const string_table *table, size_t number);
void string_table_free(string_table *table);

static inline bool starts_with(const char *string, const char *prefix) {
  return strncmp(string, prefix, strlen(prefix)) == 0;
}

#endif
