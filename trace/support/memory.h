// Memory for the tools. Unlike the library, they give up when it runs out.
#ifndef TRACE_MEMORY_H
#define TRACE_MEMORY_H

#include <stddef.h>

// Zeroed room for `count` items. The caller frees it.
void *allocate(size_t count, size_t size);
_Noreturn void out_of_memory(void);
char *copy_string(const char *string);

// Returns `items`, moved if need be so that it has room for `needed` of them.
void *reserve(void *items, size_t *capacity, size_t needed, size_t size);

// A growing array. All zeros is an empty one; free `items` when done.
#define LIST(type)                                                             \
  struct {                                                                     \
    type *items;                                                               \
    size_t count, capacity;                                                    \
  }

#define LIST_PUSH(list, ...)                                                   \
  do {                                                                         \
    (list).items = reserve((list).items, &(list).capacity, (list).count + 1,   \
                           sizeof *(list).items);                              \
    (list).items[(list).count] = (__VA_ARGS__);                                \
    (list).count++;                                                            \
  } while (0)

#endif
