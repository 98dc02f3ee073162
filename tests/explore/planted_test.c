// The explorer when there is something to find. This suite is a program of its
// own, linked with the planted bug resize-to-zero.
#define SUITE "planted"
#include "support/suite.h"

#include "explore/explore.h"
#include "support/parsing.h"

static const char *const to_zero = "0ms schedule job by=alice\n"
                                   "0ms set workers=0 by=bob\n";

TEST(a_fault_is_shrunk_and_is_the_last_step_of_its_run) {
  scenario *script = accepted(to_zero);
  exploration found = explore(script, DEFAULT_EXPLORE_OPTIONS);
  ck_assert_int_eq(found.verdict.broken, INVARIANT_NOT_STRANDED);
  ck_assert_uint_eq(found.failing.moves.count, 1);
  recorder_options record = {.keep = 100};
  run_result result =
      replay(script, &found.failing, (run_options){.record = &record}, NULL);
  ck_assert_int_eq(result.outcome, RUN_BROKEN);
  const recorded_step *last =
      &result.record->steps.items[result.record->steps.count - 1];
  ck_assert_int_eq(last->kind, STEP_FAULT);
  ck_assert_str_eq(last->sentence, text_string(&found.verdict.sentence));
  ck_assert_str_eq(result.record->tasks.items[last->task].name, "job");
  run_result_free(&result);
  scenario_free(script);
  exploration_free(&found);
}

typedef struct {
  const schedule *hint;
  position next;
  bool has_moved;
} hinted_player;

static size_t take_one_hint(const sim_choice *choice, void *context) {
  hinted_player *player = context;
  if (player->has_moved)
    return SIM_STOP;
  size_t picked = planned_choice(player->hint, choice);
  schedule_add(&player->next.plan, choice, picked);
  player->next.depth++;
  player->has_moved = true;
  return picked;
}

TEST(asking_for_a_hint_at_every_move_wins) {
  scenario *script = accepted(to_zero);
  explore_options options = DEFAULT_EXPLORE_OPTIONS;
  hinted_player player = {0};
  run_outcome ending = RUN_STOPPED;
  while (ending == RUN_STOPPED) {
    exploration found = explore(script, options);
    player.hint = &found.failing;
    player.has_moved = false;
    run_result result =
        play_on(script, &options.opening,
                (run_options){.chooser = {take_one_hint, &player}}, NULL);
    ending = result.outcome;
    schedule_copy(&options.opening.plan, &player.next.plan);
    options.opening.depth = player.next.depth;
    run_result_free(&result);
    exploration_free(&found);
  }
  ck_assert_int_eq(ending, RUN_BROKEN);
  schedule_free(&options.opening.plan);
  schedule_free(&player.next.plan);
  scenario_free(script);
}
