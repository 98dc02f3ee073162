#include "explore/explore.h"

#include <stdlib.h>

#include "explore/depth_first.h"
#include "explore/random_walk.h"
#include "explore/shrink.h"

enum {
  // A long run counts as several schedules. Work is in moves offered.
  WORK_PER_STEP = 10,
  WORK_PER_SCHEDULE = 3000,
  SCHEDULES_PER_REPORT = 1024,
  // Shrinking gets stuck in different places from different starts. So a few
  // more failing schedules are looked for, and the shortest is kept.
  OTHER_FAILURES = 12,
  SCHEDULES_FOR_OTHERS = 3000,
};

typedef struct {
  const scenario *script;
  explore_options options;
  exploration found;
  choice_log log;
  random_walk walk;
  int64_t spent, reported; // Of the budget.
  bool stopped;
} explorer;

static run_result play(explorer *self, sim_chooser chooser) {
  run_options options = {.max_steps = self->options.max_steps,
                         .chooser = chooser};
  run_result result =
      play_on(self->script, &self->options.opening, options, &self->log);
  int64_t work = self->log.moves_offered + WORK_PER_STEP * result.steps;
  self->spent += 1 + work / WORK_PER_SCHEDULE;
  return result;
}

static void keep_verdict(explorer *self, run_result *result) {
  verdict_free(&self->found.verdict);
  self->found.verdict = result->verdict;
  result->verdict = (verdict){0};
  schedule_copy(&self->found.failing, &self->log.taken);
}

static void try_schedule(explorer *self, sim_chooser chooser) {
  exploration *found = &self->found;
  run_result result = play(self, chooser);
  found->tried++;
  if (result.outcome == RUN_OUT_OF_STEPS || result.outcome == RUN_OUT_OF_TASKS)
    found->unfinished++;
  else if (result.outcome != RUN_BROKEN)
    tally_outcome(&found->outcomes, &result.summary, &self->log.taken);
  if (result.verdict.broken ||
      (result.verdict.remark.length && !found->verdict.remark.length))
    keep_verdict(self, &result);
  run_result_free(&result);
  if (self->options.on_progress &&
      self->spent - self->reported >= SCHEDULES_PER_REPORT) {
    self->reported = self->spent;
    self->stopped =
        !self->options.on_progress(found->tried, self->options.context);
  }
}

static bool may_go_on(const explorer *self, int64_t budget) {
  return !self->found.verdict.broken && !self->stopped && self->spent < budget;
}

// Correct code cannot tell where the clock began. This is tried apart from the
// races, so that the wrap is blamed only for what it has caused.
static void try_wrapping_clock(explorer *self) {
  bool *wraps = &self->options.opening.plan.clock_wraps;
  if (*wraps || !may_go_on(self, self->options.schedules))
    return;
  *wraps = true;
  try_schedule(self, (sim_chooser){0});
  *wraps = false;
}

// Returns whether the search was complete.
static bool search_within(explorer *self, int64_t bound) {
  depth_first search = {.bound = bound};
  bool more = true;
  while (more && may_go_on(self, self->options.schedules)) {
    try_schedule(self, depth_first_begin(&search));
    more = depth_first_advance(&search);
  }
  free(search.path.items);
  return !more && !self->found.verdict.broken && !self->found.unfinished;
}

// ---- Making what was found short enough to read

static shrinking job_for(const explorer *self) {
  return (shrinking){.script = self->script,
                     .max_steps = self->options.max_steps,
                     .fixed = self->options.opening.plan.moves.count};
}

static bool breaks(const run_result *result, const void *wanted) {
  return result->verdict.broken == *(const invariant *)wanted;
}

static void seek_shorter_failing(explorer *self, const shrinking *job) {
  schedule *failing = &self->found.failing;
  int64_t budget = self->spent + SCHEDULES_FOR_OTHERS;
  for (int others = 0; others < OTHER_FAILURES && self->spent < budget &&
                       failing->moves.count > job->fixed + 1;) {
    run_result result = play(self, random_walk_begin(&self->walk));
    if (breaks(&result, job->point)) {
      others++;
      shrink(job, &self->log.taken);
      if (self->log.taken.moves.count < failing->moves.count)
        schedule_copy(failing, &self->log.taken);
    }
    run_result_free(&result);
  }
}

static void shrink_failing(explorer *self) {
  exploration *found = &self->found;
  invariant broken = found->verdict.broken;
  shrinking job = job_for(self);
  job.still_shows = breaks;
  job.point = &broken;
  found->moves_before_shrinking = found->failing.moves.count;
  shrink(&job, &found->failing);
  seek_shorter_failing(self, &job);

  run_options options = {.max_steps = job.max_steps};
  run_result result =
      replay(self->script, &found->failing, options, &self->log);
  keep_verdict(self, &result);
  run_result_free(&result);
}

static bool ends_as(const run_result *result, const void *wanted) {
  return (result->outcome == RUN_ENDED || result->outcome == RUN_CUT_SHORT) &&
         is_outcome(wanted, &result->summary);
}

static void shrink_examples(explorer *self) {
  outcome_tally *tally = &self->found.outcomes;
  shrinking job = job_for(self);
  job.still_shows = ends_as;
  for (size_t i = 0; i < tally->kept.count && i < OUTCOMES_SHOWN; i++) {
    job.point = &tally->kept.items[i];
    shrink(&job, &tally->kept.items[i].example);
  }
}

exploration explore(const scenario *script, explore_options options) {
  explorer self = {.script = script,
                   .options = options,
                   .found.complete_up_to = -1,
                   .walk.state = (uint64_t)options.seed};
  try_schedule(&self, (sim_chooser){0});
  self.stopped |= self.found.unfinished > 0;
  try_wrapping_clock(&self);
  for (; may_go_on(&self, options.schedules / 2); self.found.random++)
    try_schedule(&self, random_walk_begin(&self.walk));
  while (self.found.complete_up_to < options.preemptions &&
         search_within(&self, self.found.complete_up_to + 1))
    self.found.complete_up_to++;

  if (self.found.verdict.broken)
    shrink_failing(&self);
  else
    shrink_examples(&self);
  schedule_free(&self.log.taken);
  return self.found;
}

void exploration_free(exploration *found) {
  outcome_tally_free(&found->outcomes);
  verdict_free(&found->verdict);
  schedule_free(&found->failing);
}
