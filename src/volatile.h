// Java's volatile fields and compareAndSet, on C's atomics.
//
// Each also tells any tool that is watching. The simulator learns that another
// thread may get in just here. ThreadSanitizer, which cannot see into a library
// built without it, learns that a write happens-before the read that sees it.
#ifndef STPE_VOLATILE_H
#define STPE_VOLATILE_H

#include "platform.h"

static inline void stpe_switch_point(void) {
#ifndef STPE_NO_TRACE
  if (stpe_host->switch_point)
    stpe_host->switch_point();
#endif
}

#define STPE_SELDOM(condition) __builtin_expect(!!(condition), false)

static inline void stpe_before_write(void *field) {
  if (STPE_SELDOM(stpe_host->before_write))
    stpe_host->before_write(field);
}

static inline void stpe_after_read(const void *field) {
  if (STPE_SELDOM(stpe_host->after_read))
    stpe_host->after_read((void *)field);
}

// The value of `access`, which reads `field`.
#define STPE_READ(field, access)                                               \
  __extension__({                                                              \
    __auto_type value_ = (access);                                             \
    stpe_after_read(field);                                                    \
    value_;                                                                    \
  })
#define STPE_WRITE(field, access) (stpe_before_write(field), access)
#define STPE_UPDATE(field, access) STPE_WRITE(field, STPE_READ(field, access))

#define volatile_read(field)                                                   \
  (stpe_switch_point(), STPE_READ(field, atomic_load(field)))
#define volatile_write(field, value)                                           \
  (stpe_switch_point(), STPE_WRITE(field, atomic_store(field, value)))
#define set_release(field, value)                                              \
  (stpe_switch_point(),                                                        \
   STPE_WRITE(field,                                                           \
              atomic_store_explicit(field, value, memory_order_release)))
#define get_and_set(field, value)                                              \
  (stpe_switch_point(), STPE_UPDATE(field, atomic_exchange(field, value)))
#define get_and_add(field, delta)                                              \
  (stpe_switch_point(), STPE_UPDATE(field, atomic_fetch_add(field, delta)))

static inline bool compare_and_set(atomic_int *field, int expected, int value) {
  stpe_switch_point();
  return STPE_UPDATE(field,
                     atomic_compare_exchange_strong(field, &expected, value));
}

// For a field of any type. On failure it leaves what it found in `*expected`.
#define compare_and_exchange(field, expected, value)                           \
  (stpe_switch_point(),                                                        \
   STPE_UPDATE(field, atomic_compare_exchange_strong(field, expected, value)))

// Returns whether it was the last. That one is left in the count, so a second
// release frees again, and the allocator reports it. After any other, the count
// may be freed at once, so no tool may look at it.
#define drop_reference(count)                                                  \
  (STPE_WRITE(count, *(count) == 1 || --*(count) == 0) &&                      \
   STPE_READ(count, true))

// For a field that a lock orders, but that is also glanced at without it.
#define relaxed_read(field) atomic_load_explicit(field, memory_order_relaxed)
#define relaxed_write(field, value)                                            \
  atomic_store_explicit(field, value, memory_order_relaxed)

#endif
