#include "run/summary.h"

#include <stdlib.h>

#include "support/dice.h"
#include "support/hash.h"

static const char *const answer_words[] = {
    [ANSWER_TRUE] = "true",
    [ANSWER_FALSE] = "false",
    [ANSWER_REJECTED] = "rejected",
    [ANSWER_REFUSED] = "refused",
    [ANSWER_MISSING] = "missing",
    [ANSWER_BLOCKED] = "blocked",
    [ANSWER_DONE] = "done",
    [ANSWER_FAILED] = "failed",
    [ANSWER_CANCELLED] = "cancelled",
    [ANSWER_TIMEOUT] = "timeout",
    [ANSWER_TERMINATED] = "terminated",
    [ANSWER_FORCED] = "forced",
    [ANSWER_INTERRUPTED] = "interrupted",
    [ANSWER_DELAY] = "a delay",
};

const char *task_state_name(task_state state) {
  static const char *const words[] = {
      [STATE_NONE] = "",
      [STATE_PENDING] = "pending",
      [STATE_DONE] = "done",
      [STATE_FAILED] = "failed",
      [STATE_CANCELLED] = "cancelled",
      [STATE_REJECTED] = "rejected",
  };
  return words[state];
}

static const char *name_of(const run_summary *summary, int task) {
  return task == NONE ? "?" : summary->task_names.items[task];
}

static void write_tasks(const run_summary *summary, const answer_value *given,
                        size_t most, text *out) {
  for (size_t i = 0; i < given->tasks.count && i < most; i++) {
    text_add(out, i ? "," : "");
    text_add(out, name_of(summary, given->tasks.items[i]));
  }
  text_add(out, given->tasks.count ? "" : "-");
}

static const char *const phases[] = {[POOL_RUNNING] = "running",
                                     [POOL_TERMINATING] = "terminating",
                                     [POOL_TERMINATED] = "terminated"};

static void write_pool(const answer_value *given, text *out) {
  text_format(out, "state=%s workers=%d active=%d completed=%s queue=",
              phases[given->phase], given->workers, given->active,
              decimal(given->completed).text);
}

void write_answer(const run_summary *summary, const answer_value *given,
                  size_t most_tasks, text *out) {
  if (given->kind < ANSWER_DONE) {
    text_add(out, answer_words[given->kind]);
  } else if (given->kind < ANSWER_DELAY) {
    text_format(out, "%s at %s", answer_words[given->kind],
                milliseconds(given->time).text);
  } else if (given->kind == ANSWER_DELAY) {
    text_add(out, milliseconds(given->time).text);
  } else if (given->kind == ANSWER_THREAD) {
    text_format(out, "thread=%s queued=%s", given->alive ? "alive" : "gone",
                decimal(given->queued).text);
  } else if (given->kind == ANSWER_DELAY_SCHEDULER) {
    text_format(out, "state=%s queued=%s", phases[given->phase],
                decimal(given->queued).text);
  } else {
    if (given->kind == ANSWER_POOL)
      write_pool(given, out);
    write_tasks(summary, given, most_tasks, out);
  }
}

static void write_line(const run_summary *summary, const line_answer *line,
                       bool times, text *out) {
  if (times || line->by_task == NONE)
    text_format(out, "%s ", milliseconds(line->time).text);
  if (line->by_task != NONE)
    text_format(out, "in %s ", name_of(summary, line->by_task));
  text_format(out, "%s%s%s -> ", verb_name(line->verb), line->name ? " " : "",
              line->name ? line->name : "");
  if (times || line->answer.kind > ANSWER_DELAY)
    write_answer(summary, &line->answer, SIZE_MAX, out);
  else
    text_add(out, answer_words[line->answer.kind]);
  text_add(out, "\n");
}

static void write_starts(const task_summary *task, text *out) {
  text_add(out, " starts=");
  for (size_t i = 0; i < task->starts.count; i++) {
    text_add(out, i ? "," : "");
    text_add(out, milliseconds(task->starts.items[i]).text);
  }
  text_add(out, task->starts.count ? "" : "-");
}

static void write_all(const run_summary *summary, bool times, text *out) {
  for (size_t i = 0; i < summary->answers.count; i++)
    write_line(summary, &summary->answers.items[i], times, out);
  for (size_t i = 0; i < summary->tasks.count; i++) {
    const task_summary *task = &summary->tasks.items[i];
    text_add(out, "task ");
    text_add(out, name_of(summary, task->task));
    if (times)
      write_starts(task, out);
    else
      text_format(out, " runs=%zu", task->starts.count);
    text_add(out, task->state ? " state=" : "");
    text_add(out, task_state_name(task->state));
    text_add(out, "\n");
  }
}

void write_summary(const run_summary *summary, text *out) {
  write_all(summary, true, out);
}

void write_summary_without_times(const run_summary *summary, text *out) {
  write_all(summary, false, out);
}

// By name, since a later task's number depends on who submitted first.
static uint64_t hash_task(uint64_t hash, const run_summary *summary, int task) {
  return hash_string(hash_number(hash, 0), name_of(summary, task));
}

static uint64_t hash_answer(const run_summary *summary,
                            const line_answer *line) {
  const answer_value *given = &line->answer;
  int64_t numbers[] = {line->line,     given->kind,   given->phase,
                       given->workers, given->active, given->completed,
                       given->queued,  given->alive};
  uint64_t hash = hash_task(EMPTY_HASH, summary, line->by_task);
  for (size_t i = 0; i < given->tasks.count; i++)
    hash = hash_task(hash, summary, given->tasks.items[i]);
  return hash_bytes(hash, numbers, sizeof numbers);
}

// FNV's hashes of like inputs are too much alike to be added as they are.
static uint64_t scrambled(uint64_t hash) {
  uint64_t high = next_random(&hash);
  return high << 32 | next_random(&hash);
}

uint64_t hash_without_times(const run_summary *summary) {
  uint64_t sum = 0;
  for (size_t i = 0; i < summary->answers.count; i++)
    sum += scrambled(hash_answer(summary, &summary->answers.items[i]));
  for (size_t i = 0; i < summary->tasks.count; i++) {
    const task_summary *task = &summary->tasks.items[i];
    uint64_t hash = hash_task(EMPTY_HASH, summary, task->task);
    hash = hash_number(hash, (int64_t)task->starts.count);
    sum += scrambled(hash_number(hash, task->state));
  }
  return sum | 1;
}

void summary_free(run_summary *summary) {
  for (size_t i = 0; i < summary->answers.count; i++) {
    free(summary->answers.items[i].name);
    free(summary->answers.items[i].answer.tasks.items);
  }
  for (size_t i = 0; i < summary->tasks.count; i++)
    free(summary->tasks.items[i].starts.items);
  for (size_t i = 0; i < summary->task_names.count; i++)
    free(summary->task_names.items[i]);
  free(summary->answers.items);
  free(summary->tasks.items);
  free(summary->task_names.items);
  *summary = (run_summary){0};
}
