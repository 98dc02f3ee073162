#include "built.h"
#include "exercise/check/guards.h"
#include "exercise/check/waiting.h"

// ---- stpe_sleep

static const waiting_call sleeping = {.call = "stpe_sleep",
                                      .is_timed = true,
                                      .interrupt_beats_timeout = true,
                                      .wait = stpe_sleep,
                                      .wake = unpark_waiter};
WAITING_TESTS(sleeping);

static const stpe_nanos DURATIONS[] = {-1, INT64_MIN, 1, MILLIS(5000)};

static void play_duration(int number) {
  stpe_nanos duration = DURATIONS[number];
  phrase call = phrase_of("stpe_sleep(%s)", decimal(duration).text);
  GIVEN("given.call", "call", call.text);
  expect_status(call.text, duration < 0 ? STPE_ILLEGAL_ARGUMENT : STPE_OK,
                stpe_sleep(duration));
  expect_time(call.text, duration < 0 ? 0 : duration);
}

// Either complaint will do, but the interrupt must not be lost.
static void play_negative_with_flag(int number) {
  (void)number;
  GIVEN("given.call", "call", "stpe_sleep(-1)");
  GIVEN("given.flag-set");
  stpe_interrupt(stpe_current_thread());
  stpe_status status = stpe_sleep(-1);
  EXPECT(status == STPE_INTERRUPTED || stpe_interrupted(),
         "test.interrupt-lost", "call", "stpe_sleep", "status",
         stpe_status_name(status));
}

const exercise_test negative_with_flag_test = {.play = play_negative_with_flag,
                                               .cases = 1};
const exercise_test durations_test = {.play = play_duration,
                                      .cases = COUNT_OF(DURATIONS)};

// ---- The latch

static int latch_holds(const void *self) {
  return holds_on(&((const latch *)self)->lock);
}

const lock_guard latch_guards[] = {
    {.lock = "self->lock",
     .holds = latch_holds,
     .fields = {GUARDED(latch, count), GUARDED(latch, opened.waiters)}},
    {0}};

static latch gate;

static void open_latch(latch *self, int count) {
  self->count = count;
  stpe_lock_init(&self->lock);
  stpe_condition_init(&self->opened, &self->lock);
}

static void open_gate(stpe_nanos result_at) {
  (void)result_at;
  open_latch(&gate, 1);
}

static stpe_status await_gate(stpe_nanos timeout) {
  (void)timeout;
  return latch_await(&gate);
}

static void count_gate_down(void) {
  announce_call("latch_count_down");
  latch_count_down(&gate);
}

static void wake_gate(stpe_thread *waiter) {
  (void)waiter;
  signal_all_locked(&gate.opened);
}

static const waiting_call latch_wait = {.call = "latch_await",
                                        .result = "given.latch-opens",
                                        .open = open_gate,
                                        .wait = await_gate,
                                        .satisfy = count_gate_down,
                                        .wake = wake_gate};
WAITING_TESTS(latch_wait);

static void pass_latch(void *argument) {
  latch *self = argument;
  announce_call("latch_await");
  expect_status("latch_await", STPE_OK, latch_await(self));
  EXPECT(self->count == 0, "test.latch-shut", "thread",
         stpe_current_thread()->name, "count", decimal(self->count).text);
}

static void play_latch(int number) {
  static const char *const names[] = {"alice", "bob", "carol"};
  int waiters = 1 + number % COUNT_OF(names);
  GIVEN("given.latch", "count", decimal(waiters).text);
  open_latch(&gate, 2);
  stpe_thread *threads[COUNT_OF(names)] = {0};
  for (int i = 0; i < waiters; i++)
    threads[i] = start_thread(names[i], pass_latch, &gate);
  for (int i = 1; i <= 3; i++) {
    settle_at(INT64_C(10) * i);
    count_gate_down();
    expect_count("self->count", i == 1, gate.count);
    if (i == 2)
      for (int j = 0; j < waiters; j++)
        stpe_host->join_thread(threads[j]);
  }
  pass_latch(&gate);
}

