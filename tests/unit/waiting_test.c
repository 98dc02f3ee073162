// The lock, the wait list, the condition and interrupts.
#define SUITE "waiting"
#include "support/platforms.h"

#include "condition.h"

static stpe_reentrant_lock lock;
static stpe_condition condition;
static int arrived, departed; // Guarded by the lock.

typedef struct {
  stpe_thread *thread;
  stpe_deadline deadline;
  stpe_status status;
  int place;
  bool still_interrupted;
} sleeper;

static void set_up(void) {
  stpe_lock_init(&lock);
  stpe_condition_init(&condition, &lock);
  arrived = departed = 0;
}

static int read_locked(const int *count) {
  stpe_lock(&lock);
  int value = *count;
  stpe_unlock(&lock);
  return value;
}

// It holds the lock twice over, which a wait must see through.
static void sleep_on_condition(void *argument) {
  sleeper *self = argument;
  stpe_lock(&lock);
  stpe_lock(&lock);
  arrived++;
  self->status = stpe_await_until(&condition, self->deadline);
  self->still_interrupted = stpe_interrupted();
  self->place = ++departed;
  ck_assert_int_eq(lock.holds, 2);
  stpe_unlock(&lock);
  stpe_unlock(&lock);
}

static void start_sleepers(sleeper *sleepers, int count) {
  set_up();
  for (int i = 0; i < count; i++) {
    sleepers[i].thread = start_test_thread(sleep_on_condition, &sleepers[i]);
    EVENTUALLY(read_locked(&arrived) == i + 1);
  }
}

static void join_sleepers(sleeper *sleepers, int count) {
  for (int i = 0; i < count; i++)
    stpe_host->join_thread(sleepers[i].thread);
  ck_assert_ptr_null(condition.waiters.first);
  stpe_lock_destroy(&lock);
}

static void signal_locked(void (*signal)(stpe_condition *)) {
  stpe_lock(&lock);
  signal(&condition);
  stpe_unlock(&lock);
}

TEST_EVERYWHERE(a_lock_is_held_until_its_last_unlock) {
  set_up();
  stpe_lock(&lock);
  assert_ok(stpe_lock_interruptibly(&lock));
  stpe_unlock(&lock);
  ck_assert(stpe_is_held_by_current_thread(&lock));
  stpe_unlock(&lock);
  ck_assert(!stpe_is_held_by_current_thread(&lock));
  stpe_interrupt(stpe_current_thread());
  assert_status(stpe_lock_interruptibly(&lock), STPE_INTERRUPTED);
  ck_assert(!stpe_is_held_by_current_thread(&lock));
}

static void count_slowly(void *unused) {
  (void)unused;
  for (int i = 0; i < 20; i++) {
    stpe_lock(&lock);
    int seen = arrived;
    pause_briefly();
    arrived = seen + 1;
    stpe_unlock(&lock);
  }
}

TEST_EVERYWHERE(a_lock_admits_one_thread_at_a_time) {
  set_up();
  stpe_thread *other = start_test_thread(count_slowly, NULL);
  count_slowly(NULL);
  stpe_host->join_thread(other);
  ck_assert_int_eq(arrived, 40);
}

TEST_LOOP(a_wait_list_keeps_its_order_whoever_leaves, 3) {
  stpe_waiter waiters[4] = {0};
  for (int i = 0; i < 4; i++)
    waiters[i].thread = stpe_current_thread();
  stpe_wait_list list = {0};
  for (int i = 0; i < 3; i++)
    stpe_wait_list_append(&list, &waiters[i]);
  stpe_wait_list_unlink(&list, &waiters[_i]);
  stpe_wait_list_append(&list, &waiters[3]);
  for (int i = 0; i < 4; i++) {
    if (i == _i)
      continue;
    ck_assert_ptr_eq(list.first, &waiters[i]);
    stpe_wait_list_unlink(&list, &waiters[i]);
  }
  ck_assert_ptr_null(list.first);
}

TEST_EVERYWHERE(trap_1_a_signal_wakes_the_longest_waiter) {
  sleeper sleepers[4] = {0};
  start_sleepers(sleepers, 4);
  for (int i = 0; i < 4; i++) {
    signal_locked(stpe_signal);
    EVENTUALLY(read_locked(&departed) > i);
    ck_assert_int_eq(sleepers[i].place, i + 1);
  }
  join_sleepers(sleepers, 4);
}

TEST_EVERYWHERE(signal_all_wakes_every_waiter) {
  sleeper sleepers[3] = {0};
  start_sleepers(sleepers, 3);
  signal_locked(stpe_signal_all);
  join_sleepers(sleepers, 3);
  ck_assert_int_eq(departed, 3);
}

TEST_SIMULATED(a_signal_with_nobody_waiting_is_lost) {
  set_up();
  stpe_lock(&lock);
  stpe_signal(&condition);
  assert_ok(
      stpe_await_until(&condition, stpe_deadline_after(stpe_millis(200))));
  assert_now_ms(200);
  stpe_unlock(&lock);
}

TEST_SIMULATED(a_signal_skips_a_waiter_that_has_timed_out) {
  sleeper sleepers[2] = {{.deadline = stpe_deadline_after(stpe_millis(200))}};
  start_sleepers(sleepers, 2);
  stpe_lock(&lock);
  settle_at_ms(300); // The first has woken, and is waiting for the lock.
  stpe_signal(&condition);
  stpe_unlock(&lock);
  join_sleepers(sleepers, 2);
  ck_assert_int_eq(departed, 2);
}

TEST_EVERYWHERE(an_interrupt_ends_a_wait_and_is_used_up) {
  sleeper one = {0};
  start_sleepers(&one, 1);
  stpe_interrupt(one.thread);
  join_sleepers(&one, 1);
  assert_status(one.status, STPE_INTERRUPTED);
  ck_assert(!one.still_interrupted);
}

TEST_EVERYWHERE(an_interrupt_after_the_signal_stays_set) {
  sleeper one = {0};
  start_sleepers(&one, 1);
  stpe_lock(&lock);
  stpe_signal(&condition);
  stpe_interrupt(one.thread);
  stpe_unlock(&lock);
  join_sleepers(&one, 1);
  assert_ok(one.status);
  ck_assert(one.still_interrupted);
}

TEST_EVERYWHERE(trap_2_an_interrupt_is_a_sticky_flag) {
  stpe_thread *self = stpe_current_thread();
  stpe_interrupt(self);
  ck_assert(stpe_is_interrupted(self) && stpe_is_interrupted(self));
  assert_status(stpe_sleep(STPE_FOREVER), STPE_INTERRUPTED);
  ck_assert(!stpe_is_interrupted(self));
  stpe_interrupt(self);
  ck_assert(stpe_interrupted() && !stpe_interrupted());

  set_up();
  stpe_lock(&lock);
  stpe_interrupt(self);
  assert_status(stpe_await(&condition), STPE_INTERRUPTED);
  stpe_unlock(&lock);
}

TEST_SIMULATED(a_stale_permit_does_not_shorten_a_sleep) {
  stpe_host->unpark(stpe_current_thread());
  assert_ok(stpe_sleep(stpe_millis(200)));
  assert_now_ms(200);
}
