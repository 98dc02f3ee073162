// When a run with no `end` stops.
#include "run/state.h"

enum { PERIODS_AFTER_LAST_LINE = 10, MOST_WAITS_NAMED = 6 };

static stpe_nanos longest_period(const action_list *lines, stpe_nanos longest) {
  for (size_t i = 0; i < lines->count; i++)
    if (lines->items[i].every > longest)
      longest = lines->items[i].every;
  return longest;
}

static stpe_nanos periods_after(stpe_nanos time, const scenario *script) {
  stpe_nanos longest =
      longest_period(&script->actions, longest_period(&script->in_lines, 0));
  if (!longest || longest > (STPE_FOREVER - time) / PERIODS_AFTER_LAST_LINE)
    return STPE_FOREVER;
  return time + PERIODS_AFTER_LAST_LINE * longest;
}

stpe_nanos first_horizon(const scenario *script) {
  stpe_nanos last_line = 0;
  for (size_t i = 0; i < script->actions.count; i++) {
    const action *line = &script->actions.items[i];
    if (line->verb == VERB_END)
      return line->time;
    last_line = later_by(longer(last_line, line->time), line->duration);
  }
  return periods_after(last_line, script);
}

// NULL past the last. On real threads the list may be growing.
static const live_task *task_at(scenario_run *run, size_t place) {
  pthread_mutex_lock(&run->mutex);
  live_task *task = place < run->tasks.count ? run->tasks.items[place] : NULL;
  pthread_mutex_unlock(&run->mutex);
  return task;
}

static bool is_queued(const live_task *task) {
  return task->submitted && task->queued;
}

static bool has_endless_task(scenario_run *run) {
  const live_task *task;
  for (size_t i = 0; (task = task_at(run, i)); i++) {
    const action *line = task->line;
    if (is_queued(task) && line->every &&
        (line->guarded || !line->fails.count) &&
        run->target->would_repeat(task))
      return true;
  }
  return false;
}

bool has_new_lines_ahead(const live_task *task) {
  int64_t next_run = task->run->names[task->name_index].runs_ended + 1;
  in_line_iterator lines = in_lines_of(task->run->script, task->name_index);
  for (const action *line; (line = next_in_line(&lines));)
    if (line->runs.count ? next_run_number(&line->runs, next_run)
                         : next_run == 1)
      return true;
  return false;
}

// An `in` line that has yet to have its turn may stop the periodic tasks.
static bool expects_new_line(scenario_run *run) {
  bool found = false;
  const live_task *task;
  for (size_t i = 0; !found && (task = task_at(run, i)); i++) {
    if (!is_queued(task) || task->waits_without_limit)
      continue;
    pthread_mutex_lock(&run->mutex);
    found = !task->finished && has_new_lines_ahead(task);
    pthread_mutex_unlock(&run->mutex);
    found = found && (!task->line->every || run->target->would_repeat(task));
  }
  return found;
}

// The main thread itself is never preempted.
static bool settle_until_idle(scenario_run *run) {
  if (run->clients)
    sim_ask_chooser(true);
  else
    check_polling(run, run->horizon);
  bool idle = run->environment->settle_until_idle(run->horizon);
  if (run->clients)
    sim_ask_chooser(false);
  return idle;
}

// The list has no words, since a recording may be read in either language.
static void note_idle_end(scenario_run *run) {
  text waits = {0};
  int count = 0;
  const live_task *task;
  for (size_t i = 0; count <= MOST_WAITS_NAMED && (task = task_at(run, i));
       i++) {
    if (!task->waits_without_limit)
      continue;
    text_add(&waits, count ? ", " : "");
    if (count++ < MOST_WAITS_NAMED)
      text_format(&waits, "%s → %s", task->name, (const char *)task->waits_for);
    else
      text_add(&waits, "…");
  }
  if (count)
    RECORDER_NOTE(STEP_ACTION, NULL, "line.end-stuck", "waits", waits.bytes);
  else
    RECORDER_NOTE(STEP_ACTION, NULL, "line.end-idle");
  text_free(&waits);
}

// Where tasks act, a periodic task may still begin or end. So the run goes
// twice as far, and is looked at again.
void run_on_without_end(scenario_run *run) {
  bool acting = run->script->in_lines.count > 0;
  while (!settle_until_idle(run)) {
    if (has_endless_task(run) && !(acting && expects_new_line(run))) {
      run->result.outcome = RUN_CUT_SHORT;
      break;
    }
    if (run->horizon == STPE_FOREVER)
      break;
    run->horizon = acting ? later_by(run->horizon, run->horizon) : STPE_FOREVER;
  }
  act_as_main(run);
  if (run->result.outcome == RUN_CUT_SHORT)
    RECORDER_NOTE(STEP_ACTION, NULL, "line.end-endless");
  else
    note_idle_end(run);
}
