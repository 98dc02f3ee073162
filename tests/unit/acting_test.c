// Tasks that act: the corners that no conformance case reaches.
#define SUITE "acting"
#include "support/suite.h"

#include "explore/replay.h"
#include "support/parsing.h"

static const struct {
  const char *source, *summary;
} cases[] = {
    // Names.
    {"0 schedule a after=2ms\nin a schedule k after=1ms\nin a get-delay z\n"
     "1ms cancel k\n1ms get k\n4ms get k\n5ms schedule z",
     "1ms cancel k -> missing\n1ms get k -> missing\n4ms get k -> done at 4ms\n"
     "2ms in a get-delay z -> missing\ntask a starts=2ms state=done\n"
     "task k starts=3ms state=done\ntask z starts=5ms state=done\n"},
    {"0 get-delay a\n0 schedule a",
     "0ms get-delay a -> missing\ntask a starts=0ms state=done\n"},
    // Its own name is the running task, and to others it is the newest.
    {"0 schedule a\nin a run=1 schedule a after=5ms\nin a get-delay a\n"
     "1ms cancel a",
     "1ms cancel a -> true\n0ms in a get-delay a -> 0ms\n"
     "task a starts=0ms state=done\ntask a@2 starts=- state=cancelled\n"},
    // run= counts over the name, and takes and fails over the task.
    {"0 schedule a\nin a run=1,2 schedule a takes=1ms,9ms fails=2",
     "task a starts=0ms state=done\ntask a@2 starts=0ms state=done\n"
     "task a@3 starts=1ms state=done\n"},
    // A group's lines and a member's, in file order.
    {"0 schedule g count=2\nin g-2 sleep for=1ms\nin g run=1 get-delay g-1",
     "0ms in g-1 get-delay g-1 -> 0ms\n1ms in g-2 get-delay g-1 -> -1ms\n"
     "task g-1 starts=0ms state=done\ntask g-2 starts=0ms state=done\n"},
    // Answers go line by line.
    {"0 fixed-rate a every=1ms\nin a get-delay a\nin a run=1 purge\n"
     "in a set max-workers=-1\n1ms end",
     "0ms in a get-delay a -> 0ms\n1ms in a get-delay a -> 0ms\n"
     "0ms in a set -> refused\n1ms in a set -> refused\n"
     "task a starts=0ms,1ms state=pending\n"},

    // A refusal ends the run, and a guard swallows it. A discard is none.
    {"0 schedule a guarded=yes\nin a shutdown\nin a schedule g count=2\n"
     "in a show",
     "0ms in a schedule g -> rejected\ntask a starts=0ms state=done\n"
     "task g-1 starts=- state=rejected\n"},
    {"executor on-reject=discard\n0 schedule a\nin a shutdown\nin a schedule k",
     "task a starts=0ms state=done\ntask k starts=- state=pending\n"},

    // Interrupts.
    {"0 schedule a fails=1\nin a get a\nin a show\n1ms shutdown-now",
     "1ms shutdown-now -> -\n0ms in a get a -> interrupted at 1ms\n"
     "task a starts=0ms state=done\n"},
    {"0 schedule a stubborn=yes\nin a get a timeout=3ms\n1ms shutdown-now",
     "1ms shutdown-now -> -\n0ms in a get a -> timeout at 3ms\n"
     "task a starts=0ms state=done\n"},
    {"0 schedule b\n0 schedule a\nin a cancel a interrupt=yes\nin a get b",
     "0ms in a cancel a -> true\n0ms in a get b -> interrupted at 0ms\n"
     "task b starts=0ms state=done\ntask a starts=0ms state=cancelled\n"},
    {"0 schedule a\nin a close timeout=1ms",
     "0ms in a close -> interrupted at 1ms\ntask a starts=0ms state=done\n"},
    {"0 schedule a\nin a await-termination",
     "0ms in a await-termination -> blocked\ntask a starts=0ms "
     "state=pending\n"},

    // `set` keeps what it has changed before a refusal, and no more.
    {"executor max-workers=2\n0 set workers=2 max-workers=1 "
     "remove-on-cancel=yes\n"
     "0 schedule g count=2 after=1s\n0 cancel g-2\n0 show\n0 end",
     "0ms set -> refused\n0ms cancel g-2 -> true\n"
     "0ms show -> state=running workers=2 active=0 completed=0 queue=g-1,g-2\n"
     "task g-1 starts=- state=pending\ntask g-2 starts=- state=cancelled\n"},

    // Lines wait for a pause, even another pause and `end`, and for the
    // threads.
    {"0 schedule a after=3ms\n1ms pause for=4ms\n2ms cancel a\n2ms pause "
     "for=1ms\n"
     "3ms get-delay a\n3ms end",
     "2ms cancel a -> false\n3ms get-delay a -> -3ms\n"
     "task a starts=5ms state=done\n"},
    {"timer\n0 clock jump=2ms\n0 schedule a at=5ms\n0 schedule b at=-30000d",
     "0ms schedule b -> rejected\ntask a starts=3ms\ntask b starts=-\n"},
    {"wheel tick=1ms\n0 schedule a\nin a run=1 schedule a after=2ms\n"
     "in a run=2 shutdown\n9ms show",
     "9ms show -> thread=gone queued=0\ntask a starts=0ms\ntask a@2 "
     "starts=2ms\n"},
};

TEST_LOOP(an_acting_scenario_has_its_summary, COUNT_OF(cases)) {
  scenario *script = accepted(cases[_i].source);
  run_result plain = run_scenario(script, (run_options){0});
  run_result replayed = replay(script, &(schedule){0}, (run_options){0}, NULL);
  ck_assert_str_eq(summary_of(&plain), cases[_i].summary);
  ck_assert_str_eq(summary_of(&replayed), cases[_i].summary);
  run_result_free(&plain);
  run_result_free(&replayed);
  scenario_free(script);
}

