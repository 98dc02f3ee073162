// Each step has its true cause, its statement and its twin in Java.
#define SUITE "steps"
#include <string.h>

#include "explore/random_walk.h"
#include "run/run.h"
#include "support/parsing.h"
#include "support/suite.h"

static run_result play(const char *source, sim_chooser chooser) {
  scenario *script = accepted(source);
  run_result result = run_scenario(
      script, (run_options){.record = &(recorder_options){.keep = 1000},
                            .chooser = chooser});
  scenario_free(script);
  return result;
}

// The first step of the type from `step` on, or NULL.
static const recorded_step *
find_from(const recording *record, const recorded_step *step, step_type type) {
  for (; step < record->steps.items + record->steps.count; step++)
    if (step->type == type)
      return step;
  return NULL;
}

static const recorded_step *find(const recording *record, step_type type) {
  return find_from(record, record->steps.items, type);
}

static void assert_marks(const recorded_step *step, const char *statement,
                         const char *java) {
  ck_assert_msg(step, "no step for %s", statement);
  FILE *file = fopen(step->file, "r");
  char line[200];
  for (int number = 0; number < step->line; number++)
    ck_assert(fgets(line, sizeof line, file));
  fclose(file);
  ck_assert_msg(strstr(line, statement), "%s marks %s", step->key, line);
  ck_assert_str_eq(step->java, java);
}

TEST(steps_mark_the_statement_that_acts) {
  run_result result = play("executor workers=2\n"
                           "0ms fixed-rate a after=50ms every=1s\n"
                           "0ms schedule b after=60ms\n"
                           "10ms schedule c after=10ms\n"
                           "100ms shutdown\n",
                           (sim_chooser){0});
  const recording *record = result.record;
  const char *offer = "DelayedWorkQueue.offer", *take = "DelayedWorkQueue.take";
  const recorded_step *clear = find(record, DID_CLEAR_LEADER);
  assert_marks(clear, "queue->leader = NULL;", offer);
  assert_marks(clear + 1, "stpe_signal(&queue->available);", offer);
  assert_marks(find(record, DID_LEAD), "queue->leader = this_thread;", take);
  assert_marks(find(record, DID_WAKE_TIMEOUT), "stpe_await_until(", take);
  assert_marks(find_from(record, clear + 1, DID_WAIT_FOLLOW),
               "stpe_await(&queue->available)", take);
  assert_marks(find(record, DID_RUN_PERIODIC), "task->run(",
               "FutureTask.runAndReset");
  assert_marks(find(record, DID_TIDYING), "ctl_of(TIDYING, 0)",
               "ThreadPoolExecutor.tryTerminate");
  run_result_free(&result);
}

TEST(a_thread_wakes_where_it_went_to_sleep) {
  run_result result = play("executor workers=3\n"
                           "0ms schedule a after=50ms count=3 spread=90ms\n",
                           (sim_chooser){0});
  const recording *record = result.record;
  const recorded_step *follow = find(record, DID_WAIT_FOLLOW), *wake = follow;
  do
    wake++;
  while (wake->thread != follow->thread);
  assert_marks(wake, "stpe_await(&queue->available)", "DelayedWorkQueue.take");
  run_result_free(&result);
}

TEST(a_worker_with_a_keep_alive_leads_in_poll) {
  run_result result =
      play("executor workers=0 keep-alive=1s\n0ms schedule a after=50ms\n",
           (sim_chooser){0});
  assert_marks(find(result.record, DID_LEAD), "leader = this_thread",
               "DelayedWorkQueue.poll");
  run_result_free(&result);
}

// With no shutdown, the pool has no reason of its own to interrupt anybody.
TEST(a_cancels_interrupt_is_told_as_one_in_every_race) {
  int outside_body = 0, awaited = 0;
  for (uint64_t seed = 1; seed <= 600; seed++) {
    random_walk walk = {.state = seed};
    run_result result = play("0ms schedule a\n0ms cancel a interrupt=yes\n",
                             random_walk_begin(&walk));
    const recording *record = result.record;
    ck_assert(!find(record, DID_INTERRUPT_IDLE) &&
              !find(record, DID_INTERRUPT));
    outside_body += find(record, DID_INTERRUPT_RUNNER) != NULL;
    const recorded_step *wait = find(record, DID_AWAIT_CANCELLER);
    if (wait) {
      awaited++;
      ck_assert(!find_from(record, wait + 1, DID_AWAIT_CANCELLER));
      ck_assert(find_from(record, wait, DID_RELEASE_RUNNER));
    }
    // A task that is taken is either run or said to be skipped.
    ck_assert(!find(record, DID_TAKE_DUE) || find(record, DID_RUN) ||
              find(record, DID_RUN_SKIP));
    run_result_free(&result);
  }
  ck_assert(outside_body > 0 && awaited > 0);
}

TEST(a_run_that_never_starts_has_its_wait) {
  run_result result = play("0ms schedule slow takes=1s\n"
                           "0ms schedule starved after=100ms\n"
                           "0ms schedule early after=400ms\n"
                           "300ms cancel starved\n300ms end\n",
                           (sim_chooser){0});
  ck_assert_uint_eq(result.record->unstarted.count, 1);
  recorded_wait wait = result.record->unstarted.items[0];
  ck_assert(wait.task == 1 && wait.number == 1);
  ck_assert(wait.due == stpe_millis(100) && wait.end == stpe_millis(300));
  run_result_free(&result);
}
