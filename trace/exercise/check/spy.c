#include "exercise/check/test.h"

#include <string.h>

#include "exercise/check/starts.h"

// A late clock's lateness is well under a millisecond.
static short_text start_time(void) {
  stpe_nanos lateness = checking.run.is_late ? sim_elapsed() % MILLIS(1) : 0;
  return milliseconds(sim_elapsed() - lateness);
}

static stpe_outcome run_spy(void *context) {
  spy *self = context;
  EXPECT(!self->is_running, "check.overlap", "task", self->name);
  EXPECT(!self->releases, "check.runs-released", "task", self->name);
  int run = self->runs++;
  self->thread = stpe_current_thread();
  if (run > SPY_RUNS)
    return stpe_success(self);
  size_t used = strlen(self->starts);
  snprintf(self->starts + used, sizeof self->starts - used, "%s%s",
           run ? "," : "", start_time().text);
  if (run == SPY_RUNS)
    return stpe_success(self);
  self->is_running = true;
  stpe_nanos takes = MILLIS(self->takes[run]) + (run ? 0 : self->overrun);
  self->was_interrupted |= stpe_sleep(takes) != STPE_OK;
  self->is_running = false;
  if (self->leaves_flag_set)
    stpe_interrupt(stpe_current_thread());
  int failure = self->failure ? self->failure : SPY_FAILURE;
  return (stpe_outcome){self, self->fails >> run & 1 ? failure : 0};
}

bool is_spy(stpe_outcome (*run)(void *)) {
  return run == run_spy;
}

static void release_spy(void *context) {
  spy *self = context;
  // The answer has seen that its malloc failed, so it has no excuse left.
  checking.run.own_allocation_failed = false;
  EXPECT(!self->is_running, "check.released-running", "task", self->name);
  EXPECT(++self->releases == 1, "check.released-twice", "task", self->name);
}

stpe_task spy_task(spy *self) {
  return (stpe_task){run_spy, self, release_spy, self->name};
}

void expect_starts(const spy *self, const char *starts) {
  starts_difference found = compare_starts(starts, self->starts);
  if (!found.key)
    return;
  checking.verdict.until = found.time;
  FAULT(STARTS_MESSAGE(found, self->name));
}

void expect_released(const spy *self) {
  EXPECT(self->releases, "check.never-released", "task", self->name);
}
