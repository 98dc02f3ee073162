// Where a scenario runs: on the simulator, or on real threads and time.
#ifndef TRACE_ENVIRONMENT_H
#define TRACE_ENVIRONMENT_H

#include "sim/sim.h"

// The functions mean what their namesakes in sim.h do.
typedef struct {
  stpe_nanos (*elapsed)(void);
  void (*settle_at)(stpe_nanos elapsed);
  bool (*settle_until_idle)(stpe_nanos limit);
  void (*jump_wall_clock)(stpe_nanos jump);
  // Every other thread stands still.
  void (*pause_until)(stpe_nanos elapsed);
  void (*wake_late)(void);
  void (*spend)(int64_t steps);
  void (*lift_budget)(void);
  void (*abandon)(void); // On real threads it returns.
  // For settle=no: while it is on, no other thread starts or wakes. NULL where
  // they would not anyway.
  void (*hold_others)(bool held);
} environment;

extern const environment simulated_environment, real_environment;

// Runs `entry` on the calling thread. A real thread wakes a little late, so an
// alarm up to `grace` after a line's time counts as coming before that line.
void run_on_real_threads(stpe_nanos grace, void (*entry)(void *),
                         void *argument);

#endif
