// What the scenario's lines and task bodies report, and what must hold of it.
#include "judge/checker.h"

static instant now(void) {
  return (instant)sim_elapsed();
}

static const stpe_thread *self(void) {
  return stpe_host->current_thread();
}

void judge_line_begins(void) {
  if (checker.script)
    note_progress();
}

void judge_submitting(int task, const char *name, const action *line,
                      int64_t after) {
  if (!checker.script)
    return;
  note_progress();
  while (checker.tasks.count <= (size_t)task)
    LIST_PUSH(checker.tasks, (task_facts){0});
  checker.tasks.items[task] = (task_facts){
      .name = name, .line = line, .after = after, .submit_began = now()};
  facts_of_thread(self())->submitting = task;
}

void judge_submitted(int task, const void *handle) {
  if (!checker.script)
    return;
  task_facts *facts = &checker.tasks.items[task];
  facts->submit_ended = now();
  facts->accepted = handle != NULL;
  facts_of_thread(self())->submitting = NONE;
  if (checker.wheel)
    facts->timeout = handle;
  if ((checker.pool || checker.delay_scheduler) && handle) {
    facts->future = handle;
    facts->entered |= !checker.pool || checker.pool->ctl < SHUTDOWN;
    index_map_put(&checker.task_with_future, (uintptr_t)handle, task);
  }
}

void judge_cancelling(int task, bool interrupt) {
  if (!checker.script)
    return;
  note_progress();
  checker.tasks.items[task].may_be_interrupted |= interrupt;
}

void judge_cancelled(int task, bool interrupt) {
  if (checker.script)
    checker.tasks.items[task].must_be_interrupted = interrupt;
}

void judge_expect_hand_back(void) {
  if (checker.script)
    checker.hand_backs_expected++;
}

void judge_handed_back(const stpe_future_list *tasks) {
  if (!checker.script)
    return;
  checker.hand_backs_expected--;
  for (size_t i = 0; i < tasks->count; i++) {
    int task = judge_task_of(tasks->futures[i]);
    if (task != NONE)
      checker.tasks.items[task].handed_back = true;
  }
}

int judge_task_of(const stpe_future *future) {
  return checker.script ? task_in(&future->delayed) : NONE;
}

static void check_may_start(int task) {
  const task_facts *facts = &checker.tasks.items[task];
  fault_place place = place_of(task, self());
  const char *name = name_of(task), *thread = self()->name;
  if (facts->runner)
    REPORT_VIOLATION(INVARIANT_NO_OVERLAP, place, "fault.overlap", "task", name,
                     "thread", thread, "other", facts->runner->name);
  if (facts->runs && line_of(task)->verb == VERB_SCHEDULE)
    REPORT_VIOLATION(INVARIANT_AT_MOST_ONCE, place, "fault.twice", "task", name,
                     "thread", thread);
  if (facts->released)
    REPORT_VIOLATION(INVARIANT_NO_LEAK, place, "fault.runs-released", "task",
                     name, "thread", thread);
  if ((checker.pool || checker.wheel || checker.delay_scheduler) &&
      now() < earliest_due(task))
    REPORT_VIOLATION(INVARIANT_NOT_EARLY, place,
                     line_of(task)->every ? "fault.early-run" : "fault.early",
                     "task", name, "thread", thread, "run",
                     decimal(facts->runs + 1).text, "due",
                     instant_text(earliest_due(task)).text);
}

void judge_run_begins(int task) {
  if (!checker.script)
    return;
  note_progress();
  check_may_start(task);
  task_facts *facts = &checker.tasks.items[task];
  facts->runs++;
  facts->runner = self();
  facts->awaited = NONE;
  facts->was_interrupted = false;
  facts_of_thread(self())->running = task;
}

void judge_run_awaits(int task, int awaited) {
  if (checker.script)
    checker.tasks.items[task].awaited = awaited;
}

static bool has_stopped(void) {
  return checker.pool ? checker.pool->ctl >= STOP
                      : checker.delay_scheduler->run_state & DELAY_STOP;
}

static bool has_timed_out(const task_facts *facts) {
  return facts->line->has_timeout &&
         (int64_t)(now() - facts->submit_began) >= facts->line->timeout;
}

void judge_run_interrupted(int task) {
  if (!checker.pool && !checker.delay_scheduler)
    return;
  task_facts *facts = &checker.tasks.items[task];
  facts->was_interrupted = true;
  if (!facts->may_be_interrupted && !has_stopped() && !has_timed_out(facts))
    REPORT_VIOLATION(INVARIANT_INTERRUPTS, place_of(task, self()),
                     "fault.stray-interrupt", "task", name_of(task), "thread",
                     self()->name);
}

void judge_run_ends(int task) {
  if (!checker.script)
    return;
  checker.tasks.items[task].runner = NULL;
  checker.tasks.items[task].last_run_ended = now();
  facts_of_thread(self())->running = NONE;
}

void judge_released(int task) {
  if (!checker.script)
    return;
  task_facts *facts = &checker.tasks.items[task];
  if (facts->released || facts->runner)
    REPORT_VIOLATION(INVARIANT_NO_LEAK, place_of(task, facts->runner),
                     facts->released ? "fault.released-twice"
                                     : "fault.released-running",
                     "task", name_of(task));
  facts->released = true;
}
