// How a worker leaves. The keep-alive time is 10 ms.
#include "exercise/check/bare_pool.h"

static stpe_pool *const pool = &bare.pool;

// ---- get_task

#define STAYS STPE_FOREVER

typedef struct {
  stpe_nanos time; // When get_task returns, or STAYS.
  bool has_task;
} ending;

static ending expected;
static bool has_returned;

static void get_one(void *unused) {
  (void)unused;
  announce_call("get_task");
  const stpe_delayed *task =
      ANSWER(stpe_delayed *, get_task, stpe_pool *)(pool);
  has_returned = true;
  EXPECT(task || (!expected.has_task && sim_elapsed() >= expected.time),
         "test.leaves-too-soon", "time", milliseconds(sim_elapsed()).text);
  EXPECT(task == (expected.has_task ? &bare.tasks[0] : NULL), "test.stays-on");
  expect_time("get_task", expected.time);
}

static stpe_thread *start_worker(ending should) {
  expected = should;
  has_returned = false;
  return start_thread("worker", get_one, NULL);
}

static void allow_time_out(bool value) {
  pool->allow_core_thread_time_out = value;
  give_bool("pool->allow_core_thread_time_out", value);
}

// `count` is what the pool has without this worker's leaving.
static void finish(stpe_thread *worker, int state, int count) {
  settle_at(100);
  EXPECT(has_returned || expected.time == STAYS, "test.still-waiting", "call",
         "get_task", "expected", milliseconds(expected.time).text);
  expect_ctl(state, count - (has_returned && !expected.has_task));
  if (!has_returned) {
    GIVEN("given.shutdown-at", "call", "shutdown_now", "time", "100ms");
    expected = (ending){MILLIS(100), false};
    pool->ctl = ctl_of(STOP, count);
    stpe_interrupt(worker);
  }
  stpe_host->join_thread(worker);
  close_bare_pool();
}

static const int STATES[] = {RUNNING, SHUTDOWN, STOP};

static void play_get_task(int number) {
  bool has_task = pick(&number, 2), may_time_out = pick(&number, 2);
  int count = 1 + pick(&number, 3), core = pick(&number, 3);
  int state = PICK(&number, STATES);
  bool is_capped = pick(&number, 2), is_interrupted = number;
  open_bare_pool(state, count, core);
  allow_time_out(may_time_out);
  GIVEN("given.keep-alive");
  if (is_capped) {
    pool->maximum_pool_size = 2;
    give_number("pool->maximum_pool_size", 2);
  }
  if (has_task)
    queue_bare_task(45);

  ending should = {has_task ? MILLIS(45) : STAYS, has_task};
  if (state == STOP || (state == SHUTDOWN && !has_task) ||
      (is_capped && count > 2))
    should = (ending){0, false};
  else if ((may_time_out || count > core) && (count > 1 || !has_task))
    should = (ending){MILLIS(is_interrupted ? 15 : 10), false};
  stpe_thread *worker = start_worker(should);
  if (is_interrupted) {
    GIVEN("given.interrupt-at", "time", "5ms");
    settle_at(5);
    stpe_interrupt(worker);
  }
  finish(worker, state, count);
}

enum { CORE_RISES, CORE_FALLS, MAXIMUM_FALLS, TIME_OUT_ALLOWED, CHANGES };

// A worker must read the settings afresh each time round.
static void play_new_setting(int change) {
  static const char *const names[] = {
      "pool->core_pool_size = 2", "pool->core_pool_size = 1",
      "pool->maximum_pool_size = 1", "pool->allow_core_thread_time_out = true"};
  static const stpe_nanos times[] = {STAYS, MILLIS(15), MILLIS(5), MILLIS(15)};
  open_bare_pool(RUNNING, 2, change == CORE_RISES ? 1 : 2);
  GIVEN("given.keep-alive");
  GIVEN("given.setting", "change", names[change]);
  stpe_thread *worker = start_worker((ending){times[change], false});
  settle_at(5);
  pool->core_pool_size =
      change == CORE_FALLS || change == MAXIMUM_FALLS ? 1 : 2;
  pool->maximum_pool_size = change == MAXIMUM_FALLS ? 1 : 2;
  pool->allow_core_thread_time_out = change == TIME_OUT_ALLOWED;
  if (change != CORE_RISES) {
    GIVEN("given.interrupt-at", "time", "5ms");
    stpe_interrupt(worker);
  }
  finish(worker, RUNNING, 2);
}