static run_result run_source(const char *source, int64_t max_steps) {
  scenario *script = accepted(source);
  run_result result =
      run_scenario(script, (run_options){.max_steps = max_steps});
  scenario_free(script);
  return result;
}

static const struct {
  const char *source;
  run_outcome outcome;
  int64_t elapsed_ms;
} endings[] = {
    {"0 fixed-rate a every=1ms\nin a run=50 cancel a", RUN_ENDED, 49},
    {"0 fixed-rate a every=1ms\n0 schedule b after=1s\nin b shutdown",
     RUN_ENDED, 1000},
    {"0 fixed-rate a every=1ms\nin a show", RUN_CUT_SHORT, 10},
    {"0 fixed-rate a every=1ms\n1ms pause for=5ms", RUN_CUT_SHORT, 16},
    {"0 schedule a after=15ms\nin a fixed-rate b every=1ms", RUN_CUT_SHORT, 20},
};

TEST_LOOP(a_run_without_end_waits_for_lines_to_come, COUNT_OF(endings)) {
  run_result result = run_source(endings[_i].source, 0);
  ck_assert_int_eq(result.outcome, endings[_i].outcome);
  ck_assert_int_eq(result.elapsed, stpe_millis(endings[_i].elapsed_ms));
  run_result_free(&result);
}

static const struct {
  const char *source;
  run_outcome outcome;
} runaways[] = {
    {"0 fixed-rate a every=1ms\n1h show\n14d end", RUN_OUT_OF_STEPS},
    {"timer\n0 fixed-delay a every=1ms\nmax end", RUN_OUT_OF_STEPS},
    {"0 fixed-rate a every=1ms\n0 fixed-delay b every=1d takes=1s",
     RUN_OUT_OF_STEPS},
    {"0 fixed-rate a every=1ms\n1ms pause for=100d", RUN_OUT_OF_STEPS},
    {"0 fixed-rate a every=1ms\n3h end", RUN_OUT_OF_STEPS},
    {"0 fixed-rate a every=1ms\nin a purge\n1d end", RUN_OUT_OF_STEPS},
    {"0 fixed-rate a every=1ms\nin a schedule b after=1h\nin a cancel b\n1d "
     "end",
     RUN_OUT_OF_STEPS},
    {"executor workers=0\n0 schedule a after=7d", RUN_OUT_OF_STEPS},
    {"executor core-timeout=yes\n0 fixed-rate a every=1h\n100d end",
     RUN_OUT_OF_STEPS},
    {"0 schedule a\nin a schedule a\n1s end", RUN_OUT_OF_TASKS},
    {"0 schedule a\nin a schedule b after=1s\nin b schedule a",
     RUN_OUT_OF_TASKS},
};

TEST_LOOP(a_runaway_is_refused_long_before_its_budget_is_used,
          COUNT_OF(runaways)) {
  run_result result = run_source(runaways[_i].source, 0);
  ck_assert_int_eq(result.outcome, runaways[_i].outcome);
  ck_assert_int_lt(result.steps, DEFAULT_MAX_STEPS / 30);
  run_result_free(&result);
}

// Each keeps a runaway's pace past two forecasts, and then loses it.
static const char *const near_misses[] = {
    "0 fixed-rate a every=1ms\n70s cancel a\n14d end",
    "0 fixed-rate a every=1ms fails=70000\n14d end",
    "0 fixed-delay a every=1ms\n0 schedule hog after=70s takes=14d\n14d end",
    "0 fixed-delay a every=1ms\n0 schedule b after=70s waits-for=a\n14d end",
    "executor periodic-after-shutdown=yes\n0 fixed-rate a every=1ms\n0 close "
    "timeout=70s\n14d end",
    "timer\n0 fixed-rate a every=1ms\n0 schedule b after=70s fails=1\n14d end",
    "0 fixed-rate a every=1ms\nin a run=70000 cancel a\n14d end",
    "0 fixed-rate a every=1ms\n0 fixed-rate b after=70s every=1d\nin b cancel "
    "a\n14d end",
    "executor workers=0\n0 schedule a after=700s\n14d end",
    "executor workers=0\n0 schedule a after=7d\n700s shutdown-now\n14d end",
    "executor workers=0\n0 schedule a after=700s takes=7d\n0 schedule b "
    "after=7d",
    "0 schedule a\nin a schedule a\nin a run=90000 shutdown",
    "0 schedule a\nin a schedule a after=1ms\n0 schedule b after=90s\nin b "
    "shutdown",
};

TEST_LOOP(a_run_that_fits_its_budget_is_never_refused, COUNT_OF(near_misses)) {
  run_result result = run_source(near_misses[_i], 0);
  ck_assert_int_eq(result.outcome, RUN_ENDED);
  ck_assert_int_gt(result.steps, 250000);
  run_result_free(&result);
}

static const char *const steady_runs[] = {
    "executor workers=3\n0 fixed-rate a every=1ms\n0 fixed-delay b every=7ms "
    "takes=2ms\n70s end",
    "executor workers=0\n0 fixed-rate a every=1min\n1000s end",
};

TEST_LOOP(nor_is_one_that_takes_its_very_last_step, COUNT_OF(steady_runs)) {
  run_result first = run_source(steady_runs[_i], 0);
  ck_assert_int_gt(first.steps, 250000);
  run_result second = run_source(steady_runs[_i], first.steps);
  ck_assert_int_eq(second.outcome, RUN_ENDED);
  run_result_free(&first);
  run_result_free(&second);
}
