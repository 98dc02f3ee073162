// Failures that stopped a periodic task or a timer, or that nobody saw.
#include "explain/explainer.h"

static void name_lost_tasks(examined_pool in, finding *died) {
  for (size_t i = 0; i < in.pool->tasks.count; i++) {
    int number = in.pool->tasks.items[i];
    const task_history *task = task_of(in, number);
    if (number != died->task && task->is_queued && !has_come(task->cancelled)) {
      died->total++;
      mention_task(in.by, died, number);
    }
  }
}

static void report_failure(examined_pool in, int number) {
  const task_history *task = task_of(in, number);
  // A timer and a wheel have no futures: a handler hears of each failure.
  bool is_unread = has_futures(in.pool) && !task->failure_was_read;
  finding failure = {FOUND_PERIODIC_FAILED,
                     ADVISE_GUARD,
                     in.number,
                     number,
                     .at = task->failed,
                     .period = task->period,
                     .number = task->runs,
                     .exception = task->exception,
                     .refused_task = task->refused_task};
  if (in.pool->type == POOL_TIMER) {
    failure.kind = FOUND_TIMER_DIED;
    failure.advice = ADVISE_GUARD_TIMER;
    name_lost_tasks(in, add_finding(in.by, failure));
  } else if (task->period) {
    failure.is_unread = is_unread;
    add_finding(in.by, failure);
  } else if (is_unread) {
    failure.kind = FOUND_FAILURE_UNREAD;
    failure.advice =
        task->refused_task ? ADVISE_EXPECT_REFUSAL : ADVISE_READ_FAILURE;
    add_finding(in.by, failure);
  }
}

void find_failures(examined_pool in) {
  for (size_t i = 0; i < in.pool->tasks.count; i++) {
    if (!has_come(task_of(in, in.pool->tasks.items[i])->failed))
      continue;
    report_failure(in, in.pool->tasks.items[i]);
    if (in.pool->type == POOL_TIMER)
      return; // It can die only once.
  }
}
