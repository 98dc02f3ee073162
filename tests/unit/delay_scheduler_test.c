#define SUITE "delay-scheduler"
#include "support/delay_probe.h"

#include "delay_scheduler.h"

enum { CLIENTS = 4, CALLS_EACH = 2000, FIRST_CAPACITY = 64 };

static void assert_ends(void) {
  assert_ok(stpe_delay_await_termination(the_scheduler, STPE_FOREVER));
  ck_assert(stpe_delay_is_terminated(the_scheduler));
}

// ---- Times

static uint32_t random_below(uint32_t *state, uint32_t limit) {
  *state = *state * 1664525 + 1013904223;
  return (*state >> 16) % limit;
}

// Cancels take tasks out of the middle of the heap, in batches of any size.
TEST_SIMULATED(every_task_starts_on_time_whatever_is_cancelled) {
  enum { TASKS = 200 };
  open_scheduler(1);
  probe *bodies[TASKS];
  stpe_future *futures[TASKS];
  int64_t expected[TASKS];
  uint32_t random = 1;
  for (int i = 0; i < TASKS; i++) {
    expected[i] = 1 + random_below(&random, 2000);
    futures[i] = add_delayed(i % 2, expected[i], bodies[i] = PLAIN_PROBE());
  }
  for (int i = 0; i < TASKS; i++) {
    uint32_t victim = random_below(&random, TASKS);
    if (stpe_future_cancel(futures[victim], false))
      expected[victim] = -1;
    stpe_sleep(stpe_millis(random_below(&random, 3)));
  }
  settle_at_ms(3000);
  for (int i = 0; i < TASKS; i++) {
    ck_assert_int_eq(bodies[i]->starts, expected[i] >= 0);
    if (expected[i] >= 0)
      ck_assert_int_eq(bodies[i]->start_ms[0], expected[i]);
  }
  close_scheduler();
}

TEST_SIMULATED(equal_times_keep_the_order_of_submission) {
  enum { TASKS = 30 };
  open_scheduler(0);
  probe *bodies[TASKS];
  for (int i = 0; i < TASKS; i++) {
    add_delayed(ONCE, 100, bodies[i] = PLAIN_PROBE());
    if (i % 7 == 0)
      settle_at_ms(0);
  }
  settle_at_ms(100);
  for (int i = 1; i < TASKS; i++)
    ck_assert_int_eq(bodies[i]->turn, bodies[i - 1]->turn + 1);
  close_scheduler();
}

TEST_SIMULATED(a_rate_counts_from_the_plan_and_a_delay_from_the_end) {
  open_scheduler(2);
  probe *rate = PROBE(.takes_ms = 30), *delay = PROBE(.takes_ms = 30);
  add_delayed(FIXED_RATE, 100, rate);
  add_delayed(FIXED_DELAY, 100, delay);
  settle_at_ms(399);
  ck_assert_str_eq(starts_of(rate), "100,200,300");
  ck_assert_str_eq(starts_of(delay), "100,230,360");
  close_scheduler();
}

TEST_SIMULATED(a_short_task_holds_up_the_rest_and_another_does_not) {
  open_scheduler(2);
  probe *after_short = PLAIN_PROBE(), *after_long = PLAIN_PROBE();
  add_delayed(SHORT, 10, PROBE(.takes_ms = 50));
  add_delayed(ONCE, 20, after_short);
  add_delayed(ONCE, 100, PROBE(.takes_ms = 50));
  add_delayed(ONCE, 110, after_long);
  settle_at_ms(200);
  ck_assert_str_eq(starts_of(after_short), "60");
  ck_assert_str_eq(starts_of(after_long), "110");
  close_scheduler();
}

// ---- Futures

TEST_EVERYWHERE(a_future_gives_the_result_or_the_failure) {
  open_scheduler(1);
  for (int kind = ONCE; kind <= TIMED; kind++) {
    int64_t millis = kind == TIMED ? FAR_MS : 1;
    stpe_outcome outcome;
    assert_ok(stpe_future_get(
        add_delayed(kind, millis, PROBE(.result = &the_scheduler)), &outcome));
    ck_assert_ptr_eq(outcome.result, &the_scheduler);
    assert_get(add_delayed(kind, millis, PROBE(.fails_on_run = 1)),
               STPE_FAILED);
  }
  probe *periodic = PROBE(.fails_on_run = 3);
  assert_get(add_delayed(FIXED_RATE, 1, periodic), STPE_FAILED);
  ck_assert_int_eq(periodic->starts, 3);
  close_scheduler();
}

