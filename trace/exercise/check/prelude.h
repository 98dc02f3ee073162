// What stands between a module and a reader's answer, for the answer to use.
#ifndef EXERCISE_PRELUDE_H
#define EXERCISE_PRELUDE_H

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "exercise/check/answer.h"
#include "hooks.h"
#include "nano_time.h"

#define not_written_yet() answer_not_written(__func__)

// The library had this at its first release, so stored work may call it.
static inline bool stpe_has_come(stpe_nanos time) {
  return stpe_time_until(time) <= 0;
}

// ---- Memory comes from the simulator, which can then tell of a leak.

static inline void *answer_malloc(int64_t size) {
  return answer_realloc(NULL, size);
}

static inline void *answer_calloc(size_t count, size_t size) {
  void *memory = answer_malloc((int64_t)(count * size));
  return memory ? memset(memory, 0, count * size) : NULL;
}

static inline char *answer_strdup(const char *string) {
  char *copy = answer_malloc((int64_t)strlen(string) + 1);
  return copy ? memcpy(copy, string, strlen(string) + 1) : NULL;
}

// With no brackets, so that `.release = free` means the same `free`.
#define malloc answer_malloc
#define calloc answer_calloc
#define realloc answer_realloc
#define strdup answer_strdup
#define free answer_free
#define abort() answer_aborts()
#define exit(status) answer_aborts()

// ---- Each access of the answer's is a switch point already: see accesses.c.
// A second one beside it would only double the search.

static inline bool answer_compare_and_set(atomic_int *field, int expected,
                                          int value) {
  return atomic_compare_exchange_strong(field, &expected, value);
}

#define stpe_switch_point() ((void)0)
#define compare_and_set answer_compare_and_set

#endif
