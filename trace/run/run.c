// A run from start to finish: the lines in order, the ending, the summary, the
// clearing up.
//
// One thread performs every timed line, under the name of the line's client. No
// line blocks, so nobody could tell that from a thread for each client. Under a
// chooser, which could tell, clients.c gives them one each.
#include "run/state.h"

#include <stdlib.h>

const environment simulated_environment = {
    .elapsed = sim_elapsed,
    .settle_at = sim_settle_at,
    .settle_until_idle = sim_settle_until_idle,
    .jump_wall_clock = sim_jump_wall_clock,
    .pause_until = sim_pause_until,
    .wake_late = sim_wake_late,
    .spend = sim_spend,
    .lift_budget = sim_lift_budget,
    .abandon = sim_abandon,
};

static const target *const targets[] = {
    [TARGET_EXECUTOR] = &executor_target,
    [TARGET_TIMER] = &timer_target,
    [TARGET_WHEEL] = &wheel_target,
    [TARGET_DELAY_SCHEDULER] = &delay_scheduler_target,
};

static void hold_others(const scenario_run *run, bool held) {
  if (run->environment->hold_others)
    run->environment->hold_others(held);
}

// Returns whether the last line was `end`.
static bool perform_lines(scenario_run *run) {
  const action *previous = NULL;
  for (size_t i = 0; i < run->script->actions.count; i++) {
    const action *line = run->lines[i].action;
    if (!previous || previous->settle || previous->time != line->time) {
      hold_others(run, false);
      check_polling(run, line->time);
      run->environment->settle_at(earliest_time(&run->lines[i]));
    }
    if (!line->settle)
      hold_others(run, true);
    perform_line(&run->lines[i]);
    previous = line;
  }
  hold_others(run, false);
  return previous && previous->verb == VERB_END;
}

static void clear_up(scenario_run *run) {
  run->over = true;
  join_clients(run);
  for (size_t i = 0; i < run->script->actions.count; i++)
    stop_thread(run->lines[i].waiter);
  run->target->close(run);
}

static void main_thread(void *argument) {
  scenario_run *run = argument;
  bool racing = run->options.chooser.choose;
  if (racing)
    sim_ask_chooser(false);
  if (run->options.record) {
    recorder_options record = *run->options.record;
    record.real_time = run->options.real;
    record.merges_workers = run->script->target == TARGET_DELAY_SCHEDULER;
    recorder_start(&record);
  }
  run->wall_origin = stpe_current_time_millis();
  if (!run->target->open(run)) {
    run->result.outcome = RUN_OUT_OF_THREADS;
    return;
  }
  stpe_lock_init(&run->submission_lock);
  stpe_condition_init(&run->submission, &run->submission_lock);

  if (!(racing ? race_lines(run) : perform_lines(run)))
    run_on_without_end(run);
  judge_last_look();
  recorder_stop();
  run->environment->lift_budget();
  run->result.elapsed = run->environment->elapsed();
  collect_summary(run);

  clear_up(run);
  stpe_lock_destroy(&run->submission_lock);
}

static stpe_nanos longest_delay(const action_list *lines, stpe_nanos longest) {
  for (size_t i = 0; i < lines->count; i++) {
    const action *line = &lines->items[i];
    for (int k = 0; verb_submits(line->verb) && k < line->name_count; k++)
      if (delay_of(line, k) < STPE_MAX_NANOS)
        longest = longer(longest, delay_of(line, k));
  }
  return longest;
}

// The clock wraps half-way through the longest delay.
static stpe_nanos awkward_origin(const scenario *script) {
  stpe_nanos longest = longest_delay(&script->in_lines, 0);
  return INT64_MAX - longest_delay(&script->actions, longest) / 2;
}

static run_outcome outcome_of(const run_result *result, sim_ending ending) {
  if (result->verdict.broken)
    return RUN_BROKEN;
  if (result->outcome == RUN_OUT_OF_STEPS ||
      result->outcome == RUN_OUT_OF_TASKS)
    return result->outcome;
  return ending == SIM_ABANDONED ? RUN_STOPPED : RUN_OUT_OF_STEPS;
}

static void run_simulated(scenario_run *run) {
  if (!run->options.max_steps)
    run->options.max_steps = DEFAULT_MAX_STEPS;
  sim_options options = {.max_steps = run->options.max_steps,
                         .chooser = run->options.chooser};
  if (run->options.clock_wraps)
    options.origin = awkward_origin(run->script);
  judge_begin(run->script, &options);
  sim_result simulated = sim_run(options, main_thread, run);
  run_result *result = &run->result;
  result->verdict = judge_end(simulated);
  result->steps = simulated.steps;
  if (simulated.ending != SIM_FINISHED || result->verdict.broken) {
    result->outcome = outcome_of(result, simulated.ending);
    result->elapsed = simulated.elapsed;
  }
}

static void run_real(scenario_run *run) {
  stpe_nanos grace = scenario_grid(run->script) / 2;
  run_on_real_threads(stpe_shorter(grace, stpe_millis(25)), main_thread, run);
}

static void set_up(scenario_run *run) {
  const scenario *script = run->script;
  size_t names = script->names.count;
  run->names = allocate(names, sizeof *run->names);
  for (size_t i = 0; i < names; i++)
    LIST_PUSH(run->result.summary.task_names, NULL);
  run->lines = allocate(script->actions.count, sizeof *run->lines);
  for (size_t i = 0; i < script->actions.count; i++) {
    const action *line = &script->actions.items[i];
    run->lines[i] = (live_line){
        .run = run, .action = line, .time = line->time, .answer = NONE};
  }
  run->horizon = first_horizon(script);
  pthread_mutex_init(&run->mutex, NULL);
}

static void take_down(scenario_run *run) {
  for (size_t i = 0; i < run->tasks.count; i++) {
    free(run->tasks.items[i]->starts.items);
    free(run->tasks.items[i]);
  }
  free((void *)run->tasks.items);
  free(run->names);
  free(run->lines);
  free(run->clients);
  free(run->task_with_handle.entries);
  pthread_mutex_destroy(&run->mutex);
}

run_result run_scenario(const scenario *script, run_options options) {
  scenario_run run = {.script = script,
                      .options = options,
                      .target = targets[script->target],
                      .environment = options.real ? &real_environment
                                                  : &simulated_environment};
  set_up(&run);
  if (options.real)
    run_real(&run);
  else
    run_simulated(&run);
  if (options.record)
    run.result.record = recorder_finish();
  take_down(&run);
  if (run.result.outcome != RUN_ENDED && run.result.outcome != RUN_CUT_SHORT)
    summary_free(&run.result.summary);
  return run.result;
}

void run_result_free(run_result *result) {
  summary_free(&result->summary);
  verdict_free(&result->verdict);
  recording_free(result->record);
  result->record = NULL;
}