TEST_EVERYWHERE(a_cancelled_task_is_released_at_once_and_leaves_the_heap) {
  open_scheduler(1);
  probe *body = PLAIN_PROBE();
  stpe_future *future = add_delayed(ONCE, FAR_MS, body);
  EVENTUALLY(stpe_delay_get_task_count(the_scheduler) == 1);
  ck_assert(stpe_future_cancel(future, false));
  ck_assert_int_eq(body->releases, 1);
  EVENTUALLY(stpe_delay_get_task_count(the_scheduler) == 0);
  close_scheduler();
}

TEST_EVERYWHERE(the_interrupt_of_a_short_task_does_not_reach_the_next) {
  open_scheduler(0);
  probe *held = PROBE(.held = true, .stubborn = true);
  probe *next = PROBE(.takes_ms = 1);
  stpe_future *future = add_delayed(SHORT, 0, held);
  EVENTUALLY(held->starts == 1);
  ck_assert(stpe_future_cancel(future, true));
  let_go(held);
  assert_get(add_delayed(SHORT, 0, next), STPE_OK);
  ck_assert_int_eq(next->interrupts, 0);
  close_scheduler();
}

TEST_SIMULATED(a_periodic_task_that_is_run_by_hand_is_queued_once) {
  open_scheduler(1);
  probe *body = PLAIN_PROBE();
  stpe_future *future = add_delayed(FIXED_DELAY, 100, body);
  stpe_future_run(future);
  settle_at_ms(50);
  stpe_future_run(future);
  settle_at_ms(250);
  ck_assert_str_eq(starts_of(body), "0,50,100,200");
  ck_assert_uint_eq(stpe_delay_get_task_count(the_scheduler), 1);
  close_scheduler();
}

TEST_EVERYWHERE(a_future_outlives_its_scheduler) {
  open_scheduler(1);
  stpe_future *future = add_delayed(ONCE, FAR_MS, PLAIN_PROBE());
  close_scheduler();
  assert_get(future, STPE_CANCELLED);
  ck_assert(!stpe_future_cancel(future, true));
  ck_assert(stpe_delay_cancel(future, true));
  stpe_future_run(future);
}

// The simulator's client runs on until it waits, so the list is still there.
TEST_SIMULATED(only_the_top_of_the_list_can_be_withdrawn) {
  open_scheduler(0);
  stpe_future *below = add_delayed(ONCE, 10, PLAIN_PROBE());
  stpe_future *kept = add_delayed(ONCE, 10, PLAIN_PROBE());
  stpe_future *top = add_delayed(FIXED_RATE, 10, PLAIN_PROBE());
  ck_assert(stpe_future_cancel(below, false) && stpe_future_cancel(top, false));
  ck_assert_ptr_eq(the_scheduler->pending, kept);
  ck_assert_ptr_eq(the_scheduler->pending->next_pending, below);
  assert_get(kept, STPE_OK);
  close_scheduler();
  stpe_future_run(top);
  assert_get(top, STPE_CANCELLED);
}

// ---- Time-outs

TEST_SIMULATED(a_time_out_interrupts_a_run_and_cancels_a_task_that_waits) {
  open_scheduler(1);
  probe *slow = PROBE(.held = true), *queued = PLAIN_PROBE();
  stpe_future *first = add_delayed(TIMED, 100, slow),
              *second = add_delayed(TIMED, 50, queued);
  assert_get(second, STPE_CANCELLED);
  assert_now_ms(50);
  assert_get(first, STPE_CANCELLED);
  settle_at_ms(100);
  ck_assert_int_eq(slow->interrupts, 1);
  ck_assert_int_eq(queued->starts, 0);
  close_scheduler();
}

TEST_EVERYWHERE(a_task_that_ends_or_is_cancelled_takes_its_alarm_away) {
  open_scheduler(1);
  probe *body = PROBE(.held = true, .result = &the_scheduler);
  stpe_future *ends = add_delayed(TIMED, FAR_MS, body);
  stpe_future *cancelled = add_delayed(TIMED, FAR_MS, PLAIN_PROBE());
  EVENTUALLY(stpe_delay_get_task_count(the_scheduler) == 2);
  ck_assert(stpe_future_cancel(cancelled, false));
  let_go(body);
  assert_get(ends, STPE_OK);
  EVENTUALLY(stpe_delay_get_task_count(the_scheduler) == 0);
  close_scheduler();
}

// ---- Shutting down

