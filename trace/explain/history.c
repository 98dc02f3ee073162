#include "explain/history.h"

#include <stdlib.h>

#include "support/utf8.h"

// An event, and the facts that it names.
typedef struct {
  history *past;
  const event *what;
  pool_history *pool;
  thread_history *thread;
  task_history *task;
} happening;

// ---- Introductions

static char *printable(const char *name) {
  text copy = {0};
  text_add_printable(&copy, name);
  return text_take(&copy);
}

// Returns whether the number is a new one.
static bool introduce(name_list *names, int64_t number, const char *name) {
  bool is_new = (size_t)number == names->count;
  if (is_new)
    LIST_PUSH(*names, NULL);
  if (name) {
    free(names->items[number]);
    names->items[number] = printable(name);
  }
  return is_new;
}

static void meet_pool(history *past, const event *what, const char *name) {
  if (introduce(&past->names->pool_names, what->pool, name))
    LIST_PUSH(past->pools, (pool_history){.shut_down = NOT_YET,
                                          .stopped = NOT_YET,
                                          .cleared = NOT_YET,
                                          .died = NOT_YET,
                                          .gave_up = NOT_YET,
                                          .awaited_for_ever = NOT_YET});
  past->pools.items[what->pool].type = (pool_type)what->type;
  past->pools.items[what->pool].run_state = (pool_run_state)what->run_state;
}

static void meet_thread(history *past, const event *what, const char *name) {
  if (introduce(&past->names->thread_names, what->thread, name))
    LIST_PUSH(past->threads, (thread_history){0});
}

static void meet_task(history *past, const event *what, const char *name) {
  if (introduce(&past->names->task_names, what->task, name))
    LIST_PUSH(past->tasks, (task_history){.submitted = NOT_YET,
                                          .left = NOT_YET,
                                          .cancelled = NOT_YET,
                                          .failed = NOT_YET,
                                          .rejected = NOT_YET});
  past->tasks.items[what->task].due = what->due;
  past->tasks.items[what->task].period = what->period;
}

void history_init(history *past, explanation *names) {
  *past = (history){.names = names, .last_gap = -1};
  event nothing = {.type = POOL_HEAP};
  meet_pool(past, &nothing, NULL);
  meet_thread(past, &nothing, NULL);
  meet_task(past, &nothing, NULL);
}

void history_free(history *past) {
  for (size_t i = 0; i < past->pools.count; i++) {
    pool_history *pool = &past->pools.items[i];
    free(pool->runs.items);
    free(pool->tasks.items);
    free(pool->idle.items);
    free(pool->dead_tasks.items);
    free(pool->sizes.items);
  }
  for (size_t i = 0; i < past->threads.count; i++)
    free(past->threads.items[i].runs.items);
  free(past->pools.items);
  free(past->threads.items);
  free(past->tasks.items);
  free(past->pauses.items);
}

// ---- Workers

static void begin_idling(pool_history *pool, int64_t time) {
  if (pool->sleepers++ > 0)
    return;
  LIST_PUSH(pool->idle, (idle_stretch){time, NEVER, idle_time(pool, 0, time)});
}

static void set_asleep(history *past, thread_history *worker, bool is_asleep) {
  pool_history *pool = &past->pools.items[worker->works_for];
  if (worker->is_asleep == is_asleep)
    return;
  worker->is_asleep = is_asleep;
  if (is_asleep)
    begin_idling(pool, past->now.time);
  else if (--pool->sleepers == 0)
    pool->idle.items[pool->idle.count - 1].end = past->now.time;
}

static void employ(history *past, int64_t thread, int64_t pool) {
  thread_history *worker = &past->threads.items[thread];
  set_asleep(past, worker, false);
  past->pools.items[worker->works_for].workers--;
  worker->works_for = (int)pool;
  past->pools.items[pool].workers++;
}

// ---- Tasks

static void assign_to_pool(happening at) {
  if (at.task->pool || !at.what->task || !at.what->pool)
    return;
  at.task->pool = (int)at.what->pool;
  LIST_PUSH(at.pool->tasks, (int)at.what->task);
}

static void note_dead_task(happening at, bool leaves) {
  pool_history *pool = &at.past->pools.items[at.task->pool];
  LIST_PUSH(pool->dead_tasks,
            (dead_task_change){(int)at.what->task, leaves, pool->heap_size});
}

static void enqueue(happening at) {
  task_history *task = at.task;
  at.pool->heap_size += !task->is_queued;
  task->is_queued = task->awaits_run = true;
  task->last_queued = at.what->time;
  task->submitted = first_of(task->submitted, at.past->now);
  task->left = NOT_YET;
}

static void dequeue(happening at) {
  if (!at.task->is_queued)
    return;
  at.pool->heap_size--;
  at.task->is_queued = false;
  at.task->left = at.past->now;
  if (has_come(at.task->cancelled))
    note_dead_task(at, true);
}

