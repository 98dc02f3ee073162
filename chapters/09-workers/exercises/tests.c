// How workers are added.
#include "exercise/check/bare_pool.h"

static stpe_pool *const pool = &bare.pool;

// ---- stpe_pool_ensure_prestart

static void prestart(void *unused) {
  (void)unused;
  announce_call("stpe_pool_ensure_prestart");
  stpe_pool_ensure_prestart(pool);
}

static void play_prestart(int number) {
  int count = pick(&number, 4), core = pick(&number, 4);
  int queued = 1 + pick(&number, 2) * 2, state = number ? SHUTDOWN : RUNNING;
  open_bare_pool(state, count, core);
  for (int i = 0; i < queued; i++)
    queue_bare_task(100);
  prestart(NULL);
  expect_ctl(state, count + (count < core || count == 0));
  close_bare_pool();
}

// There is room for one more, which only a core worker's limit can enforce.
static void race_prestarts(int count) {
  open_bare_pool(RUNNING, count, count + 1);
  queue_bare_task(100);
  GIVEN("given.both-call", "call", "stpe_pool_ensure_prestart");
  race(prestart, prestart, NULL);
  sim_ask_chooser(false);
  expect_ctl(RUNNING, count + 1);
  close_bare_pool();
}

// As if the new worker had run the task and timed out, all in a moment.
static void let_worker_leave(const stpe_event *hook) {
  if (hook->kind != HOOK_ADD_WORKER)
    return;
  checking.run.on_hook = NULL;
  stpe_queue_remove_head(&pool->work_queue);
  pool->ctl--;
}

static void play_brief_worker(int number) {
  (void)number;
  open_bare_pool(RUNNING, 0, 1);
  queue_bare_task(0);
  GIVEN("given.worker-leaves");
  checking.run.on_hook = let_worker_leave;
  prestart(NULL);
  expect_ctl(RUNNING, 0);
  close_bare_pool();
}

const exercise_test brief_worker_test = {.play = play_brief_worker, .cases = 1};
const exercise_test prestarting_test = {.play = play_prestart,
                                        .cases = 4 * 4 * 2 * 2};
const exercise_test prestart_races_test = {
    .play = race_prestarts, .cases = 2, .races = true};

// ---- reserve_worker

static bool reserve_one(bool core) {
  give_bool("core", core);
  announce_call("reserve_worker");
  return ANSWER(bool, reserve_worker, stpe_pool *, bool)(pool, core);
}

static void set_maximum(int size) {
  pool->maximum_pool_size = size;
  give_number("pool->maximum_pool_size", size);
}

static const int STATES[] = {RUNNING, SHUTDOWN, STOP, TERMINATED};

static void refuse_to_write(const void *address) {
  EXPECT(address != &pool->ctl, "test.writes-in-vain");
}

static void play_reserve(int number) {
  int count = pick(&number, 5), core_size = pick(&number, 3);
  bool core = !pick(&number, 2), has_task = pick(&number, 2);
  int state = STATES[number];
  open_bare_pool(state, count, core_size);
  set_maximum(3);
  if (has_task)
    queue_bare_task(100);
  bool has_work = state == RUNNING || (state == SHUTDOWN && has_task);
  bool has_room = has_work && count < (core ? core_size : 3);
  checking.run.unlocks = 0;
  expect_bool("reserve_worker", has_room, reserve_one(core));
  expect_ctl(state, count + has_room);
  EXPECT(state != RUNNING || !checking.run.unlocks, "test.takes-lock");
  if (!has_room) {
    checking.run.before_write = refuse_to_write;
    reserve_one(core);
  }
  close_bare_pool();
}

static int add_one(int c) {
  return c + 1;
}

static int take_one(int c) {
  return c - 1;
}

static int shut_down(int c) {
  return ctl_of(SHUTDOWN, worker_count_of(c));
}

