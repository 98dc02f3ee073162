#include "exercise/check/waiting.h"

#define NEVER STPE_FOREVER
#define LIMIT (MILLIS(100) + 1)
#define END_OF_STALL MILLIS(150)

// Times count from the call. What happens at 0 happens just before it.
static struct {
  const waiting_call *chosen;
  stpe_nanos timeout, result, interrupt, wake;
  bool stalls; // The thread gets no processor until END_OF_STALL.

  stpe_thread *waiter;
  bool has_returned;
  stpe_status status;
} now;

void unpark_waiter(stpe_thread *waiter) {
  stpe_host->unpark(waiter);
}

void signal_all_locked(stpe_condition *condition) {
  stpe_lock(condition->lock);
  stpe_signal_all(condition);
  stpe_unlock(condition->lock);
}

static void give_time(const char *key, stpe_nanos time) {
  if (time != NEVER)
    GIVEN(key, "time", milliseconds(time).text);
}

static void give_call(void) {
  if (now.timeout == NEVER)
    GIVEN("given.waits", "call", now.chosen->call);
  else
    GIVEN("given.waits-within", "call", now.chosen->call, "timeout",
          milliseconds(now.timeout).text);
}

static void expect_interrupt_is_told_once(bool was_interrupted) {
  bool flag = now.waiter->interrupted;
  if (now.status == STPE_INTERRUPTED)
    EXPECT(!flag, "test.flag-kept");
  else
    EXPECT(flag == was_interrupted,
           flag ? "test.interrupt-invented" : "test.interrupt-lost", "call",
           now.chosen->call, "status", stpe_status_name(now.status));
}

static void begin(stpe_nanos result_at, void (*entry)(void *)) {
  if (now.chosen->open)
    now.chosen->open(result_at);
  now.has_returned = false;
  now.waiter = start_thread("waiter", entry, NULL);
}

static void wait_once(void) {
  announce_call(now.chosen->call);
  now.status = now.chosen->wait(now.timeout);
  now.has_returned = true;
}

static void finish(void) {
  stpe_host->join_thread(now.waiter);
  if (now.chosen->close)
    now.chosen->close(now.status);
}

// ---- One thing after another

static stpe_nanos time_of_return(void) {
  stpe_nanos first = stpe_shorter(now.timeout < 0 ? 0 : now.timeout,
                                  stpe_shorter(now.result, now.interrupt));
  return now.stalls && first > 0 && first != NEVER ? END_OF_STALL : first;
}

static stpe_status status_expected(stpe_nanos end) {
  const waiting_call *rules = now.chosen;
  bool has_result = now.result <= end, has_timed_out = now.timeout <= end;
  if (now.interrupt <= end) {
    bool must =
        (now.interrupt == 0 && rules->early_interrupt_wins) ||
        (!has_result && (!has_timed_out || rules->interrupt_beats_timeout));
    bool may = !has_result || !rules->result_beats_interrupt;
    if (must || (may && now.status == STPE_INTERRUPTED))
      return STPE_INTERRUPTED;
  }
  return has_result || !rules->satisfy ? STPE_OK : STPE_TIMEOUT;
}

static void wait_and_check(void *unused) {
  (void)unused;
  // An earlier wait has used up the interrupt's permit, so only the flag tells.
  if (now.interrupt == 0)
    stpe_host->park(stpe_deadline_after(0));
  wait_once();
  stpe_nanos end = time_of_return();
  expect_time(now.chosen->call, end);
  expect_status(now.chosen->call, status_expected(end), now.status);
  expect_interrupt_is_told_once(now.interrupt <= end);
}

static void act_at(stpe_nanos time) {
  if (time && now.stalls)
    sim_skip_to(time);
  else if (time)
    sim_settle_at(time);
  if (now.has_returned)
    return;
  if (time == now.interrupt)
    stpe_interrupt(now.waiter);
  if (time == now.result)
    now.chosen->satisfy();
  if (time == now.wake)
    now.chosen->wake(now.waiter);
}

static void expect_sound_sleep(void) {
  settle_at(1);
  int64_t before = sim_pulse();
  settle_at(19);
  EXPECT(sim_pulse() == before || !now.chosen->satisfy, "test.polls", "call",
         now.chosen->call);
}

static const stpe_nanos RESULTS[] = {MILLIS(60) + 1, NEVER, 0};
// Added to the time as it stands, the last wraps round to the far future.
static const stpe_nanos TIMEOUTS[] = {NEVER, LIMIT, 0, -5, INT64_MIN};
static const stpe_nanos INTERRUPTS[] = {NEVER, MILLIS(40), 0, MILLIS(80)};
static const stpe_nanos WAKES[] = {NEVER, MILLIS(20), LIMIT - 1};
static const stpe_nanos MOMENTS[] = {MILLIS(20), MILLIS(40), MILLIS(60) + 1,
                                     MILLIS(80), LIMIT - 1,  END_OF_STALL};

static bool is_possible(void) {
  return (now.chosen->is_timed || now.timeout == NEVER) &&
         (now.chosen->satisfy || (now.result == NEVER && now.timeout >= 0)) &&
         time_of_return() != NEVER;
}

void play_wait(const waiting_call *chosen, int number) {
  now.chosen = chosen;
  now.result = PICK(&number, RESULTS);
  now.timeout = PICK(&number, TIMEOUTS);
  now.interrupt = PICK(&number, INTERRUPTS);
  now.wake = PICK(&number, WAKES);
  now.stalls = number;
  if (!is_possible())
    return;
  give_call();
  give_time(chosen->result, now.result);
  give_time(now.interrupt ? "given.interrupt-at" : "given.flag-set",
            now.interrupt);
  give_time("given.wake-at", now.wake);
  give_time("given.stall", now.stalls ? END_OF_STALL : NEVER);

  begin(now.result, wait_and_check);
  act_at(0);
  expect_sound_sleep();
  for (int i = 0; i < COUNT_OF(MOMENTS); i++)
    act_at(MOMENTS[i]);
  settle_at(200);
  EXPECT(now.has_returned, "test.still-waiting", "call", chosen->call,
         "expected", milliseconds(time_of_return()).text);
  finish();
}

// ---- All at once

static void wait_for_a_reason(void *unused) {
  (void)unused;
  wait_once();
  stpe_status due = now.interrupt == 0 ? STPE_INTERRUPTED : STPE_OK;
  EXPECT(now.result == 0 || now.interrupt == 0, "test.no-reason", "call",
         now.chosen->call, "status", stpe_status_name(now.status));
  if (now.status != STPE_OK || now.result != 0)
    expect_status(now.chosen->call, due, now.status);
}

void race_wait(const waiting_call *chosen, int number) {
  static const char *const orders[WAIT_RACES] = {"r", "i", "ri", "ir"};
  if (!chosen->satisfy && number != 1)
    return;
  now.chosen = chosen;
  now.timeout = now.result = now.interrupt = NEVER;
  give_call();
  GIVEN("given.races");
  begin(NEVER, wait_for_a_reason);
  for (const char *act = orders[number]; *act; act++) {
    stpe_host->yield();
    give_time(*act == 'r' ? chosen->result : "given.interrupt-at", 0);
    *(*act == 'r' ? &now.result : &now.interrupt) = 0;
    if (*act == 'r')
      chosen->satisfy();
    else
      stpe_interrupt(now.waiter);
  }
  settle_at(0);
  EXPECT(now.has_returned, "test.still-waiting", "call", chosen->call,
         "expected", milliseconds(0).text);
  expect_interrupt_is_told_once(now.interrupt == 0);
  finish();
}
