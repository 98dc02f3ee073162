// One thread waits for the queue: for a task to come in, or to come due.
#include "takers.h"

static void open_empty(stpe_nanos result_at) {
  (void)result_at;
  open_queue();
}

static void offer_due_task(void) {
  offer_task(0, 0);
}

static void open_with_head(stpe_nanos result_at) {
  open_queue();
  offer_task(1, stpe_shorter(result_at, MILLIS(10000)));
}

// In a race the head is far off, and a due task comes in ahead of it.
static void let_head_come(void) {
  if (stpe_time_until(queued[1].time) > MILLIS(1000))
    offer_due_task();
}

static stpe_status take(stpe_nanos timeout) {
  (void)timeout;
  return take_task(NO_LIMIT);
}

static void wake_all(stpe_thread *waiter) {
  (void)waiter;
  signal_all_locked(&queue->available);
}

static void close_after(stpe_status status) {
  (void)status;
  close_queue();
}

#define EMPTY                                                                  \
  .result = "given.offered-at", .open = open_empty, .satisfy = offer_due_task
#define HEAD                                                                   \
  .result = "given.due-at", .open = open_with_head, .satisfy = let_head_come
#define EITHER                                                                 \
  .early_interrupt_wins = true, .wake = wake_all, .close = close_after
#define TAKE .call = "stpe_queue_take", .wait = take, EITHER
#define POLL                                                                   \
  .call = "stpe_queue_poll_within", .wait = take_task, .is_timed = true, EITHER

static const waiting_call take_empty = {TAKE, EMPTY}, take_head = {TAKE, HEAD},
                          poll_empty = {POLL, EMPTY}, poll_head = {POLL, HEAD};
WAITING_TESTS(take_empty);
WAITING_TESTS(take_head);
WAITING_TESTS(poll_empty);
WAITING_TESTS(poll_head);

// It wakes a nanosecond before its task is due.
static void play_nearly_due(int number) {
  open_queue();
  offer_task(0, MILLIS(100));
  start_takers(1, number ? MILLIS(500) : NO_LIMIT);
  GIVEN("given.waits", "call", taker_call());
  GIVEN("given.due-at", "time", "100ms");
  GIVEN("given.wake-at", "time", milliseconds(MILLIS(100) - 1).text);
  sim_settle_at(MILLIS(100) - 1);
  signal_all_locked(&queue->available);
  settle_at(200);
  expect_taken_at(0, MILLIS(100));
  close_queue();
}

static void expect_ending(const taker *self, stpe_status status,
                          stpe_nanos elapsed) {
  const char *call = "stpe_queue_poll_within";
  EXPECT(self->has_returned && self->returned_at <= elapsed,
         "test.still-waiting", "call", call, "expected",
         milliseconds(elapsed).text);
  expect_status(call, status, self->status);
  EXPECT(self->returned_at == elapsed, "check.returns-early", "call", call,
         "expected", milliseconds(elapsed).text, "got",
         milliseconds(self->returned_at).text);
}

static const stpe_nanos LIMITS[] = {MILLIS(500), MILLIS(30), MILLIS(100),
                                    MILLIS(100) - 1, MILLIS(100) + 1};

static void play_limit(int number) {
  stpe_nanos limit = LIMITS[number];
  bool gives_up = limit < MILLIS(100);
  GIVEN("given.poll", "timeout", milliseconds(limit).text);
  open_queue();
  offer_task(0, MILLIS(100));
  start_takers(1, limit);
  settle_at(10);
  EXPECT(!gives_up || !queue->leader, "test.leads-in-vain");
  EXPECT(limit <= MILLIS(100) || queue->leader, "test.no-leader");
  settle_at(200);
  expect_ending(&takers[0], gives_up ? STPE_TIMEOUT : STPE_OK,
                stpe_shorter(limit, MILLIS(100)));
  close_queue();
}

// Another thread leads, and takes the one task.
static void play_follower(int number) {
  stpe_nanos limit = LIMITS[number];
  GIVEN("given.poll", "timeout", milliseconds(limit).text);
  GIVEN("given.other-leads");
  open_queue();
  offer_task(0, MILLIS(100));
  start_takers(1, NO_LIMIT);
  start_takers(1, limit);
  settle_at(10);
  EXPECT(queue->leader == takers[0].thread, "test.post-taken");
  settle_at(600);
  expect_ending(&takers[1], STPE_TIMEOUT, limit);
  close_queue();
}

// The offer's one signal goes to a thread that cannot lead.
static void play_spent_signal(int number) {
  (void)number;
  GIVEN("given.spent-signal");
  open_queue();
  start_takers(1, MILLIS(30));
  start_takers(1, NO_LIMIT);
  settle_at(10);
  offer_task(0, MILLIS(100));
  settle_at(40);
  EXPECT(queue->leader, "test.unwatched", "thread", takers[0].thread->name);
  close_queue();
}

const exercise_test nearly_due_test = {.play = play_nearly_due, .cases = 2};
const exercise_test limits_test = {
    .play = play_limit, .cases = COUNT_OF(LIMITS), .clocks = CLOCK_WRAPS};
const exercise_test following_test = {.play = play_follower, .cases = 2};
const exercise_test spent_signal_test = {.play = play_spent_signal, .cases = 1};
