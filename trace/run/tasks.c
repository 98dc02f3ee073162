// Tasks come into being as their submissions are performed. This file numbers
// them, and knows which one a name means.
#include "run/state.h"

// Holding the run's mutex.
static void give_name(live_task *task) {
  scenario_run *run = task->run;
  run_summary *summary = &run->result.summary;
  live_name *name = &run->names[task->name_index];
  text full = {0};
  text_add(&full, run->script->names.items[task->name_index].text);
  task->index = task->name_index;
  if (name->task_count++) {
    text_add(&full, "@");
    text_add(&full, decimal(name->task_count).text);
    task->index = (int)summary->task_names.count;
    LIST_PUSH(summary->task_names, NULL);
  }
  task->name = summary->task_names.items[task->index] = copy_string(full.bytes);
  text_free(&full);
  name->newest = task;
}

live_task *new_task(const live_line *submission, int member) {
  scenario_run *run = submission->run;
  const action *line = submission->action;
  live_task *task = NULL;
  stpe_nanos now = run->environment->elapsed();
  pthread_mutex_lock(&run->mutex);
  if (run->tasks.count < MAX_TASKS) {
    task = allocate(1, sizeof *task);
    *task = (live_task){.run = run,
                        .line = line,
                        .name_index = line->first_name + member,
                        .after = delay_of(line, member),
                        .submitted_at = now};
    if (submission->by_task)
      task->generation = submission->by_task->generation + 1;
    if (task->generation > run->generations)
      run->generations = task->generation;
    give_name(task);
    LIST_PUSH(run->tasks, task);
  } else {
    run->result.outcome = RUN_OUT_OF_TASKS;
  }
  pthread_mutex_unlock(&run->mutex);
  if (!task)
    run->environment->abandon();
  return task;
}

void note_submitted(live_task *task) {
  task->submitted = true;
  task->run->names[task->name_index].submitted = true;
}

void announce_submissions(scenario_run *run) {
  stpe_lock(&run->submission_lock);
  stpe_signal_all(&run->submission);
  stpe_unlock(&run->submission_lock);
}

// Returns false if it was interrupted.
static bool await_flag(scenario_run *run, const atomic_bool *submitted) {
  if (*submitted)
    return true;
  stpe_lock(&run->submission_lock);
  stpe_status status = STPE_OK;
  while (!*submitted && status == STPE_OK)
    status = stpe_await(&run->submission);
  stpe_unlock(&run->submission_lock);
  return status == STPE_OK;
}

bool await_submission(scenario_run *run, int name) {
  return await_flag(run, &run->names[name].submitted);
}

// In a race a task can be named, and can even start, before its submitter has
// been given the future. That wait is ours, so it keeps any interrupt for
// later.
live_task *task_named(scenario_run *run, int name, live_task *asker) {
  pthread_mutex_lock(&run->mutex);
  live_task *task =
      asker && asker->name_index == name ? asker : run->names[name].newest;
  pthread_mutex_unlock(&run->mutex);
  bool interrupted = false;
  while (task && !await_flag(run, &task->submitted))
    interrupted = true;
  if (interrupted)
    stpe_interrupt(stpe_current_thread());
  return task;
}

void note_odd_delay(const live_task *task) {
  if (task->after < 0 || task->after > STPE_MAX_NANOS)
    RECORDER_NOTE(STEP_ACTION, NULL,
                  task->after < 0 ? "line.negative-delay"
                                  : "line.longest-delay",
                  "task", task->name);
}
