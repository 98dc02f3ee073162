// Performs one line, by its verb's function, and keeps its answer.
#include "run/state.h"

#include <stdlib.h>

// An `in` line may be performed for ever, and each answer takes memory.
enum { STEPS_PER_REPEATED_ANSWER = 20 };

static void (*const verb_functions[])(live_line *line) = {
#define VERB(id, word, function, ...) function,
#include "scenario/verbs.def"
};

// What every run of a task does is part of its pace. A `cancel` that stops a
// source of runs says so itself.
static bool may_change_pace(const live_line *line) {
  verb which = line->action->verb;
  bool is_routine =
      line->by_task && !line->action->runs.count &&
      (verb_submits(which) || which == VERB_CANCEL || which == VERB_PURGE);
  return !is_routine && !verb_only_looks(which);
}

void perform_line(live_line *line) {
  const action *order = line->action;
  char **client = &line->run->script->clients.items[order->client];
  if (!line->by_task)
    recorder_begin_action(client, *client);
  recorder_set_line(order->line);
  judge_line_begins();
  line->begun = true;
  if (may_change_pace(line))
    line->run->changes++;
  verb_functions[order->verb](line);
  if (line->by_task)
    recorder_set_line(0);
  else
    recorder_end_action();
}

// Holding the run's mutex.
static int add_answer(const live_line *line) {
  scenario_run *run = line->run;
  const action *order = line->action;
  const scenario *script = run->script;
  line_answer added = {
      .time = line->time,
      .line = order->line,
      .by_task = line->by_task ? line->by_task->index : NONE,
      .verb = order->verb,
      .name = order->name ? copy_string(order->name) : NULL,
      .rank = line->by_task ? script->actions.count +
                                  (size_t)(order - script->in_lines.items)
                            : (size_t)(order - script->actions.items)};
  LIST_PUSH(run->result.summary.answers, added);
  return (int)run->result.summary.answers.count - 1;
}

void set_answer(live_line *line, answer_value given) {
  scenario_run *run = line->run;
  pthread_mutex_lock(&run->mutex);
  if (run->summarised) {
    free(given.tasks.items);
  } else {
    if (line->answer == NONE)
      line->answer = add_answer(line);
    run->result.summary.answers.items[line->answer].answer = given;
  }
  pthread_mutex_unlock(&run->mutex);
  if (line->by_task)
    run->environment->spend(STEPS_PER_REPEATED_ANSWER);
}

void announce(const live_line *line, const char *const *key_and_pairs) {
  if (!recorder_is_listening())
    return;
  text brief = {0};
  text_add(&brief, verb_name(line->action->verb));
  if (line->action->name)
    text_format(&brief, " %s", line->action->name);
  if (line->action->duration)
    text_format(&brief, " for=%s", milliseconds(line->action->duration).text);
  recorder_note(STEP_ACTION, text_string(&brief), key_and_pairs);
  text_free(&brief);
}

void act_as_main(const scenario_run *run) {
  char **client = &run->script->clients.items[0];
  recorder_begin_action(client, *client);
}
