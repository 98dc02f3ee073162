// Who held each worker while a run waited.
#include "explain/explainer.h"

#include <stdlib.h>

// A run that held a worker for less of the wait than this is only counted.
enum { SMALLEST_SHARE = 50 };

static void advance(const pool_history *pool, run_sweep *sweep, int64_t from,
                    int64_t to) {
  for (; sweep->next_run < pool->runs.count &&
         pool->runs.items[sweep->next_run].start.time < to;
       sweep->next_run++)
    LIST_PUSH(sweep->open_runs, &pool->runs.items[sweep->next_run]);
  size_t kept = 0;
  for (size_t i = 0; i < sweep->open_runs.count; i++)
    if (sweep->open_runs.items[i]->end > from)
      sweep->open_runs.items[kept++] = sweep->open_runs.items[i];
  sweep->open_runs.count = kept;
}

static void add_holder(busy_worker *worker, const past_run *run, int64_t span,
                       int64_t wait) {
  holder *holders = worker->holders;
  int place = 0;
  while (place < NAMED_HOLDERS - 1 && holders[place].task &&
         holders[place].task != run->task)
    place++;
  if (holders[place].task == run->task) {
    holders[place].span += span;
  } else if (span <= holders[place].span ||
             (span < wait / SMALLEST_SHARE && span <= holders[0].span)) {
    worker->other_runs++;
    return;
  } else {
    worker->other_runs += holders[place].task != 0;
    holders[place] = (holder){run->task, span};
  }
  for (; place > 0 && holders[place].span > holders[place - 1].span; place--) {
    holder shorter = holders[place - 1];
    holders[place - 1] = holders[place];
    holders[place] = shorter;
  }
  if (place == 0)
    worker->awaited = run->awaited;
}

// NULL for a worker beyond those that are named.
static busy_worker *row_of(finding *late, index_map *rows, int thread) {
  int row = index_map_get(rows, (uint64_t)thread);
  if (row < 0)
    index_map_put(rows, (uint64_t)thread, row = (int)late->worker_count++);
  if (row >= NAMED_WORKERS)
    return NULL;
  late->workers[row].thread = thread;
  return &late->workers[row];
}

static int64_t overlap(const past_run *run, const finding *late) {
  return least(run->end, late->at.time) -
         greatest(run->start.time, late->since);
}

// Whether short tasks held a delay scheduler's thread from the start of the
// wait, and for most of it.
static bool is_held_by_scheduler(const pool_history *pool,
                                 const run_sweep *sweep, const finding *late) {
  int64_t held = 0;
  bool from_start = false;
  for (size_t i = 0; i < sweep->open_runs.count; i++) {
    const past_run *run = sweep->open_runs.items[i];
    if (run->thread == pool->scheduler) {
      held += overlap(run, late);
      from_start |= run->start.time <= late->since + MILLISECOND;
    }
  }
  return from_start && held > late->span / 2;
}

void find_holders(examined_pool in, run_sweep *sweep, finding *late) {
  advance(in.pool, sweep, late->since, late->at.time);
  bool is_schedulers_doing = is_held_by_scheduler(in.pool, sweep, late);
  index_map rows = {0};
  for (size_t i = 0; i < sweep->open_runs.count; i++) {
    const past_run *run = sweep->open_runs.items[i];
    int64_t span = overlap(run, late);
    // Until a task is handed off, the workers are not in its way. After that,
    // the scheduler's thread is not.
    if ((run->thread == in.pool->scheduler) != is_schedulers_doing)
      continue;
    busy_worker *worker = span > 0 ? row_of(late, &rows, run->thread) : NULL;
    if (worker)
      add_holder(worker, run, span, late->span);
  }
  free(rows.entries);

  holder longest = {0};
  for (int i = 0; i < NAMED_WORKERS; i++)
    if (late->workers[i].holders[0].span > longest.span)
      longest = late->workers[i].holders[0];
  late->cause = longest.task;
}
