// The state of each task's future, some time after a shutdown.
#include "quiz/rules.h"

enum { TASKS = 4 };

// The shutdown comes at 250 ms, when no task starts or ends.
static void write_task(uint64_t *dice, text *out, int task) {
  bool periodic = roll(dice, 0, 2) == 0;
  text_format(out, "0ms   %-11s %c after=%dms",
              periodic ? "fixed-delay" : "schedule", 'a' + task,
              100 * roll(dice, 1, 5));
  if (periodic)
    text_format(out, " every=%dms", 100 * roll(dice, 2, 3) + 20);
  int habit = roll(dice, 0, 5);
  if (habit <= 1)
    text_add(out, " takes=200ms");
  else if (habit == 2)
    text_add(out, " fails=1");
  text_add(out, "\n");
}

static void write_scenario(uint64_t *dice, text *out) {
  text_add(out, "executor workers=1");
  if (roll(dice, 0, 2) == 0)
    text_add(out, " delayed-after-shutdown=no");
  if (roll(dice, 0, 2) == 0)
    text_add(out, " periodic-after-shutdown=yes");
  text_add(out, "\n");
  for (int task = 0; task < TASKS; task++)
    write_task(dice, out, task);
  text_format(out, "250ms %s\n",
              roll(dice, 0, 2) ? "shutdown" : "shutdown-now");
  if (roll(dice, 0, 2) == 0)
    text_format(out, "270ms schedule    %c after=100ms\n", 'a' + TASKS);
  text_add(out, "950ms end\n");
}

static short_text spell_state(quiz_key *key, const char *state) {
  text name = {0};
  text_format(&name, "quiz.word.%s", state);
  short_text value = add_spellings(key, name.bytes);
  text_free(&name);
  return value;
}

// The summary has a line for each task, in the order of the recording's.
static void find_answer(quiz_key *key) {
  static const char *const states[] = {"pending", "done", "failed", "cancelled",
                                       "rejected"};
  for (size_t i = 0; i < sizeof states / sizeof *states; i++)
    spell_state(key, states[i]);
  const recording *record = key->run.record;
  for (size_t task = 0; task < record->tasks.count; task++) {
    task_state state = key->run.summary.tasks.items[task].state;
    answer_part part = {spell_state(key, task_state_name(state)),
                        short_string(record->tasks.items[task].name), 0,
                        record->steps.count - 1, (int)task};
    LIST_PUSH(key->parts, part);
  }
}

static bool is_worth_asking(const quiz_key *key) {
  return count_different_values(key) >= 3;
}

static bool matters(const quiz_key *key, const recorded_step *step) {
  return step->kind == STEP_TASK || is_line(key, step, VERB_SHUTDOWN) ||
         is_line(key, step, VERB_SHUTDOWN_NOW) ||
         STEP_IS(step, DID_SCHEDULE, DID_FIXED_RATE, DID_FIXED_DELAY);
}

const quiz_rules shutdown_quiz = {
    .write_scenario = write_scenario,
    .find_answer = find_answer,
    .is_worth_asking = is_worth_asking,
    .matters = matters,
};
