// Runs that were ready, and began late or never. Waits that overlap make one
// episode, and the longest wait stands for it.
#include "explain/explainer.h"

#include <limits.h>
#include <stdlib.h>

typedef struct {
  finding_kind kind;
  int task;
  int64_t number, ready;
  moment end;
} late_wait;

typedef LIST(late_wait) wait_list;

static int64_t length_of(const late_wait *wait) {
  return wait->end.time - wait->ready;
}

// Very short runs can fill a worker's time though it is seldom inside one.
// `next` is the first run that began after the wait.
static bool is_behind_many(examined_pool in, size_t next, int64_t ready) {
  enum { MANY = 100 };
  return next >= MANY && in.pool->runs.items[next - MANY].start.time > ready;
}

// Keeps the wait if it was long enough, under the kind that most of it was.
static void consider(examined_pool in, late_wait wait, size_t next_run,
                     wait_list *waits) {
  if (wait.ready >= wait.end.time)
    return;
  int64_t length = length_of(&wait);
  int64_t idle = idle_time(in.pool, wait.ready, wait.end.time);
  if (length >= idle_tolerance(in.past) &&
      is_behind_many(in, next_run, wait.ready))
    idle = 0;
  const pause_stretch *pause = pause_within(in.past, wait.ready, wait.end.time);
  int64_t paused = pause ? least(pause->end, wait.end.time) -
                               greatest(pause->start, wait.ready)
                         : 0;
  // A timer that is asleep does not notice the wall clock's jump.
  bool has_excuse = in.pool->clock_has_jumped;
  if (paused > length / 2 && paused >= busy_tolerance(in.past))
    wait.kind = FOUND_PAUSED;
  else if (idle > length / 2 && idle >= idle_tolerance(in.past) && !has_excuse)
    wait.kind = FOUND_STALLED;
  else if (length - idle < busy_tolerance(in.past))
    return;
  LIST_PUSH(*waits, wait);
}

static wait_list late_waits(examined_pool in) {
  wait_list waits = {0};
  for (size_t i = 0; i < in.pool->runs.count; i++) {
    const past_run *run = &in.pool->runs.items[i];
    consider(
        in,
        (late_wait){FOUND_LATE, run->task, run->number, run->ready, run->start},
        i, &waits);
  }
  for (size_t i = 0; i < in.pool->tasks.count; i++) {
    int number = in.pool->tasks.items[i];
    const task_history *task = task_of(in, number);
    if (!task->awaits_run || task->runner || task->is_deadlocked ||
        task->last_queued <= in.past->last_gap)
      continue;
    moment end = first_of(first_of(task->cancelled, task->left),
                          first_of(in.pool->cleared, in.past->now));
    consider(in,
             (late_wait){FOUND_NEVER_STARTED, number, task->runs + 1,
                         ready_time(in.past, task, task->due), end},
             in.pool->runs.count, &waits);
  }
  return waits;
}

static int by_kind_and_time(const void *one, const void *other) {
  const late_wait *a = one, *b = other;
  if (a->kind != b->kind)
    return a->kind < b->kind ? -1 : 1;
  if (a->ready != b->ready)
    return a->ready < b->ready ? -1 : 1;
  return a->task - b->task;
}

typedef struct {
  run_sweep runs;
  size_t next_sizes;
} episode_sweep;

static void note_useless_maximum(examined_pool in, episode_sweep *sweep,
                                 finding *late) {
  while (sweep->next_sizes < in.pool->sizes.count &&
         in.pool->sizes.items[sweep->next_sizes].time < late->at.time)
    sweep->next_sizes++;
  if (sweep->next_sizes == 0)
    return;
  pool_sizes sizes = in.pool->sizes.items[sweep->next_sizes - 1];
  if (sizes.maximum != INT_MAX && sizes.maximum > greatest(sizes.core, 1)) {
    late->core = sizes.core;
    late->maximum = sizes.maximum;
  }
}

static advice_kind advice_for(examined_pool in, const finding *late) {
  for (int i = 0; i < NAMED_WORKERS; i++)
    if (task_of(in, late->workers[i].awaited)->pool == in.number)
      return ADVISE_DO_NOT_WAIT;
  if (in.pool->type == POOL_DELAY_SCHEDULER)
    return ADVISE_PARALLELISM;
  if (in.pool->type != POOL_EXECUTOR)
    return in.pool->type == POOL_TIMER ? ADVISE_LEAVE_TIMER : ADVISE_HAND_OFF;
  return late->maximum ? ADVISE_CORE_SIZE : ADVISE_MORE_WORKERS;
}

static finding describe(examined_pool in, episode_sweep *sweep,
                        const late_wait *worst) {
  finding late = {worst->kind,
                  ADVISE_FIND_PAUSE,
                  in.number,
                  worst->task,
                  .at = worst->end,
                  .since = worst->ready,
                  .span = length_of(worst),
                  .period = task_of(in, worst->task)->period,
                  .number = worst->number};
  if (late.kind == FOUND_PAUSED || late.kind == FOUND_STALLED) {
    late.cause = in.pool->tasks.items[0]; // No task is to blame: fold them all.
    return late;
  }
  find_holders(in, &sweep->runs, &late);
  note_useless_maximum(in, sweep, &late);
  late.advice = advice_for(in, &late);
  if (task_of(in, late.cause)->is_short) {
    late.kind = FOUND_SCHEDULER_HELD;
    late.advice = ADVISE_KEEP_SHORT;
  }
  return late;
}

// Returns the first wait of the next episode.
static const late_wait *report_episode(examined_pool in, episode_sweep *sweep,
                                       const late_wait *first,
                                       const late_wait *past_last) {
  const late_wait *worst = first, *next = first + 1;
  for (int64_t end = first->end.time;
       next < past_last && next->kind == first->kind && next->ready < end;
       next++) {
    end = greatest(end, next->end.time);
    worst = length_of(next) > length_of(worst) ? next : worst;
  }
  finding *late = add_finding(in.by, describe(in, sweep, worst));
  for (const late_wait *wait = first; wait < next; wait++)
    if (wait != worst)
      count_case(in.by, late, wait->task);
  return next;
}

void find_lateness(examined_pool in) {
  wait_list waits = late_waits(in);
  if (!waits.count)
    return;
  qsort(waits.items, waits.count, sizeof *waits.items, by_kind_and_time);
  const late_wait *wait = waits.items, *past_last = wait + waits.count;
  while (wait < past_last) {
    episode_sweep sweep = {0};
    for (finding_kind kind = wait->kind;
         wait < past_last && wait->kind == kind;)
      wait = report_episode(in, &sweep, wait, past_last);
    free((void *)sweep.runs.open_runs.items);
  }
  free(waits.items);
}

// The event names the task at the head of a timer's queue.
void watch_clock(explainer *self, const event *happened, moment now) {
  if (happened->kind != EVENT_CLOCK_JUMP || !happened->period)
    return;
  add_finding(self, (finding){happened->period < 0 ? FOUND_CLOCK_BACK
                                                   : FOUND_CLOCK_FORWARD,
                              ADVISE_MONOTONIC_CLOCK, (int)happened->pool,
                              (int)happened->task, .at = now,
                              .span = llabs(happened->period)});
}
