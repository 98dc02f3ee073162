// Refuses a runaway early. Using up the whole budget takes many seconds, so now
// and then this measures the pace of the periodic tasks and of any chain of
// submissions, and works out how long nothing can slow them. If that needs
// well over the steps or the tasks that are left, the run ends at once. Every
// doubt counts in the run's favour.
//
// It runs on the simulator alone, so it needs no lock. It calls nothing in the
// library, which would give a chooser other choices.
#include "run/state.h"

enum { STEPS_BETWEEN_LOOKS = 100000, MORE_PER_TASK = 16, MARGIN = 2 };
// So few take next to none of the steps between two looks, if they run once.
enum { FEW_TASKS = 100 };
// Steps beyond these may have gone on timed lines, which need not come again.
enum { MOST_STEPS_PER_RUN = 12 };
// A worker that wakes for nothing takes four.
enum { LEAST_STEPS_PER_POLL = 3 };

// The time since the last look, and the stretch ahead. Doubles cannot overflow.
typedef struct {
  double length;     // Of the time looked back on.
  double now, until; // Nothing new can happen between these,
  double taken;      // though rare tasks may keep the workers for so long.
} outlook;

static double least(double a, double b) {
  return a < b ? a : b;
}

static double free_time(const outlook *ahead) {
  return ahead->until - ahead->now - ahead->taken;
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

// A one-shot task that will do what others of its name have just done.
static bool is_link_of_chain(const live_task *task) {
  const live_name *name = &task->run->names[task->name_index];
  return !task->line->every && task->generation &&
         name->runs_ended > name->runs_at_forecast &&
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
  double allowed = free_time(ahead) / (double)line->every;
  if (line->verb == VERB_FIXED_RATE &&
      task->run->script->target != TARGET_TIMER)
    allowed += (ahead->now - (double)task->submitted_at -
                (double)longer(task->after, 0)) /
                   (double)line->every -
               (double)task->runs_begun; // It may have runs to catch up on.
  return ahead->length > 0
             ? least(allowed, free_time(ahead) * (double)recent_runs(task) /
                                  ahead->length)
             : allowed;
}

static outlook look_ahead(const scenario_run *run) {
  double now = (double)sim_elapsed();
  outlook ahead = {.length = now - (double)run->last_forecast.time,
                   .now = now,
                   .until = next_change_by_line(run)};
  for (size_t i = 0; i < run->tasks.count; i++) {
    const live_task *task = run->tasks.items[i];
    if (is_steady(task))
      allow_for_steady(task, &ahead);
    else if (is_live(task) && !is_link_of_chain(task))
      allow_for_rare(task, &ahead);
  }
  return ahead;
}

static double steps_ahead(const scenario_run *run, const outlook *ahead) {
  double all_recent_runs = 1, runs = 0;
  for (size_t i = 0; i < run->tasks.count; i++) {
    const live_task *task = run->tasks.items[i];
    all_recent_runs += (double)(task->runs_begun - task->runs_at_forecast);
    if (is_steady(task))
      runs += runs_ahead(task, ahead);
  }
  double recent_steps = (double)(sim_steps() - run->last_forecast.steps);
  return runs * least(recent_steps / all_recent_runs, MOST_STEPS_PER_RUN);
}

// More generations than names means that a chain has come round to its start.
static bool feeds_past_limit(const scenario_run *run, const outlook *ahead) {
  double recent =
      (double)((int64_t)run->tasks.count - run->last_forecast.tasks);
  double left = (double)(MAX_TASKS - run->tasks.count);
  return run->generations > run->last_forecast.generations &&
         (size_t)run->generations > run->script->names.count &&
         recent * free_time(ahead) > MARGIN * left * ahead->length;
}

static bool has_only_submitted(const scenario_run *run, bool or_looked) {
  for (size_t i = 0; i < run->script->actions.count; i++) {
    verb which = run->lines[i].action->verb;
    if (run->lines[i].begun && !verb_submits(which) &&
        !(or_looked && verb_only_looks(which)))
      return false;
  }
  return !run->script->in_lines.count;
}

// If periodic tasks alone have taken steps, their pace is nearly exact.
static double margin_for(const scenario_run *run, const outlook *ahead) {
  bool is_plain = run->script->target == TARGET_EXECUTOR && ahead->taken == 0 &&
                  run->tasks.count <= FEW_TASKS &&
                  has_only_submitted(run, false);
  return is_plain ? 1.2 : MARGIN;
}

// RUN_ENDED unless the run is bound to pass a limit.
static run_outcome forecast(const scenario_run *run) {
  if (run->changes != run->last_forecast.changes || run->closes_going)
    return RUN_ENDED;
  outlook ahead = look_ahead(run);
  if (free_time(&ahead) <= 0)
    return RUN_ENDED;
  if (feeds_past_limit(run, &ahead))
    return RUN_OUT_OF_TASKS;
  double left = (double)(run->options.max_steps - sim_steps());
  return steps_ahead(run, &ahead) > margin_for(run, &ahead) * left
             ? RUN_OUT_OF_STEPS
             : RUN_ENDED;
}

void check_forecast(scenario_run *run) {
  const forecast_mark *last = &run->last_forecast;
  if (run->options.real ||
      sim_steps() - last->steps <
          STEPS_BETWEEN_LOOKS + MORE_PER_TASK * last->tasks)
    return;
  run_outcome outcome = forecast(run);
  if (outcome != RUN_ENDED) {
    run->result.outcome = outcome;
    sim_abandon();
  }
  for (size_t i = 0; i < run->tasks.count; i++) {
    live_task *task = run->tasks.items[i];
    live_name *name = &run->names[task->name_index];
    task->runs_at_forecast = task->runs_begun;
    name->runs_at_forecast = name->runs_begun;
  }
  run->last_forecast = (forecast_mark){.steps = sim_steps(),
                                       .changes = run->changes,
                                       .tasks = (int64_t)run->tasks.count,
                                       .generations = run->generations,
                                       .time = sim_elapsed()};
}

// ---- A worker that polls

// With no core worker, the last one stays for the queue's sake, and wakes after
// each keep-alive time. This is for how long, up to `until`, it must do so.
static double time_spent_polling(const scenario_run *run, double until,
                                 double keep_alive) {
  double now = (double)sim_elapsed(), last_due = now;
  outlook ahead = {.now = now, .until = until};
  for (size_t i = 0; i < run->tasks.count; i++) {
    const live_task *task = run->tasks.items[i];
    const action *line = task->line;
    if (!is_live(task))
      continue;
    allow_for_rare(task, &ahead);
    if (line->every)
      ahead.taken += keep_alive * (2 + (until - now) / (double)line->every);
    double due = line->every && !line->fails.count
                     ? until
                     : (double)task->submitted_at +
                           (double)stpe_shorter(task->after, STPE_MAX_NANOS);
    last_due = due > last_due ? due : last_due;
  }
  ahead.until = least(ahead.until, last_due);
  return free_time(&ahead) - keep_alive * (double)run->tasks.count;
}

void check_polling(scenario_run *run, stpe_nanos until) {
  const int64_t *settings = run->script->settings;
  if (run->options.real || run->script->target != TARGET_EXECUTOR ||
      (settings[SETTING_WORKERS] && !settings[SETTING_CORE_TIMEOUT]) ||
      !settings[SETTING_KEEP_ALIVE])
    return;
  double keep_alive = (double)settings[SETTING_KEEP_ALIVE];
  double affordable = (double)(run->options.max_steps - sim_steps()) /
                      LEAST_STEPS_PER_POLL * keep_alive;
  if ((double)(until - sim_elapsed()) > affordable &&
      has_only_submitted(run, true) &&
      time_spent_polling(run, (double)until, keep_alive) > affordable) {
    run->result.outcome = RUN_OUT_OF_STEPS;
    sim_abandon();
  }
}
