// The part of a history that follows threads: as workers, in runs and in waits.
#include "explain/happening.h"

// ---- Workers

// A worker that is starting, or on its way to a task, is as free as one that is
// asleep. On a real clock that can take a while.
void note_idleness(pool_history *pool, int64_t time) {
  bool is_idle = !pool->is_scheduler_busy &&
                 (pool->busy_workers < pool->workers || !pool->workers);
  idle_stretch *last =
      pool->idle.count ? &pool->idle.items[pool->idle.count - 1] : NULL;
  if (is_idle == (last && last->end == NEVER))
    return;
  if (is_idle)
    LIST_PUSH(pool->idle,
              (idle_stretch){time, NEVER, idle_time(pool, 0, time)});
  else if (last && last->start < time)
    last->end = time;
  else
    pool->idle.count--;
}

// Counts a worker in with 1, or out with -1, on either side of a change.
static void count_worker(history *past, const thread_history *worker,
                         int sign) {
  pool_history *pool = &past->pools.items[worker->works_for];
  if (pool->scheduler && worker == &past->threads.items[pool->scheduler])
    return;
  pool->workers += sign;
  pool->busy_workers += worker->runs.count ? sign : 0;
}

static void employ(history *past, int64_t thread, int64_t pool) {
  thread_history *worker = &past->threads.items[thread];
  int former = worker->works_for;
  count_worker(past, worker, -1);
  worker->works_for = (int)pool;
  count_worker(past, worker, 1);
  note_idleness(&past->pools.items[former], past->now.time);
  note_idleness(&past->pools.items[pool], past->now.time);
}

// Call it when a thread enters its outermost run, or has left it.
static void add_busy_worker(happening at, int sign) {
  pool_history *pool = &at.past->pools.items[at.thread->works_for];
  if (at.what->thread == pool->scheduler)
    pool->is_scheduler_busy = sign > 0;
  else
    pool->busy_workers += sign;
  note_idleness(pool, at.what->time);
}

// ---- Runs

static past_run *leave_run(happening at, int64_t time) {
  past_run *run = run_on(at.past, (int)at.what->thread);
  if (--at.thread->runs.count == 0)
    add_busy_worker(at, -1);
  run->end = time;
  at.past->tasks.items[run->task].runner = 0;
  at.past->tasks.items[run->task].last_end = time;
  return run;
}

// The end of a run may be among the events that were dropped.
static void leave_runs_lost_in_gap(happening at) {
  const past_run *run;
  while ((run = run_on(at.past, (int)at.what->thread)) &&
         run->start.time <= at.past->last_gap)
    leave_run(at, at.past->last_gap);
}

static void begin_run(happening at) {
  task_history *task = at.task;
  leave_runs_lost_in_gap(at);
  if (at.thread->runs.count == 0)
    add_busy_worker(at, 1);
  bool was_seen_waiting = task->awaits_run &&
                          task->last_queued > at.past->last_gap &&
                          at.thread->works_for == task->pool;
  pool_history *pool = &at.past->pools.items[task->pool];
  LIST_PUSH(at.thread->runs, (run_place){task->pool, pool->runs.count});
  LIST_PUSH(pool->runs,
            (past_run){.task = (int)at.what->task,
                       .thread = (int)at.what->thread,
                       .number = ++task->runs,
                       .due = at.what->due,
                       .ready = was_seen_waiting
                                    ? ready_time(at.past, task, at.what->due)
                                    : at.what->time,
                       .start = at.past->now,
                       .end = NEVER});
  task->runner = (int)at.what->thread;
  task->awaits_run = task->is_queued; // A timer's stays in the heap.
}

// What a cancelled run throws is lost, by design. But it still kills a timer,
// unless that was cancelled too.
static void end_run(happening at, const char *exception) {
  const past_run *run = run_on(at.past, (int)at.what->thread);
  if (!run || run->task != at.what->task)
    return;
  leave_run(at, at.what->time);
  moment given_up =
      at.pool->type == POOL_TIMER ? at.pool->cleared : at.task->cancelled;
  if (!at.what->failure || has_come(given_up))
    return;
  at.task->failed = at.past->now;
  at.task->refused_task = run->refused_task;
  at.past->tasks.items[run->refused_task].failed_a_run = true;
  if (exception && *exception) {
    name_list *exceptions = &at.past->names->exceptions;
    LIST_PUSH(*exceptions, printable_copy(exception));
    at.task->exception = exceptions->items[exceptions->count - 1];
  }
}

// ---- Waits

static void begin_wait(happening at, int64_t task, int64_t pool) {
  past_run *run = run_on(at.past, (int)at.what->thread);
  at.thread->awaited_task = (int)task;
  at.thread->awaited_pool = (int)pool;
  at.thread->waits_without_limit = !at.what->timed;
  at.thread->began_waiting = at.past->now;
  at.past->tasks.items[task].waiter = (int)at.what->thread;
  if (run && task)
    run->awaited = (int)task;
}

static void end_wait(happening at) {
  at.thread->awaited_task = at.thread->awaited_pool = 0;
}

// ---- Events

void follow_thread(happening at, event_texts texts) {
  const event *what = at.what;
  switch (what->kind) {
  case EVENT_ADD_WORKER:
    if (at.pool->type == POOL_DELAY_SCHEDULER && !at.pool->scheduler)
      at.pool->scheduler = (int)what->other_thread;
    at.pool->has_daemons = what->daemon;
    at.thread->last_added = (int)what->other_thread;
    employ(at.past, what->other_thread, what->pool);
    break;
  case EVENT_WORKER_FAILED:
    if (!at.past->threads.items[at.thread->last_added].has_begun)
      employ(at.past, at.thread->last_added, 0);
    break;
  case EVENT_WORKER_BEGIN:
  case EVENT_AWAIT:
  case EVENT_FOUND_WAITING:
    leave_runs_lost_in_gap(at);
    at.thread->has_begun = true;
    employ(at.past, what->thread, what->pool);
    break;
  case EVENT_WORKER_EXIT:
    employ(at.past, what->thread, 0);
    break;
  case EVENT_RUN:
    begin_run(at);
    break;
  case EVENT_RUN_END:
    end_run(at, texts[0]);
    break;
  case EVENT_GET_WAIT:
    begin_wait(at, what->task, 0);
    break;
  case EVENT_AWAIT_TERMINATION:
    begin_wait(at, 0, what->pool);
    break;
  case EVENT_WAKE:
  case EVENT_GET_END:
  case EVENT_GIVE_UP:
    end_wait(at);
    break;
  default:
    break;
  }
}
