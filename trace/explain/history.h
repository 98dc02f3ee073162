// What became of each pool, thread and task: all that findings are drawn from.
#ifndef TRACE_HISTORY_H
#define TRACE_HISTORY_H

#include "explain/findings.h"

#define NEVER INT64_MAX
#define NOT_YET ((moment){NEVER, NO_STEP})

typedef struct {
  int task, thread;
  int awaited;      // The last task that it waited for in get.
  int refused_task; // The last that it submitted in vain.
  int64_t number;   // The task's first run is 1.
  int64_t due;
  int64_t ready; // When it was due, queued, and its last run had ended.
  moment start;
  int64_t end; // Or NEVER.
} past_run;

// A stretch in which no task kept a run from starting.
typedef struct {
  int64_t start, end;
  int64_t sum_before; // Of the lengths of the earlier ones.
} idle_stretch;

// A cancelled task is found in the heap, or leaves it.
typedef struct {
  int task;
  bool leaves;
  int64_t heap_size;
} dead_task_change;

typedef struct {
  int64_t time;
  int core, maximum;
} pool_sizes;

typedef struct {
  pool_type type;
  pool_run_state run_state;
  int64_t tick_origin, tick; // Of a wheel.
  bool was_joined;           // It is older than the recording.
  int workers, busy_workers;
  bool has_daemons; // Its workers keep no JVM from exiting.
  // A delay scheduler's own thread. It is not counted among the workers.
  int scheduler;
  bool is_scheduler_busy;
  int64_t heap_size;
  moment shut_down, stopped, cleared, died;
  moment gave_up; // The last wait for termination that ran out of time.
  moment awaited_for_ever; // The last such wait that had no limit.
  bool clock_has_jumped;
  LIST(past_run) runs; // In order of start.
  LIST(int) tasks;
  LIST(idle_stretch) idle;
  LIST(dead_task_change) dead_tasks;
  LIST(pool_sizes) sizes;
} pool_history;

typedef struct {
  int pool;
  int64_t due, period;
  int64_t runs, last_end;
  int runner;     // The thread that is running it.
  int waiter;     // The last thread to wait for it in get.
  bool is_queued; // In its heap or its wheel, even if cancelled.
  bool awaits_run;
  // On a delay scheduler, where a task is queued until its run begins.
  bool is_short, is_handed_off, has_timeout;
  int64_t last_queued;
  moment submitted, left, cancelled, failed, rejected;
  const char *exception;
  int refused_task;
  bool cancel_was_called; // By the program, and not by a shutdown.
  bool failure_was_read;
  bool failed_a_run;                     // Its rejection did.
  bool is_deadlocked, is_reported_stuck; // Set by deadlock.c.
} task_history;

typedef struct {
  int pool;
  size_t index;
} run_place;

typedef struct {
  int works_for;
  int last_added; // A worker that it has asked for.
  bool has_begun;
  LIST(run_place) runs; // Under way. A body may run another task.
  // Its wait in get, or for a pool's termination.
  int awaited_task, awaited_pool;
  bool waits_without_limit;
  moment began_waiting;
} thread_history;

typedef struct {
  int64_t start, end;
} pause_stretch;

typedef struct {
  // By number, so the first of each stands for none.
  LIST(pool_history) pools;
  LIST(thread_history) threads;
  LIST(task_history) tasks;
  LIST(pause_stretch) pauses;
  explanation *names; // The history fills in its names and its flags.
  moment now;
  bool is_scenario, has_ended;
  // Events were dropped then, so what was under way may have ended unseen.
  int64_t last_gap;
  bool is_in_gap;
} history;

void history_init(history *past, explanation *names);
void history_take(history *past, const event *happened, event_texts texts,
                  int64_t step);
void history_free(history *past);

// The innermost run that a thread is in, or NULL.
past_run *run_on(const history *past, int thread);
// When the task's next run could first have begun.
int64_t ready_time(const history *past, const task_history *task, int64_t due);
// How much of this stretch the pool was idle.
int64_t idle_time(const pool_history *pool, int64_t from, int64_t to);
// The pause that reaches into this stretch, or NULL.
const pause_stretch *pause_within(const history *past, int64_t from,
                                  int64_t to);

static inline bool has_futures(const pool_history *pool) {
  return pool->type == POOL_EXECUTOR || pool->type == POOL_DELAY_SCHEDULER;
}

static inline bool has_come(moment when) {
  return when.time != NEVER;
}

static inline int64_t least(int64_t one, int64_t other) {
  return one < other ? one : other;
}

static inline int64_t greatest(int64_t one, int64_t other) {
  return one > other ? one : other;
}

static inline moment first_of(moment one, moment other) {
  return other.time < one.time ? other : one;
}

#endif
