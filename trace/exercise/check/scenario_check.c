// Holds an answer to a scenario: to the invariants, and then either to the real
// library's summary or to the invariants on many other schedules.
#include "exercise/check/checking.h"

#include <string.h>

#include "exercise/check/starts.h"
#include "explore/explore.h"
#include "messages/messages.h"

enum { MAX_STEPS = 50000 };

static scenario *load(const answer_check *check) {
  text error = {0};
  scenario *script = scenario_parse(check->file, check->scenario,
                                    strlen(check->scenario), &error);
  if (!script)
    NOTE_FAULT("command.plain", "text", text_string(&error));
  text_free(&error);
  return script;
}

static phrase word_at(const char *start, const char *stops) {
  return phrase_of("%.*s", (int)strcspn(start, stops), start);
}

static const char *next_line(const char *line) {
  line += strcspn(line, "\n");
  return line + (*line == '\n');
}

static void describe(const answer_check *check) {
  text *given = &checking.verdict.given;
  SAY(given, check->schedules ? "given.explored" : "given.scenario", "file",
      check->file);
  for (const char *line = check->scenario; *line; line = next_line(line))
    text_format(given, "\n    %s", word_at(line, "\n").text);
}

static void note_violation(const verdict *judged) {
  answer_verdict *found = &checking.verdict;
  if (!judged->broken || found->cause)
    return;
  found->cause = invariant_name(judged->broken);
  found->rule = invariant_rule(judged->broken);
  text_add(&found->sentence, text_string(&judged->sentence));
  if (judged->broken == INVARIANT_NO_DEADLOCK)
    text_format(&found->sentence, "\n%s", message("check.unlock"));
}

// ---- Summaries

static const char *after(const char *line, const char *mark) {
  const char *found = strstr(line, mark);
  return found ? found + strlen(mark) : "";
}

// "task beat starts=0ms,100ms state=pending"
static void compare_task(const char *expected, const char *got) {
  phrase name = word_at(after(expected, "task "), " ");
  starts_difference found =
      compare_starts(after(expected, " starts="), after(got, " starts="));
  if (found.key) {
    checking.verdict.until = found.time;
    NOTE_FAULT(STARTS_MESSAGE(found, name.text));
  } else {
    NOTE_FAULT("check.wrong-state", "task", name.text, "expected",
               after(expected, " state="), "got", after(got, " state="));
  }
}

static void compare_summaries(const char *expected, const char *got) {
  for (; *expected && !checking.verdict.cause;
       expected = next_line(expected), got = next_line(got)) {
    phrase wanted = word_at(expected, "\n"), found = word_at(got, "\n");
    if (strcmp(wanted.text, found.text) == 0)
      continue;
    if (strstr(wanted.text, "task ") == wanted.text)
      compare_task(wanted.text, found.text);
    else
      NOTE_FAULT("check.wrong-answer", "expected", wanted.text, "got",
                 found.text);
  }
}

static void play(const answer_check *check, const scenario *script) {
  run_result result =
      run_scenario(script, (run_options){.max_steps = MAX_STEPS});
  note_violation(&result.verdict);
  if (result.outcome != RUN_ENDED && result.outcome != RUN_CUT_SHORT)
    NOTE_FAULT("check.endless");
  text summary = {0};
  write_summary(&result.summary, &summary);
  compare_summaries(check->expected, text_string(&summary));
  text_free(&summary);
  run_result_free(&result);
}

// ---- Other schedules

static void note_schedule(void) {
  if (schedule_in_progress())
    schedule_write_token(schedule_in_progress(), &checking.verdict.schedule);
}

static bool has_no_fault(int64_t tried, void *context) {
  (void)tried, (void)context;
  return !checking.verdict.cause;
}

static void search_schedules(const scenario *script, int budget) {
  explore_options options = DEFAULT_EXPLORE_OPTIONS;
  options.schedules = budget;
  options.max_steps = MAX_STEPS;
  options.on_progress = has_no_fault;
  checking.note_schedule = note_schedule;
  exploration found = explore(script, options);
  checking.note_schedule = NULL;
  if (!checking.verdict.cause)
    schedule_write_token(&found.failing, &checking.verdict.schedule);
  note_violation(&found.verdict);
  if (found.unfinished == found.tried)
    NOTE_FAULT("check.endless");
  exploration_free(&found);
}

void search_scenario(const answer_check *check) {
  scenario *script = load(check);
  if (!script)
    return;
  describe(check);
  if (check->schedules)
    search_schedules(script, check->schedules);
  else
    play(check, script);
  scenario_free(script);
}

recording *replay_scenario(const answer_check *check,
                           const recorder_options *record) {
  scenario *script = load(check);
  run_options options = {.max_steps = MAX_STEPS, .record = record};
  schedule plan = {0};
  return schedule_read_token(text_string(&checking.verdict.schedule), &plan)
             ? replay(script, &plan, options, NULL).record
             : run_scenario(script, options).record;
}
