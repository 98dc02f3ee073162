// The scenario runner, and the recorder that listens to it.
#define SUITE "run"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#include "run/run.h"
#include "steps/narration.h"
#include "support/parsing.h"
#include "support/probe.h"

static const char *const two_tasks =
    "executor workers=2\n"
    "0ms schedule late after=200ms\n"
    "0ms schedule early after=100ms takes=5ms\n"
    "50ms get late\n";

static run_result play(const char *source, run_options options) {
  scenario *script = accepted(source);
  run_result result = run_scenario(script, options);
  scenario_free(script);
  return result;
}

static const struct {
  const char *source;
  run_outcome outcome;
  int64_t elapsed_ms;
  const char *summary;
} endings[] = {
    {"0ms schedule a after=1s\n500ms end", RUN_ENDED, 500,
     "task a starts=- state=pending\n"},
    {"0ms schedule a after=1d takes=1ms", RUN_ENDED, 86400001,
     "task a starts=86400000ms state=done\n"},
    {"0ms fixed-rate a every=1ms", RUN_CUT_SHORT, 10,
     "task a starts=0ms,1ms,2ms,3ms,4ms,5ms,6ms,7ms,8ms,9ms,10ms "
     "state=pending\n"},
    {"0ms fixed-rate a after=1s every=1ms fails=2", RUN_ENDED, 1001,
     "task a starts=1000ms,1001ms state=failed\n"},
    {"0ms schedule a waits-for=b\n0ms schedule b", RUN_ENDED, 0,
     "task a starts=0ms state=pending\ntask b starts=- state=pending\n"},
};

TEST_LOOP(a_run_ends_at_end_or_when_idle_or_after_ten_periods,
          COUNT_OF(endings)) {
  run_result result = play(endings[_i].source, (run_options){0});
  ck_assert_int_eq(result.outcome, endings[_i].outcome);
  ck_assert_int_eq(result.elapsed, stpe_millis(endings[_i].elapsed_ms));
  ck_assert_str_eq(summary_of(&result), endings[_i].summary);
  run_result_free(&result);
}

TEST(a_run_past_its_budget_leaves_no_summary) {
  run_result result = play("0ms fixed-rate a every=1ns\n1d end",
                           (run_options){.max_steps = 5000});
  ck_assert(result.outcome == RUN_OUT_OF_STEPS && !result.summary.tasks.count);
  run_result_free(&result);
}

TEST(the_grid_divides_every_time) {
  scenario *script = accepted(two_tasks);
  ck_assert_int_eq(scenario_grid(script), stpe_millis(5));
  scenario_free(script);
}

static char *narration_of(const char *source) {
  char *told;
  size_t length;
  narration style = {.out = open_memstream(&told, &length)};
  recorder_options record = {.on_step = narrate_step, .context = &style};
  run_result result = play(source, (run_options){.record = &record});
  run_result_free(&result);
  fclose(style.out);
  return told;
}

TEST(a_long_queue_is_narrated_as_a_count_and_its_first_few) {
  char *told =
      narration_of("0 schedule g count=40 after=1s\n0 show\n0 shutdown-now");
  ck_assert_ptr_nonnull(strstr(told, ",g-7,g-8,... (40 tasks in all)\n"));
  ck_assert_ptr_nonnull(
      strstr(told, "is handed the 40 tasks that were queued"));
  free(told);
}

TEST(two_runs_are_narrated_alike) {
  char *first = narration_of(two_tasks);
  char *second = narration_of(two_tasks);
  ck_assert(strstr(first, "200ms  worker-"));
  ck_assert(strcmp(first, second) == 0);
  free(first);
  free(second);
}

static run_result record_two_tasks(recorder_options options) {
  return play(two_tasks, (run_options){.record = &options});
}

static const char *name_of(const recording *record, int task) {
  return record->tasks.items[task].name;
}

TEST(the_recording_has_each_run_and_the_real_heap) {
  run_result result = record_two_tasks((recorder_options){.keep = 1000});
  const recording *record = result.record;
  ck_assert_uint_eq(record->runs.count, 2);
  recorded_run run = record->runs.items[0];
  ck_assert_str_eq(name_of(record, run.task), "early");
  ck_assert(run.start == stpe_millis(100) && run.end == stpe_millis(105));

  const recorded_step *step = record->steps.items;
  while (step->time < stpe_millis(50))
    step++;
  ck_assert(step->size == 2 && step->slots[0].task == run.task);
  ck_assert_int_eq(step->slots[1].due, stpe_millis(200));
  ck_assert(record->threads.items[step->leader].is_worker);
  run_result_free(&result);
}

TEST(the_recorder_keeps_only_its_window_and_counts_the_overflow) {
  recorder_options window = {.from = stpe_millis(100),
                             .until = stpe_deadline_at(stpe_millis(105)),
                             .keep = 1000};
  run_result whole = record_two_tasks(window);
  size_t count = whole.record->steps.count;
  ck_assert_int_eq(whole.record->steps.items[0].time, stpe_millis(100));
  ck_assert_int_eq(whole.record->steps.items[count - 1].time, stpe_millis(105));
  window.keep = 3;
  run_result part = record_two_tasks(window);
  ck_assert_uint_eq(part.record->steps.count, 3);
  ck_assert_uint_eq(part.record->steps_dropped, count - 3);
  run_result_free(&whole);
  run_result_free(&part);
}

TEST_SIMULATED(a_run_inside_another_is_recorded_with_its_own_ending) {
  recorder_start(&(recorder_options){.keep = 1000});
  open_executor(1);
  stpe_task task = task_of(PROBE(.takes_ms = 200, .fails_on_run = 1));
  assert_ok(stpe_invoke_all(the_executor, &task, 1, STPE_FOREVER, NULL));
  stpe_close(the_executor);
  recorder_stop();
  recording *record = recorder_finish();
  ck_assert_uint_eq(record->runs.count, 2);
  const recorded_run *outer = &record->runs.items[0], *inner = outer + 1;
  ck_assert(outer->ending == RUN_RETURNED && inner->ending == RUN_FAILED);
  ck_assert(outer->end == stpe_millis(200) && inner->end == outer->end);
  recording_free(record);
}
