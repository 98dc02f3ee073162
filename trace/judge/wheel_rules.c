// A wheel may be late by the rest of a tick, and no more while it is idle.
#include "judge/checker.h"

static instant tick_time_of(const stpe_timeout *timeout) {
  instant length = (instant)checker.wheel->options.tick;
  instant origin = (instant)checker.wheel->origin - (instant)checker.origin;
  return origin + timeout->time + (length - timeout->time % length) % length;
}

void check_wheel_rest(stpe_nanos until) {
  const stpe_waiter *sleeper = checker.wheel->changed.waiters.first;
  int earliest = NONE;
  instant due = UINT64_MAX;
  for (int task = 0; sleeper && task < (int)checker.tasks.count; task++) {
    const stpe_timeout *timeout = checker.tasks.items[task].timeout;
    if (timeout && timeout->entry.bucket && tick_time_of(timeout) < due) {
      earliest = task;
      due = tick_time_of(timeout);
    }
  }
  if (earliest == NONE ||
      (due > (instant)sim_elapsed() && due >= (instant)until))
    return;
  sim_skip_to((stpe_nanos)due);
  REPORT_VIOLATION(INVARIANT_NOT_LATE, place_of(earliest, sleeper->thread),
                   "fault.wheel-late", "task", name_of(earliest), "due",
                   instant_text(due).text, "thread", sleeper->thread->name);
}
