// Workers that wait in get for tasks which only they could run.
//
// Every worker that waits without a limit is taken to be stuck. Then each is
// let go whose task is done, or runs on a thread that is not stuck, or is
// queued in a pool that has such a thread. Those that remain wait for each
// other.
#include "explain/explainer.h"

#include <stdlib.h>

typedef struct {
  const history *past;
  index_map is_stuck, stuck_in_pool; // By thread, and by pool.
} wait_graph;

static int value_at(const index_map *map, int key) {
  return key ? (int)greatest(index_map_get(map, (uint64_t)key), 0) : 0;
}

static void set_stuck(wait_graph *graph, int thread, bool is_stuck) {
  int pool = graph->past->threads.items[thread].works_for;
  index_map_put(&graph->is_stuck, (uint64_t)thread, is_stuck);
  index_map_put(&graph->stuck_in_pool, (uint64_t)pool,
                value_at(&graph->stuck_in_pool, pool) + (is_stuck ? 1 : -1));
}

static bool can_go_on(const wait_graph *graph, int thread) {
  const history *past = graph->past;
  const task_history *awaited =
      &past->tasks.items[past->threads.items[thread].awaited_task];
  if (has_come(awaited->cancelled) || awaited->has_timeout ||
      past->tasks.items[run_on(past, thread)->task].has_timeout)
    return true;
  if (awaited->runner)
    return !value_at(&graph->is_stuck, awaited->runner);
  if (!awaited->is_queued)
    return true;
  // On a delay scheduler a task needs its thread first, and then a worker.
  const pool_history *pool = &past->pools.items[awaited->pool];
  int scheduler_is_stuck = value_at(&graph->is_stuck, pool->scheduler);
  if (scheduler_is_stuck && !awaited->is_handed_off)
    return false;
  return awaited->is_short ||
         value_at(&graph->stuck_in_pool, awaited->pool) - scheduler_is_stuck <
             greatest(pool->workers, 1);
}

static bool is_blocked(const history *past, int thread) {
  const thread_history *facts = &past->threads.items[thread];
  return facts->awaited_task && facts->waits_without_limit &&
         facts->works_for && facts->runs.count &&
         facts->began_waiting.time > past->last_gap;
}

// Leaves each blocked worker in the list once, and takes it to be stuck.
static void suspect_getters(explainer *self, wait_graph *graph) {
  size_t kept = 0;
  for (size_t i = 0; i < self->getters.count; i++) {
    int thread = self->getters.items[i];
    if (is_blocked(&self->past, thread) &&
        !value_at(&graph->is_stuck, thread)) {
      set_stuck(graph, thread, true);
      self->getters.items[kept++] = thread;
    }
  }
  self->getters.count = kept;
}

static bool let_some_go(const explainer *self, wait_graph *graph) {
  bool any = false;
  for (size_t i = 0; i < self->getters.count; i++) {
    int thread = self->getters.items[i];
    if (value_at(&graph->is_stuck, thread) && can_go_on(graph, thread)) {
      set_stuck(graph, thread, false);
      any = true;
    }
  }
  return any;
}

// A pool has one such finding, which dates from the last of its waits.
static void report_stuck(explainer *self, int thread) {
  history *past = &self->past;
  const thread_history *worker = &past->threads.items[thread];
  int task = run_on(past, thread)->task;
  const pool_history *pool = &past->pools.items[worker->works_for];
  task_history *awaited = &past->tasks.items[worker->awaited_task];
  if (past->tasks.items[task].is_reported_stuck)
    return;
  past->tasks.items[task].is_reported_stuck = true;
  past->tasks.items[task].is_deadlocked = awaited->is_deadlocked = true;
  finding *deadlock = add_finding(
      self,
      (finding){FOUND_DEADLOCK, ADVISE_DO_NOT_WAIT, worker->works_for, task,
                .cause = pool->tasks.count ? pool->tasks.items[0] : task});
  deadlock->at = worker->began_waiting;
  if (deadlock->worker_count >= NAMED_WORKERS) {
    deadlock->worker_count++;
    return;
  }
  deadlock->workers[deadlock->worker_count++] = (busy_worker){
      thread, .holders = {{.task = task}}, .awaited = worker->awaited_task,
      .awaited_thread = awaited->runner, .awaited_pool = awaited->pool};
}

void find_deadlocks(explainer *self) {
  wait_graph graph = {.past = &self->past};
  self->has_new_getter = false;
  suspect_getters(self, &graph);
  while (let_some_go(self, &graph))
    continue;
  for (size_t i = 0; i < self->getters.count; i++)
    if (value_at(&graph.is_stuck, self->getters.items[i]))
      report_stuck(self, self->getters.items[i]);
  free(graph.is_stuck.entries);
  free(graph.stuck_in_pool.entries);
}

static bool may_break_deadlock(const event *happened) {
  return happened->kind == EVENT_INTERRUPT ||
         happened->kind == EVENT_CANCEL_CALL ||
         happened->kind == EVENT_SHUTDOWN_CALL;
}

void watch_waits(explainer *self, const event *happened, moment now) {
  if (self->has_new_getter && may_break_deadlock(happened))
    find_deadlocks(self);
  if (happened->kind != EVENT_GET_WAIT &&
      happened->kind != EVENT_AWAIT_TERMINATION)
    return;
  int thread = (int)happened->thread;
  int pool = self->past.threads.items[thread].works_for;
  const past_run *run = run_on(&self->past, thread);
  if (run && happened->kind == EVENT_GET_WAIT) {
    LIST_PUSH(self->getters, thread);
    self->has_new_getter = true;
  } else if (run && pool == happened->pool) {
    self->past.tasks.items[run->task].is_deadlocked = true;
    add_finding(self, (finding){FOUND_AWAITS_OWN_POOL, ADVISE_AWAIT_OUTSIDE,
                                pool, run->task, .thread = thread, .at = now});
  }
}
