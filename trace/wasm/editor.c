// What the playground's editor asks for: a scenario's summary and figures.
#include "wasm/exports.h"

#include "explain/findings.h"
#include "explore/replay.h"
#include "java/java.h"
#include "view/findings_json.h"

// Less than stpe's own budget, so that a runaway soon gets its message.
enum { EDITOR_MAX_STEPS = 3000000 };

// The run goes on, for the summary's sake, but nothing more is narrated.
static void stop_when_full(const recording *record, const recorded_step *step,
                           void *context) {
  (void)record, (void)step;
  size_t *steps = context;
  if (++*steps == MAX_FRAMES)
    recorder_stop();
}

// Returns false, having said so, if the run has no end to report.
static bool is_complete(const run_result *result) {
  if (result->outcome != RUN_OUT_OF_STEPS &&
      result->outcome != RUN_OUT_OF_TASKS)
    return true;
  REPLY_MESSAGE("failure", "playground.out-of-steps", "steps",
                decimal(EDITOR_MAX_STEPS).text, "time",
                milliseconds(result->elapsed).text);
  return false;
}

static void reply_run(const run_result *result, bool clipped) {
  short_text time = milliseconds(result->elapsed);
  if (!is_complete(result))
    return;
  text summary = {0};
  write_summary(&result->summary, &summary);
  reply_string("summary", text_string(&summary));
  text_free(&summary);
  reply_figures(result->record);
  write_findings_json(result->record, reply_member("findings"));
  if (result->verdict.broken)
    reply_string("failure", text_string(&result->verdict.sentence));
  if (result->outcome == RUN_CUT_SHORT)
    REPLY_MESSAGE("ending", "playground.cut-short", "time", time.text);
  if (clipped)
    REPLY_MESSAGE("clipped", "playground.clipped", "steps",
                  decimal(MAX_FRAMES).text, "time",
                  milliseconds(result->record->end).text);
}

// `plan` is NULL for a run in which everything settles.
static run_result run_once(const scenario *script, const schedule *plan,
                           const recorder_options *record, choice_log *log) {
  run_options options = {.max_steps = EDITOR_MAX_STEPS, .record = record};
  return plan ? replay(script, plan, options, log)
              : run_scenario(script, options);
}

// The figures stop early, but the findings must be those of the whole run.
static void explain_whole_run(const scenario *script, const schedule *plan,
                              recording *clipped) {
  choice_log log = {0};
  run_result whole =
      run_once(script, plan, &(recorder_options){.explains = true}, &log);
  explanation_free(clipped->explained);
  clipped->explained = whole.record->explained;
  clipped->steps_dropped = whole.record->steps_dropped - clipped->steps.count;
  whole.record->explained = NULL;
  schedule_free(&log.taken);
  run_result_free(&whole);
}

static void play(const scenario *script, const schedule *plan) {
  size_t steps = 0;
  recorder_options record = {
      .keep = MAX_FRAMES, .on_step = stop_when_full, .context = &steps};
  choice_log log = {0};
  run_result result = run_once(script, plan, &record, &log);
  if (steps >= MAX_FRAMES && result.outcome <= RUN_CUT_SHORT)
    explain_whole_run(script, plan, result.record);
  reply_run(&result, steps >= MAX_FRAMES);
  if (plan && log.taken.moves.count < plan->moves.count)
    REPLY_MESSAGE("stale", "playground.stale-token");
  schedule_free(&log.taken);
  run_result_free(&result);
}

// The token may be empty.
EXPORT const text *run_source(const text *source, const text *token) {
  scenario *script = read_scenario(source);
  if (script && script->notes.length)
    reply_string("notes", text_string(&script->notes));
  schedule plan = {0};
  if (token->length && !schedule_read_token(text_string(token), &plan))
    REPLY_MESSAGE("failure", "playground.bad-token");
  else if (script)
    play(script, token->length ? &plan : NULL);
  schedule_free(&plan);
  scenario_free(script);
  return reply_end();
}

static void reply_java(const scenario *script) {
  run_result result = run_once(script, NULL, NULL, NULL);
  text program = {0}, notes = {0};
  if (is_complete(&result)) {
    write_java(script, result.elapsed, &program, &notes);
    reply_string("java", text_string(&program));
    reply_string("notes", text_string(&notes));
  }
  run_result_free(&result);
  text_free(&program);
  text_free(&notes);
}

EXPORT const text *java_of_source(const text *source) {
  scenario *script = read_scenario(source);
  text error = {0};
  if (script && fits_in_java(script, &error))
    reply_java(script);
  else if (script)
    reply_string("failure", text_string(&error));
  text_free(&error);
  scenario_free(script);
  return reply_end();
}