static void play_rival(int number) {
  enum { CORE = 30 };
  static const struct {
    int count, times;
    int (*change)(int c);
    int state, final_count;
    bool result;
  } cases[] = {{CORE - 1, 1, add_one, RUNNING, CORE, false},
               {0, 1, add_one, RUNNING, 2, true},
               {0, 1, shut_down, SHUTDOWN, 0, false},
               {2, 1, take_one, RUNNING, 2, true},
               {CORE - 2, 2, add_one, RUNNING, CORE, false},
               {0, 20, add_one, RUNNING, 21, true}};
  bool core = !pick(&number, 2);
  open_bare_pool(RUNNING, cases[number].count, core ? CORE : 0);
  if (!core)
    set_maximum(CORE);
  add_rival(cases[number].times, cases[number].change);
  bool got = reserve_one(core);
  int count = worker_count_of(pool->ctl);
  EXPECT(count <= CORE, "test.too-many-workers", "count", decimal(count).text,
         "limit", decimal(CORE).text);
  EXPECT(got || !cases[number].result, "test.gives-up", "call",
         "reserve_worker");
  EXPECT(!got || cases[number].change != shut_down, "test.late-worker");
  expect_bool("reserve_worker", cases[number].result, got);
  expect_ctl(cases[number].state, cases[number].final_count);
  close_bare_pool();
}

static void reserve_core(void *reserved) {
  announce_call("reserve_worker");
  bool got = ANSWER(bool, reserve_worker, stpe_pool *, bool)(pool, true);
  *(int *)reserved += got;
}

static void race_reservations(int number) {
  int core = number + 1, reserved = 0;
  open_bare_pool(RUNNING, 0, core);
  GIVEN("given.both-call", "call", "reserve_worker(pool, true)");
  race(reserve_core, reserve_core, &reserved);
  EXPECT(reserved <= core, "test.too-many-workers", "count",
         decimal(reserved).text, "limit", decimal(core).text);
  EXPECT(reserved == core, "test.gives-up", "call", "reserve_worker");
  expect_ctl(RUNNING, core);
  close_bare_pool();
}

static void shut_down_pool(void *unused) {
  (void)unused;
  stpe_pool_shutdown(pool);
}

// Once it has terminated, a pool must never have a worker again.
static void race_shutdown(int number) {
  int reserved = 0;
  (void)number;
  open_bare_pool(RUNNING, 0, 1);
  GIVEN("given.shutdown-races", "call", "reserve_worker");
  race(reserve_core, shut_down_pool, &reserved);
  expect_ctl(reserved ? SHUTDOWN : TERMINATED, reserved);
  close_bare_pool();
}

const exercise_test reserving_test = {
    .play = play_reserve, .cases = 5 * 3 * 2 * 2 * COUNT_OF(STATES)};
const exercise_test reserving_races_test = {
    .play = race_reservations, .cases = 2, .races = true};
const exercise_test reserving_rivals_test = {.play = play_rival,
                                             .cases = 2 * 6};
const exercise_test reserving_shutdown_test = {
    .play = race_shutdown, .cases = 1, .races = true};

// ---- run_worker

static const stpe_worker *running_worker(const char *method) {
  const stpe_worker *worker = pool->workers;
  log_call(method);
  EXPECT(worker->lock == WORKER_LOCKED, "test.looks-idle", "call", method);
  return worker;
}

static int runs;

static void run_locked(stpe_delayed *task) {
  (void)task;
  expect_count("worker->completed_tasks", runs++,
               running_worker("run")->completed_tasks);
  EXPECT(!stpe_interrupted(), "test.stray-interrupt");
}

static void before(stpe_pool *given, stpe_delayed *task) {
  EXPECT(given == pool && task, "test.hooks");
  running_worker("before_execute");
}

static void after(stpe_pool *given, stpe_delayed *task) {
  EXPECT(given == pool && task, "test.hooks");
  running_worker("after_execute");
}

static void release_locked(stpe_delayed *task) {
  (void)task;
  running_worker("release");
}

