// When each run of a periodic task starts, on an executor or on a Timer.
#include "quiz/rules.h"

// The periodic task is submitted first.
enum { BEAT = 0 };

// One run outlasts the period, or another task gets in the way, or both.
static void write_tasks(uint64_t *dice, text *out) {
  const char *rhythm = roll(dice, 0, 1) ? "fixed-rate" : "fixed-delay";
  int period = 100 * roll(dice, 1, 2);
  int after = 50 * roll(dice, 1, 4);
  int usual = 10 * roll(dice, 1, 4);
  int slow = period + 10 * roll(dice, 2, 18);
  text_format(out, "0ms    %-11s beat  after=%dms every=%dms takes=", rhythm,
              after, period);
  int trouble = roll(dice, 0, 3);
  if (trouble != 0) {
    for (int quick = roll(dice, 0, 2); quick > 0; quick--)
      text_format(out, "%dms,", usual);
    text_format(out, "%dms,", slow);
  }
  text_format(out, "%dms\n", usual);
  if (trouble <= 1) {
    int due = after + 10 * roll(dice, 5, 40);
    text_format(out, "0ms    schedule    other after=%dms takes=%dms\n", due,
                50 * roll(dice, 2, 5));
  }
  int end = after + 4 * period + 50 * roll(dice, 1, 10);
  text_format(out, "%-6s end\n", milliseconds(end * INT64_C(1000000)).text);
}

static void write_for_executor(uint64_t *dice, text *out) {
  text_format(out, "executor workers=%d\n", roll(dice, 0, 3) ? 1 : 2);
  write_tasks(dice, out);
}

static void write_for_timer(uint64_t *dice, text *out) {
  text_add(out, "timer\n");
  write_tasks(dice, out);
}

// A start is explained by what has happened since its run was planned. A Timer
// plans a run before the one ahead of it starts.
static void find_answer(quiz_key *key) {
  const recording *record = key->run.record;
  size_t planned = 0;
  size_t since = 0;
  for (size_t i = 0; i < record->steps.count; i++) {
    const recorded_step *step = &record->steps.items[i];
    if (STEP_IS(step, DID_NEXT_RATE_TIMER, DID_NEXT_DELAY_TIMER))
      planned = i;
    if (step->task != BEAT ||
        !STEP_IS(step, DID_RUN_PERIODIC, DID_RUN_PERIODIC_LATE))
      continue;
    answer_part part = {milliseconds(step->time),
                        decimal((int64_t)key->parts.count + 1), since, i,
                        NO_TASK};
    LIST_PUSH(key->parts, part);
    since = record->subject == SUBJECT_TIMER ? planned : i;
  }
}

// The gaps between the starts must differ, and no start come near the end.
static bool is_worth_asking(const quiz_key *key) {
  const recording *record = key->run.record;
  int64_t starts[5];
  size_t count = 0;
  if (key->parts.count != sizeof starts / sizeof *starts)
    return false;
  bool uneven = false;
  for (size_t i = 0; i < record->runs.count; i++) {
    const recorded_run *run = &record->runs.items[i];
    if (run->start == key->run.elapsed)
      return false;
    if (run->task != BEAT)
      continue;
    starts[count] = run->start;
    uneven |=
        count > 1 && run->start - starts[count - 1] != starts[1] - starts[0];
    count++;
  }
  return uneven;
}

static bool matters(const quiz_key *key, const recorded_step *step) {
  (void)key;
  return is_about_run(step) ||
         STEP_IS(step, DID_FIXED_RATE, DID_FIXED_DELAY, DID_FIXED_DELAY_TIMER,
                 DID_NEXT_RATE, DID_NEXT_DELAY, DID_NEXT_RATE_TIMER,
                 DID_NEXT_DELAY_TIMER);
}

const quiz_rules starts_quiz = {
    .write_scenario = write_for_executor,
    .find_answer = find_answer,
    .is_worth_asking = is_worth_asking,
    .matters = matters,
    .numbers = TIMES,
};

const quiz_rules timer_quiz = {
    .write_scenario = write_for_timer,
    .find_answer = find_answer,
    .is_worth_asking = is_worth_asking,
    .matters = matters,
    .numbers = TIMES,
};
