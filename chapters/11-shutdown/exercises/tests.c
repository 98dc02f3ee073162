#include "exercise/check/bare_pool.h"
#include "exercise/check/waiting.h"

static stpe_pool *const pool = &bare.pool;

// ---- Workers that only stand in the list: one that is busy, and two idle

enum { WORKERS = 3 };

static stpe_worker workers[WORKERS];

static void do_nothing(void *unused) {
  (void)unused;
}

// The state must have moved on before any worker is told to look at it.
static int state_to_see;

static void check_interrupt(const stpe_event *hook) {
  if (hook->kind == HOOK_INTERRUPT)
    EXPECT(pool->ctl >= state_to_see, "test.interrupts-first");
}

static void list_workers(bool first_is_busy) {
  GIVEN(first_is_busy ? "given.workers" : "given.idle-workers");
  for (int i = 0; i < WORKERS; i++)
    workers[i] = (stpe_worker){
        .pool = pool,
        .thread =
            start_thread(phrase_of("worker-%d", i + 1).text, do_nothing, NULL),
        .lock = i == 0 && first_is_busy ? WORKER_LOCKED : WORKER_UNLOCKED,
        .next = i + 1 < WORKERS ? &workers[i + 1] : NULL};
  pool->workers = workers;
  checking.run.on_hook = check_interrupt;
}

static void expect_interrupted(int i, bool expected) {
  EXPECT(workers[i].thread->interrupted == expected,
         expected ? "test.worker-not-told" : "test.worker-disturbed", "thread",
         workers[i].thread->name);
}

static void finish(void) {
  for (const stpe_worker *each = pool->workers; each; each = each->next)
    stpe_host->join_thread(each->thread);
  close_bare_pool();
}

static void expect_locked(const char *method) {
  log_call(method);
  EXPECT(stpe_is_held_by_current_thread(&pool->main_lock), "check.not-locked",
         "thread", stpe_current_thread()->name, "call", method);
}

// ---- stpe_pool_shutdown

static stpe_status hook_status;

static stpe_status drop_tasks(stpe_pool *given) {
  expect_locked("on_shutdown");
  EXPECT(given->ctl >= SHUTDOWN, "test.sweeps-first");
  while (stpe_queue_remove_head(&given->work_queue))
    continue;
  return hook_status;
}

static const int STATES[] = {RUNNING, SHUTDOWN, STOP, TIDYING, TERMINATED};

static void play_shutdown(int number) {
  int count = pick(&number, 2) * WORKERS;
  bool has_task = pick(&number, 2), has_hook = pick(&number, 2);
  hook_status = pick(&number, 2) && has_hook ? STPE_NO_MEMORY : STPE_OK;
  int state = STATES[number];
  open_bare_pool(state, count, WORKERS);
  state_to_see = SHUTDOWN;
  if (count)
    list_workers(true);
  if (has_task)
    queue_bare_task(100);
  bare.methods.on_shutdown = has_hook ? drop_tasks : NULL;
  GIVEN(has_hook ? "given.on-shutdown" : "given.no-on-shutdown", "status",
        stpe_status_name(hook_status));
  announce_call("stpe_pool_shutdown");
  expect_status("stpe_pool_shutdown", hook_status, stpe_pool_shutdown(pool));
  expect_time("stpe_pool_shutdown", 0);

  bool keeps_task = has_task && !has_hook;
  bool ends = !count && (!keeps_task || state == STOP);
  EXPECT(!ends || pool->ctl >= TERMINATED, "test.not-terminated");
  expect_ctl(ends ? TERMINATED : state == STOP ? STOP : SHUTDOWN, count);
  expect_calls(has_hook           ? "on_shutdown"
               : ends && has_task ? "cancel, release"
                                  : "-");
  for (int i = 0; i < count; i++)
    expect_interrupted(i, i > 0);
  finish();
}

// ---- stpe_pool_shutdown_now

enum { WITH_LIST, NO_LIST, NO_ROOM, NO_MORE_ROOM, DRAININGS };

