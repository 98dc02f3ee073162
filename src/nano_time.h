// Arithmetic on the monotonic clock.
//
// The clock starts anywhere and may wrap round, so a reading means nothing by
// itself. Only the difference between two readings does.
#ifndef STPE_NANO_TIME_H
#define STPE_NANO_TIME_H

#include "volatile.h"

// About 146 years: half of what a difference can hold. The other half is left
// for the time by which a task in the same heap may be overdue.
#define STPE_MAX_NANOS (INT64_MAX / 2 - 1)

#define STPE_NO_DEADLINE ((stpe_deadline){.timed = false})

// Java's long wraps round on overflow. In C only unsigned numbers may.
static inline stpe_nanos stpe_time_plus(stpe_nanos time, stpe_nanos duration) {
  return (stpe_nanos)((uint64_t)time + (uint64_t)duration);
}

// How long after `other` is `time`? Ask this, and never `time < other`.
static inline stpe_nanos stpe_time_minus(stpe_nanos time, stpe_nanos other) {
  return (stpe_nanos)((uint64_t)time - (uint64_t)other);
}

static inline stpe_nanos stpe_shorter(stpe_nanos duration, stpe_nanos other) {
  return duration < other ? duration : other;
}

static inline stpe_deadline stpe_deadline_at(stpe_nanos time) {
  return (stpe_deadline){.timed = true, .time = time};
}

// Negative once `time` has passed.
stpe_nanos stpe_time_until(stpe_nanos time);
stpe_nanos stpe_trigger_time(stpe_nanos delay);

stpe_deadline stpe_deadline_after(stpe_nanos timeout);
bool stpe_has_passed(stpe_deadline deadline);

#endif
