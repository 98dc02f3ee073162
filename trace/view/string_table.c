#include "view/string_table.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

typedef struct numbered_string {
  char *string;
  size_t number;
} entry;

static int compare(const void *left, const void *right) {
  return strcmp(((const entry *)left)->string, ((const entry *)right)->string);
}

size_t string_number(string_table *table, const char *string) {
  entry **found =
      tfind(&(entry){.string = (char *)string}, &table->tree, compare);
  if (found)
    return (*found)->number;
  entry *added = allocate(1, sizeof *added);
  *added = (entry){copy_string(string), table->entries.count};
  LIST_PUSH(table->entries, added);
  tsearch(added, &table->tree, compare);
  return added->number;
}

const char *string_at(const string_table *table, size_t number) {
  return table->entries.items[number]->string;
}

void string_table_free(string_table *table) {
  for (size_t i = 0; i < table->entries.count; i++) {
    tdelete(table->entries.items[i], &table->tree, compare);
    free(table->entries.items[i]->string);
    free(table->entries.items[i]);
  }
  free(table->entries.items);
}
