#include "nano_time.h"

// Java: TimeUnit.toNanos. A count too large to fit becomes the largest that
// does, so "a million years" stays far away instead of turning negative.
static stpe_nanos to_nanos(int64_t count, stpe_nanos unit) {
  if (count > INT64_MAX / unit)
    return INT64_MAX;
  if (count < INT64_MIN / unit)
    return INT64_MIN;
  return count * unit;
}

stpe_nanos stpe_micros(int64_t count) {
  return to_nanos(count, 1000);
}

stpe_nanos stpe_millis(int64_t count) {
  return to_nanos(count, stpe_micros(1000));
}

stpe_nanos stpe_seconds(int64_t count) {
  return to_nanos(count, stpe_millis(1000));
}

stpe_nanos stpe_minutes(int64_t count) {
  return to_nanos(count, stpe_seconds(60));
}

stpe_nanos stpe_hours(int64_t count) {
  return to_nanos(count, stpe_minutes(60));
}

stpe_nanos stpe_days(int64_t count) {
  return to_nanos(count, stpe_hours(24));
}

// Java: System.nanoTime
stpe_nanos stpe_nano_time(void) {
  return stpe_host->nano_time();
}

// Java: System.currentTimeMillis
int64_t stpe_current_time_millis(void) {
  return stpe_host->current_time_millis();
}

stpe_nanos stpe_time_until(stpe_nanos time) {
  return stpe_time_minus(time, stpe_nano_time());
}

// Java: ScheduledThreadPoolExecutor.triggerTime(long)
stpe_nanos stpe_trigger_time(stpe_nanos delay) {
  if (delay < 0)
    delay = 0;
  return stpe_time_plus(stpe_nano_time(), stpe_shorter(delay, STPE_MAX_NANOS));
}

stpe_deadline stpe_deadline_after(stpe_nanos timeout) {
  if (timeout == STPE_FOREVER)
    return STPE_NO_DEADLINE;
  return stpe_deadline_at(stpe_trigger_time(timeout));
}

bool stpe_has_passed(stpe_deadline deadline) {
  return deadline.timed && stpe_time_until(deadline.time) <= 0;
}