static void play_stop(int number) {
  int count = pick(&number, 2) * WORKERS, draining = pick(&number, DRAININGS);
  int state = STATES[number];
  open_bare_pool(state, count, WORKERS);
  state_to_see = STOP;
  if (count)
    list_workers(true);
  queue_bare_task(0);
  queue_bare_task(100);
  bare.methods.on_shutdown = drop_tasks;
  give_bool("tasks == NULL", draining == NO_LIST);
  if (draining >= NO_ROOM) {
    GIVEN("given.allocation-fails", "number", decimal(draining - 1).text);
    sim_fail_allocation(draining - 1);
  }
  stpe_task_list list = {0};
  announce_call("stpe_pool_shutdown_now");
  expect_status(
      "stpe_pool_shutdown_now", draining >= NO_ROOM ? STPE_NO_MEMORY : STPE_OK,
      stpe_pool_shutdown_now(pool, draining == NO_LIST ? NULL : &list));

  // Draining a task that is not due takes a reference, and lets go of it.
  static const char *const calls[] = {
      "release", "cancel, release, cancel, release",
      "cancel, release, cancel, release", "cancel, release"};
  static const int handed_back[] = {2, 0, 0, 1};
  EXPECT(pool->work_queue.heap.size == 0, "test.left-in-queue");
  expect_count("tasks->count", handed_back[draining], list.count);
  expect_calls(calls[draining]);
  EXPECT(count || pool->ctl >= TERMINATED, "test.not-terminated");
  expect_ctl(count ? STOP : TERMINATED, count);
  for (int i = 0; i < count; i++)
    expect_interrupted(i, true);
  stpe_free(list.tasks);
  finish();
}

static void check_drain(const stpe_event *hook) {
  if (hook->kind == HOOK_TAKE_HEAD || hook->kind == HOOK_REMOVE)
    EXPECT(pool->ctl >= STOP, "test.sweeps-first");
}

static void play_stop_order(int has_list) {
  open_bare_pool(RUNNING, 1, 1);
  queue_bare_task(0);
  checking.run.on_hook = check_drain;
  stpe_task_list list = {0};
  stpe_pool_shutdown_now(pool, has_list ? &list : NULL);
  stpe_free(list.tasks);
  finish();
}

// Both change the state, and it must end as the further of the two.
static void shut_down(void *unused) {
  (void)unused;
  stpe_pool_shutdown(pool);
}

static void stop(void *unused) {
  (void)unused;
  stpe_pool_shutdown_now(pool, NULL);
}

static void lose_worker(void *unused) {
  (void)unused;
  get_and_add(&pool->ctl, -1);
}

static void race_state(int number) {
  bool stops = pick(&number, 2);
  open_bare_pool(RUNNING, 2, 1);
  GIVEN(number ? "given.shutdown-races" : "given.leaving-races", "call",
        stops ? "stpe_pool_shutdown_now" : "stpe_pool_shutdown");
  race(stops ? stop : shut_down, number ? shut_down : lose_worker, NULL);
  expect_ctl(stops ? STOP : SHUTDOWN, number ? 2 : 1);
  finish();
}

const exercise_test shutting_down_test = {.play = play_shutdown,
                                          .cases = 2 * 2 * 2 * 2 * 3};
const exercise_test stopping_test = {.play = play_stop,
                                     .cases = 2 * DRAININGS * 3};
const exercise_test stopping_order_test = {.play = play_stop_order, .cases = 2};
const exercise_test state_races_test = {
    .play = race_state, .cases = 4, .races = true};

// ---- stpe_pool_try_terminate

static void note_terminated(stpe_pool *given) {
  expect_locked("terminated");
  expect_value("pool->ctl", describe_ctl(ctl_of(TIDYING, 0)).text,
               describe_ctl(given->ctl).text);
}

