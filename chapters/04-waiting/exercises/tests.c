#include "built.h"
#include "exercise/check/test.h"
#include "messages/messages.h"

enum { UNDISTURBED, UNPARKED, INTERRUPTED, INTERRUPTED_BEFORE };

static void sleep_a_while(void *argument) {
  int fate = *(const int *)argument;
  if (fate == INTERRUPTED_BEFORE)
    stpe_interrupt(stpe_current_thread());
  stpe_status status = stpe_sleep(stpe_millis(100));
  expect_time("stpe_sleep", fate < INTERRUPTED    ? 100
                            : fate == INTERRUPTED ? 40
                                                  : 0);
  expect_status("stpe_sleep", fate < INTERRUPTED ? STPE_OK : STPE_INTERRUPTED,
                status);
  EXPECT(!stpe_interrupted(), "test.flag-kept");
}

static void play_sleep(int fate) {
  static const char *const givens[] = {"given.sleep", "given.sleep-unparked",
                                       "given.sleep-interrupted",
                                       "given.sleep-flagged"};
  GIVEN(givens[fate]);
  stpe_thread *sleeper = start_thread("sleeper", sleep_a_while, &fate);
  settle_at(40);
  if (fate == UNPARKED)
    stpe_host->unpark(sleeper);
  if (fate == INTERRUPTED)
    stpe_interrupt(sleeper);
  stpe_host->join_thread(sleeper);
  expect_status("stpe_sleep(-1)", STPE_ILLEGAL_ARGUMENT, stpe_sleep(-1));
}

static void open_latch(latch *self, int count) {
  self->count = count;
  stpe_lock_init(&self->lock);
  stpe_condition_init(&self->opened, &self->lock);
}

static void pass_latch(void *argument) {
  latch *self = argument;
  announce_call("latch_await");
  expect_status("latch_await", STPE_OK, latch_await(self));
  EXPECT(self->count == 0, "test.latch-shut", "thread",
         stpe_current_thread()->name, "count", decimal(self->count).text);
}

static void play_latch(int number) {
  int waiters = number + 1;
  GIVEN("given.latch", "count", decimal(waiters).text);
  latch gate;
  open_latch(&gate, 2);
  stpe_thread *threads[2];
  for (int i = 0; i < waiters; i++)
    threads[i] = start_thread(i ? "bob" : "alice", pass_latch, &gate);
  for (int64_t i = 1; i <= 3; i++) {
    settle_at(10 * i);
    announce_call("latch_count_down");
    latch_count_down(&gate);
  }
  for (int i = 0; i < waiters; i++)
    stpe_host->join_thread(threads[i]);
  pass_latch(&gate);
}

static void give_up_on_latch(void *argument) {
  expect_status("latch_await", STPE_INTERRUPTED, latch_await(argument));
}

static void play_interrupted_latch(int number) {
  (void)number;
  GIVEN("given.latch-interrupted");
  latch gate;
  open_latch(&gate, 1);
  stpe_thread *alice = start_thread("alice", give_up_on_latch, &gate);
  settle_at(10);
  stpe_interrupt(alice);
  stpe_host->join_thread(alice);
  latch_count_down(&gate);
}

const exercise_test sleeping_test = {.play = play_sleep, .cases = 4};
const exercise_test latching_test = {
    .play = play_latch, .cases = 2, .races = true};
const exercise_test latch_interrupted_test = {.play = play_interrupted_latch,
                                              .cases = 1};
