// The public face of the simulator.
#include "public/stpe_trace.h"

#include "explore/random_walk.h"
#include "public/stack_overflow.h"
#include "record/recorder.h"
#include "sim/sim.h"

enum { DEFAULT_MAX_STEPS = 20000000 };
// What Linux gives a real thread, and the least that the simulator itself
// needs.
enum { DEFAULT_STACK_SIZE = 8 * 1024 * 1024, MIN_STACK_SIZE = 128 * 1024 };

static size_t stack_size_for(size_t asked) {
  if (!asked)
    return DEFAULT_STACK_SIZE;
  return asked < MIN_STACK_SIZE ? MIN_STACK_SIZE : asked;
}

static stpe_status status_of(sim_ending ending) {
  if (ending == SIM_FINISHED)
    return STPE_OK;
  return ending == SIM_DEADLOCK ? STPE_FAILED : STPE_TIMEOUT;
}

stpe_status stpe_simulate(void (*entry)(void *context), void *context,
                          const stpe_simulation_options *options,
                          stpe_simulation_result *result) {
  stpe_simulation_options chosen =
      options ? *options : (stpe_simulation_options){0};
  if (!entry || chosen.max_steps < 0)
    return STPE_ILLEGAL_ARGUMENT;
  if (sim_pulse() || recorder_is_listening())
    return STPE_ILLEGAL_STATE;

  // A trace must end by the simulated clock, even if `entry` never returns.
  sim_options setup = {.max_steps = chosen.max_steps ? chosen.max_steps
                                                     : DEFAULT_MAX_STEPS,
                       .stack_size = stack_size_for(chosen.stack_size),
                       .observer.on_end = recorder_stop};
  random_walk walk = {.state = chosen.seed};
  if (chosen.seed)
    setup.chooser = random_walk_begin(&walk);
  watch_for_stack_overflow(setup.stack_size);
  sim_result run = sim_run(setup, entry, context);
  stop_watching_for_stack_overflow();
  if (result)
    *result = (stpe_simulation_result){run.elapsed, run.threads_left,
                                       run.allocations_left};
  return status_of(run.ending);
}