// Whoever waits for the end needs the lock, and may then destroy the pool.
static void note_cancel(stpe_delayed *task) {
  (void)task;
  log_call("cancel");
  if (pool->ctl < TERMINATED)
    return;
  EXPECT(stpe_is_held_by_current_thread(&pool->main_lock),
         "test.cancels-after-end");
  checking.remark = "remark.cancels-late";
}

static void try_terminate(void *unused) {
  (void)unused;
  announce_call("stpe_pool_try_terminate");
  stpe_pool_try_terminate(pool);
}

static void expect_cas_is_locked(const void *address) {
  if (address == &pool->ctl)
    EXPECT(stpe_is_held_by_current_thread(&pool->main_lock), "check.not-locked",
           "thread", stpe_current_thread()->name, "call", "compare_and_set");
}

static void play_try_terminate(int number) {
  int count = pick(&number, 3);
  bool has_task = pick(&number, 2), has_hook = !pick(&number, 2);
  int state = STATES[number];
  if (state >= TIDYING && count)
    return;
  open_bare_pool(state, count, WORKERS);
  state_to_see = SHUTDOWN;
  list_workers(false);
  if (has_task)
    queue_bare_task(100);
  bare.methods.terminated = has_hook ? note_terminated : NULL;
  bare.methods.cancel = note_cancel;
  checking.run.before_write = expect_cas_is_locked;
  try_terminate(NULL);

  bool may_end = state == STOP || (state == SHUTDOWN && !has_task);
  bool ends = may_end && !count;
  expect_ctl(ends ? TERMINATED : state, count);
  // No statement says whether the hook comes before the cancelling or after.
  const char *both = *text_string(&checking.run.calls) == 't'
                         ? "terminated, cancel, release"
                         : "cancel, release, terminated";
  expect_calls(!ends                  ? "-"
               : has_task && has_hook ? both
               : has_task             ? "cancel, release"
               : has_hook             ? "terminated"
                                      : "-");
  if (!ends)
    expect_interrupted(0, may_end);
  finish();
}

static int add_one(int c) {
  return c + 1;
}

static int tidy(int c) {
  (void)c;
  return ctl_of(TIDYING, 0);
}

static void play_terminate_rival(int is_beaten) {
  open_bare_pool(SHUTDOWN, 0, 1);
  bare.methods.terminated = note_terminated;
  add_rival(1, is_beaten ? tidy : add_one);
  try_terminate(NULL);
  expect_calls("-");
  expect_ctl(is_beaten ? TIDYING : SHUTDOWN, !is_beaten);
  finish();
}

static void race_terminations(int number) {
  (void)number;
  open_bare_pool(SHUTDOWN, 0, 1);
  GIVEN("given.both-call", "call", "stpe_pool_try_terminate");
  bare.methods.terminated = note_terminated;
  race(try_terminate, try_terminate, NULL);
  expect_calls("terminated");
  expect_ctl(TERMINATED, 0);
  finish();
}

static void await_end(void *unused) {
  (void)unused;
  announce_call("stpe_pool_await_termination");
  expect_status("stpe_pool_await_termination", STPE_OK,
                stpe_pool_await_termination(pool, MILLIS(5000)));
  expect_time("stpe_pool_await_termination", MILLIS(4000));
}

static void play_two_waiters(int number) {
  (void)number;
  open_bare_pool(SHUTDOWN, 0, 1);
  GIVEN("given.two-await");
  stpe_thread *alice = start_thread("alice", await_end, NULL);
  stpe_thread *bob = start_thread("bob", await_end, NULL);
  settle_at(4000);
  try_terminate(NULL);
  stpe_host->join_thread(alice);
  stpe_host->join_thread(bob);
  finish();
}

const exercise_test terminating_test = {.play = play_try_terminate,
                                        .cases = 3 * 2 * 2 * COUNT_OF(STATES)};
const exercise_test terminating_rivals_test = {.play = play_terminate_rival,
                                               .cases = 2};
const exercise_test terminating_races_test = {
    .play = race_terminations, .cases = 1, .races = true};
const exercise_test two_waiters_test = {.play = play_two_waiters, .cases = 1};
