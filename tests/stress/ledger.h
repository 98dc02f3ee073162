// An account of every task that the stress test makes.
#ifndef TESTS_LEDGER_H
#define TESTS_LEDGER_H

#include <stdatomic.h>

#include "stpe.h"

typedef struct {
  void (*also)(void); // The body calls this, if it is set.
  stpe_future *kept;  // A handle for the audit, which releases it.
  bool periodic;
  atomic_bool must_run, may_be_interrupted;
  atomic_int runs, releases;
} ledger_entry;

// Set before the pool is stopped: any task may then be interrupted or dropped.
extern atomic_bool pool_is_stopping;

#define REQUIRE(condition) require(condition, #condition, __FILE__, __LINE__)
void require(bool holds, const char *condition, const char *file, int line);

ledger_entry *ledger_open_entry(void);
// Call it once for each entry. A periodic task fails its third run.
stpe_task ledger_task(ledger_entry *entry);

typedef struct {
  ledger_entry *entry;
  stpe_future *future;
} submission;

void ledger_cancel(const submission *task, bool interrupt);

typedef struct {
  long tasks, runs;
} ledger_totals;

// Once no other thread is left. Adds to `totals`, and empties the ledger.
void ledger_audit(ledger_totals *totals);

#endif
