// The explorer, its tokens, and the interface for choosing by hand.
#define SUITE "explore"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#include "explore/depth_first.h"
#include "explore/explore.h"
#include "explore/random_walk.h"
#include "sim/sim.h"
#include "support/parsing.h"

static const char *const race = "0ms schedule job by=alice\n"
                                "0ms shutdown by=bob\n";
static const char *const busy = "executor workers=2\n"
                                "0ms fixed-rate a every=10ms takes=15ms\n"
                                "0ms schedule b after=20ms by=other\n"
                                "10ms get b\n"
                                "20ms cancel a interrupt=yes by=third\n"
                                "20ms close timeout=5ms\n"
                                "50ms end\n";

static exploration explore_source(const char *source, int64_t schedules) {
  scenario *script = accepted(source);
  explore_options options = DEFAULT_EXPLORE_OPTIONS;
  options.schedules = schedules;
  exploration found = explore(script, options);
  scenario_free(script);
  return found;
}

// ---- Tokens

static const char *const tokens[] = {"x", "xw", "x-2.14t3", "xw-3.1c-4.20w12"};

TEST_LOOP(a_token_reads_back_as_it_was_written, COUNT_OF(tokens)) {
  schedule plan = {0};
  text token = {0};
  ck_assert(schedule_read_token(tokens[_i], &plan));
  schedule_write_token(&plan, &token);
  ck_assert_str_eq(text_string(&token), tokens[_i]);
  text_free(&token);
  schedule_free(&plan);
}

static const char *const not_tokens[] = {
    "",       "y",       "x-",      "x-2",     "x-2.",     "x-2.3",
    "x-2.3t", "x-0.1t2", "x-2.3q4", "x-2.3c4", "x-2.-3t4", "x-99999999999.1c"};

TEST_LOOP(anything_else_is_no_token, COUNT_OF(not_tokens)) {
  schedule plan = {0};
  ck_assert(!schedule_read_token(not_tokens[_i], &plan));
  ck_assert_ptr_null(plan.moves.items);
}

// ---- Runs

TEST(the_empty_schedule_is_the_plain_run) {
  scenario *script = accepted(busy);
  run_result plain = run_scenario(script, (run_options){0});
  run_result replayed = replay(script, &(schedule){0}, (run_options){0}, NULL);
  ck_assert_uint_gt(plain.summary.tasks.count, 0);
  ck_assert_str_eq(summary_of(&plain), summary_of(&replayed));
  run_result_free(&plain);
  run_result_free(&replayed);
  scenario_free(script);
}

TEST(a_random_run_replays_the_same_while_it_is_recorded) {
  scenario *script = accepted(busy);
  random_walk walk = {.state = 7};
  choice_log first = {0}, second = {0};
  recorder_options record = {.keep = 1000};
  for (int i = 0; i < 50; i++) {
    run_options options = {.chooser = random_walk_begin(&walk)};
    run_result walked = play_on(script, &(position){0}, options, &first);
    run_result replayed =
        replay(script, &first.taken, (run_options){.record = &record}, &second);
    ck_assert_int_eq(walked.outcome, RUN_ENDED);
    ck_assert_str_eq(summary_of(&walked), summary_of(&replayed));
    ck_assert_int_eq(first.choices, second.choices);
    ck_assert_uint_eq(first.taken.moves.count, second.taken.moves.count);
    run_result_free(&walked);
    run_result_free(&replayed);
  }
  schedule_free(&first.taken);
  schedule_free(&second.taken);
  scenario_free(script);
}

// ---- The depth-first search

static char order[8];

static void write_three_times(void *letter) {
  for (int i = 0; i < 3; i++) {
    if (i)
      stpe_switch_point();
    order[strlen(order)] = *(const char *)letter;
  }
}

static void start_two_writers(void *unused) {
  (void)unused;
  stpe_thread_options options = {0};
  stpe_thread *a = stpe_host->start_thread(&options, write_three_times, "a");
  stpe_thread *b = stpe_host->start_thread(&options, write_three_times, "b");
  stpe_host->join_thread(a);
  stpe_host->join_thread(b);
}

// Of the 20 ways to shuffle aaa with bbb, so many need at most _i preemptions.
TEST_LOOP(the_search_meets_every_order_within_its_bound, 5) {
  static const size_t orders[] = {2, 6, 14, 18, 20};
  depth_first search = {.bound = _i};
  index_map met = {0};
  do {
    memset(order, 0, sizeof order);
    sim_run((sim_options){.chooser = depth_first_begin(&search)},
            start_two_writers, NULL);
    index_map_put(&met, (uint64_t)strtol(order, NULL, 16), 0);
  } while (depth_first_advance(&search));
  ck_assert_uint_eq(met.count, orders[_i]);
  free(met.entries);
  free(search.path.items);
}

// ---- Exploring

TEST(a_race_ends_in_three_ways_and_each_token_replays_its_own) {
  exploration found = explore_source(race, 1200);
  ck_assert_int_eq(found.verdict.broken, INVARIANT_NONE);
  ck_assert_int_ge(found.complete_up_to, 1);
  ck_assert_uint_eq(found.outcomes.kept.count, 3);
  scenario *script = accepted(race);
  int64_t counted = 0;
  for (size_t i = 0; i < found.outcomes.kept.count; i++) {
    const outcome *met = &found.outcomes.kept.items[i];
    run_result result = replay(script, &met->example, (run_options){0}, NULL);
    ck_assert(is_outcome(met, &result.summary));
    ck_assert_uint_le(met->example.moves.count, 1);
    counted += met->count;
    run_result_free(&result);
  }
  ck_assert_int_eq(counted, found.tried);
  scenario_free(script);
  exploration_free(&found);
}

static bool give_up(int64_t tried, void *when) {
  *(int64_t *)when = tried;
  return false;
}

TEST(the_caller_can_stop_a_search) {
  scenario *script = accepted(race);
  int64_t stopped_at = 0;
  explore_options options = DEFAULT_EXPLORE_OPTIONS;
  options.on_progress = give_up;
  options.context = &stopped_at;
  exploration found = explore(script, options);
  ck_assert_int_eq(found.tried, stopped_at);
  ck_assert_int_eq(found.complete_up_to, -1);
  exploration_free(&found);
  scenario_free(script);
}

TEST_LOOP(every_invariant_has_its_sentence, INVARIANT_COUNT) {
  ck_assert_ptr_nonnull(strchr(invariant_rule((invariant)_i), '.'));
}

// ---- Choosing by hand

static size_t describe_and_stop(const sim_choice *choice, void *out) {
  for (size_t i = 0; i < choice->count; i++)
    describe_move(choice, i, out);
  return SIM_STOP;
}

TEST(a_position_offers_its_moves_in_words) {
  static const char *const offers[] = {
      "Run alice.Run bob.", "Let alice go on and read or write a shared field."
                            "Preempt alice, and run bob."};
  scenario *script = accepted(race);
  for (int64_t depth = 0; depth < 2; depth++) {
    text offered = {0};
    run_options options = {.chooser = {describe_and_stop, &offered}};
    run_result result =
        play_on(script, &(position){.depth = depth}, options, NULL);
    ck_assert_int_eq(result.outcome, RUN_STOPPED);
    ck_assert_str_eq(text_string(&offered), offers[depth]);
    text_free(&offered);
    run_result_free(&result);
  }
  scenario_free(script);
}
