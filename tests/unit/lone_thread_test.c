// What the recorder and the painters make of real runs of a timer and a wheel.
#define SUITE "lone_thread"
#include <stdlib.h>
#include <string.h>

#include "draw_sample.h"
#include "run/run.h"
#include "support/parsing.h"
#include "support/suite.h"

static run_result result;

static void play(const char *source) {
  scenario *script = accepted(source);
  run_result_free(&result);
  result = run_scenario(
      script, (run_options){.record = &(recorder_options){.keep = 1000}});
  scenario_free(script);
}

static size_t index_of(const char *words) {
  for (size_t i = 0; i < result.record->steps.count; i++)
    if (strstr(result.record->steps.items[i].sentence, words))
      return i;
  ck_abort_msg("no step says \"%s\"", words);
  return 0;
}

static const recorded_step *step_saying(const char *words) {
  return &result.record->steps.items[index_of(words)];
}

static void assert_frame_has(const char *step, const char *words) {
  char *dot = frame_dot(result.record, index_of(step));
  ck_assert_msg(strstr(dot, words), "the frame lacks \"%s\"", words);
  free(dot);
}

TEST(a_timers_sentences_count_slots_from_one_and_its_snapshots_from_zero) {
  play("timer\n0 schedule a after=2s\n0 schedule b after=1s\n0 end");
  const recorded_step *step = step_saying("sifts b up to slot 1");
  ck_assert_int_eq(step->sift_from, 1);
  ck_assert_int_eq(step->sift_to, 0);
  ck_assert_int_eq(step->slots[0].task, 1);
  ck_assert_str_eq(step->java, "TaskQueue.fixUp");
}

TEST(a_clock_jump_moves_a_timers_tasks_and_not_a_wheels) {
  play("timer\n0 schedule a after=3s\n1s clock jump=-5s");
  ck_assert_int_eq(step_saying("moves the wall")->slots[0].due, 8000 * MS);
  ck_assert_int_eq(step_saying("sleeps until 8000ms")->time, 3000 * MS);
  play("wheel\n0 schedule a after=3s\n1s clock jump=-5s");
  ck_assert_int_eq(step_saying("moves the wall")->slots[0].due, 3000 * MS);
}

TEST(the_longest_jump_goes_forwards) {
  play("timer\n0 schedule a after=3s\n1s clock jump=max\n4s end");
  ck_assert_str_eq(summary_of(&result), "task a starts=3000ms\n");
}

TEST(a_timer_counts_whole_milliseconds_and_says_why_it_refuses) {
  play("timer\n0 schedule a after=1900us\n0 schedule b after=-900us\n"
       "0 schedule c after=-1ms\n0 fixed-rate d every=900us\n"
       "1s clock jump=-30000d\n1s schedule e");
  ck_assert_ptr_nonnull(
      strstr(summary_of(&result), "task a starts=1ms\ntask b starts=0ms\n"));
  ck_assert_str_eq(step_saying("for c")->key, "timer.negative-delay");
  ck_assert_str_eq(step_saying("for d")->key, "timer.no-period");
  ck_assert_str_eq(step_saying("for e")->key, "timer.before-1970");
}

TEST(a_wheels_frame_shows_the_hand_the_rounds_and_what_is_left_out) {
  play("wheel\n0 schedule a after=1100ms\n0 schedule b after=500ms count=5\n"
       "200ms show\n1s end");
  assert_frame_has("sees", "hand on slot 2");
  assert_frame_has("sees", "tick 11, after 1 round");
  assert_frame_has("sees", "label=\"+2");
  const recorded_step *step = step_saying("moves b-1 to the due list");
  ck_assert_int_eq(step->slots[0].task, step->task);
  ck_assert_int_eq(step->slots[0].wheel.slot, NO_SLOT);
}

TEST(a_large_wheel_shows_the_slots_in_use_from_the_hand_on) {
  play("wheel tick=1s slots=100\n95s schedule a after=10s\n"
       "95s schedule b after=2s\n95s show\n95s end");
  const recorded_step *step = step_saying("sees");
  ck_assert_int_eq(step->slots[0].wheel.slot, 97);
  ck_assert_int_eq(step->slots[1].wheel.slot, 5);
  assert_frame_has("sees", ">97<");
}

TEST(a_wheel_has_its_summary) {
  play("wheel\n0 fixed-rate a every=1s fails=2\n0 schedule b after=9s\n"
       "2s show\n3s shutdown\n3s schedule c\n3s cancel b\n3s show");
  ck_assert_str_eq(summary_of(&result), "2000ms show -> thread=alive queued=1\n"
                                        "3000ms schedule c -> rejected\n"
                                        "3000ms cancel b -> false\n"
                                        "3000ms show -> thread=gone queued=0\n"
                                        "task a starts=0ms,1000ms\n"
                                        "task b starts=-\n"
                                        "task c starts=-\n");
}
