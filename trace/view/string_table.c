#include "view/string_table.h"

#include <stdlib.h>

#include "support/hash.h"

// A string whose key is another's takes the next. Keys are odd, so never 0.
size_t string_number(string_table *table, const char *string) {
  uint64_t key = hash_string(EMPTY_HASH, string) | 1;
  for (int known; (known = index_map_get(&table->by_hash, key)) >= 0; key += 2)
    if (strcmp(table->entries.items[known], string) == 0)
      return (size_t)known;
  index_map_put(&table->by_hash, key, (int)table->entries.count);
  LIST_PUSH(table->entries, copy_string(string));
  return table->entries.count - 1;
}

const char *string_at(const string_table *table, size_t number) {
  return table->entries.items[number];
}

void string_table_free(string_table *table) {
  for (size_t i = 0; i < table->entries.count; i++)
    free(table->entries.items[i]);
  free((void *)table->entries.items);
  free(table->by_hash.entries);
}
