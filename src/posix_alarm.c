// An idle processor takes time to wake, and in a virtual machine a long time.
// So a worker sets its alarm early, by a margin that follows how late alarms
// are.
#include "platform_posix.h"

#include "volatile.h"

enum {
  STEP = 1000,
  LONGEST_MARGIN = 100000,
  SHORTEST_SLEEP = 5 * LONGEST_MARGIN
};

// All workers share it. An update that is lost in a race does no harm.
static _Atomic stpe_nanos margin = STEP;

// A short sleep gets none, or most of it might be spent spinning.
stpe_nanos stpe_posix_alarm_margin(stpe_nanos sleep) {
  return sleep < SHORTEST_SLEEP ? 0 : relaxed_read(&margin);
}

// The margin settles where three alarms in four are in time.
void stpe_posix_alarm_rang(bool in_time) {
  stpe_nanos next = relaxed_read(&margin) + (in_time ? -STEP : 3 * STEP);
  if (next >= STEP && next <= LONGEST_MARGIN)
    relaxed_write(&margin, next);
}
