#define SUITE "time"
#include "support/platforms.h"

#include <time.h>

TEST(units_convert_to_nanoseconds) {
  ck_assert_int_eq(stpe_micros(3), 3000);
  ck_assert_int_eq(stpe_millis(-3), -3000000);
  ck_assert_int_eq(stpe_seconds(3), 3000000000);
  ck_assert_int_eq(stpe_minutes(3), 180000000000);
  ck_assert_int_eq(stpe_hours(3), 10800000000000);
  ck_assert_int_eq(stpe_days(3), 259200000000000);
}

TEST(trap_9_unit_conversion_saturates) {
  ck_assert_int_eq(stpe_days(106751), 9223286400000000000);
  ck_assert_int_eq(stpe_days(106752), INT64_MAX);
  ck_assert_int_eq(stpe_days(-106752), INT64_MIN);
  ck_assert_int_eq(stpe_micros(INT64_MAX), INT64_MAX);
  ck_assert_int_eq(stpe_micros(INT64_MIN), INT64_MIN);
}

TEST(trap_9_times_compare_by_wrapping_subtraction) {
  stpe_nanos later = stpe_time_plus(INT64_MAX, 5);
  ck_assert_int_eq(later, INT64_MIN + 4);
  ck_assert_int_eq(stpe_time_minus(later, INT64_MAX), 5);
  ck_assert_int_eq(stpe_time_minus(INT64_MAX, later), -5);
}

TEST_SIMULATED(a_trigger_time_is_clamped_at_both_ends) {
  ck_assert_int_eq(stpe_time_until(stpe_trigger_time(7)), 7);
  ck_assert_int_eq(stpe_time_until(stpe_trigger_time(INT64_MIN)), 0);
  ck_assert_int_eq(stpe_time_until(stpe_trigger_time(INT64_MAX)),
                   (INT64_MAX >> 1) - 1);
}

TEST_SIMULATED(a_deadline_passes_at_its_instant) {
  stpe_deadline deadline = stpe_deadline_after(stpe_millis(200));
  stpe_deadline never = stpe_deadline_after(STPE_FOREVER);
  sim_settle_at(stpe_millis(200) - 1);
  ck_assert(!stpe_has_passed(deadline));
  settle_at_ms(200);
  ck_assert(stpe_has_passed(deadline));
  sim_settle_at(stpe_days(200 * INT64_C(365)));
  ck_assert(!stpe_has_passed(never));
}

TEST_EVERYWHERE(a_sleep_is_never_short) {
  stpe_nanos start = stpe_nano_time();
  assert_ok(stpe_sleep(stpe_millis(2)));
  ck_assert_int_ge(stpe_time_minus(stpe_nano_time(), start), stpe_millis(2));
  assert_illegal(stpe_sleep(-1));
}

TEST(the_wall_clock_counts_milliseconds_since_1970) {
  int64_t before = time(NULL);
  int64_t seconds = stpe_current_time_millis() / 1000;
  ck_assert_int_ge(seconds, before);
  ck_assert_int_le(seconds, time(NULL) + 1); // time() may lag by a tick.
}
