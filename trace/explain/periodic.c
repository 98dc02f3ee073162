// Periodic tasks whose runs outlast their period, never end, or come in a
// burst.
#include "explain/explainer.h"

#include <stdlib.h>

// A fixed delay sets no time for a run's end, so it gets this many periods.
enum { PERIODS_FOR_A_FIXED_DELAY = 10 };

// What is known of one task, as the pool's runs are read in order.
typedef struct {
  const past_run *previous;
  int64_t longest_run;
  const past_run *burst_start; // Or NULL.
} task_reading;

static int64_t lateness_of(const past_run *run) {
  return nanos_from(run->due, run->start.time);
}

static finding finding_about(examined_pool in, const past_run *run,
                             finding_kind kind, advice_kind advice) {
  return (finding){kind,
                   advice,
                   in.number,
                   run->task,
                   .thread = run->thread,
                   .at = run->start,
                   .since = run->due,
                   .span = lateness_of(run),
                   .period = task_of(in, run->task)->period,
                   .number = run->number};
}

// ---- Bursts

static bool is_late_enough(examined_pool in, const past_run *run) {
  int64_t idle = idle_time(in.pool, greatest(run->due, 0), run->start.time);
  int64_t late = greatest(lateness_of(run) - in.pool->tick, 0);
  return late >= idle_tolerance(in.past) ||
         late - idle >= busy_tolerance(in.past);
}

static void end_burst(examined_pool in, task_reading *reading) {
  const past_run *first = reading->burst_start, *last = reading->previous;
  reading->burst_start = NULL;
  if (!first)
    return;
  finding burst = finding_about(in, first, FOUND_BURST, ADVISE_FIXED_DELAY);
  burst.total = last->number - first->number + 1;
  burst.until = last->start.time;
  add_finding(in.by, burst);
}

// A burst begins with a run that is a whole period late, and lasts while each
// follows hard on the last.
static void follow_burst(examined_pool in, task_reading *reading,
                         const past_run *run) {
  const past_run *previous = reading->previous;
  bool catches_up =
      run->due <= previous->end &&
      run->start.time - previous->start.time < task_of(in, run->task)->period;
  if (!catches_up)
    end_burst(in, reading);
  else if (!reading->burst_start && run->due <= previous->start.time &&
           lateness_of(previous) > 0 && is_late_enough(in, previous))
    reading->burst_start = previous;
}

// ---- Long runs

static void check_overrun(examined_pool in, const past_run *previous,
                          const past_run *run) {
  int64_t took = least(previous->end, run->start.time) - previous->start.time;
  int64_t period = llabs(task_of(in, run->task)->period);
  if (run->due >= previous->end || took - period < busy_tolerance(in.past))
    return;
  finding late = finding_about(in, run, FOUND_OVERRUN, ADVISE_SHORTER_RUNS);
  late.took = took;
  if (pause_within(in.past, previous->start.time, previous->end))
    late.advice = ADVISE_FIND_PAUSE;
  add_finding(in.by, late);
}

static void check_unfinished(examined_pool in, const task_reading *reading,
                             const past_run *run) {
  const task_history *task = task_of(in, run->task);
  int64_t lasted = in.past->now.time - run->start.time;
  int64_t periods = task->period > 0 ? 1 : PERIODS_FOR_A_FIXED_DELAY;
  if (task->is_deadlocked || has_come(task->cancelled) ||
      has_come(in.pool->shut_down) || run->start.time <= in.past->last_gap ||
      lasted / 2 < reading->longest_run ||
      (lasted - idle_tolerance(in.past)) / periods < llabs(task->period))
    return;
  finding stuck = finding_about(in, run, FOUND_RUN_STUCK, ADVISE_TIME_LIMIT);
  stuck.span = lasted;
  add_finding(in.by, stuck);
}

static void read_run(examined_pool in, task_reading *reading,
                     const past_run *run) {
  if (reading->previous) {
    follow_burst(in, reading, run);
    check_overrun(in, reading->previous, run);
  }
  if (run->end == NEVER)
    check_unfinished(in, reading, run);
  else
    reading->longest_run =
        greatest(reading->longest_run, run->end - run->start.time);
  reading->previous = run;
}

void find_periodic_trouble(examined_pool in) {
  task_reading *readings = allocate(in.pool->tasks.count, sizeof *readings);
  index_map reading_of = {0};
  int count = 0;
  for (size_t i = 0; i < in.pool->runs.count; i++) {
    const past_run *run = &in.pool->runs.items[i];
    if (!task_of(in, run->task)->period)
      continue;
    int index = index_map_get(&reading_of, (uint64_t)run->task);
    if (index < 0) {
      index = count++;
      index_map_put(&reading_of, (uint64_t)run->task, index);
    }
    read_run(in, &readings[index], run);
  }
  for (int i = 0; i < count; i++)
    end_burst(in, &readings[i]);
  free(readings);
  free(reading_of.entries);
}
