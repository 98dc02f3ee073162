#include "exercise/check/bare_pool.h"
#include "exercise/check/waiting.h"

static int last_state;

static void open_running(stpe_nanos result_at) {
  (void)result_at;
  open_bare_pool(last_state = RUNNING, 0, 1);
}

static stpe_status await_end(stpe_nanos timeout) {
  return stpe_pool_await_termination(&bare.pool, timeout);
}

static void move_to(int state) {
  stpe_lock(&bare.pool.main_lock);
  volatile_write(&bare.pool.ctl, ctl_of(state, 0));
  last_state = state;
  stpe_signal_all(&bare.pool.termination);
  stpe_unlock(&bare.pool.main_lock);
}

static void end_pool(void) {
  move_to(TERMINATED);
}

// The nearest that a pool can come to its end, and not be there.
static void wake_while_tidying(stpe_thread *waiter) {
  (void)waiter;
  if (last_state != TERMINATED) {
    GIVEN("given.tidying");
    move_to(TIDYING);
  }
}

static void close_pool(stpe_status status) {
  (void)status;
  expect_ctl(last_state, 0);
  close_bare_pool();
}

static const waiting_call awaiting_end = {.call = "stpe_pool_await_termination",
                                          .result = "given.terminates-at",
                                          .is_timed = true,
                                          .result_beats_interrupt = true,
                                          .open = open_running,
                                          .wait = await_end,
                                          .satisfy = end_pool,
                                          .wake = wake_while_tidying,
                                          .close = close_pool};
WAITING_TESTS(awaiting_end);

// The pool is on its way to the end when the call comes, and gets no further.
static void play_not_ended(int number) {
  static const int states[] = {SHUTDOWN, STOP, TIDYING};
  stpe_nanos timeout = pick(&number, 2) ? 0 : MILLIS(50);
  const char *call = awaiting_end.call;
  open_bare_pool(states[number], 0, 1);
  GIVEN("given.waits-within", "call", call, "timeout",
        milliseconds(timeout).text);
  announce_call(call);
  expect_status(call, STPE_TIMEOUT, await_end(timeout));
  expect_time(call, timeout);
  close_bare_pool();
}

const exercise_test not_ended_test = {.play = play_not_ended, .cases = 2 * 3};
