// A scenario's lines as calls on a Timer.
#include "run/state.h"

#include "timer_task.h"

static void report_uncaught(int failure, void *context) {
  (void)failure, (void)context;
  RECORDER_NOTE(STEP_TASK, NULL, "timer.uncaught");
}

static bool open_timer(scenario_run *run) {
  stpe_timer_options options = {.thread.name = "Timer-0",
                                .uncaught_exception = report_uncaught};
  stpe_timer *timer;
  act_as_main(run);
  stpe_status status = stpe_timer_new_with(&options, &timer);
  recorder_end_action();
  run->scheduler = timer;
  judge_watch_timer(timer);
  return status == STPE_OK;
}

// As TimeUnit.toMillis does, this drops what is left over.
static int64_t to_millis(stpe_nanos duration) {
  return duration / stpe_millis(1);
}

static stpe_status schedule_at(const live_task *task, stpe_timer_task *made,
                               int64_t time, int64_t period) {
  stpe_timer *timer = task->run->scheduler;
  if (task->line->verb == VERB_SCHEDULE)
    return stpe_timer_schedule_at(timer, made, time);
  if (task->line->verb == VERB_FIXED_RATE)
    return stpe_timer_schedule_at_fixed_rate_from(timer, made, time, period);
  return stpe_timer_schedule_repeating_from(timer, made, time, period);
}

static stpe_status schedule(const live_task *task, stpe_timer_task *made) {
  stpe_timer *timer = task->run->scheduler;
  const action *line = task->line;
  int64_t delay = to_millis(task->after), period = to_millis(line->every);
  if (line->dated)
    return schedule_at(task, made, task->run->wall_origin + delay, period);
  if (line->verb == VERB_SCHEDULE)
    return stpe_timer_schedule(timer, made, delay);
  if (line->verb == VERB_FIXED_RATE)
    return stpe_timer_schedule_at_fixed_rate(timer, made, delay, period);
  return stpe_timer_schedule_repeating(timer, made, delay, period);
}

static const char *refusal_key(const live_task *task, stpe_status status) {
  const action *line = task->line;
  if (status == STPE_TIMER_CANCELLED)
    return "timer.already-cancelled";
  if (status == STPE_NO_MEMORY)
    return "timer.no-memory";
  if (!line->dated && to_millis(task->after) < 0)
    return "timer.negative-delay";
  return line->every && !to_millis(line->every) ? "timer.no-period"
                                                : "timer.before-1970";
}

static void submit(live_task *task) {
  stpe_task body;
  stpe_timer_task *made;
  if (make_body(task, &body) != STPE_OK ||
      stpe_timer_task_new(body, &made) != STPE_OK)
    return;
  stpe_status status = schedule(task, made);
  if (status == STPE_OK) {
    task->handle = made;
    task->queued = true;
    return;
  }
  stpe_timer_task_release(made);
  RECORDER_NOTE(STEP_ACTION, NULL, refusal_key(task, status), "task",
                task->name);
}

static bool cancel(live_task *task, bool interrupt) {
  (void)interrupt;
  return stpe_timer_task_cancel(task->handle);
}

static void purge(live_line *line) {
  stpe_timer *timer = line->run->scheduler;
  ANNOUNCE(line, "line.purge");
  line->run->environment->spend(stpe_timer_get_queue_size(timer));
  stpe_timer_purge(timer);
}

static void shut_down(live_line *line) {
  ANNOUNCE(line, "timer.cancel");
  line->run->stopped = true;
  stpe_timer_cancel(line->run->scheduler);
}

static answer_value show(scenario_run *run) {
  answer_value given = {.kind = ANSWER_THREAD};
  given.alive = stpe_timer_is_alive(run->scheduler);
  given.queued = stpe_timer_get_queue_size(run->scheduler);
  return given;
}

static bool would_repeat(const live_task *task) {
  const stpe_timer_task *made = task->handle;
  return made->state == TIMER_SCHEDULED && !task->run->stopped &&
         stpe_timer_is_alive(task->run->scheduler);
}

static void close_timer(scenario_run *run) {
  stpe_timer_destroy(run->scheduler);
  for (size_t i = 0; i < run->tasks.count; i++)
    stpe_timer_task_release(run->tasks.items[i]->handle);
}

const target timer_target = {
    .open = open_timer,
    .submit = submit,
    .cancel = cancel,
    .purge = purge,
    .shutdown = shut_down,
    .show = show,
    .would_repeat = would_repeat,
    .close = close_timer,
};