// A second latch shows up state that is kept outside the first.
static void play_two_latches(int number) {
  static latch other;
  (void)number;
  GIVEN("given.two-latches");
  open_latch(&gate, 1);
  open_latch(&other, 1);
  stpe_thread *alice = start_thread("alice", pass_latch, &gate);
  stpe_thread *bob = start_thread("bob", pass_latch, &other);
  settle_at(10);
  latch_count_down(&other);
  stpe_host->join_thread(bob);
  count_gate_down();
  stpe_host->join_thread(alice);
}

static void count_down(void *unused) {
  (void)unused;
  count_gate_down();
}

static void play_counting(int number) {
  GIVEN("given.two-count-down", "count", decimal(number + 1).text);
  open_latch(&gate, number + 1);
  stpe_thread *carol = start_thread("carol", pass_latch, &gate);
  race(count_down, count_down, NULL);
  expect_count("self->count", 0, gate.count);
  stpe_host->join_thread(carol);
}

const exercise_test latching_test = {
    .play = play_latch, .cases = 3, .shown = 1, .races = true};
const exercise_test two_latches_test = {.play = play_two_latches, .cases = 1};
const exercise_test counting_down_test = {
    .play = play_counting, .cases = 2, .races = true};

// ---- stpe_await_until, in the loop that every caller has round it

static stpe_status await_in_loop(stpe_nanos timeout) {
  stpe_deadline deadline = stpe_deadline_after(timeout);
  stpe_status status = STPE_OK;
  stpe_lock(&gate.lock);
  stpe_lock(&gate.lock); // A wait must give back both holds.
  while (status == STPE_OK && gate.count > 0)
    status = stpe_has_passed(deadline)
                 ? STPE_TIMEOUT
                 : stpe_await_until(&gate.opened, deadline);
  stpe_unlock(&gate.lock);
  stpe_unlock(&gate.lock);
  EXPECT(!gate.opened.waiters.first, "test.waiter-left", "call",
         "stpe_await_until");
  return status;
}

static void signal_gate(void) {
  stpe_lock(&gate.lock);
  gate.count = 0;
  stpe_signal(&gate.opened);
  stpe_unlock(&gate.lock);
}

static const waiting_call awaiting_signal = {.call = "stpe_await_until",
                                             .result = "given.signal-at",
                                             .is_timed = true,
                                             .open = open_gate,
                                             .wait = await_in_loop,
                                             .satisfy = signal_gate,
                                             .wake = unpark_waiter};
WAITING_TESTS(awaiting_signal);

static void await_with_two_holds(void *unused) {
  (void)unused;
  announce_call("stpe_await_until");
  await_in_loop(STPE_FOREVER);
}

static void play_two_holds(int number) {
  (void)number;
  GIVEN("given.two-holds");
  open_latch(&gate, 1);
  stpe_thread *waiter = start_thread("waiter", await_with_two_holds, NULL);
  settle_at(10);
  EXPECT(!gate.lock.owner, "test.hold-kept");
  signal_gate();
  stpe_host->join_thread(waiter);
}

const exercise_test two_holds_test = {.play = play_two_holds, .cases = 1};

static void await_signal(void *status) {
  stpe_lock(&gate.lock);
  *(stpe_status *)status = stpe_await(&gate.opened);
  stpe_unlock(&gate.lock);
}

// Were it to report an interrupt after a signal, that signal would be lost.
static void play_signal_and_interrupt(int is_signalled) {
  GIVEN(is_signalled ? "given.signal-then-interrupt"
                     : "given.first-interrupted");
  open_latch(&gate, 1);
  stpe_status first, second;
  stpe_thread *alice = start_thread("alice", await_signal, &first);
  stpe_thread *bob = start_thread("bob", await_signal, &second);
  settle_at(10);
  if (is_signalled)
    signal_gate();
  stpe_interrupt(alice);
  stpe_host->join_thread(alice);
  expect_status("stpe_await_until", is_signalled ? STPE_OK : STPE_INTERRUPTED,
                first);
  signal_gate();
  stpe_host->join_thread(bob);
}

const exercise_test signal_and_interrupt_test = {
    .play = play_signal_and_interrupt, .cases = 2};