static void expect_ready_to_unlock(const void *address) {
  const stpe_worker *worker = pool->workers;
  if (!worker || address != &worker->lock)
    return;
  EXPECT(worker->thread == stpe_current_thread(), "test.thread-unset");
  EXPECT(worker->completed_tasks >= runs, "test.counted-late");
}

static void expect_idle(void) {
  EXPECT(pool->workers, "test.leaves-early");
  EXPECT(pool->workers->lock == WORKER_UNLOCKED, "test.looks-busy");
}

static void play_worker_life(int number) {
  bool has_before = pick(&number, 2), has_after = number;
  open_bare_pool(RUNNING, 0, 1);
  give_bool("methods->before_execute != NULL", has_before);
  give_bool("methods->after_execute != NULL", has_after);
  runs = 0;
  bare.methods.run = run_locked;
  bare.methods.release = release_locked;
  bare.methods.before_execute = has_before ? before : NULL;
  bare.methods.after_execute = has_after ? after : NULL;
  checking.run.before_write = expect_ready_to_unlock;
  queue_bare_task(10);
  queue_bare_task(10);
  stpe_pool_add_worker(pool, true);
  settle_at(5);
  expect_idle();
  settle_at(20);
  phrase each =
      phrase_of("%srun, %srelease", has_before ? "before_execute, " : "",
                has_after ? "after_execute, " : "");
  expect_calls(phrase_of("%s, %s", each.text, each.text).text);
  expect_idle();
  expect_count("worker->completed_tasks", 2, pool->workers->completed_tasks);
  stpe_pool_shutdown(pool);
  settle_at(30);
  expect_ctl(TERMINATED, 0);
  expect_count("pool->completed_task_count", 2, pool->completed_task_count);
  close_bare_pool();
}

static void interrupt_self(stpe_pool *given, stpe_delayed *task) {
  (void)given, (void)task;
  stpe_interrupt(stpe_current_thread());
}

static void look_for_interrupt(stpe_delayed *task) {
  (void)task;
  if (!stpe_interrupted())
    checking.remark = "remark.resets-late";
}

// If the hook's own interrupt is gone, the reset came after the hook.
static void play_late_reset(int number) {
  (void)number;
  open_bare_pool(RUNNING, 0, 1);
  bare.methods.before_execute = interrupt_self;
  bare.methods.run = look_for_interrupt;
  queue_bare_task(10);
  stpe_pool_add_worker(pool, true);
  settle_at(20);
  close_bare_pool();
}

static stpe_nanos shutdown_time;

static void run_for_a_while(stpe_delayed *task) {
  (void)task;
  if (stpe_sleep(MILLIS(10)) != STPE_OK)
    EXPECT(pool->ctl >= STOP, "test.stray-interrupt");
  else
    EXPECT(pool->ctl < STOP || sim_elapsed() == shutdown_time,
           "test.stop-unheard");
}

// The interrupt may land at any point between one task and the next.
static void race_worker(int number) {
  bool stops = pick(&number, 2);
  open_bare_pool(RUNNING, 0, 1);
  bare.methods.run = run_for_a_while;
  queue_bare_task(0);
  queue_bare_task(0);
  GIVEN("given.shutdown-at", "call", stops ? "shutdown_now" : "shutdown",
        "time", number ? "10ms" : "0ms");
  GIVEN("given.races");
  stpe_pool_add_worker(pool, true);
  shutdown_time = number ? MILLIS(10) : 0;
  sim_take_turn(shutdown_time, 0);
  if (stops)
    stpe_pool_shutdown_now(pool, NULL);
  else
    stpe_pool_shutdown(pool);
  sim_settle_at(sim_elapsed());
  sim_ask_chooser(false);
  settle_at(50);
  expect_ctl(TERMINATED, 0);
  close_bare_pool();
}

const exercise_test worker_life_test = {.play = play_worker_life, .cases = 4};
const exercise_test late_reset_test = {.play = play_late_reset, .cases = 1};
const exercise_test worker_races_test = {
    .play = race_worker, .cases = 4, .races = true};