static void cancel(happening at) {
  if (has_come(at.task->cancelled))
    return;
  at.task->cancelled = at.past->now;
  if (at.task->is_queued)
    note_dead_task(at, false);
}

static void reject(happening at) {
  past_run *run = run_on(at.past, (int)at.what->thread);
  at.task->rejected = at.past->now;
  if (run)
    run->refused_task = (int)at.what->task;
}

// ---- Runs

static past_run *leave_run(happening at, int64_t time) {
  past_run *run = run_on(at.past, (int)at.what->thread);
  at.thread->runs.count--;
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
  set_asleep(at.past, at.thread, false);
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
    LIST_PUSH(*exceptions, printable(exception));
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
  set_asleep(at.past, at.thread, false);
}

// ---- Events, by what they are about

static void follow_task(happening at, event_texts texts) {
  const event *what = at.what;
  switch (what->kind) {
  case EVENT_INSERT:
  case EVENT_LINK:
    enqueue(at);
    break;
  case EVENT_SLOT: // Of a pool that was joined, or of code with no hooks.
    if (!has_come(at.task->submitted))
      enqueue(at);
    break;
  case EVENT_TAKE_HEAD:
  case EVENT_REMOVE:
  case EVENT_UNLINK:
    dequeue(at);
    break;
  case EVENT_RUN:
    begin_run(at);
    break;
  case EVENT_RUN_END:
    end_run(at, texts[0]);
    break;
  case EVENT_CANCEL_CALL:
    at.task->cancel_was_called = true;
    break;
  case EVENT_STATE:
    if (what->state >= FUTURE_CANCELLED)
      cancel(at);
    break;
  case EVENT_READ_FAILURE:
    at.task->failure_was_read = true;
    break;
  case EVENT_REJECT:
    reject(at);
    break;
  default:
    break;
  }
}

static void follow_thread(happening at) {
  const event *what = at.what;
  switch (what->kind) {
  case EVENT_ADD_WORKER:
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
    set_asleep(at.past, at.thread, what->kind != EVENT_WORKER_BEGIN);
    break;
  case EVENT_WORKER_EXIT:
    employ(at.past, what->thread, 0);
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

static void follow_pool(happening at) {
  const event *what = at.what;
  pool_history *pool = at.pool;
  moment now = at.past->now;
  switch (what->kind) {
  case EVENT_WHEEL:
    pool->tick_origin = what->due;
    pool->tick = what->period;
    break;
  case EVENT_SIZES:
    LIST_PUSH(pool->sizes,
              (pool_sizes){now.time, (int)what->core, (int)what->size});
    break;
  case EVENT_JOIN:
    pool->was_joined = true;
    break;
  case EVENT_RUN_STATE:
    pool->run_state = (pool_run_state)what->run_state;
    pool->shut_down = first_of(pool->shut_down, now);
    if (what->run_state == RUN_STATE_STOP)
      pool->stopped = first_of(pool->stopped, now);
    break;
  case EVENT_CLEAR:
    pool->cleared = first_of(pool->cleared, now);
    break;
  case EVENT_LOOP_END:
    if (what->failure)
      pool->died = now;
    break;
  case EVENT_GIVE_UP:
    if (!what->task)
      pool->gave_up = now;
    break;
  case EVENT_AWAIT_TERMINATION:
    if (!what->timed)
      pool->awaited_for_ever = now;
    break;
  case EVENT_CLOCK_JUMP:
    pool->clock_has_jumped = true;
    break;
  default:
    break;
  }
}

static void follow_recording(history *past, const event *what) {
  if (past->is_in_gap && what->thread)
    past->last_gap = what->time;
  past->is_in_gap =
      what->kind == EVENT_DROPPED || (past->is_in_gap && !what->thread);
  past->names->has_gaps |= past->is_in_gap;
  past->names->real_time |= what->kind == EVENT_REAL_TIME;
  past->names->is_broken |=
      what->kind == EVENT_NOTE && what->topic == TOPIC_FAULT;
  past->is_scenario |= what->kind == EVENT_ARRIVE;
  past->has_ended = what->kind == EVENT_END;
  if (what->kind == EVENT_PAUSE)
    LIST_PUSH(past->pauses, (pause_stretch){what->time, what->until});
}

void history_take(history *past, const event *happened, event_texts texts,
                  int64_t step) {
  past->now = (moment){happened->time, step};
  follow_recording(past, happened);
  if (happened->kind == EVENT_POOL) {
    meet_pool(past, happened, texts[0]);
  } else if (happened->kind == EVENT_THREAD) {
    meet_thread(past, happened, texts[0]);
  } else if (happened->kind == EVENT_TASK) {
    meet_task(past, happened, texts[0]);
  } else {
    happening at = {past, happened, &past->pools.items[happened->pool],
                    &past->threads.items[happened->thread],
                    &past->tasks.items[happened->task]};
    assign_to_pool(at);
    follow_task(at, texts);
    follow_thread(at);
    follow_pool(at);
  }
}