// Its first wait times out, but the last one ends in an interrupt.
static void play_last_wait(int number) {
  (void)number;
  open_bare_pool(RUNNING, 1, 0);
  GIVEN("given.keep-alive");
  queue_bare_task(45);
  GIVEN("given.emptied");
  stpe_thread *worker = start_worker((ending){MILLIS(25), false});
  settle_at(15);
  stpe_queue_remove(&pool->work_queue, &bare.tasks[0]);
  stpe_interrupt(worker);
  finish(worker, RUNNING, 1);
}

static int add_one(int c) {
  return c + 1;
}

static int take_one(int c) {
  return c - 1;
}

static void play_leaving_rival(int number) {
  static const struct {
    int state, count, core, times;
    int (*change)(int c);
    bool has_task;
    ending should;
  } cases[] = {
      {RUNNING, 2, 1, 1, take_one, false, {STAYS, false}},
      {RUNNING, 2, 0, 1, take_one, true, {MILLIS(45), true}},
      {RUNNING, 3, 1, 1, take_one, false, {MILLIS(10), false}},
      {RUNNING, 2, 1, 5, add_one, false, {MILLIS(10), false}},
      {STOP, 2, 1, 1, take_one, false, {0, false}},
  };
  int state = cases[number].state, count = cases[number].count;
  open_bare_pool(state, count, cases[number].core);
  GIVEN("given.keep-alive");
  if (cases[number].has_task)
    queue_bare_task(45);
  add_rival(cases[number].times, cases[number].change);
  finish(start_worker(cases[number].should), state,
         count + cases[number].times * cases[number].change(0));
}

static void leave_or_work(void *tasks) {
  announce_call("get_task");
  bool got = ANSWER(stpe_delayed *, get_task, stpe_pool *)(pool);
  *(int *)tasks += got;
}

static void race_time_outs(int number) {
  int tasks = 0;
  (void)number;
  open_bare_pool(RUNNING, 2, 0);
  GIVEN("given.keep-alive");
  queue_bare_task(15);
  GIVEN("given.both-call", "call", "get_task");
  race(leave_or_work, leave_or_work, &tasks);
  EXPECT(tasks == 1, "test.all-leave");
  expect_ctl(RUNNING, 1);
  close_bare_pool();
}

const exercise_test getting_task_test = {
    .play = play_get_task, .cases = 2 * 2 * 3 * 3 * COUNT_OF(STATES) * 2 * 2};
const exercise_test new_setting_test = {.play = play_new_setting,
                                        .cases = CHANGES};
const exercise_test last_wait_test = {.play = play_last_wait, .cases = 1};
const exercise_test leaving_rivals_test = {.play = play_leaving_rival,
                                           .cases = 5};
const exercise_test time_out_races_test = {
    .play = race_time_outs, .cases = 1, .races = true};

// ---- process_worker_exit, for chapter 12

static void play_exit(int number) {
  bool has_task = pick(&number, 2), may_time_out = pick(&number, 2);
  int count = pick(&number, 3), core = pick(&number, 3), state = STATES[number];
  open_bare_pool(state, count, core);
  allow_time_out(may_time_out);
  if (has_task)
    queue_bare_task(45);
  GIVEN("given.worker-exits");
  stpe_worker *worker = pool->workers = stpe_allocate(sizeof *worker);
  *worker = (stpe_worker){.pool = pool, .completed_tasks = 3};
  pool->completed_task_count = 2;
  announce_call("process_worker_exit");
  ANSWER(void, process_worker_exit, stpe_worker *)(worker);

  bool has_work = state == RUNNING || (state == SHUTDOWN && has_task);
  int least = may_time_out || !core ? has_task : core;
  if (has_work)
    expect_ctl(state, count + (count < least));
  else
    expect_ctl(count ? state : TERMINATED, count);
  expect_count("pool->completed_task_count", 5, pool->completed_task_count);
  expect_flag("pool->workers == worker", false, pool->workers == worker);
  close_bare_pool();
}

const exercise_test exiting_test = {.play = play_exit,
                                    .cases = 2 * 2 * 3 * 3 * COUNT_OF(STATES)};
