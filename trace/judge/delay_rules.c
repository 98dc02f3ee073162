// What must hold of a delay scheduler when no thread can run. Its thread is
// then asleep, blocked in a short task, or gone, so the heap is whole.
#include "judge/checker.h"

#include <stdio.h>

static const stpe_thread *sleeper(void) {
  const stpe_thread *thread = checker.delay_scheduler->thread;
  return sim_is_parked(thread) && facts_of_thread(thread)->running == NONE
             ? thread
             : NULL;
}

static const stpe_future *future_of(const stpe_delayed *delayed) {
  return container_of(delayed, stpe_future, delayed);
}

// An alarm, or a job of the executor's, has a task for its context.
static int task_behind(const stpe_delayed *delayed) {
  return task_in(future_of(delayed)->future.context);
}

// A report names two tasks at most.
const char *name_of_delayed(const stpe_delayed *delayed) {
  static char names[2][128];
  static int turn;
  if (checker.pool || task_in(delayed) != NONE || task_behind(delayed) == NONE)
    return name_of(task_in(delayed));
  turn = !turn;
  snprintf(names[turn], sizeof names[turn], "%s" ALARM_SUFFIX,
           name_of(task_behind(delayed)));
  return names[turn];
}

static fault_place place_beside(const stpe_delayed *delayed) {
  return (fault_place){delayed, sleeper(), NO_SLOT};
}

// ---- Nothing is lost

static void note_found(int task) {
  if (task != NONE)
    checker.tasks.items[task].in_heap = true;
}

// Under a flood each client has a list of its own. One that faulty code has
// made a ring of is cut short.
static void find_posted(void) {
  const stpe_delay_scheduler *scheduler = checker.delay_scheduler;
  checker.posted.count = 0;
  for (int k = -1; k < scheduler->stripe_count; k++) {
    const stpe_delay_task *node =
        k < 0 ? scheduler->pending : scheduler->stripes[k].list;
    // What closes a list is no task, and has no owner.
    for (; node && node->scheduled.owner &&
           checker.posted.count < 2 * checker.tasks.count;
         node = node->next_pending)
      LIST_PUSH(checker.posted, &node->scheduled.delayed);
  }
}

// Outside the heap, a task may be on a list, or waiting for a worker.
static void find_other_tasks(void) {
  for (size_t i = 0; i < checker.posted.count; i++)
    note_found(task_in(checker.posted.items[i]));
  const stpe_heap *jobs =
      &checker.delay_scheduler->executor->pool.work_queue.heap;
  for (int k = 0; k < jobs->size; k++)
    note_found(task_behind(jobs->slots[k].task));
}

// A worker that got its task early holds it until it is due.
static bool has_head_start(const stpe_future *task) {
  return task->delayed.time == checker.delay_scheduler->early_time &&
         due_time_of(&task->delayed) > (instant)sim_elapsed() &&
         container_of(task, stpe_delay_task, scheduled)->runs_unseen > 0;
}

static void check_task(int task) {
  const task_facts *facts = &checker.tasks.items[task];
  if (facts->runner)
    check_running_task(task, checker.delay_scheduler->run_state & DELAY_STOP);
  else if (is_pending(task) && facts->in_heap)
    check_not_put_off(task);
  else if (is_pending(task) && !has_head_start(facts->future))
    REPORT_VIOLATION(INVARIANT_NOT_STRANDED, place_of(task, NULL),
                     "fault.delay-lost", "task", name_of(task));
}

// ---- The thread sleeps through nothing

// With the flag set, the thread may only be napping. That is a fault
// only if it is too late for the task.
static void check_posted(const stpe_delayed *posted, stpe_nanos until) {
  bool is_missed = future_of(posted)->future.state == TASK_NEW &&
                   comes_during_rest(due_time_of(posted), until);
  if (checker.delay_scheduler->active && !is_missed)
    return;
  REPORT_VIOLATION(INVARIANT_NO_LOST_WAKE_UP, place_beside(posted),
                   "fault.lost-wake-up", "task", name_of_delayed(posted),
                   "thread", sleeper()->name);
}

static void check_queued(const stpe_delayed *queued, stpe_nanos until) {
  instant due = due_time_of(queued);
  if (future_of(queued)->future.state != TASK_NEW) {
    if (!checker.posted.count)
      REPORT_VIOLATION(INVARIANT_NO_LEAK, place_beside(queued),
                       "fault.delay-never-removed", "task",
                       name_of_delayed(queued), "thread", sleeper()->name);
  } else if (comes_during_rest(due, until)) {
    sim_skip_to((stpe_nanos)due);
    REPORT_VIOLATION(INVARIANT_NOT_LATE, place_beside(queued),
                     "fault.delay-late", "task", name_of_delayed(queued), "due",
                     instant_text(due).text, "thread", sleeper()->name);
  }
}

static void check_sleep(stpe_nanos until) {
  const stpe_delay_scheduler *scheduler = checker.delay_scheduler;
  for (size_t i = 0; i < checker.posted.count; i++)
    check_posted(checker.posted.items[i], until);
  for (int k = 0; k < scheduler->heap.size; k++)
    check_queued(scheduler->heap.slots[k].task, until);
  bool has_no_work = scheduler->heap.size == 0 && !checker.posted.count;
  if ((scheduler->run_state & DELAY_STOP) ||
      ((scheduler->run_state & DELAY_SHUTDOWN) && has_no_work))
    REPORT_VIOLATION(INVARIANT_TERMINATES, place_of(NONE, sleeper()),
                     "fault.delay-never-ends", "thread", sleeper()->name);
}

void check_delay_rest(stpe_nanos until) {
  check_heap();
  find_queued_tasks();
  find_posted();
  find_other_tasks();
  for (int task = 0; task < (int)checker.tasks.count; task++)
    check_task(task);
  if (sleeper())
    check_sleep(until);
}
