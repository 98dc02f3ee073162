// Refuses a runaway early. Using up the whole budget takes many seconds, so now
// and then this measures the pace of the periodic tasks, and works out how long
// nothing can slow them. If that needs twice the steps that are left, the run
// is out of steps at once. Every doubt counts in the run's favour.
//
// It runs on the simulator alone, so it needs no lock. It calls nothing in the
// library, which would give a chooser other choices.
#include "run/state.h"

enum { STEPS_BETWEEN_LOOKS = 100000, MORE_PER_TASK = 16, MARGIN = 2 };
// Steps beyond these may have gone on timed lines, which need not come again.
enum { MOST_STEPS_PER_RUN = 12 };

// The time since the last look, and the stretch ahead. Doubles cannot overflow.
typedef struct {
  double length;     // Of the time looked back on.
  double now, until; // Nothing new can happen between these,
  double taken;      // though rare tasks may keep the workers for so long.
} outlook;

static double least(double a, double b) {
  return a < b ? a : b;
}

static bool is_live(const live_task *task) {
  return task->queued && !task->finished;
}

static int64_t recent_runs(const live_task *task) {
  return task->runs_ended - task->runs_at_forecast;
}

// It has had a whole run since the last look, like all its runs to come.
static bool is_steady(const live_task *task) {
  return is_live(task) && recent_runs(task) > 0 &&
         (size_t)task->runs_at_forecast >= task->line->takes.count &&
         !has_new_lines_ahead(task);
}

static double next_change_by_line(const scenario_run *run) {
  for (size_t i = 0; i < run->script->actions.count; i++) {
    const live_line *line = &run->lines[i];
    if (!line->begun && !verb_only_looks(line->action->verb))
      return (double)line->time;
  }
  return (double)run->horizon;
}

static void allow_for_steady(const live_task *task, outlook *ahead) {
  const action *line = task->line;
  int64_t fails = next_run_number(&line->fails, task->runs_ended + 1);
  if (!fails || line->guarded)
    return;
  double gap = least((double)line->every,
                     ahead->length / (double)(recent_runs(task) + 1));
  ahead->until = least(
      ahead->until, ahead->now + gap * (double)(fails - task->runs_ended - 2));
}

// Such a task can hold a worker for any time, or stop the others.
static bool is_unpredictable(const live_task *task) {
  const scenario *script = task->run->script;
  in_line_iterator lines = in_lines_of(script, task->name_index);
  return task->line->waits_for != NONE || next_in_line(&lines) ||
         (script->target == TARGET_TIMER && task->line->fails.count);
}

static void allow_for_rare(const live_task *task, outlook *ahead) {
  const action *line = task->line;
  bool wall_clock = task->run->script->target == TARGET_TIMER;
  double due = task->runs_begun || wall_clock
                   ? ahead->now
                   : (double)task->submitted_at + (double)task->after;
  if (is_unpredictable(task)) {
    ahead->until = least(ahead->until, due);
  } else if (due < ahead->until) {
    stpe_nanos longest = 0;
    for (size_t i = 0; i < line->takes.count; i++)
      longest = longer(longest, line->takes.items[i]);
    double runs = line->every ? 2 + ahead->until / (double)line->every : 1;
    ahead->taken += (double)longest * runs;
  }
}

// At its recent pace, and never ahead of its period.
static double runs_ahead(const live_task *task, const outlook *ahead) {
  const action *line = task->line;
  double free_time = ahead->until - ahead->now - ahead->taken;
  double allowed = free_time / (double)line->every;
  if (line->verb == VERB_FIXED_RATE &&
      task->run->script->target != TARGET_TIMER)
    allowed += (ahead->now - (double)task->submitted_at -
                (double)longer(task->after, 0)) /
                   (double)line->every -
               (double)task->runs_begun; // It may have runs to catch up on.
  if (free_time <= 0)
    return 0;
  return ahead->length > 0
             ? least(allowed,
                     free_time * (double)recent_runs(task) / ahead->length)
             : allowed;
}

static double steps_ahead(const scenario_run *run, int64_t recent_steps) {
  double now = (double)sim_elapsed();
  outlook ahead = {.length = now - (double)run->last_forecast.time,
                   .now = now,
                   .until = next_change_by_line(run)};
  double all_recent_runs = 1, runs = 0;
  for (size_t i = 0; i < run->tasks.count; i++) {
    const live_task *task = run->tasks.items[i];
    all_recent_runs += (double)(task->runs_begun - task->runs_at_forecast);
    if (is_steady(task))
      allow_for_steady(task, &ahead);
    else if (is_live(task))
      allow_for_rare(task, &ahead);
  }
  for (size_t i = 0; i < run->tasks.count; i++)
    if (is_steady(run->tasks.items[i]))
      runs += runs_ahead(run->tasks.items[i], &ahead);
  return runs *
         least((double)recent_steps / all_recent_runs, MOST_STEPS_PER_RUN);
}

void check_forecast(scenario_run *run) {
  if (run->options.real)
    return;
  forecast_mark now = {sim_steps(), run->changes, sim_elapsed()};
  int64_t recent_steps = now.steps - run->last_forecast.steps;
  if (recent_steps <
      STEPS_BETWEEN_LOOKS + MORE_PER_TASK * (int64_t)run->tasks.count)
    return;
  int64_t steps_left = run->options.max_steps - now.steps;
  if (now.changes == run->last_forecast.changes && !run->closes_going &&
      steps_ahead(run, recent_steps) > MARGIN * (double)steps_left) {
    run->result.outcome = RUN_OUT_OF_STEPS;
    sim_abandon();
  }
  for (size_t i = 0; i < run->tasks.count; i++)
    run->tasks.items[i]->runs_at_forecast = run->tasks.items[i]->runs_begun;
  run->last_forecast = now;
}
