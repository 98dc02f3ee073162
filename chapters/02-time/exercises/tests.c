#include "exercise/check/test.h"
#include "messages/messages.h"

#define BEFORE_THE_WRAP (INT64_MAX - 100000000)

static void convert(int number) {
  static const struct {
    int64_t micros, nanos;
  } cases[] = {
      {0, 0},
      {3, 3000},
      {-3, -3000},
      {INT64_MAX / 1000, INT64_MAX / 1000 * 1000},
      {INT64_MAX / 1000 + 1, INT64_MAX},
      {INT64_MAX, INT64_MAX},
      {INT64_MIN / 1000, INT64_MIN / 1000 * 1000},
      {INT64_MIN / 1000 - 1, INT64_MIN},
      {INT64_MIN, INT64_MIN},
  };
  int64_t count = cases[number].micros;
  phrase call = phrase_of("to_nanos(%s, 1000)", decimal(count).text);
  GIVEN("given.call", "call", call.text);
  stpe_nanos got = stpe_micros(count);
  text_clear(&checking.verdict.given);
  expect_number(call.text, cases[number].nanos, got);
}

const exercise_test converting_test = {.play = convert, .cases = 9};

static void give_clock(void) {
  GIVEN(stpe_nano_time() == BEFORE_THE_WRAP ? "given.clock-wraps"
                                            : "given.clock",
        "now", decimal(stpe_nano_time()).text);
}

static const struct {
  stpe_nanos delay, distance;
} DELAYS[] = {
    {250000000, 250000000},
    {0, 0},
    {-5, 0},
    {INT64_MIN, 0},
    {INT64_MAX, STPE_MAX_NANOS},
    {STPE_MAX_NANOS, STPE_MAX_NANOS},
};

static void trigger(int number) {
  give_clock();
  stpe_nanos got = stpe_time_until(stpe_trigger_time(DELAYS[number].delay));
  EXPECT(got == DELAYS[number].distance, "test.wrong-distance", "delay",
         decimal(DELAYS[number].delay).text, "expected",
         decimal(DELAYS[number].distance).text, "got", decimal(got).text);
}

const exercise_test triggering_test = {
    .play = trigger, .cases = COUNT_OF(DELAYS), .origin = 1000};
const exercise_test triggering_at_the_wrap_test = {
    .play = trigger, .cases = COUNT_OF(DELAYS), .origin = BEFORE_THE_WRAP};

static const int64_t MILLIS_AWAY[] = {50, -50, 0, 250};

static void pass(int number) {
  give_clock();
  EXPECT(!stpe_has_passed(STPE_NO_DEADLINE), "test.no-deadline");
  stpe_nanos away = stpe_millis(MILLIS_AWAY[number]);
  bool passed =
      stpe_has_passed(stpe_deadline_at(stpe_time_plus(stpe_nano_time(), away)));
  if (away > 0)
    EXPECT(!passed, "test.passed-too-soon", "span", milliseconds(away).text);
  else
    EXPECT(passed, "test.not-passed", "span", milliseconds(-away).text);
}

const exercise_test passing_test = {
    .play = pass, .cases = COUNT_OF(MILLIS_AWAY), .origin = 1000};
const exercise_test passing_at_the_wrap_test = {
    .play = pass, .cases = COUNT_OF(MILLIS_AWAY), .origin = BEFORE_THE_WRAP};