TEST_SIMULATED(shutdown_cancels_periodic_tasks_and_waits_for_the_others) {
  open_scheduler(2);
  stpe_future *once = add_delayed(ONCE, 500, PLAIN_PROBE());
  stpe_future *waiting = add_delayed(FIXED_RATE, 400, PLAIN_PROBE());
  stpe_future *busy = add_delayed(FIXED_DELAY, 10, PROBE(.takes_ms = 100));
  settle_at_ms(50);
  assert_ok(stpe_delay_shutdown(the_scheduler));
  ck_assert(stpe_delay_is_shutdown(the_scheduler));
  assert_get(waiting, STPE_CANCELLED);
  assert_now_ms(50);
  assert_get(busy, STPE_CANCELLED);
  assert_now_ms(110);
  assert_status(stpe_delay_await_termination(the_scheduler, 1), STPE_TIMEOUT);
  assert_ends();
  assert_get(once, STPE_OK);
  assert_now_ms(500);
  close_scheduler();
}

TEST_EVERYWHERE(a_far_task_holds_up_the_end_until_it_is_cancelled) {
  for (int by_policy = 0; by_policy <= 1; by_policy++) {
    open_scheduler(0);
    stpe_future *far = add_delayed(ONCE, FAR_MS, PLAIN_PROBE());
    assert_ok(stpe_delay_shutdown(the_scheduler));
    assert_status(stpe_delay_await_termination(the_scheduler, stpe_millis(2)),
                  STPE_TIMEOUT);
    if (by_policy)
      assert_ok(stpe_delay_cancel_delayed_tasks_on_shutdown(the_scheduler));
    else
      ck_assert(stpe_future_cancel(far, false));
    assert_ends();
    assert_get(far, STPE_CANCELLED);
    close_scheduler();
  }
}

TEST_SIMULATED(shutdown_now_cancels_what_the_executor_has_not_started) {
  open_scheduler(1);
  probe *blocker = PROBE(.held = true), *short_one = PROBE(.held = true);
  stpe_future *started = add_delayed(ONCE, 0, blocker);
  stpe_future *handed_off = add_delayed(ONCE, 1, PLAIN_PROBE());
  add_delayed(SHORT, 2, short_one);
  settle_at_ms(10);
  stpe_future *on_the_list = add_delayed(ONCE, 0, PLAIN_PROBE());
  assert_ok(stpe_delay_shutdown_now(the_scheduler));
  assert_ends();
  ck_assert_int_eq(short_one->interrupts, 1);
  let_go(blocker);
  assert_get(started, STPE_OK);
  assert_get(handed_off, STPE_CANCELLED);
  assert_get(on_the_list, STPE_CANCELLED);
  close_scheduler();
}

TEST_EVERYWHERE(a_task_that_the_executor_drops_or_refuses_is_cancelled) {
  open_scheduler(1);
  running(PROBE(.held = true));
  stpe_future *dropped = add_delayed(FIXED_RATE, 1, PLAIN_PROBE());
  EVENTUALLY(stpe_get_queue_size(the_executor) == 1);
  assert_ok(stpe_shutdown_now(the_executor, NULL));
  assert_get(dropped, STPE_CANCELLED);
  assert_get(add_delayed(ONCE, 0, PLAIN_PROBE()), STPE_CANCELLED);
  assert_status(submit_delayed(TIMED, the_scheduler, task_of(PLAIN_PROBE()),
                               FAR_MS, NULL),
                STPE_REJECTED);
  close_scheduler();
}

static void destroy_from_inside(probe *self) {
  (void)self;
  assert_status(stpe_delay_scheduler_destroy(the_scheduler),
                STPE_ILLEGAL_STATE);
}

// ---- Errors

static void assert_refused(int kind, stpe_delay_scheduler *on, int64_t millis,
                           stpe_status status) {
  probe *body = PLAIN_PROBE();
  stpe_future *future = (void *)body;
  assert_status(submit_delayed(kind, on, task_of(body), millis, &future),
                status);
  ck_assert_ptr_null(future);
  ck_assert_int_eq(body->releases, 1);
}

TEST_EVERYWHERE(misuse_is_an_error_and_the_task_is_released) {
  open_scheduler(0);
  assert_get(add_delayed(SHORT, 0, PROBE(.first = destroy_from_inside)),
             STPE_OK);
  assert_refused(TIMED, the_scheduler, 1, STPE_ILLEGAL_STATE);
  assert_refused(FIXED_RATE, the_scheduler, 0, STPE_ILLEGAL_ARGUMENT);
  assert_refused(FIXED_DELAY, the_scheduler, -1, STPE_ILLEGAL_ARGUMENT);
  close_scheduler();
  open_scheduler(1);
  assert_ok(stpe_delay_shutdown(the_scheduler));
  for (int kind = 0; kind < KINDS; kind++) {
    assert_refused(kind, NULL, 1, STPE_ILLEGAL_ARGUMENT);
    assert_refused(kind, the_scheduler, 1, STPE_REJECTED);
    assert_illegal(
        submit_delayed(kind, the_scheduler, (stpe_task){0}, 1, NULL));
  }
  close_scheduler();
  assert_illegal(stpe_delay_scheduler_new(NULL, &the_scheduler));
  ck_assert_ptr_null(the_scheduler);
  assert_illegal(stpe_delay_scheduler_destroy(NULL));
  assert_illegal(stpe_delay_shutdown(NULL));
  assert_illegal(stpe_delay_shutdown_now(NULL));
  assert_illegal(stpe_delay_await_termination(NULL, 0));
  ck_assert(!stpe_delay_is_shutdown(NULL) && !stpe_delay_is_terminated(NULL));
  ck_assert_uint_eq(stpe_delay_get_task_count(NULL), 0);
}

