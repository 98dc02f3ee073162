#define SUITE "sim"
#include "support/platforms.h"

static void sleep_for_a_day(void *unused) {
  (void)unused;
  ck_assert_int_eq(stpe_nano_time(), -5);
  stpe_sleep(stpe_days(1));
  ck_assert_int_eq(stpe_nano_time(), stpe_days(1) - 5);
}

TEST(the_clock_jumps_from_its_origin_to_the_next_deadline) {
  sim_result run = sim_run((sim_options){.origin = -5}, sleep_for_a_day, NULL);
  ck_assert(run.ending == SIM_FINISHED && run.elapsed == stpe_days(1));
  ck_assert(!run.threads_left && !run.allocations_left);
  ck_assert_ptr_eq(stpe_host, &stpe_posix_platform);
}

static void sleep_for_ever(void *unused) {
  (void)unused;
  stpe_sleep(STPE_FOREVER);
}

TEST(a_first_thread_that_nothing_can_wake_is_a_deadlock) {
  ck_assert_int_eq(sim_run((sim_options){0}, sleep_for_ever, NULL).ending,
                   SIM_DEADLOCK);
}

static void yield_for_ever(void *unused) {
  (void)unused;
  for (;;)
    stpe_host->yield();
}

TEST(the_budget_ends_a_spin) {
  sim_result run =
      sim_run((sim_options){.max_steps = 100}, yield_for_ever, NULL);
  ck_assert(run.ending == SIM_OUT_OF_STEPS && run.steps == 101);
}

static void leak(void *kept) {
  *(void **)kept = stpe_host->reallocate(stpe_allocate(1), 100);
  stpe_free(stpe_allocate(1));
  start_test_thread(sleep_for_ever, NULL);
}

TEST(what_is_left_over_is_counted) {
  void *kept;
  sim_result run = sim_run((sim_options){0}, leak, &kept);
  ck_assert_int_eq(run.ending, SIM_FINISHED);
  ck_assert(run.threads_left == 1 && run.allocations_left == 1);
}

TEST_SIMULATED(a_jump_moves_only_the_wall_clock) {
  stpe_nanos before = stpe_nano_time();
  sim_jump_wall_clock(stpe_micros(-1500));
  ck_assert_int_eq(stpe_current_time_millis(), SIM_EPOCH_MILLIS - 2);
  ck_assert_int_eq(stpe_nano_time(), before);
}

static void sleep_briefly(void *unused) {
  (void)unused;
  stpe_sleep(stpe_millis(200));
}

TEST_SIMULATED(settling_lets_the_others_go_first) {
  stpe_thread *other = start_test_thread(sleep_briefly, NULL);
  ck_assert(!sim_settle_until_idle(stpe_millis(100)) && !other->finished);
  settle_at_ms(200);
  ck_assert(other->finished);
  ck_assert(sim_settle_until_idle(stpe_days(1)));
  assert_now_ms(200);
  stpe_host->join_thread(other);
}

static void poll_a_flag(void *unused) {
  (void)unused;
  while (!stpe_is_interrupted(stpe_current_thread()))
    continue;
}

static void poll_the_clock(void *unused) {
  (void)unused;
  while (stpe_nano_time() == 0)
    continue;
}

static void poll_the_wall_clock(void *unused) {
  (void)unused;
  while (stpe_current_time_millis() == SIM_EPOCH_MILLIS)
    continue;
}

TEST_LOOP(polling_runs_out_of_steps, 3) {
  void (*polls[])(void *) = {poll_a_flag, poll_the_clock, poll_the_wall_clock};
  sim_result result = sim_run((sim_options){.max_steps = 100}, polls[_i], NULL);
  ck_assert_int_eq(result.ending, SIM_OUT_OF_STEPS);
}
