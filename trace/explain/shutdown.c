// Shutdowns that wait, that lose tasks, or that never come.
#include "explain/explainer.h"

// A shutdown that waits so long is reported even if it ends, and nobody gave up
// on it.
#define LONG_WAIT (1000 * MILLISECOND)

static int thread_blocked_on(examined_pool in, int task) {
  int waiter = task_of(in, task)->waiter;
  return in.past->threads.items[waiter].awaited_task == task ? waiter : 0;
}

static finding finding_about(examined_pool in, int task, finding_kind kind,
                             advice_kind advice, moment at) {
  return (finding){kind,
                   advice,
                   in.number,
                   task,
                   .at = at,
                   .until = task_of(in, task)->due,
                   .period = task_of(in, task)->period,
                   .cause = in.pool->tasks.items[0], // One shutdown, one cause.
                   .blocked_thread = thread_blocked_on(in, task)};
}

// ---- Tasks that are lost. A periodic task is meant to end with its pool.

static void check_executors_task(examined_pool in, int number) {
  const task_history *task = task_of(in, number);
  const pool_history *pool = in.pool;
  if (task->cancel_was_called || !has_come(pool->shut_down))
    return;
  if (has_come(task->rejected)) {
    finding refused = finding_about(in, number, FOUND_REJECTED,
                                    ADVISE_EXPECT_REFUSAL, task->rejected);
    refused.since = pool->shut_down.time;
    if (!task->failed_a_run && !task->runs)
      add_finding(in.by, refused);
  } else if (task->awaits_run && has_come(task->cancelled)) {
    bool was_forced = task->cancelled.time >= pool->stopped.time;
    if (!task->period)
      add_finding(in.by,
                  finding_about(in, number, FOUND_DROPPED,
                                was_forced        ? ADVISE_TWO_PHASES
                                : pool->scheduler ? ADVISE_KEEP_ON_SHUTDOWN
                                                  : ADVISE_KEEP_DELAYED,
                                task->cancelled));
  } else if (task->awaits_run && has_come(task->left) &&
             task->left.time >= pool->stopped.time &&
             (!task->period || thread_blocked_on(in, number))) {
    add_finding(in.by, finding_about(in, number, FOUND_LEFT_PENDING,
                                     ADVISE_CANCEL_RETURNED, task->left));
  }
}

static void check_cleared_task(examined_pool in, int number) {
  const task_history *task = task_of(in, number);
  if (has_come(in.pool->cleared) && !has_come(in.pool->died) &&
      task->is_queued && !task->period && !has_come(task->cancelled))
    add_finding(in.by, finding_about(in, number, FOUND_DROPPED,
                                     ADVISE_TWO_PHASES, in.pool->cleared));
}

// ---- What holds up termination

static void check_survivor(examined_pool in, int number) {
  const task_history *task = task_of(in, number);
  const pool_history *pool = in.pool;
  int64_t asked = pool->shut_down.time;
  if (!has_come(task->submitted) || task->left.time <= asked)
    return;
  if (task->period) {
    if ((task->is_queued || task->last_queued > asked) &&
        !has_come(task->cancelled) && !has_come(task->failed) &&
        !has_come(pool->stopped) && !pool->scheduler)
      add_finding(in.by, finding_about(in, number, FOUND_SHUTDOWN_ENDLESS,
                                       ADVISE_STOP_PERIODIC, pool->shut_down));
    return;
  }
  int64_t held_until = least(task->due, task->left.time);
  bool outlasts_a_wait =
      held_until > in.past->now.time ||
      (pool->gave_up.time >= asked && pool->gave_up.time <= held_until);
  if (held_until <= asked || held_until - asked < busy_tolerance(in.past) ||
      (held_until - asked < LONG_WAIT && !outlasts_a_wait))
    return;
  finding delayed = finding_about(in, number, FOUND_SHUTDOWN_DELAYED,
                                  pool->scheduler ? ADVISE_CANCEL_ON_SHUTDOWN
                                                  : ADVISE_DROP_DELAYED,
                                  pool->shut_down);
  delayed.span = task->due - asked;
  delayed.blocked_thread = 0;
  add_finding(in.by, delayed);
}

// A run that was under way when a wait for termination ran out, or that
// outlasted shutdownNow.
static void check_run(examined_pool in, const past_run *run) {
  const pool_history *pool = in.pool;
  int64_t end = least(run->end, in.past->now.time);
  bool outlasts_a_wait = pool->gave_up.time >= pool->shut_down.time &&
                         run->start.time < pool->gave_up.time &&
                         pool->gave_up.time <= end;
  bool outlasts_interrupt = run->start.time <= pool->stopped.time &&
                            end - pool->stopped.time >= idle_tolerance(in.past);
  if (task_of(in, run->task)->is_deadlocked ||
      (!outlasts_a_wait && !outlasts_interrupt))
    return;
  finding busy = {FOUND_SHUTDOWN_BUSY,
                  ADVISE_TWO_PHASES,
                  in.number,
                  run->task,
                  .thread = run->thread,
                  .at = pool->gave_up,
                  .since = run->start.time};
  if (outlasts_interrupt) {
    busy.kind = FOUND_INTERRUPT_IGNORED;
    busy.advice = ADVISE_HEED_INTERRUPT;
    busy.at = pool->stopped;
    busy.span = end - pool->stopped.time;
  } else if (has_come(pool->stopped)) {
    return; // The second phase did its job.
  }
  add_finding(in.by, busy);
}

// ---- No shutdown at all

// A scenario just stops, and so does a look at a pool that was busy already.
static void check_running_pool(examined_pool in) {
  const pool_history *pool = in.pool;
  moment awaited = first_of(pool->gave_up, pool->awaited_for_ever);
  if (has_come(awaited))
    add_finding(in.by, (finding){FOUND_AWAITS_NO_SHUTDOWN, ADVISE_SHUT_DOWN,
                                 in.number, .at = awaited});
  else if (!in.past->is_scenario && !in.past->names->has_gaps &&
           !pool->was_joined && !pool->has_daemons && pool->workers > 0)
    add_finding(in.by,
                (finding){FOUND_NEVER_SHUT_DOWN, ADVISE_SHUT_DOWN, in.number,
                          .at = in.past->now, .total = pool->workers});
}

void find_shutdown_trouble(examined_pool in) {
  const pool_history *pool = in.pool;
  if (!has_futures(pool)) {
    for (size_t i = 0; i < pool->tasks.count; i++)
      check_cleared_task(in, pool->tasks.items[i]);
  } else if (pool->run_state == RUN_STATE_RUNNING) {
    check_running_pool(in);
  } else {
    for (size_t i = 0; i < pool->tasks.count; i++) {
      check_executors_task(in, pool->tasks.items[i]);
      check_survivor(in, pool->tasks.items[i]);
    }
    for (size_t i = 0; i < pool->runs.count; i++)
      check_run(in, &pool->runs.items[i]);
  }
}
