// The public face of the simulator.
#include "public/stpe_trace.h"

#include <string.h>
#include <unistd.h>

#include "explore/random_walk.h"
#include "messages/messages.h"
#include "record/recorder.h"
#include "sim/sim.h"
#include "support/crash_signals.h"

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

// A signal handler cannot use malloc, so this is made ready.
static text overflow_words;

static bool write_error(const char *words) {
  return write(STDERR_FILENO, words, strlen(words)) >= 0;
}

static void tell_of_overflow(int signal_number, const void *address) {
  (void)signal_number;
  const stpe_thread *thread = sim_overflowed_thread(address);
  if (thread && write_error(thread->name))
    write_error(text_string(&overflow_words));
}

// If a thread runs off its stack the program dies, but is first told why.
static sim_result run_watched(sim_options setup, void (*entry)(void *context),
                              void *context) {
  static crash_catcher catcher = {tell_of_overflow, .only_bad_memory = true};
  SAY(&overflow_words, "trace.stack-overflow", "size",
      decimal((int64_t)(setup.stack_size / 1024)).text);
  text_add(&overflow_words, "\n");
  catch_crashes(&catcher);
  sim_result run = sim_run(setup, entry, context);
  stop_catcher(&catcher);
  text_free(&overflow_words);
  return run;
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
  sim_result run = run_watched(setup, entry, context);
  if (result)
    *result = (stpe_simulation_result){run.elapsed, run.threads_left,
                                       run.allocations_left};
  return status_of(run.ending);
}
