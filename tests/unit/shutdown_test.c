#define SUITE "shutdown"
#include "support/probe.h"

#include "scheduled_executor.h"

TEST_EVERYWHERE(shutdown_lets_work_finish_and_cancels_periodic_tasks) {
  open_executor(2);
  probe *busy = PROBE(.held = true);
  stpe_future *started = running(busy);
  stpe_future *delayed = once_after(3, PLAIN_PROBE());
  stpe_future *periodic = at_rate(FAR_MS, 1, PLAIN_PROBE());
  ck_assert(!stpe_is_shutdown(the_executor));
  assert_ok(stpe_shutdown(the_executor));
  ck_assert(stpe_future_is_cancelled(periodic));
  assert_get(delayed, STPE_OK);
  assert_status(stpe_await_termination(the_executor, 1000), STPE_TIMEOUT);
  ck_assert(stpe_is_terminating(the_executor));
  let_go(busy);
  assert_terminates();
  assert_get(started, STPE_OK);
  ck_assert(!busy->interrupts && stpe_is_terminated(the_executor));
  ck_assert(!stpe_is_terminating(the_executor));
}

TEST_EVERYWHERE(a_due_task_survives_the_delayed_policy) {
  open_executor(1);
  probe *busy = PROBE(.held = true);
  running(busy);
  stpe_future *due = once_after(0, PLAIN_PROBE());
  stpe_future *far = once_after(FAR_MS, PLAIN_PROBE());
  stpe_shutdown(the_executor);
  ck_assert(!stpe_future_is_done(far));
  assert_ok(stpe_set_delayed_after_shutdown(the_executor, false));
  ck_assert(stpe_future_is_cancelled(far));
  let_go(busy);
  assert_get(due, STPE_OK);
  assert_terminates();
}

TEST_EVERYWHERE(a_periodic_task_goes_on_while_its_policy_allows) {
  open_executor(1);
  assert_ok(stpe_set_periodic_after_shutdown(the_executor, true));
  probe *beat = PLAIN_PROBE();
  stpe_future *future = with_delay(0, 1, beat);
  stpe_shutdown(the_executor);
  int before = beat->starts;
  EVENTUALLY(beat->starts > before + 2);
  assert_ok(stpe_set_periodic_after_shutdown(the_executor, false));
  assert_terminates();
  assert_get(future, STPE_CANCELLED);
}

TEST_EVERYWHERE(removing_the_last_task_ends_the_pool) {
  open_executor(2);
  stpe_prestart_all_core_threads(the_executor);
  stpe_future *far = once_after(FAR_MS, PLAIN_PROBE());
  stpe_shutdown(the_executor);
  ck_assert(stpe_remove(the_executor, far));
  assert_terminates();
}

// The worker has been signalled, and has yet to move, when the interrupt comes.
TEST_SIMULATED(trap_2_an_interrupt_meant_for_an_idle_worker_misses_its_task) {
  open_executor(1);
  stpe_prestart_core_thread(the_executor);
  settle_at_ms(100);
  probe *body = PLAIN_PROBE();
  once_after(0, body);
  assert_ok(stpe_close(the_executor));
  ck_assert(body->ends == 1 && !body->interrupts);
}

static void shut_down(probe *self) {
  (void)self;
  stpe_shutdown(the_executor);
}

static void shut_down_now(probe *self) {
  (void)self;
  stpe_shutdown_now(the_executor, NULL);
}

TEST_EVERYWHERE(trap_6_a_task_that_calls_shutdown_is_not_interrupted) {
  open_executor(1);
  probe *body = PROBE(.first = shut_down);
  once_after(0, body);
  assert_terminates();
  ck_assert(body->ends == 1 && !body->interrupts);
}

TEST_EVERYWHERE(trap_6_a_task_that_calls_shutdown_now_is_interrupted) {
  open_executor(1);
  probe *body = PROBE(.first = shut_down_now);
  once_after(0, body);
  assert_terminates();
  ck_assert_int_eq(body->interrupts, 1);
}

TEST_EVERYWHERE(trap_10_shutdown_now_gives_due_tasks_and_then_the_array) {
  open_executor(1);
  running(PROBE(.held = true));
  stpe_future *expected[4];
  expected[0] = once_after(0, PLAIN_PROBE());
  expected[1] = once_after(FAR_MS, PLAIN_PROBE());
  expected[3] = once_after(2 * FAR_MS, PLAIN_PROBE());
  expected[2] = once_after(3 * FAR_MS, PLAIN_PROBE());
  stpe_future_list list;
  assert_ok(stpe_shutdown_now(the_executor, &list));
  ck_assert_uint_eq(list.count, 4);
  for (size_t i = 0; i < 4; i++)
    ck_assert(list.futures[i] == expected[i] &&
              !stpe_future_is_done(expected[i]));
  stpe_future_run(list.futures[0]);
  ck_assert(stpe_future_is_cancelled(expected[0]));
  stpe_future_list_free(&list);
  assert_terminates();
}

TEST_EVERYWHERE(close_waits_for_delayed_tasks) {
  open_executor(1);
  probe *body = PLAIN_PROBE();
  once_after(3, body);
  assert_ok(stpe_close(the_executor));
  ck_assert(body->ends == 1 && stpe_is_terminated(the_executor));
}

TEST_EVERYWHERE(an_interrupted_close_stops_the_pool_and_keeps_the_flag) {
  open_executor(1);
  stpe_future *far = once_after(FAR_MS, PLAIN_PROBE());
  running(PROBE(.held = true));
  stpe_interrupt(stpe_current_thread());
  assert_ok(stpe_close(the_executor));
  ck_assert(stpe_interrupted() && stpe_is_terminated(the_executor));
  ck_assert(stpe_future_is_cancelled(far));
}

