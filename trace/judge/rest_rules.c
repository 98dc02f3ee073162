// What must hold when no thread can run. Until then a fault may only seem one:
// the thread that will put it right has not had its turn.
#include "judge/checker.h"

#include "messages/messages.h"

static int task_count(void) {
  return (int)checker.tasks.count;
}

bool is_pending(int task) {
  const task_facts *facts = &checker.tasks.items[task];
  return facts->future && facts->future->future.state == TASK_NEW;
}

void find_queued_tasks(void) {
  stpe_heap heap = watched_heap();
  for (int task = 0; task < task_count(); task++)
    checker.tasks.items[task].in_heap = false;
  for (int k = 0; k < heap.size; k++) {
    int task = task_in(heap.slots[k].task);
    if (task != NONE)
      checker.tasks.items[task].in_heap = true;
  }
}

static instant due_of(int task) {
  return due_time_of(&checker.tasks.items[task].future->delayed);
}

void check_not_put_off(int task) {
  instant latest = latest_due(task);
  int64_t runs = checker.tasks.items[task].runs;
  if (due_of(task) > latest)
    REPORT_VIOLATION(
        runs ? INVARIANT_NO_SKIP : INVARIANT_NOT_LATE, place_of(task, NULL),
        runs ? "fault.skipped" : "fault.put-off", "task", name_of(task), "run",
        decimal(runs + 1).text, "due", instant_text(due_of(task)).text,
        "planned", instant_text(latest).text);
}

// NULL if something can still run the task.
static const char *why_stranded(const task_facts *facts) {
  int c = checker.pool->ctl;
  if (!facts->in_heap)
    return c >= STOP && checker.hand_backs_expected ? NULL : "fault.lost";
  if (c >= STOP)
    return c >= TIDYING ? "fault.left-in-terminated" : "fault.left-in-stopped";
  return worker_count_of(c) == 0 ? "fault.no-worker" : NULL;
}

static void check_waiting_task(int task) {
  const task_facts *facts = &checker.tasks.items[task];
  const char *why = why_stranded(facts);
  if (why)
    REPORT_VIOLATION(INVARIANT_NOT_STRANDED, place_of(task, NULL), why, "task",
                     name_of(task));
  if (facts->in_heap)
    check_not_put_off(task);
}

void check_running_task(int task, bool stopped) {
  const task_facts *facts = &checker.tasks.items[task];
  if ((stopped || facts->must_be_interrupted) && !facts->was_interrupted)
    REPORT_VIOLATION(INVARIANT_INTERRUPTS, place_of(task, facts->runner),
                     stopped ? "fault.stop-unheard" : "fault.cancel-unheard",
                     "task", name_of(task), "thread", facts->runner->name);
}

static const stpe_thread *sleeping_worker(void) {
  const stpe_queue *queue = &checker.pool->work_queue;
  const stpe_waiter *first = queue->available.waiters.first;
  for (const stpe_waiter *waiter = first; waiter; waiter = waiter->next)
    if (waiter->thread == queue->leader)
      return waiter->thread;
  return first ? first->thread : NULL;
}

bool comes_during_rest(instant time, stpe_nanos until) {
  return time <= (instant)sim_elapsed() || time < (instant)until;
}

static void check_not_late(int task, stpe_nanos until) {
  instant due = due_of(task);
  if (!comes_during_rest(due, until))
    return;
  const stpe_thread *sleeper = sleeping_worker();
  if (!sleeper)
    return;
  sim_skip_to((stpe_nanos)due);
  REPORT_VIOLATION(INVARIANT_NOT_LATE, place_of(task, sleeper), "fault.late",
                   "task", name_of(task), "due", instant_text(due).text,
                   "thread", sleeper->name);
}

static void check_terminated(void) {
  int c = checker.pool->ctl;
  if (c < SHUTDOWN || c >= TERMINATED ||
      (c < STOP && checker.pool->work_queue.heap.size > 0))
    return;
  const stpe_thread *sleeper = sleeping_worker();
  REPORT_VIOLATION(INVARIANT_TERMINATES, place_of(NONE, sleeper),
                   sleeper ? "fault.sleeps-through-shutdown"
                           : "fault.never-terminates",
                   "thread", sleeper ? sleeper->name : "");
}

void check_rest(stpe_nanos until) {
  find_queued_tasks();
  int earliest = NONE;
  bool busy = false;
  for (int task = 0; task < task_count(); task++) {
    const task_facts *facts = &checker.tasks.items[task];
    if (facts->runner) {
      busy = true;
      check_running_task(task, checker.pool->ctl >= STOP);
    } else if (facts->entered && !facts->handed_back && is_pending(task)) {
      check_waiting_task(task);
      if (facts->in_heap &&
          (earliest == NONE || due_of(task) < due_of(earliest)))
        earliest = task;
    }
  }
  if (earliest != NONE)
    check_not_late(earliest, until);
  if (!busy)
    check_terminated();
}

// Every worker is in a task that waits for another task: the library is not to
// blame, and a JDK would do the same.
void look_for_own_deadlock(void) {
  int blocked = 0, example = NONE;
  for (int task = 0; task < task_count(); task++) {
    int awaited = checker.tasks.items[task].awaited;
    if (checker.tasks.items[task].runner && awaited != NONE &&
        is_pending(awaited)) {
      blocked++;
      if (example == NONE)
        example = task;
    }
  }
  if (blocked && blocked == worker_count_of(checker.pool->ctl))
    SAY(&checker.verdict.remark, "remark.own-deadlock", "task",
        name_of(example), "other",
        name_of(checker.tasks.items[example].awaited));
}
