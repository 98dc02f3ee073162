// The flag by which clients wake the scheduler's thread, on a bare scheduler.
#include "delay_scheduler.h"
#include "exercise/check/test.h"

static stpe_delay_scheduler scheduler;
static stpe_delay_task head;
static stpe_slot slot;

static void open_scheduler(bool active) {
  scheduler =
      (stpe_delay_scheduler){.active = active, .thread = stpe_current_thread()};
}

// ---- stpe_delay_signal

static int unparks;

static void count_unparks(void *unused) {
  (void)unused;
  for (bool is_real = false; !stpe_interrupted();
       is_real = stpe_host->park(STPE_NO_DEADLINE))
    unparks += is_real;
}

static void open_with_sleeper(bool active) {
  open_scheduler(active);
  give_bool("scheduler->active", active);
  unparks = 0;
  scheduler.thread = start_thread("delayScheduler", count_unparks, NULL);
  settle_at(0);
}

static void call_signal(void *unused) {
  (void)unused;
  stpe_delay_signal(&scheduler);
}

static void refuse_to_write(const void *address) {
  EXPECT(address != &scheduler.active, "test.flag-rewritten");
}

static void expect_unparks(int expected) {
  settle_at(1);
  stpe_interrupt(scheduler.thread);
  stpe_host->join_thread(scheduler.thread);
  EXPECT(unparks == expected, "test.unparks", "expected",
         decimal(expected).text, "got", decimal(unparks).text);
  expect_flag("scheduler->active", true, scheduler.active);
}

static void play_signal(int active) {
  open_with_sleeper(active);
  GIVEN("given.call", "call", "stpe_delay_signal");
  checking.run.before_write = active ? refuse_to_write : NULL;
  call_signal(NULL);
  expect_unparks(!active);
}

static void race_signals(int number) {
  (void)number;
  open_with_sleeper(false);
  GIVEN("given.both-call", "call", "stpe_delay_signal");
  race(call_signal, call_signal, NULL);
  expect_unparks(1);
}

// ---- rest

static void call_rest(void) {
  ANSWER(void, rest, stpe_delay_scheduler *)(&scheduler);
  expect_flag("scheduler->active", true, scheduler.active);
}

static void queue_head(void) {
  slot = (stpe_slot){stpe_trigger_time(MILLIS(100)), &head.scheduled.delayed};
  scheduler.heap = (stpe_delay_heap){&slot, 1, 1};
  GIVEN("given.queued", "time", "100ms");
}

static void post_task(void) {
  volatile_write(&scheduler.pending, &head);
}

static void post_shutdown(void) {
  volatile_write(&scheduler.run_state, DELAY_SHUTDOWN);
}

static void post_nothing(void) {}

static const struct {
  void (*post)(void);
  const char *given;
} NEWS[] = {{post_task, "given.news-task"},
            {post_shutdown, "given.news-shutdown"},
            {post_nothing, "given.news-none"}};

static void post_later(void *kind) {
  stpe_sleep(MILLIS(30));
  NEWS[*(int *)kind].post();
  stpe_delay_signal(&scheduler);
}

static void play_alarm(int number) {
  (void)number;
  open_scheduler(true);
  queue_head();
  call_rest();
  expect_time("rest", MILLIS(100));
}

// News that came while the flag was set has brought no unpark.
static void play_early_news(int kind) {
  open_scheduler(true);
  queue_head();
  GIVEN(NEWS[kind].given, "time", "0ms");
  GIVEN("given.before-rest");
  NEWS[kind].post();
  call_rest();
  EXPECT(sim_elapsed() == 0, "test.wake-up-lost");
}

static void play_later_news(int number) {
  static int kind;
  kind = pick(&number, COUNT_OF(NEWS));
  open_scheduler(true);
  if (number)
    queue_head();
  GIVEN(NEWS[kind].given, "time", "30ms");
  stpe_thread *alice = start_thread("alice", post_later, &kind);
  settle_at(0);
  call_rest();
  expect_time("rest", MILLIS(30));
  stpe_host->join_thread(alice);
}

enum { POSTS = 2 };

static void post_twice(void *unused) {
  (void)unused;
  for (int i = 0; i < POSTS; i++) {
    get_and_add(&scheduler.run_state, 1);
    stpe_delay_signal(&scheduler);
  }
}

// The second post finds out a flag that is set after its unpark.
static void race_rest(int number) {
  (void)number;
  open_scheduler(true);
  queue_head();
  GIVEN("given.news-races");
  stpe_thread *alice = start_thread("alice", post_twice, NULL);
  while (scheduler.swept_state < POSTS) {
    ANSWER(void, rest, stpe_delay_scheduler *)(&scheduler);
    EXPECT(sim_elapsed() == 0, "test.wake-up-lost");
    scheduler.swept_state = volatile_read(&scheduler.run_state);
  }
  stpe_host->join_thread(alice);
}

const exercise_test signalling_test = {
    .play = play_signal, .cases = 2, .undrawn = true};
const exercise_test signalling_races_test = {
    .play = race_signals, .cases = 1, .races = true, .undrawn = true};
const exercise_test resting_test = {
    .play = play_alarm, .cases = 1, .clocks = EVERY_CLOCK, .undrawn = true};
const exercise_test early_news_test = {
    .play = play_early_news, .cases = 2, .undrawn = true};
const exercise_test later_news_test = {
    .play = play_later_news, .cases = 2 * COUNT_OF(NEWS), .undrawn = true};
const exercise_test resting_races_test = {
    .play = race_rest, .cases = 1, .races = true, .undrawn = true};
