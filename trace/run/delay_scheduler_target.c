// A scenario's lines as calls on a delay scheduler and an executor. The two
// together stand for a ForkJoinPool.
#include "run/state.h"

#include "stpe_delay_scheduler.h"

typedef struct {
  stpe_delay_scheduler *scheduler;
  stpe_executor *workers;
  atomic_bool cancels_delayed;
} scheduled_pool;

static scheduled_pool *pool_of(const scenario_run *run) {
  return run->scheduler;
}

// The one setting that can change, and only one way.
static stpe_status set(scenario_run *run, setting_change change) {
  scheduled_pool *pool = pool_of(run);
  if (change.value)
    return pool->cancels_delayed ? STPE_ILLEGAL_ARGUMENT : STPE_OK;
  pool->cancels_delayed = true;
  return stpe_delay_cancel_delayed_tasks_on_shutdown(pool->scheduler);
}

static bool open_pool(scenario_run *run) {
  const int64_t *settings = run->script->settings;
  scheduled_pool *pool = run->scheduler = stpe_allocate(sizeof *pool);
  if (!pool)
    return false;
  *pool = (scheduled_pool){0};
  act_as_main(run);
  bool opened = stpe_executor_new((int)settings[SETTING_WORKERS],
                                  &pool->workers) == STPE_OK &&
                stpe_delay_scheduler_new(
                    &(stpe_delay_scheduler_options){.executor = pool->workers},
                    &pool->scheduler) == STPE_OK;
  if (opened) {
    set(run, (setting_change){SETTING_DELAYED_AFTER_SHUTDOWN,
                              settings[SETTING_DELAYED_AFTER_SHUTDOWN]});
    judge_watch_delay_scheduler(pool->scheduler);
  } else {
    stpe_executor_destroy(pool->workers);
    stpe_free(pool);
  }
  recorder_end_action();
  return opened;
}

static void submit(live_task *task) {
  stpe_delay_scheduler *scheduler = pool_of(task->run)->scheduler;
  const action *line = task->line;
  stpe_nanos after = task->after;
  note_odd_delay(task);
  stpe_task body;
  stpe_future *future = NULL;
  if (make_body(task, &body) != STPE_OK)
    return;
  if (line->verb == VERB_FIXED_RATE)
    stpe_delay_schedule_at_fixed_rate(scheduler, body, after, line->every,
                                      &future);
  else if (line->verb == VERB_FIXED_DELAY)
    stpe_delay_schedule_with_fixed_delay(scheduler, body, after, line->every,
                                         &future);
  else if (line->has_timeout)
    stpe_delay_submit_with_timeout(scheduler, body, line->timeout, &future);
  else if (line->is_short)
    stpe_delay_schedule_short(scheduler, body, after, &future);
  else
    stpe_delay_schedule(scheduler, body, after, &future);
  task->handle = future;
  task->queued = future != NULL;
}

static bool cancel(live_task *task, bool interrupt) {
  return stpe_delay_cancel(task->handle, interrupt);
}

static size_t queue_size(scenario_run *run) {
  return stpe_delay_get_task_count(pool_of(run)->scheduler);
}

static void begin_close(scenario_run *run) {
  stpe_delay_shutdown(pool_of(run)->scheduler);
}

static void shut_down(live_line *line) {
  ANNOUNCE(line, "line.shutdown");
  begin_close(line->run);
}

// What the workers hand back is freed unrun, and that cancels its tasks.
static answer_value stop(scenario_run *run) {
  stpe_future_list handed_back;
  run->stopped = true;
  stpe_delay_shutdown_now(pool_of(run)->scheduler);
  stpe_shutdown_now(pool_of(run)->workers, &handed_back);
  stpe_future_list_free(&handed_back);
  return (answer_value){.kind = ANSWER_HANDED_BACK};
}

// Idle workers count for nothing: nobody may have told them to leave yet.
static bool has_terminated(scheduled_pool *pool) {
  return stpe_delay_is_terminated(pool->scheduler) &&
         stpe_get_queue_size(pool->workers) == 0 &&
         stpe_get_active_count(pool->workers) == 0;
}

// The workers are needed for as long as the scheduler may hand them a task.
static stpe_status await_termination(scenario_run *run, stpe_nanos timeout) {
  scheduled_pool *pool = pool_of(run);
  stpe_deadline end = stpe_deadline_after(timeout);
  stpe_status status = stpe_delay_await_termination(pool->scheduler, timeout);
  if (status != STPE_OK)
    return status;
  stpe_shutdown(pool->workers);
  if (stpe_has_passed(end) && has_terminated(pool))
    return STPE_OK;
  return stpe_await_termination(pool->workers, time_left(end));
}

static answer_value show(scenario_run *run) {
  scheduled_pool *pool = pool_of(run);
  answer_value given = {.kind = ANSWER_DELAY_SCHEDULER};
  given.phase = has_terminated(pool)                      ? POOL_TERMINATED
                : stpe_delay_is_shutdown(pool->scheduler) ? POOL_TERMINATING
                                                          : POOL_RUNNING;
  given.queued = (int64_t)queue_size(run);
  return given;
}

static bool would_repeat(const live_task *task) {
  return !stpe_future_is_done(task->handle) &&
         !stpe_delay_is_shutdown(pool_of(task->run)->scheduler);
}

// A worker's task may be calling the scheduler, so the workers end first.
static void close_pool(scenario_run *run) {
  scheduled_pool *pool = pool_of(run);
  stop(run);
  stpe_await_termination(pool->workers, STPE_FOREVER);
  stpe_delay_scheduler_destroy(pool->scheduler);
  stpe_executor_destroy(pool->workers);
  stpe_free(pool);
  for (size_t i = 0; i < run->tasks.count; i++)
    stpe_future_release(run->tasks.items[i]->handle);
}

const target delay_scheduler_target = {
    .open = open_pool,
    .submit = submit,
    .cancel = cancel,
    .shutdown = shut_down,
    .show = show,
    .would_repeat = would_repeat,
    .state_of = state_of_future,
    .close = close_pool,
    .queue_size = queue_size,
    .set = set,
    .begin_close = begin_close,
    .stop = stop,
    .await_termination = await_termination,
};
