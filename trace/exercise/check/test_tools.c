// The things that tests are made of.
#include "exercise/check/test.h"

#include <string.h>

#include "exercise/check/starts.h"
#include "sim/sim.h"

static void expect_word(const char *call, const char *expected,
                        const char *got) {
  EXPECT(strcmp(expected, got) == 0, "check.wrong-result", "call", call,
         "expected", expected, "got", got);
}

void expect_number(const char *call, int64_t expected, int64_t got) {
  expect_word(call, decimal(expected).text, decimal(got).text);
}

void expect_bool(const char *call, bool expected, bool got) {
  expect_word(call, expected ? "true" : "false", got ? "true" : "false");
}

void expect_status(const char *call, stpe_status expected, stpe_status got) {
  expect_word(call, stpe_status_name(expected), stpe_status_name(got));
}

void expect_time(const char *call, int64_t millis) {
  stpe_nanos expected = stpe_millis(millis);
  EXPECT(sim_elapsed() == expected,
         sim_elapsed() < expected ? "check.returns-early"
                                  : "check.returns-late",
         "call", call, "expected", milliseconds(expected).text, "got",
         milliseconds(sim_elapsed()).text);
}

void announce_call(const char *call) {
  RECORDER_NOTE(STEP_ACTION, NULL, "check.calls", "call", call);
}

void settle_at(int64_t millis) {
  sim_settle_at(stpe_millis(millis));
}

stpe_thread *start_thread(const char *name, void (*entry)(void *),
                          void *argument) {
  stpe_thread_options options = {0};
  snprintf(options.name, sizeof options.name, "%s", name);
  return stpe_host->start_thread(&options, entry, argument);
}

stpe_executor *new_executor(int workers) {
  stpe_executor *executor = NULL;
  stpe_executor_new(workers, &executor);
  return executor;
}

static stpe_outcome run_spy(void *context) {
  spy *self = context;
  EXPECT(!self->is_running, "check.overlap", "task", self->name);
  EXPECT(!self->releases, "check.runs-released", "task", self->name);
  int run = self->runs++;
  size_t used = strlen(self->starts);
  snprintf(self->starts + used, sizeof self->starts - used, "%s%s",
           run ? "," : "", milliseconds(sim_elapsed()).text);
  if (run >= SPY_RUNS)
    return stpe_success(self);
  self->is_running = true;
  self->was_interrupted |= stpe_sleep(stpe_millis(self->takes[run])) != STPE_OK;
  self->is_running = false;
  return self->fails >> run & 1 ? stpe_failure(SPY_FAILURE)
                                : stpe_success(self);
}

static void release_spy(void *context) {
  spy *self = context;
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
