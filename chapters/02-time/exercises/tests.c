#include "exercise/check/test.h"

static const stpe_nanos UNITS[] = {
    1000, MILLIS(1), MILLIS(1000), MILLIS(86400000), 1, 2, 3, INT64_MAX};
enum { COUNTS = 15 };

// Each side of both limits, and counts whose product wraps round to a small
// one.
static void convert(int number) {
  int which = pick(&number, COUNTS);
  stpe_nanos unit = UNITS[number], most = INT64_MAX / unit,
             least = INT64_MIN / unit;
  int step = unit > 1;
  int64_t wraps = unit > 2 ? (int64_t)(UINT64_MAX / (uint64_t)unit) + 1 : 0;
  const int64_t counts[COUNTS] = {
      0,         3,           -3,           1,        -1,        most,
      least,     most + step, least - step, most - 1, least + 1, INT64_MAX,
      INT64_MIN, wraps,       -wraps};
  int64_t count = counts[which], expected;
  if (__builtin_mul_overflow(count, unit, &expected))
    expected = count > 0 ? INT64_MAX : INT64_MIN;
  phrase call =
      phrase_of("to_nanos(%s, %s)", decimal(count).text, decimal(unit).text);
  GIVEN("given.call", "call", call.text);
  expect_number(call.text, expected,
                ANSWER(stpe_nanos, to_nanos, int64_t, stpe_nanos)(count, unit));
}

static const stpe_nanos DELAYS[] = {
    MILLIS(250),
    0,
    -5,
    1,
    -1,
    MILLIS(3000) + 1,
    MILLIS(130) - 1000, // On the negative clock, the sum is 0.
    MILLIS(130) - 1001,
    -MILLIS(3000),
    INT64_MIN,
    INT64_MAX,
    STPE_MAX_NANOS - 1,
    STPE_MAX_NANOS,
    STPE_MAX_NANOS + 1};

static void give_clock(void) {
  sim_skip_to(1000);
  GIVEN("given.clock", "now", decimal(stpe_nano_time()).text);
}

static void trigger(int number) {
  give_clock();
  stpe_nanos delay = DELAYS[number];
  stpe_nanos expected = delay < 0 ? 0 : stpe_shorter(delay, STPE_MAX_NANOS);
  stpe_nanos got = stpe_time_until(stpe_trigger_time(delay));
  EXPECT(got == expected, "test.wrong-distance", "delay", decimal(delay).text,
         "expected", decimal(expected).text, "got", decimal(got).text);
}

static const stpe_nanos SPANS[] = {
    MILLIS(20),       MILLIS(250),   0, 1, MILLIS(3000),
    INT64_C(1) << 32, STPE_MAX_NANOS};

static void pass(int number) {
  stpe_nanos away = PICK(&number, SPANS);
  away = pick(&number, 2) ? -away : away;
  if (number)
    sim_skip_to(MILLIS(60));
  give_clock();
  stpe_nanos time = stpe_time_plus(stpe_nano_time(), away);
  bool passed = stpe_has_passed(stpe_deadline_at(time));
  if (away > 0)
    EXPECT(!passed, "test.passed-too-soon", "span", milliseconds(away).text);
  else
    EXPECT(passed, "test.not-passed", "span", milliseconds(-away).text);
  EXPECT(!stpe_has_passed((stpe_deadline){.time = time}), "test.no-deadline");
}

// A deadline's time can be 0, as any reading can.
static void pass_zero(int number) {
  (void)number;
  give_clock();
  EXPECT(stpe_has_passed(stpe_deadline_at(0)), "test.not-passed", "span",
         milliseconds(stpe_nano_time()).text);
}

const exercise_test converting_test = {
    .play = convert, .cases = COUNTS * COUNT_OF(UNITS), .undrawn = true};
const exercise_test triggering_test = {.play = trigger,
                                       .cases = COUNT_OF(DELAYS),
                                       .clocks = CLOCK_WRAPS | CLOCK_NEGATIVE,
                                       .undrawn = true};
const exercise_test passing_test = {.play = pass,
                                    .cases = COUNT_OF(SPANS) * 2 * 2,
                                    .clocks = CLOCK_WRAPS | CLOCK_NEGATIVE,
                                    .undrawn = true};
const exercise_test passing_zero_test = {
    .play = pass_zero, .cases = 1, .undrawn = true};
