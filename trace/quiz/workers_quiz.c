// How many workers the pool has at each of three moments.
#include "quiz/rules.h"

enum { ROUNDS = 3, ROUND_MS = 300 };

// Lines come on the hundreds, and tasks start and end at 50 past. By a show,
// at 80 past, a spare worker's keep-alive of 10 ms has long run out.
static void write_scenario(uint64_t *dice, text *out) {
  int core = roll(dice, 0, 4);
  bool times_out = core > 1 && roll(dice, 0, 2) != 0;
  text_format(out, "executor workers=%d keep-alive=10ms%s\n", core,
              times_out ? " core-timeout=yes" : "");
  int task = 0;
  for (int now = 0; now < ROUNDS * ROUND_MS; now += ROUND_MS) {
    short_text time = milliseconds(now * INT64_C(1000000));
    bool resizes = now > 0 && roll(dice, 0, 1);
    if (resizes) {
      core = (core + roll(dice, 1, 4)) % 5;
      text_format(out, "%-5s set workers=%d\n", time.text, core);
    }
    for (int left = resizes ? 0 : roll(dice, now ? 0 : 2, now ? 2 : 3);
         left > 0; left--) {
      int after = 100 * roll(dice, 0, 7) + 50;
      text_format(out, "%-5s schedule %c after=%dms takes=%dms\n", time.text,
                  'a' + task++, after, 100 * roll(dice, 1, 4));
    }
    text_format(out, "%dms show\n", now + 180);
  }
  text_format(out, "%dms end\n", (ROUNDS - 1) * ROUND_MS + 180);
}

// The summary has an answer for each show, in order.
static short_text workers_at(quiz_key *key, size_t step) {
  (void)step;
  const line_answer *line = key->run.summary.answers.items;
  for (size_t before = key->parts.count; line->verb != VERB_SHOW || before--;)
    line++;
  return decimal(line->answer.workers);
}

static void find_answer(quiz_key *key) {
  ask_at_each_show(key, workers_at);
}

static bool resizes(const quiz_key *key) {
  for (size_t i = 0; i < key->lines.count; i++)
    if (key->lines.items[i].verb == VERB_SET)
      return true;
  return false;
}

static bool is_worth_asking(const quiz_key *key) {
  return count_different_values(key) >= 2 &&
         (resizes(key) || count_steps(key, DID_NOT_NEEDED));
}

static bool matters(const quiz_key *key, const recorded_step *step) {
  return is_about_run(step) || is_line(key, step, VERB_SET) ||
         is_line(key, step, VERB_SHOW) ||
         STEP_IS(step, DID_SCHEDULE, DID_ADD_CORE_WORKER, DID_ADD_OTHER_WORKER,
                 DID_NOT_NEEDED);
}

const quiz_rules workers_quiz = {
    .write_scenario = write_scenario,
    .find_answer = find_answer,
    .is_worth_asking = is_worth_asking,
    .matters = matters,
    .numbers = COUNTS,
};
