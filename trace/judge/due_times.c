// When a task ought to be due, worked out from the scenario.
#include "judge/checker.h"

static instant plus(instant time, instant duration) {
  return duration > UINT64_MAX - time ? UINT64_MAX : time + duration;
}

static instant times(int64_t count, instant duration) {
  return count && duration > UINT64_MAX / (instant)count
             ? UINT64_MAX
             : (instant)count * duration;
}

// A library may cut a huge delay down to about 146 years, but no further.
static instant at_least(int64_t delay) {
  const int64_t longest = INT64_MAX / 2 - 1;
  return delay < 0 ? 0 : (instant)(delay < longest ? delay : longest);
}

static instant at_most(int64_t delay) {
  return delay < 0 ? 0 : (instant)delay;
}

// A fixed rate counts from the submission, a fixed delay from the last run.
static instant next_due(int task, instant submitted, instant run_ended,
                        instant (*length)(int64_t)) {
  const action *line = line_of(task);
  int64_t runs = checker.tasks.items[task].runs;
  if (runs && line->verb == VERB_FIXED_DELAY)
    return plus(run_ended, length(line->every));
  instant first = plus(submitted, length(checker.tasks.items[task].after));
  return plus(first, times(runs, length(line->every)));
}

instant earliest_due(int task) {
  const task_facts *facts = &checker.tasks.items[task];
  return next_due(task, facts->submit_began, facts->last_run_ended, at_least);
}

// The clock may have moved between a run's end and the library's reading it.
instant latest_due(int task) {
  return next_due(task, checker.tasks.items[task].submit_ended,
                  (instant)sim_elapsed(), at_most);
}

instant due_time_of(const stpe_delayed *task) {
  return (instant)task->time - (instant)checker.origin;
}

short_text instant_text(instant time) {
  enum { NANOS_PER_MILLI = 1000000 };
  if (time <= INT64_MAX)
    return milliseconds((int64_t)time);
  short_text far;
  snprintf(far.text, sizeof far.text, "%llums",
           (unsigned long long)(time / NANOS_PER_MILLI));
  return far;
}
