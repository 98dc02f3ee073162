// Heaps that fill with cancelled tasks, or with live ones.
#include "explain/explainer.h"

enum {
  // So many cancelled tasks are a pile if they are half of the heap, and the
  // larger number is one in any heap.
  SMALL_PILE = 5,
  LARGE_PILE = 1000,
  // Growth is measured at the end of each quarter of the time in which tasks
  // kept coming. By the last, there must be this many.
  QUARTERS = 4,
  FEWEST_OVERDUE = 5,
  FEWEST_PERIODIC = 5,
  FEWEST_QUEUED = 20,
};

// ---- Cancelled tasks

static int64_t stay_after_cancel(examined_pool in, const task_history *task) {
  int64_t left = least(task->left.time, in.pool->cleared.time);
  if (left == NEVER)
    left = greatest(task->due, in.past->now.time);
  return left - task->cancelled.time;
}

static void find_pile_up(examined_pool in) {
  finding pile = {FOUND_CANCELLED_PILE_UP,
                  in.pool->type == POOL_TIMER ? ADVISE_PURGE : ADVISE_REMOVE,
                  .pool = in.number};
  int64_t dead = 0;
  for (size_t i = 0; i < in.pool->dead_tasks.count; i++) {
    dead_task_change change = in.pool->dead_tasks.items[i];
    const task_history *task = task_of(in, change.task);
    if (stay_after_cancel(in, task) < idle_tolerance(in.past))
      continue;
    dead += change.leaves ? -1 : 1;
    if (dead > pile.number &&
        (dead >= LARGE_PILE ||
         (dead >= SMALL_PILE && 2 * dead >= change.heap_size))) {
      pile.task = change.task;
      pile.at = task->cancelled;
      pile.until = task->due;
      pile.number = dead;
      pile.total = change.heap_size;
    }
  }
  if (pile.task)
    add_finding(in.by, pile);
}

// ---- Live tasks

typedef enum { OVERDUE, PERIODIC, QUEUED } task_class;

// When the task began to count as one of the class, or NEVER.
static int64_t joined_at(examined_pool in, const task_history *task,
                         task_class counted) {
  if ((counted == PERIODIC) != (task->period != 0))
    return NEVER;
  int64_t joined = counted == OVERDUE
                       ? greatest(task->due, task->submitted.time)
                       : task->submitted.time;
  return joined <= in.past->now.time && joined > in.past->last_gap ? joined
                                                                   : NEVER;
}

static int64_t left_at(examined_pool in, const task_history *task) {
  int64_t ended = least(least(task->cancelled.time, task->failed.time),
                        least(in.pool->cleared.time, in.pool->stopped.time));
  return task->period ? ended : least(ended, task->left.time);
}

typedef struct {
  int64_t from, to;
  int newest;
  int64_t counts[QUARTERS];
  int64_t served; // How many left meanwhile.
} growth;

static growth measure(examined_pool in, task_class counted) {
  growth seen = {.from = NEVER};
  for (size_t i = 0; i < in.pool->tasks.count; i++) {
    int64_t joined =
        joined_at(in, task_of(in, in.pool->tasks.items[i]), counted);
    seen.from = least(seen.from, joined);
    if (joined != NEVER && joined >= seen.to) {
      seen.to = joined;
      seen.newest = in.pool->tasks.items[i];
    }
  }
  int64_t quarter = seen.newest ? (seen.to - seen.from) / QUARTERS : 0;
  for (size_t i = 0; i < in.pool->tasks.count; i++) {
    const task_history *task = task_of(in, in.pool->tasks.items[i]);
    int64_t joined = joined_at(in, task, counted), left = left_at(in, task);
    seen.served +=
        joined != NEVER && left > seen.from + quarter && left <= seen.to;
    for (int k = 0; k < QUARTERS; k++) {
      int64_t time = seen.to - (QUARTERS - 1 - k) * quarter;
      seen.counts[k] += joined <= time && time < left;
    }
  }
  return seen;
}

static bool is_steady(examined_pool in, const growth *seen, int64_t fewest) {
  for (int k = 1; k < QUARTERS; k++)
    if (seen->counts[k] <= seen->counts[k - 1])
      return false;
  return seen->counts[QUARTERS - 1] >= greatest(fewest, 2 * seen->counts[0]) &&
         seen->to - seen->from >= idle_tolerance(in.past);
}

// A queue that was filled at the start, and then left alone, has an end.
static bool lasts_to_the_end(examined_pool in, const growth *seen) {
  int64_t end = least(in.pool->shut_down.time, in.past->now.time);
  return end - seen->to <= (seen->to - seen->from) / 2;
}

static void report_growth(examined_pool in, const growth *seen,
                          finding_kind kind, advice_kind advice) {
  add_finding(
      in.by,
      (finding){kind, advice, in.number, seen->newest,
                .at = task_of(in, seen->newest)->submitted,
                .since = seen->to -
                         (QUARTERS - 1) * ((seen->to - seen->from) / QUARTERS),
                .until = seen->to, .number = seen->counts[0],
                .total = seen->counts[QUARTERS - 1]});
}

// Where nothing is served, the trouble is a held worker, and not the rate.
void find_growth(examined_pool in) {
  if (in.pool->type != POOL_WHEEL && in.pool->type != POOL_DELAY_SCHEDULER)
    find_pile_up(in);
  growth overdue = measure(in, OVERDUE), periodic = measure(in, PERIODIC),
         queued = measure(in, QUEUED);
  if (is_steady(in, &periodic, FEWEST_PERIODIC) &&
      lasts_to_the_end(in, &periodic))
    report_growth(in, &periodic, FOUND_QUEUE_GROWS, ADVISE_SCHEDULE_ONCE);
  if (is_steady(in, &overdue, FEWEST_OVERDUE) && overdue.served)
    report_growth(in, &overdue, FOUND_BACKLOG_GROWS, ADVISE_LIMIT_QUEUE);
  else if (is_steady(in, &queued, FEWEST_QUEUED) &&
           lasts_to_the_end(in, &queued))
    report_growth(in, &queued, FOUND_QUEUE_GROWS, ADVISE_LIMIT_QUEUE);
}
