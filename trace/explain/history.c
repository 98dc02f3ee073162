#include "explain/happening.h"

#include <stdlib.h>

#include "support/utf8.h"

// ---- Introductions

char *printable_copy(const char *name) {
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
    names->items[number] = printable_copy(name);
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
  note_idleness(&past->pools.items[what->pool], what->time);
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

// ---- Events, by what they are about

// Returns false for an event that means the same as in any other pool.
static bool follow_delayed_task(happening at) {
  const event *what = at.what;
  if (what->kind == EVENT_TIMED_TASK) {
    at.task->has_timeout = true;
  } else if (what->kind == EVENT_POST && !what->cancelled) {
    at.task->is_short = what->cause == CAUSE_SHORT;
    at.task->is_handed_off = false;
    enqueue(at);
  } else if (what->kind == EVENT_HAND_OFF) {
    at.task->is_handed_off = true;
    if (at.task->has_timeout)
      enqueue(at);
  } else if (what->kind == EVENT_RUN ||
             (what->kind == EVENT_STATE && what->state >= FUTURE_CANCELLED)) {
    dequeue(at);
  }
  return what->kind == EVENT_INSERT || what->kind == EVENT_TAKE_HEAD;
}

static void follow_task(happening at) {
  const event *what = at.what;
  if (at.pool->type == POOL_DELAY_SCHEDULER && follow_delayed_task(at))
    return;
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
    LIST_PUSH(past->pauses,
              (pause_stretch){what->time, greatest(what->until, what->time)});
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
    follow_task(at);
    follow_thread(at, texts);
    follow_pool(at);
  }
}
