// A delay scheduler's steps show its lists and its heap as they really are.
#define SUITE "delay-steps"
#include <string.h>

#include "explore/random_walk.h"
#include "support/parsing.h"
#include "support/suite.h"

static run_result play(const char *source, sim_chooser chooser) {
  scenario *script = accepted(source);
  run_result result = run_scenario(
      script, (run_options){.record = &(recorder_options){.keep = 5000},
                            .chooser = chooser});
  scenario_free(script);
  ck_assert_int_eq(result.outcome, RUN_ENDED);
  return result;
}

static const recorded_step *step_that(const recording *record,
                                      const char *words) {
  size_t i = 0;
  while (i < record->steps.count &&
         !strstr(record->steps.items[i].sentence, words))
    i++;
  ck_assert_msg(i < record->steps.count, "no step says: %s", words);
  return &record->steps.items[i];
}

static void assert_tasks(const recording *record, const recorded_slot *slots,
                         int count, const char *expected) {
  text names = {0};
  for (int k = 0; k < count; k++)
    text_format(&names, "%s%s", k ? " " : "",
                record->tasks.items[slots[k].task].name);
  ck_assert_str_eq(text_string(&names), expected);
  text_free(&names);
}

static void assert_list(const recording *record, const char *words,
                        list_kind kind, const char *expected) {
  const recorded_lists *lists = step_that(record, words)->lists;
  assert_tasks(record, lists->first[kind], lists->count[kind], expected);
}

TEST(the_lists_follow_posts_withdrawals_and_takes) {
  run_result result = play("delay-scheduler\n"
                           "0ms schedule a after=1s settle=no\n"
                           "0ms schedule b after=2s settle=no\n"
                           "0ms schedule c after=3s settle=no\n"
                           "0ms cancel c settle=no\n"
                           "0ms cancel a",
                           (sim_chooser){0});
  const recording *record = result.record;
  assert_list(record, "pushes c", LIST_PENDING, "c b a");
  assert_list(record, "takes c back", LIST_PENDING, "b a");
  assert_list(record, "2 tasks", LIST_PENDING, "");
  assert_list(record, "2 tasks", LIST_TAKEN, "b a");
  assert_list(record, "lets go of a", LIST_TAKEN, "a");
  assert_list(record, "parks until", LIST_TAKEN, "");
  ck_assert(step_that(record, "unparks")->lists->active);
  ck_assert(!step_that(record, "parks until")->lists->active);
  run_result_free(&result);
}

TEST(a_removal_sheds_and_sifts_among_four_children) {
  run_result result = play("delay-scheduler\n"
                           "0ms schedule a after=1s\n0ms schedule b after=5s\n"
                           "0ms schedule c after=4s\n0ms schedule d after=3s\n"
                           "0ms schedule e after=2s\n0ms schedule f after=6s\n"
                           "0ms schedule g after=7s\n"
                           "0ms cancel g settle=no\n0ms cancel a",
                           (sim_chooser){0});
  const recorded_step *shed = step_that(result.record, "across g in slot 6");
  assert_tasks(result.record, shed->slots, shed->size, "a b c d e f g");
  const recorded_step *sift = step_that(result.record, "f down to slot 4");
  assert_tasks(result.record, sift->slots, sift->size, "e b c d f");
  run_result_free(&result);
}

TEST(in_any_race_the_picture_is_a_heap_whenever_the_thread_parks) {
  int parks = 0;
  for (uint64_t seed = 1; seed <= 100; seed++) {
    random_walk walk = {.state = seed};
    run_result result =
        play("delay-scheduler\n"
             "0ms schedule a after=2ms count=6 spread=6ms\n"
             "0ms schedule b after=1ms count=5 spread=9ms by=other\n"
             "1ms cancel a\n2ms cancel b-2 by=other",
             random_walk_begin(&walk));
    for (size_t i = 0; i < result.record->steps.count; i++) {
      const recorded_step *step = &result.record->steps.items[i];
      ck_assert_int_ne(step->type, DID_OVERWRITE);
      if (step->type != DID_PARK)
        continue;
      parks++;
      ck_assert_int_eq(step->lists->count[LIST_TAKEN], 0);
      for (int k = 1; k < step->size; k++)
        ck_assert_int_le(step->slots[(k - 1) / DELAY_ARITY].due,
                         step->slots[k].due);
    }
    run_result_free(&result);
  }
  ck_assert_int_gt(parks, 100);
}

// Or the watchdog would take the walk for an endless loop.
TEST(a_long_list_is_charged_to_the_budget) {
  run_result result =
      play("delay-scheduler\n0ms schedule a after=1s count=20000\n1ms end",
           (sim_chooser){0});
  run_result few =
      play("delay-scheduler\n0ms schedule a after=1s count=2\n1ms end",
           (sim_chooser){0});
  ck_assert_int_gt(result.steps - few.steps, 300);
  run_result_free(&result);
  run_result_free(&few);
}
