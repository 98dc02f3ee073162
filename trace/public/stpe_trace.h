// Trace your own program, or run it in virtual time.
//
// Link with libstpe-trace in place of libstpe: it holds the library too. Unlike
// the library, these tools end the program if memory runs out.
#ifndef STPE_TRACE_H
#define STPE_TRACE_H

#include <stdio.h>

#include "stpe.h"

#ifdef __cplusplus
extern "C" {
#endif

// ---- Tracing

typedef struct stpe_trace stpe_trace;

// Zeros stand for the defaults.
typedef struct {
  stpe_executor *executor; // It may be busy. By default, the next to be made.
  size_t max_steps;        // 2,000. Once it has so many, a trace only counts.
  // Also follow every scheduler, of any kind, that is made meanwhile.
  bool every_pool;
} stpe_trace_options;

// `options` may be NULL. STPE_ILLEGAL_STATE if a trace is running already.
stpe_status stpe_trace_start(const stpe_trace_options *options);
// Other threads may still be busy. Returns NULL if no trace is running.
stpe_trace *stpe_trace_stop(void);
void stpe_trace_free(stpe_trace *trace);

typedef struct {
  size_t steps, tasks, threads; // What the trace holds.
  // What the whole library did once the trace was full.
  int64_t events_dropped;
  // Schedulers of any kind that were made meanwhile, and not followed.
  int64_t others_ignored;
} stpe_trace_counts;

stpe_trace_counts stpe_trace_get_counts(const stpe_trace *trace);

// These write what `stpe record`, `run`, `draw` and `view` do; the last needs
// Graphviz. Figures are of the first pool. After STPE_FAILED, stpe_trace_error
// gives the cause.
stpe_status stpe_trace_save(stpe_trace *trace, const char *path);
stpe_status stpe_trace_narrate(stpe_trace *trace, FILE *out);
stpe_status stpe_trace_draw(stpe_trace *trace, const char *folder);
stpe_status stpe_trace_view(stpe_trace *trace, const char *page);
const char *stpe_trace_error(const stpe_trace *trace);

// ---- Simulating

// Zeros stand for the defaults.
typedef struct {
  uint64_t seed;     // Any but 0 picks a random interleaving, and repeats it.
  int64_t max_steps; // 20,000,000 locks, parks and yields.
  size_t stack_size; // 8 MiB for each thread. An overflow ends the program.
} stpe_simulation_options;

typedef struct {
  stpe_nanos elapsed;
  // What the program left behind. The simulator has freed it.
  size_t threads_left, allocations_left;
} stpe_simulation_result;

// Runs `entry` on make-believe threads and time. Call it while no executor,
// timer or wheel exists, and no other thread is using the library. It returns
// STPE_FAILED for a deadlock, STPE_TIMEOUT if the steps ran out, and
// STPE_ILLEGAL_STATE during a trace or a simulation.
stpe_status stpe_simulate(void (*entry)(void *context), void *context,
                          const stpe_simulation_options *options,
                          stpe_simulation_result *result);

#ifdef __cplusplus
}
#endif

#endif
