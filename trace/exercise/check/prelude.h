// What stands between a module and a reader's answer, for the answer to use.
// Its names share a file with the reader's, so it has few, and all start alike.
#ifndef EXERCISE_PRELUDE_H
#define EXERCISE_PRELUDE_H

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "exercise/check/answer.h"
#include "hooks.h"
#include "nano_time.h"

// The simulator counts these, and so can tell of a leak.
#define malloc(size) stpe_allocate(size)
#define calloc(count, size) answer_calloc(count, size)
#define realloc(memory, size) stpe_host->reallocate(memory, size)
#define free(memory) stpe_free(memory)

static inline void *answer_calloc(size_t count, size_t size) {
  void *memory = stpe_allocate(count * size);
  return memory ? memset(memory, 0, count * size) : NULL;
}

// The library had this at its first release, so stored work may call it.
static inline bool stpe_has_come(stpe_nanos time) {
  return stpe_time_until(time) <= 0;
}

#define not_written_yet() answer_not_written(__func__)

// source/marks.c puts this before each statement.
#define ANSWER_LINE answer_reaches(__LINE__)

// Tells the checks when a call begins and ends, and has the call's value.
#define FOLLOW_CALL(callee, ...)                                               \
  __extension__({                                                              \
    answer_call answer_call_ __attribute__((cleanup(answer_call_ends))) = {    \
        #callee, __func__, __LINE__, NULL};                                    \
    answer_call_begins(&answer_call_);                                         \
    (callee)(__VA_ARGS__);                                                     \
  })

#endif
