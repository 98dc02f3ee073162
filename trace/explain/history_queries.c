// Questions about a history.
#include "explain/history.h"

past_run *run_on(const history *past, int thread) {
  const thread_history *facts = &past->threads.items[thread];
  if (!facts->runs.count)
    return NULL;
  run_place place = facts->runs.items[facts->runs.count - 1];
  return &past->pools.items[place.pool].runs.items[place.index];
}

// A wheel promises no more than the first tick after a task's time.
int64_t ready_time(const history *past, const task_history *task, int64_t due) {
  const pool_history *pool = &past->pools.items[task->pool];
  int64_t ready = greatest(due, greatest(task->last_queued, task->last_end));
  if (pool->tick <= 0)
    return ready;
  int64_t into_tick =
      greatest(nanos_from(pool->tick_origin, ready), 0) % pool->tick;
  return ready + least(pool->tick - into_tick, NEVER - ready);
}

static int64_t idle_until(const pool_history *pool, int64_t time) {
  size_t low = 0, high = pool->idle.count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (pool->idle.items[middle].start <= time)
      low = middle + 1;
    else
      high = middle;
  }
  if (low == 0)
    return 0;
  const idle_stretch *last = &pool->idle.items[low - 1];
  return last->sum_before + (least(last->end, time) - last->start);
}

int64_t idle_time(const pool_history *pool, int64_t from, int64_t to) {
  return idle_until(pool, to) - idle_until(pool, from);
}

const pause_stretch *pause_within(const history *past, int64_t from,
                                  int64_t to) {
  size_t low = 0, high = past->pauses.count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (past->pauses.items[middle].end <= from)
      low = middle + 1;
    else
      high = middle;
  }
  return low < past->pauses.count && past->pauses.items[low].start < to
             ? &past->pauses.items[low]
             : NULL;
}
