// Which worker leads at each of three moments.
#include "quiz/rules.h"

#include <string.h>

enum { SHOWS = 3, MOST_WORKERS = 3 };

static void write_task(uint64_t *dice, text *out, int task, int now, int due) {
  text_format(out, "%-5s schedule %c after=%dms takes=%dms\n",
              milliseconds(now * INT64_C(1000000)).text, 'a' + task, due - now,
              100 * roll(dice, 1, 3) + 20);
}

// The lines that start workers come one at a time and bring no new head, so
// the workers join the line in the order of their numbers. Tasks are due on
// the hundreds and end at 20 past; later lines come at 50 past, shows at 80.
static void write_scenario(uint64_t *dice, text *out) {
  int workers = roll(dice, 0, 2) ? MOST_WORKERS : 2;
  text_format(out, "executor workers=%d\n", workers);
  int task = 0;
  for (int due = 100; task < workers; task++) {
    due += 100 * roll(dice, 1, 3);
    write_task(dice, out, task, 10 * task, due);
  }
  int now = 0;
  for (int shows = 0; shows < SHOWS;) {
    now += 100;
    if (task < workers + 2 && roll(dice, 0, 2) == 0)
      write_task(dice, out, task++, now + 50, now + 100 * roll(dice, 1, 3));
    if (now >= 600 || roll(dice, 0, 1)) {
      text_format(out, "%dms show\n", now + 80);
      shows++;
    }
  }
  text_format(out, "%dms end\n", now + 80);
}

static short_text leader_at(quiz_key *key, size_t step) {
  const recording *record = key->run.record;
  int leader = record->steps.items[step].leader;
  return leader == NOBODY ? add_spellings(key, "quiz.word.nobody")
                          : short_string(record->threads.items[leader].name);
}

static void find_answer(quiz_key *key) {
  const recording *record = key->run.record;
  ask_at_each_show(key, leader_at);
  add_spellings(key, "quiz.word.nobody");
  for (size_t i = 0; i < record->threads.count; i++) {
    const recorded_thread *thread = &record->threads.items[i];
    if (thread->is_worker)
      add_spelling(key, strrchr(thread->name, '-') + 1, thread->name);
  }
}

// Which of two alarms for one instant rings first is anybody's guess.
static bool two_alarms_tie(const recording *record) {
  int64_t last_alarm = NO_TIME;
  for (size_t i = 0; i < record->steps.count; i++) {
    const recorded_step *step = &record->steps.items[i];
    if (!STEP_IS(step, DID_WAKE_TIMEOUT, DID_RUN_END, DID_RUN_END_AT_ONCE))
      continue;
    if (step->time == last_alarm)
      return true;
    last_alarm = step->time;
  }
  return false;
}

static bool lead_changes_in(const recording *record, const answer_part *part) {
  size_t i = part->first_step;
  while (i < part->last_step && record->steps.items[i].kind != STEP_LEADER)
    i++;
  return i < part->last_step;
}

static bool is_worth_asking(const quiz_key *key) {
  for (size_t i = 0; i < key->parts.count; i++)
    if (!lead_changes_in(key->run.record, &key->parts.items[i]))
      return false;
  return count_different_values(key) >= 2 &&
         count_steps(key, DID_CLEAR_LEADER) >= 1 &&
         !two_alarms_tie(key->run.record);
}

static bool matters(const quiz_key *key, const recorded_step *step) {
  (void)key;
  return step->kind == STEP_LEADER || is_about_run(step) ||
         STEP_IS(step, DID_SIGNAL_NEW_HEAD, DID_SIGNAL_NEW_HEAD_UNHEARD,
                 DID_SIGNAL_HAND_OVER, DID_SIGNAL_HAND_OVER_UNHEARD,
                 DID_WAIT_FOLLOW, DID_WAIT_EMPTY);
}

const quiz_rules leader_quiz = {
    .write_scenario = write_scenario,
    .find_answer = find_answer,
    .is_worth_asking = is_worth_asking,
    .matters = matters,
};
