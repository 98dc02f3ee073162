#include "stress/ledger.h"

#include <stdio.h>
#include <stdlib.h>

enum { CAPACITY = 100000, LAST_PERIODIC_RUN = 3 };

atomic_bool pool_is_stopping;

static ledger_entry entries[CAPACITY];
static atomic_int entry_count;

// It is on the heap, and is not atomic, so that the sanitizers see a run that
// overlaps another run or the release.
typedef struct {
  ledger_entry *entry;
  int runs;
} job;

void require(bool holds, const char *condition, const char *file, int line) {
  if (!holds) {
    fprintf(stderr, "%s:%d: not true: %s\n", file, line, condition);
    abort();
  }
}

// Relaxed, like the counts below: an order made here could hide a race.
static int count_up(atomic_int *count) {
  return atomic_fetch_add_explicit(count, 1, memory_order_relaxed);
}

ledger_entry *ledger_open_entry(void) {
  int index = count_up(&entry_count);
  REQUIRE(index < CAPACITY);
  return &entries[index];
}

static stpe_outcome run_job(void *context) {
  job *self = context;
  ledger_entry *entry = self->entry;
  REQUIRE(count_up(&entry->runs) == self->runs);
  self->runs++;
  if (entry->also)
    entry->also();
  if (stpe_is_interrupted(stpe_current_thread()))
    REQUIRE(entry->may_be_interrupted || pool_is_stopping);
  if (self->runs == LAST_PERIODIC_RUN)
    return stpe_failure(1);
  return stpe_success((entry - entries) % 3 ? NULL : self);
}

static void release_job(void *context) {
  job *self = context;
  REQUIRE(self->runs == self->entry->runs);
  count_up(&self->entry->releases);
  free(self);
}

stpe_task ledger_task(ledger_entry *entry) {
  job *made = malloc(sizeof *made);
  REQUIRE(made != NULL);
  *made = (job){.entry = entry};
  return (stpe_task){run_job, made, release_job, "job"};
}

void ledger_cancel(const submission *task, bool interrupt) {
  if (interrupt)
    task->entry->may_be_interrupted = true;
  if (stpe_future_cancel(task->future, interrupt))
    task->entry->must_run = false;
}

static void audit_future(const ledger_entry *entry) {
  stpe_future_state state = stpe_future_get_state(entry->kept);
  REQUIRE(state != STPE_FUTURE_RUNNING);
  if (state == STPE_FUTURE_SUCCESS)
    REQUIRE(entry->runs == 1 && !entry->periodic);
  if (state == STPE_FUTURE_FAILED)
    REQUIRE(entry->runs == LAST_PERIODIC_RUN);
  stpe_future_release(entry->kept);
}

void ledger_audit(ledger_totals *totals) {
  for (ledger_entry *entry = entries; entry < entries + entry_count; entry++) {
    if (entry->kept)
      audit_future(entry);
    REQUIRE(entry->releases == 1);
    REQUIRE(entry->runs <= (entry->periodic ? LAST_PERIODIC_RUN : 1));
    REQUIRE(entry->runs > 0 || !entry->must_run || pool_is_stopping);
    totals->tasks++;
    totals->runs += entry->runs;
    *entry = (ledger_entry){0};
  }
  entry_count = 0;
  pool_is_stopping = false;
}
