// stpe_delay_cancel_and_release.
#define SUITE "delay-cancel"
#include "support/delay_probe.h"

TEST_EVERYWHERE(the_last_handle_cancels_a_task_on_the_list_or_in_the_heap) {
  open_scheduler(1);
  for (int is_in_heap = 0; is_in_heap <= 1; is_in_heap++) {
    probe *below = PLAIN_PROBE(), *top = PLAIN_PROBE();
    stpe_future *first = own_delayed(ONCE, FAR_MS, below);
    stpe_future *second = own_delayed(FIXED_RATE, FAR_MS, top);
    if (is_in_heap)
      EVENTUALLY(stpe_delay_get_task_count(the_scheduler) == 2);
    ck_assert(stpe_delay_cancel_and_release(the_scheduler, first));
    ck_assert(stpe_delay_cancel_and_release(the_scheduler, second));
    ck_assert(below->releases == 1 && top->releases == 1);
    assert_get(add_delayed(SHORT, 1, PLAIN_PROBE()), STPE_OK);
    EVENTUALLY(stpe_delay_get_task_count(the_scheduler) == 0);
  }
  close_scheduler();
}

static void get_and_release(void *future) {
  assert_get(future, STPE_CANCELLED);
  stpe_future_release(future);
}

TEST_SIMULATED(it_wakes_a_thread_that_waits_on_another_handle) {
  open_scheduler(1);
  stpe_future *future = own_delayed(ONCE, FAR_MS, PLAIN_PROBE());
  stpe_thread *waiter =
      start_test_thread(get_and_release, stpe_future_retain(future));
  settle_at_ms(10);
  ck_assert(stpe_delay_cancel_and_release(the_scheduler, future));
  stpe_host->join_thread(waiter);
  assert_now_ms(10);
  close_scheduler();
}

TEST_SIMULATED(it_lets_a_run_finish_and_says_when_it_is_too_late) {
  open_scheduler(1);
  probe *periodic = PROBE(.takes_ms = 30);
  stpe_future *done = own_delayed(SHORT, 0, PLAIN_PROBE());
  stpe_future *busy = own_delayed(FIXED_RATE, 10, periodic);
  settle_at_ms(20);
  ck_assert(!stpe_delay_cancel_and_release(the_scheduler, done));
  ck_assert(stpe_delay_cancel_and_release(the_scheduler, busy));
  ck_assert_int_eq(periodic->releases, 0);
  settle_at_ms(100);
  ck_assert_str_eq(starts_of(periodic), "10");
  ck_assert(periodic->interrupts == 0 && periodic->releases == 1);
  close_scheduler();
}

TEST_EVERYWHERE(it_takes_any_future_or_none) {
  open_scheduler(1);
  stpe_future *executors = once_after(FAR_MS, PLAIN_PROBE());
  ck_assert(stpe_delay_cancel_and_release(the_scheduler,
                                          stpe_future_retain(executors)));
  assert_get(executors, STPE_CANCELLED);
  ck_assert(stpe_delay_cancel_and_release(
      NULL, own_delayed(ONCE, FAR_MS, PLAIN_PROBE())));
  ck_assert(!stpe_delay_cancel_and_release(the_scheduler, NULL));
  close_scheduler();
}
