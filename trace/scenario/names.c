#include "scenario/names.h"

#include <stdint.h>
#include <string.h>

#include "support/hash.h"
#include "support/memory.h"

name_table name_table_for(size_t most_names) {
  size_t size = 2 * most_names + 1;
  return (name_table){allocate(size, sizeof(name_slot)), size};
}

name_slot *slot_for(const name_table *table, const char *name) {
  size_t at = hash_string(EMPTY_HASH, name) % table->size;
  while (table->slots[at].name && strcmp(table->slots[at].name, name) != 0)
    at = (at + 1) % table->size;
  return &table->slots[at];
}
