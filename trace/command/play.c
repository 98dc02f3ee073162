// Runs a scenario or reads a recording for a subcommand, and reports how it
// ended.
#include "command/command.h"

#include <stdio.h>

#include "explore/replay.h"
#include "messages/messages.h"
#include "support/terminal.h"

void print_line(const char *const *key_and_pairs) {
  text line = {0};
  say(&line, key_and_pairs);
  puts(text_string(&line));
  text_free(&line);
}

int complain(const char *const *key_and_pairs) {
  text line = {0};
  say(&line, key_and_pairs);
  fflush(stdout);
  fprintf(stderr, "stpe: %s\n", text_string(&line));
  text_free(&line);
  return STATUS_BAD_INPUT;
}

static int refuse_unless_complete(const invocation *call,
                                  const run_result *result) {
  switch (result->outcome) {
  case RUN_OUT_OF_STEPS:
    return COMPLAIN("command.out-of-steps", "file", call->file, "steps",
                    decimal(call->max_steps).text, "time",
                    milliseconds(result->elapsed).text);
  case RUN_OUT_OF_TASKS:
    return COMPLAIN("command.out-of-tasks", "file", call->file, "limit",
                    decimal(MAX_TASKS).text, "time",
                    milliseconds(result->elapsed).text);
  case RUN_OUT_OF_THREADS:
    return COMPLAIN("command.out-of-threads", "file", call->file);
  default:
    return STATUS_OK;
  }
}

static run_result play_once(const invocation *call, run_options options,
                            size_t *moves_made) {
  if (!(call->given & FLAG_REPLAY))
    return run_scenario(call->script, options);
  choice_log log = {0};
  run_result result = replay(call->script, &call->plan, options, &log);
  *moves_made = log.taken.moves.count;
  schedule_free(&log.taken);
  return result;
}

static int play_scenario(const invocation *call, const recorder_options *record,
                         run_result *result) {
  // A silent rehearsal is quick, and finds out whether the run fits its budget
  // before anything is printed or really waited for.
  run_options options = {.max_steps = call->max_steps};
  size_t moves_made = 0;
  show_progress(message("command.simulating"));
  *result = play_once(call, options, &moves_made);
  show_progress("");
  int status = refuse_unless_complete(call, result);

  options.real = call->given & FLAG_REAL;
  options.record = record;
  if (status == STATUS_OK && (options.real || record)) {
    run_result_free(result);
    *result = play_once(call, options, &moves_made);
    status = refuse_unless_complete(call, result);
  }
  if (!call->script->actions.count)
    COMPLAIN("command.no-actions", "file", call->file);
  if (moves_made < call->plan.moves.count)
    COMPLAIN("command.stale-token", "made", decimal((int64_t)moves_made).text,
             "planned", decimal((int64_t)call->plan.moves.count).text);
  if (result->outcome == RUN_CUT_SHORT)
    COMPLAIN("command.cut-short", "file", call->file, "time",
             milliseconds(result->elapsed).text);
  return status;
}

int check_pool(const invocation *call, const recording *record) {
  if ((size_t)call->pool <= record->pools.count)
    return STATUS_OK;
  return COMPLAIN("events.no-such-pool", "file", call->file, "pool",
                  decimal(call->pool).text, "count",
                  decimal((int64_t)record->pools.count).text);
}

int play(const invocation *call, const recorder_options *record,
         run_result *result) {
  if (!call->script)
    return play_recording(call, record, result);
  int status = play_scenario(call, record, result);
  return status == STATUS_OK && record ? check_pool(call, result->record)
                                       : status;
}

int conclude(const invocation *call, run_result *result, int status) {
  const verdict *found = &result->verdict;
  if (status == STATUS_OK && found->broken) {
    COMPLAIN("command.broken", "file", call->file, "time",
             milliseconds(result->elapsed).text, "sentence",
             text_string(&found->sentence), "name",
             invariant_name(found->broken), "rule",
             invariant_rule(found->broken));
  }
  if (status == STATUS_OK && result->outcome == RUN_BROKEN)
    status = STATUS_BROKEN;
  run_result_free(result);
  return status;
}

int play_for_drawing(const invocation *call, run_result *result) {
  recorder_options record = {.pool = call->pool ? (int)call->pool : 1,
                             .from = call->from,
                             .until = stpe_deadline_at(call->to),
                             .keep = (size_t)call->max_frames};
  int status = play(call, &record, result);
  if (status == STATUS_OK && result->record->steps_dropped)
    return COMPLAIN(
        "command.too-many-frames", "file", call->file, "frames",
        decimal(call->max_frames + (int64_t)result->record->steps_dropped).text,
        "limit", decimal(call->max_frames).text);
  if (status == STATUS_OK && !result->record->steps.count)
    return COMPLAIN(call->given & FLAGS_OF_TIMES ? "command.no-frames"
                                                 : "events.nothing",
                    "file", call->file);
  if (status == STATUS_OK && !call->pool && result->record->pools.count > 1)
    COMPLAIN("events.one-pool", "file", call->file, "pool",
             decimal(result->record->only_pool).text, "count",
             decimal((int64_t)result->record->pools.count).text);
  return status;
}
