// Inside an explainer: the history, the rules that read it, and what they
// share.
#ifndef TRACE_EXPLAINER_H
#define TRACE_EXPLAINER_H

#include "explain/history.h"
#include "support/index_map.h"

struct explainer {
  history past;
  explanation *found;
  index_map finding_at; // See folding.c.
  // Workers that have waited in get with no limit, and may be waiting still.
  LIST(int) getters;
  bool has_new_getter;
};

// The pool that a rule is examining.
typedef struct {
  explainer *by;
  const history *past;
  const pool_history *pool;
  int number;
} examined_pool;

static inline const task_history *task_of(examined_pool in, int task) {
  return &in.past->tasks.items[task];
}

// ---- explainer.c

// Less lateness than this is let pass: the first if the workers were busy, and
// the second if one was free.
int64_t busy_tolerance(const history *past);
int64_t idle_tolerance(const history *past);

// ---- folding.c

// Adds a case, or folds it into an earlier one with the same kind, pool and
// cause, which by default is its task. The result is good until the next call.
finding *add_finding(explainer *self, finding made);
// Counts one more case, which befell `task`.
void count_case(const explainer *self, finding *into, int task);
// Names it among the tasks concerned, and counts nothing.
void mention_task(const explainer *self, finding *into, int task);

// ---- The rules. Each of these reads one pool, once the run is over.

void find_lateness(examined_pool in);
void find_periodic_trouble(examined_pool in);
void find_failures(examined_pool in);
void find_growth(examined_pool in);
void find_shutdown_trouble(examined_pool in);

// These two see each event before the history does.
void watch_waits(explainer *self, const event *happened, moment now);
void watch_clock(explainer *self, const event *happened, moment now);
void find_deadlocks(explainer *self);

// ---- holders.c

// Goes through a pool's runs once, for stretches that come in order of time.
typedef struct {
  size_t next_run;
  LIST(const past_run *) open_runs;
} run_sweep;

// Fills in who held each worker from `since` until `at`, and the cause.
void find_holders(examined_pool in, run_sweep *sweep, finding *late);

#endif