TEST_SIMULATED(a_thread_that_cannot_start_is_an_error) {
  test_threads.fail_in = 1;
  stpe_delay_scheduler_options options = {0};
  assert_status(stpe_delay_scheduler_new(&options, &the_scheduler),
                STPE_NO_MEMORY);
}

TEST_SIMULATED(an_alarm_that_cannot_be_queued_rings_at_once) {
  open_scheduler(1);
  stpe_future *future = add_delayed(TIMED, FAR_MS, PROBE(.held = true));
  test_memory.exhausted = true;
  assert_get(future, STPE_CANCELLED);
  assert_now_ms(0);
  test_memory.exhausted = false;
  close_scheduler();
}

static int failing_request;
static bool has_failed;

static void assert_ran_or_had_no_memory(stpe_future *future) {
  stpe_outcome outcome;
  if (stpe_future_get(future, &outcome) != STPE_OK)
    ck_assert_int_eq(outcome.failure, STPE_FAILURE_NO_MEMORY);
}

static void schedule_past_the_first_capacity(void) {
  open_executor(1);
  stpe_prestart_all_core_threads(the_executor);
  stpe_future *futures[FIRST_CAPACITY + 2] = {0};
  test_memory.fail_in = failing_request;
  stpe_delay_scheduler_options options = {.executor = the_executor};
  if (stpe_delay_scheduler_new(&options, &the_scheduler) == STPE_OK) {
    for (size_t i = 0; i < COUNT_OF(futures); i++) {
      stpe_status status =
          submit_delayed(i == 1 ? TIMED : ONCE, the_scheduler,
                         task_of(PLAIN_PROBE()), 10, &futures[i]);
      assert_status(status, futures[i] ? STPE_OK : STPE_NO_MEMORY);
    }
    for (size_t i = 0; i < COUNT_OF(futures); i++)
      if (release_later(futures[i]) && i != 1)
        assert_ran_or_had_no_memory(futures[i]);
    close_scheduler();
  }
  has_failed = test_memory.fail_in <= 0;
}

TEST(each_allocation_fails_in_turn_and_no_task_is_lost) {
  do {
    failing_request++;
    run_on_platform(ON_SIMULATOR, schedule_past_the_first_capacity);
  } while (has_failed);
  ck_assert_int_gt(failing_request, (intmax_t)2 * FIRST_CAPACITY);
}

// ---- Many clients

static atomic_int runs, cancels, releases;

static stpe_outcome count_run(void *context) {
  (void)context;
  runs++;
  return stpe_success(NULL);
}

static void count_release(void *context) {
  (void)context;
  releases++;
}

static void schedule_and_cancel(void *context) {
  (void)context;
  stpe_task task = {.run = count_run, .release = count_release};
  for (int i = 0; i < CALLS_EACH; i++) {
    stpe_future *future;
    if (submit_delayed(i % 2, the_scheduler, task, i % 3 ? 0 : FAR_MS,
                       &future) != STPE_OK)
      return;
    if (i % 3 == 0)
      cancels += stpe_future_cancel(future, false);
    stpe_future_release(future);
  }
}

TEST_EVERYWHERE(no_task_of_four_clients_is_lost_or_runs_twice) {
  runs = cancels = releases = 0;
  open_scheduler(2);
  stpe_thread *clients[CLIENTS];
  for (int i = 0; i < CLIENTS; i++)
    clients[i] = start_test_thread(schedule_and_cancel, NULL);
  for (int i = 0; i < CLIENTS; i++)
    stpe_host->join_thread(clients[i]);
  assert_ok(stpe_delay_shutdown(the_scheduler));
  assert_ends();
  assert_ok(stpe_close(the_executor));
  ck_assert_int_eq(runs + cancels, (intmax_t)CLIENTS * CALLS_EACH);
  ck_assert_int_eq(releases, (intmax_t)CLIENTS * CALLS_EACH);
  close_scheduler();
}