TEST_SIMULATED(the_two_phase_close_forces_only_after_its_timeout) {
  open_executor(1);
  probe *busy = PROBE(.held = true, .stubborn = true);
  once_after(0, busy);
  once_after(FAR_MS, PLAIN_PROBE());
  bool forced = false;
  stpe_future_list list;
  assert_status(
      stpe_close_within(the_executor, stpe_millis(100), &forced, &list),
      STPE_TIMEOUT);
  assert_now_ms(200);
  ck_assert(forced && list.count == 1 && busy->interrupts == 1);
  stpe_future_list_free(&list);
  let_go(busy);
  assert_ok(stpe_close_within(the_executor, stpe_millis(100), &forced, &list));
  ck_assert(!forced && !list.count);
}

TEST_EVERYWHERE(an_interrupt_forces_the_two_phase_close) {
  open_executor(1);
  stpe_future *far = once_after(FAR_MS, PLAIN_PROBE());
  stpe_interrupt(stpe_current_thread());
  assert_status(stpe_close_within(the_executor, STPE_FOREVER, NULL, NULL),
                STPE_INTERRUPTED);
  ck_assert(stpe_future_is_cancelled(far));
}

// ---- Destroying

static void destroy_from_inside(probe *self) {
  (void)self;
  assert_status(stpe_executor_destroy(the_executor), STPE_ILLEGAL_STATE);
}

static void destroy_while_being_destroyed(probe *self) {
  assert_status(stpe_sleep(STPE_FOREVER), STPE_INTERRUPTED);
  destroy_from_inside(self);
}

TEST_EVERYWHERE(a_task_cannot_destroy_its_executor) {
  open_executor(1);
  assert_get(once_after(0, PROBE(.first = destroy_from_inside)), STPE_OK);
  running(PROBE(.first = destroy_while_being_destroyed));
}

static bool fail_slowly(stpe_thread_options *options, void *context) {
  (void)options, (void)context;
  stpe_sleep(stpe_millis(100));
  return false;
}

static void note_termination(void *flag) {
  *(bool *)flag = true;
}

static void run_by_hand(void *future) {
  stpe_future_run(future);
}

TEST_SIMULATED(destroy_waits_for_a_worker_that_another_thread_is_adding) {
  bool terminated = false;
  open_executor_with((stpe_executor_options){
      .thread_factory = {.new_thread = fail_slowly},
      .hooks = {.terminated = note_termination, .context = &terminated}});
  stpe_future *future = at_rate(FAR_MS, FAR_MS, PLAIN_PROBE());
  stpe_remove(the_executor, future);
  stpe_thread *other = start_test_thread(run_by_hand, future);
  settle_at_ms(150);
  stpe_interrupt(stpe_current_thread());
  assert_ok(stpe_executor_destroy(the_executor));
  the_executor = NULL;
  ck_assert(terminated && stpe_interrupted());
  stpe_host->join_thread(other);
}

// ---- JDK-8358601

// The race, in slow motion. The submitter finds the pool running, and stalls on
// its way into the queue. The closer finds the queue empty, and stalls on its
// way to TIDYING. The task goes in, and passes its second check. The pool
// terminates before a worker is added.
static stpe_thread *submitter;
static const stpe_platform *unhurried;
static int submitter_visits, closer_visits; // To the queue.

static void stall_until_ms(int64_t millis) {
  stpe_sleep(stpe_millis(millis) - sim_elapsed());
}

static bool is_queue_lock(const stpe_mutex *mutex) {
  return mutex == &the_executor->pool.work_queue.lock.mutex;
}

// The submitter's first visit is the offer, and its second is addWorker's.
static void lock_slowly(stpe_mutex *mutex) {
  if (is_queue_lock(mutex) && stpe_current_thread() == submitter)
    stall_until_ms(++submitter_visits == 1 ? 100 : 300);
  unhurried->mutex_lock(mutex);
}

// The closer's first visit is onShutdown's, and its second is tryTerminate's.
static void unlock_slowly(stpe_mutex *mutex) {
  unhurried->mutex_unlock(mutex);
  if (is_queue_lock(mutex) && stpe_current_thread() != submitter &&
      ++closer_visits == 2) {
    stall_until_ms(200);
    ck_assert_int_eq(the_executor->pool.work_queue.heap.size, 1);
  }
}

static void submit_racing(void *future) {
  *(stpe_future **)future = once_after(0, PLAIN_PROBE());
}

TEST_SIMULATED(difference_1_a_task_that_races_shutdown_is_never_stranded) {
  open_executor(1);
  static stpe_platform slow;
  unhurried = stpe_host;
  slow = *unhurried;
  slow.mutex_lock = lock_slowly;
  slow.mutex_unlock = unlock_slowly;
  stpe_host = &slow;
  submitter_visits = closer_visits = 0;

  stpe_future *future = NULL;
  submitter = start_test_thread(submit_racing, &future);
  settle_at_ms(50);
  stpe_shutdown(the_executor);
  stpe_host->join_thread(submitter);
  stpe_host = unhurried;
  ck_assert(stpe_is_terminated(the_executor));
  ck_assert(stpe_future_is_cancelled(future));
}

TEST_EVERYWHERE(a_task_run_by_hand_after_termination_is_cancelled) {
  open_executor(1);
  probe *body = PLAIN_PROBE();
  stpe_future *future = once_after(FAR_MS, body);
  assert_ok(stpe_shutdown(the_executor));
  ck_assert(stpe_remove(the_executor, future));
  assert_terminates();
  stpe_future_run(future);
  assert_get(future, STPE_CANCELLED);
  ck_assert_int_eq(body->starts, 0);
}
