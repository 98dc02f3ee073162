#include "support/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Noreturn void out_of_memory(void) {
  fputs("stpe: out of memory\n", stderr);
  exit(2);
}

static void *or_give_up(void *memory) {
  if (!memory)
    out_of_memory();
  return memory;
}

void *allocate(size_t count, size_t size) {
  return or_give_up(calloc(count ? count : 1, size));
}

char *copy_string(const char *string) {
  return or_give_up(strdup(string));
}

void *reserve(void *items, size_t *capacity, size_t needed, size_t size) {
  if (needed <= *capacity)
    return items;
  *capacity = needed > 2 * *capacity ? needed : 2 * *capacity;
  return or_give_up(realloc(items, *capacity * size));
}
