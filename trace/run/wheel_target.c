// A scenario's lines as calls on a timing wheel.
#include "run/state.h"

#include "stpe_wheel.h"

// Reading this many slots or tasks costs about as much as a lock.
enum { READS_PER_STEP = 32 };

typedef struct {
  stpe_wheel *wheel;
  int64_t steps_charged; // Only the wheel's thread touches this.
} charged_wheel;

static stpe_wheel *wheel_of(const scenario_run *run) {
  const charged_wheel *charged = run->scheduler;
  return charged->wheel;
}

static void report_failure(int failure, void *context) {
  (void)failure, (void)context;
  RECORDER_NOTE(STEP_TASK, NULL, "wheel.failure");
}

static bool open_wheel(scenario_run *run) {
  stpe_wheel_options options = {.tick = run->script->settings[SETTING_TICK],
                                .slots =
                                    (int)run->script->settings[SETTING_SLOTS],
                                .on_failure = report_failure};
  charged_wheel *charged = stpe_allocate(sizeof *charged);
  if (!charged)
    return false;
  *charged = (charged_wheel){0};
  act_as_main(run);
  stpe_status status = stpe_wheel_new(&options, &charged->wheel);
  recorder_end_action();
  if (status != STPE_OK) {
    stpe_free(charged);
    return false;
  }
  run->scheduler = charged;
  judge_watch_wheel(charged->wheel);
  return true;
}

// A turn may read a million slots under one lock. The budget must feel that.
static void before_run(scenario_run *run) {
  charged_wheel *charged = run->scheduler;
  stpe_wheel_counts counts = stpe_wheel_get_counts(charged->wheel);
  int64_t steps = (counts.slots_read + counts.tasks_read) / READS_PER_STEP;
  run->environment->spend(steps - charged->steps_charged);
  charged->steps_charged = steps;
}

static void submit(live_task *task) {
  stpe_wheel *wheel = wheel_of(task->run);
  const action *line = task->line;
  stpe_nanos after = task->after;
  note_odd_delay(task);
  stpe_task body;
  stpe_timeout *timeout = NULL;
  if (make_body(task, &body) != STPE_OK)
    return;
  if (line->verb == VERB_SCHEDULE)
    stpe_wheel_schedule(wheel, body, after, &timeout);
  else if (line->verb == VERB_FIXED_RATE)
    stpe_wheel_schedule_at_fixed_rate(wheel, body, after, line->every,
                                      &timeout);
  else
    stpe_wheel_schedule_with_fixed_delay(wheel, body, after, line->every,
                                         &timeout);
  task->handle = timeout;
  task->queued = timeout != NULL;
}

static bool cancel(live_task *task, bool interrupt) {
  (void)interrupt;
  return stpe_timeout_cancel(task->handle);
}

static void shut_down(live_line *line) {
  ANNOUNCE(line, "line.shutdown");
  stpe_wheel_shutdown(wheel_of(line->run));
}

static answer_value show(scenario_run *run) {
  answer_value given = {.kind = ANSWER_THREAD};
  given.alive = stpe_wheel_is_alive(wheel_of(run));
  given.queued = stpe_wheel_get_counts(wheel_of(run)).waiting;
  return given;
}

static bool would_repeat(const live_task *task) {
  return stpe_timeout_is_pending(task->handle);
}

static void close_wheel(scenario_run *run) {
  stpe_wheel_destroy(wheel_of(run));
  stpe_free(run->scheduler);
  for (size_t i = 0; i < run->tasks.count; i++)
    stpe_timeout_release(run->tasks.items[i]->handle);
}

const target wheel_target = {
    .open = open_wheel,
    .submit = submit,
    .before_run = before_run,
    .cancel = cancel,
    .shutdown = shut_down,
    .show = show,
    .would_repeat = would_repeat,
    .close = close_wheel,
};
