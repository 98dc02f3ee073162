// Gathers a run's summary, while its threads and futures are still there.
#include "run/state.h"

#include <stdlib.h>

static int by_rank(const void *left, const void *right) {
  uint64_t a = ((const line_answer *)left)->rank;
  uint64_t b = ((const line_answer *)right)->rank;
  return (a > b) - (a < b);
}

// Line by line, and within a line as they came. Holding the run's mutex.
static void sort_answers(run_summary *summary) {
  size_t count = summary->answers.count;
  for (size_t i = 0; i < count; i++)
    summary->answers.items[i].rank = summary->answers.items[i].rank * count + i;
  if (count)
    qsort(summary->answers.items, count, sizeof(line_answer), by_rank);
}

static int by_name(const void *left, const void *right) {
  return (*(live_task *const *)left)->name_index -
         (*(live_task *const *)right)->name_index;
}

// Racing clients submit in any order. Their tasks trade places, to stand in the
// order of their lines, so that two runs can be compared.
static void sort_timed_tasks(live_task **tasks, size_t count) {
  live_task **timed = allocate(count, sizeof(live_task *));
  size_t timed_count = 0;
  for (size_t i = 0; i < count; i++)
    if (!tasks[i]->line->owner)
      timed[timed_count++] = tasks[i];
  qsort((void *)timed, timed_count, sizeof(live_task *), by_name);
  for (size_t i = count; i-- > 0;)
    if (!tasks[i]->line->owner)
      tasks[i] = timed[--timed_count];
  free((void *)timed);
}

static void add_task(scenario_run *run, live_task *task) {
  task_summary added = {.task = task->index};
  if (run->target->state_of)
    added.state = run->target->state_of(task);
  pthread_mutex_lock(&run->mutex);
  added.starts = task->starts;
  task->starts = (time_list){0};
  pthread_mutex_unlock(&run->mutex);
  LIST_PUSH(run->result.summary.tasks, added);
  run->environment->spend((int64_t)added.starts.count);
}

void collect_summary(scenario_run *run) {
  pthread_mutex_lock(&run->mutex);
  run->summarised = true;
  sort_answers(&run->result.summary);
  live_task **tasks = allocate(run->tasks.count, sizeof(live_task *));
  size_t count = 0;
  for (size_t i = 0; i < run->tasks.count; i++)
    if (run->tasks.items[i]->submitted)
      tasks[count++] = run->tasks.items[i];
  pthread_mutex_unlock(&run->mutex);

  if (run->clients)
    sort_timed_tasks(tasks, count);
  for (size_t i = 0; i < count; i++)
    add_task(run, tasks[i]);
  free((void *)tasks);
}
