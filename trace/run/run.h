// Runs a scenario against the library.
#ifndef TRACE_RUN_H
#define TRACE_RUN_H

#include "judge/verdict.h"
#include "record/recorder.h"
#include "run/summary.h"
#include "sim/choice.h"

// Enough for a million tasks, or for a period of 1 s for two weeks.
#define DEFAULT_MAX_STEPS INT64_C(35000000)

// The id of the simulated thread that starts the clients and ends the run.
enum { MAIN_THREAD = 1 };

typedef struct {
  bool real;
  int64_t max_steps;              // On the simulator. 0: the default.
  const recorder_options *record; // NULL: no hook is listened to.
  // On the simulator. Given one, the clients race and nothing settles.
  sim_chooser chooser;
  // Its reading overflows amid the scenario's times, as nanoTime's may.
  bool clock_wraps;
} run_options;

typedef enum {
  RUN_ENDED,     // At `end`, or with nothing left to happen.
  RUN_CUT_SHORT, // A periodic task would have gone on for ever.
  // The rest leave no summary.
  RUN_OUT_OF_STEPS, // Or bound to be: see forecast.c.
  RUN_OUT_OF_TASKS,
  RUN_OUT_OF_THREADS,
  RUN_BROKEN,  // An invariant, on the simulator: see the verdict.
  RUN_STOPPED, // By the chooser.
} run_outcome;

typedef struct {
  run_outcome outcome;
  int64_t elapsed, steps;
  verdict verdict;
  run_summary summary;
  recording *record; // If one was asked for.
} run_result;

run_result run_scenario(const scenario *script, run_options options);
void run_result_free(run_result *result);

// The longest step that every time in the scenario is a multiple of.
int64_t scenario_grid(const scenario *script);

#endif
