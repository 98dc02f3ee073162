// The different ways in which a scenario's runs have ended. Two runs end alike
// if their summaries agree apart from the times.
#ifndef TRACE_OUTCOMES_H
#define TRACE_OUTCOMES_H

#include "explore/schedule.h"
#include "run/summary.h"
#include "support/index_map.h"

// So many are kept. The rest are only counted.
enum { MAX_KEPT_OUTCOMES = 1000 };

typedef struct {
  uint64_t hash;
  char *lines; // To be shown: "task a runs=0 state=cancelled\n".
  int64_t count;
  schedule example; // The shortest that was met.
} outcome;

// All zeros is an empty one.
typedef struct {
  LIST(outcome) kept; // In the order met.
  index_map with_hash;
} outcome_tally;

void tally_outcome(outcome_tally *tally, const run_summary *summary,
                   const schedule *taken);
bool is_outcome(const outcome *wanted, const run_summary *summary);
// Lists the first `limit`, each by the lines that not all outcomes share.
void write_outcomes(const outcome_tally *tally, size_t limit, text *out);
void outcome_tally_free(outcome_tally *tally);

#endif
