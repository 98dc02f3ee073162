// What a scenario's task does when it runs: it waits, performs its `in` lines,
// sleeps and perhaps fails.
#include "run/state.h"

// A run's numbers, from 1: among its task's runs, and among all of that name.
typedef struct {
  int64_t of_task, of_name;
} run_number;

static run_number note_start(live_task *task) {
  scenario_run *run = task->run;
  stpe_nanos now = run->environment->elapsed();
  pthread_mutex_lock(&run->mutex);
  LIST_PUSH(task->starts, now);
  run_number number = {++task->runs_begun,
                       ++run->names[task->name_index].runs_begun};
  pthread_mutex_unlock(&run->mutex);
  return number;
}

static void note_end(live_task *task, bool for_good) {
  scenario_run *run = task->run;
  pthread_mutex_lock(&run->mutex);
  task->runs_ended++;
  run->names[task->name_index].runs_ended++;
  task->finished |= for_good;
  pthread_mutex_unlock(&run->mutex);
}

bool ignores_interrupt(const live_task *task) {
  judge_run_interrupted(task->index);
  return task->line->stubborn && !task->run->over;
}

bool sleep_in_task(const live_task *task, stpe_nanos duration) {
  stpe_deadline end = stpe_deadline_after(duration);
  for (; stpe_sleep(duration) == STPE_INTERRUPTED; duration = time_left(end))
    if (!ignores_interrupt(task))
      return false;
  return true;
}

void begin_unlimited_wait(live_task *task, const live_task *awaited,
                          const char *otherwise) {
  task->waits_for = awaited ? awaited->name : otherwise;
  task->waits_without_limit = true;
  judge_run_awaits(task->index, awaited ? awaited->index : NONE);
}

void end_unlimited_wait(live_task *task) {
  task->waits_without_limit = false;
  judge_run_awaits(task->index, NONE);
}

// Returns false if it was interrupted.
static bool await_named_task(live_task *task, int name) {
  begin_unlimited_wait(task, NULL, task->run->script->names.items[name].text);
  if (!await_submission(task->run, name))
    return false;
  const live_task *awaited = task_named(task->run, name, task);
  begin_unlimited_wait(task, awaited, NULL);
  return stpe_future_get(awaited->handle, NULL) != STPE_INTERRUPTED;
}

static line_effect wait_first(live_task *task) {
  int name = task->line->waits_for;
  if (name == NONE)
    return TASK_GOES_ON;
  bool done;
  while (!(done = await_named_task(task, name)) && ignores_interrupt(task))
    continue;
  end_unlimited_wait(task);
  return done ? TASK_GOES_ON : TASK_INTERRUPTED;
}

static bool lists(const run_numbers *numbers, int64_t number) {
  return next_run_number(numbers, number) == number;
}

static line_effect perform_in_lines(live_task *task, int64_t number) {
  scenario_run *run = task->run;
  in_line_iterator lines = in_lines_of(run->script, task->name_index);
  for (const action *order; (order = next_in_line(&lines));) {
    run->environment->spend(1);
    if (run->over)
      return TASK_INTERRUPTED;
    if (order->runs.count && !lists(&order->runs, number))
      continue;
    live_line line = {.run = run,
                      .action = order,
                      .by_task = task,
                      .time = run->environment->elapsed(),
                      .answer = NONE};
    perform_line(&line);
    if (line.effect != TASK_GOES_ON)
      return line.effect;
  }
  return TASK_GOES_ON;
}

static stpe_nanos duration_of_run(const action *line, int64_t number) {
  size_t count = line->takes.count;
  if (count == 0)
    return 0;
  return line->takes
      .items[(size_t)number < count ? (size_t)number - 1 : count - 1];
}

// Returns whether the run fails.
static bool do_run(live_task *task, run_number number) {
  line_effect effect = wait_first(task);
  if (effect == TASK_GOES_ON)
    effect = perform_in_lines(task, number.of_name);
  if (effect != TASK_GOES_ON)
    return effect == TASK_REFUSED;
  return sleep_in_task(task, duration_of_run(task->line, number.of_task)) &&
         lists(&task->line->fails, number.of_task);
}

static stpe_outcome run_body(void *context) {
  live_task *task = context;
  scenario_run *run = task->run;
  if (run->over)
    return stpe_success(NULL);
  check_forecast(run);
  judge_run_begins(task->index);
  run_number number = note_start(task);
  if (run->target->before_run)
    run->target->before_run(run);
  bool fails = do_run(task, number);
  judge_run_ends(task->index);
  bool dies = fails && !task->line->guarded;
  if (dies)
    run->changes++;
  note_end(task, dies || !task->line->every);
  return fails ? stpe_failure(1) : stpe_success(NULL);
}

static void report_failure(int failure, void *context) {
  (void)failure;
  const live_task *task = context;
  RECORDER_NOTE(STEP_TASK, NULL, "line.guard", "task", task->name);
}

static void release_body(void *context) {
  const live_task *task = context;
  judge_released(task->index);
}

stpe_status make_body(live_task *task, stpe_task *body) {
  *body = (stpe_task){.run = run_body,
                      .context = task,
                      .release = release_body,
                      .name = task->name};
  return task->line->guarded ? stpe_guard(body, report_failure, task) : STPE_OK;
}
