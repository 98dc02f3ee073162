// A scenario's lines as calls on an executor, through its public functions.
#include "run/state.h"

static stpe_status set(scenario_run *run, setting_change change) {
  static const stpe_rejection_handler handlers[] = {
      [ON_REJECT_ABORT] = {stpe_abort_policy, NULL},
      [ON_REJECT_CALLER_RUNS] = {stpe_caller_runs_policy, NULL},
      [ON_REJECT_DISCARD] = {stpe_discard_policy, NULL},
      [ON_REJECT_DISCARD_OLDEST] = {stpe_discard_oldest_policy, NULL},
  };
  stpe_executor *executor = run->scheduler;
  int64_t value = change.value;
  switch (change.which) {
  case SETTING_WORKERS:
    return stpe_set_core_pool_size(executor, (int)value);
  case SETTING_MAX_WORKERS:
    return stpe_set_maximum_pool_size(executor, (int)value);
  case SETTING_REMOVE_ON_CANCEL:
    return stpe_set_remove_on_cancel(executor, value);
  case SETTING_DELAYED_AFTER_SHUTDOWN:
    return stpe_set_delayed_after_shutdown(executor, value);
  case SETTING_PERIODIC_AFTER_SHUTDOWN:
    return stpe_set_periodic_after_shutdown(executor, value);
  case SETTING_KEEP_ALIVE:
    return stpe_set_keep_alive_time(executor, value);
  case SETTING_CORE_TIMEOUT:
    return stpe_allow_core_thread_time_out(executor, value);
  case SETTING_ON_REJECT:
    return stpe_set_rejection_handler(executor, handlers[value]);
  case SETTING_TICK:
  case SETTING_SLOTS:
    break;
  }
  return STPE_ILLEGAL_ARGUMENT;
}

static bool open_executor(scenario_run *run) {
  stpe_executor *executor;
  if (stpe_executor_new(0, &executor) != STPE_OK)
    return false;
  run->scheduler = executor;
  const int64_t *settings = run->script->settings;
  for (int which = 0; which < SETTING_COUNT; which++)
    if (which != SETTING_MAX_WORKERS || settings[which] != NO_MAXIMUM)
      set(run, (setting_change){(setting)which, settings[which]});
  judge_watch_executor(executor);
  return true;
}

static void submit(live_task *task) {
  stpe_executor *executor = task->run->scheduler;
  const action *line = task->line;
  stpe_nanos after = task->after;
  note_odd_delay(task);
  stpe_task body;
  stpe_future *future = NULL;
  if (make_body(task, &body) != STPE_OK)
    return;
  bool accepting = !stpe_is_shutdown(executor);
  if (line->verb == VERB_SCHEDULE)
    stpe_schedule(executor, body, after, &future);
  else if (line->verb == VERB_FIXED_RATE)
    stpe_schedule_at_fixed_rate(executor, body, after, line->every, &future);
  else
    stpe_schedule_with_fixed_delay(executor, body, after, line->every, &future);
  task->handle = future;
  task->queued = future && accepting;
  if (!future)
    return;
  pthread_mutex_lock(&task->run->mutex);
  index_map_put(&task->run->task_with_handle, (uintptr_t)future, task->index);
  pthread_mutex_unlock(&task->run->mutex);
}

bool cancel_future(live_task *task, bool interrupt) {
  return stpe_future_cancel(task->handle, interrupt);
}

static size_t queue_size(scenario_run *run) {
  return stpe_get_queue_size(run->scheduler);
}

static void purge(live_line *line) {
  charge_for_queue(line->run);
  ANNOUNCE(line, "line.purge");
  stpe_purge(line->run->scheduler);
}

static void shut_down(live_line *line) {
  charge_for_queue(line->run);
  ANNOUNCE(line, "line.shutdown");
  stpe_shutdown(line->run->scheduler);
}

static void begin_close(scenario_run *run) {
  stpe_shutdown(run->scheduler);
}

static stpe_status await_termination(scenario_run *run, stpe_nanos timeout) {
  return stpe_await_termination(run->scheduler, timeout);
}

static stpe_status close_within(scenario_run *run, stpe_nanos timeout,
                                bool *forced) {
  stpe_future_list handed_back;
  judge_expect_hand_back();
  stpe_status status =
      stpe_close_within(run->scheduler, timeout, forced, &handed_back);
  judge_handed_back(&handed_back);
  stpe_future_list_free(&handed_back);
  run->stopped = true;
  return status;
}

// Frees the list.
static void add_tasks(scenario_run *run, stpe_future_list *list,
                      answer_value *given) {
  pthread_mutex_lock(&run->mutex);
  for (size_t i = 0; i < list->count; i++) {
    int task =
        index_map_get(&run->task_with_handle, (uintptr_t)list->futures[i]);
    if (task == NONE) // In a race, its submission may not have returned yet.
      task = judge_task_of(list->futures[i]);
    LIST_PUSH(given->tasks, task);
  }
  pthread_mutex_unlock(&run->mutex);
  stpe_future_list_free(list);
}

static answer_value stop(scenario_run *run) {
  stpe_future_list handed_back;
  run->stopped = true;
  judge_expect_hand_back();
  stpe_shutdown_now(run->scheduler, &handed_back);
  judge_handed_back(&handed_back);
  answer_value given = {.kind = ANSWER_HANDED_BACK};
  add_tasks(run, &handed_back, &given);
  return given;
}

// One call to a statement. C leaves the order within an initializer to the
// compiler, and a token must replay alike whichever built the program.
static answer_value show(scenario_run *run) {
  stpe_executor *executor = run->scheduler;
  charge_for_queue(run);
  answer_value given = {.kind = ANSWER_POOL};
  given.phase = stpe_is_terminated(executor) ? POOL_TERMINATED
                : stpe_is_shutdown(executor) ? POOL_TERMINATING
                                             : POOL_RUNNING;
  given.workers = stpe_get_pool_size(executor);
  given.active = stpe_get_active_count(executor);
  given.completed = stpe_get_completed_task_count(executor);
  stpe_future_list queued;
  stpe_get_queue(executor, &queued);
  add_tasks(run, &queued, &given);
  return given;
}

static bool would_repeat(const live_task *task) {
  const scenario_run *run = task->run;
  return !stpe_future_is_done(task->handle) && !run->stopped &&
         !run->closes_going &&
         (!stpe_is_shutdown(run->scheduler) ||
          stpe_get_periodic_after_shutdown(run->scheduler));
}

task_state state_of_future(const live_task *task) {
  static const task_state states[] = {
      [STPE_FUTURE_RUNNING] = STATE_PENDING,
      [STPE_FUTURE_SUCCESS] = STATE_DONE,
      [STPE_FUTURE_FAILED] = STATE_FAILED,
      [STPE_FUTURE_CANCELLED] = STATE_CANCELLED,
  };
  return task->handle ? states[stpe_future_get_state(task->handle)]
                      : STATE_REJECTED;
}

static void close_executor(scenario_run *run) {
  stpe_executor_destroy(run->scheduler);
  for (size_t i = 0; i < run->tasks.count; i++)
    stpe_future_release(run->tasks.items[i]->handle);
}

const target executor_target = {
    .open = open_executor,
    .submit = submit,
    .cancel = cancel_future,
    .purge = purge,
    .shutdown = shut_down,
    .show = show,
    .would_repeat = would_repeat,
    .state_of = state_of_future,
    .close = close_executor,
    .queue_size = queue_size,
    .set = set,
    .begin_close = begin_close,
    .stop = stop,
    .await_termination = await_termination,
    .close_within = close_within,
};
