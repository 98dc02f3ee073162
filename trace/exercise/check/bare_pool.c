#include "exercise/check/bare_pool.h"

bare_pool bare;

static void log_run(stpe_delayed *task) {
  (void)task;
  log_call("run");
}

static void log_cancel(stpe_delayed *task) {
  (void)task;
  log_call("cancel");
}

static void log_release(stpe_delayed *task) {
  (void)task;
  log_call("release");
}

phrase describe_ctl(int c) {
  static const char *const names[] = {"RUNNING", "SHUTDOWN", "STOP", "TIDYING",
                                      "TERMINATED"};
  int state = run_state_of(c) / STOP + 1;
  return phrase_of("ctl_of(%s, %d)", state < 0 ? "?" : names[state],
                   worker_count_of(c));
}

void expect_ctl(int state, int count) {
  expect_value("pool->ctl", describe_ctl(ctl_of(state, count)).text,
               describe_ctl(bare.pool.ctl).text);
}

void open_bare_pool(int state, int count, int core_size) {
  bare = (bare_pool){.methods = {.run = log_run,
                                 .cancel = log_cancel,
                                 .release = log_release}};
  stpe_pool_init(&bare.pool, core_size, &bare.methods);
  bare.pool.ctl = ctl_of(state, count);
  GIVEN("given.pool", "ctl", describe_ctl(bare.pool.ctl).text, "core",
        decimal(core_size).text);
}

void queue_bare_task(int64_t due_millis) {
  stpe_delayed *task = &bare.tasks[bare.queued];
  stpe_delayed_init(task, stpe_trigger_time(MILLIS(due_millis)), bare.queued);
  recorder_name_task(task, phrase_of("%c", 'a' + bare.queued++).text);
  stpe_queue_offer(&bare.pool.work_queue, task);
  GIVEN("given.queued", "time", milliseconds(MILLIS(due_millis)).text);
}

void close_bare_pool(void) {
  checking.run.before_write = NULL;
  checking.run.on_hook = NULL;
  if (bare.pool.threads_named) {
    bare.pool.ctl = ctl_of(run_state_of(bare.pool.ctl),
                           stpe_pool_count(&bare.pool).pool_size);
    stpe_pool_shutdown_now(&bare.pool, NULL);
    stpe_container_join_all(&bare.pool.container);
  }
  stpe_pool_destroy(&bare.pool);
}

static struct {
  int times;
  int (*change)(int c);
} rival;

static void get_in_first(const void *address) {
  if (address != &bare.pool.ctl || rival.times-- <= 0)
    return;
  bare.pool.ctl = rival.change(bare.pool.ctl);
  GIVEN("given.rival", "ctl", describe_ctl(bare.pool.ctl).text);
}

void add_rival(int times, int (*change)(int c)) {
  rival.times = times;
  rival.change = change;
  checking.run.before_write = get_in_first;
}
