// stpe explain: lists what went wrong in a run.
#include "command/command.h"

#include "explain/wording.h"

int explain_command(const invocation *call) {
  recorder_options record = {.pool = (int)call->pool, .explains = true};
  run_result result;
  int status = play(call, &record, &result);
  if (status == STATUS_OK && result.outcome != RUN_BROKEN) {
    text lines = {0};
    write_explanation(result.record->explained, &lines);
    fputs(text_string(&lines), stdout);
    text_free(&lines);
  }
  return conclude(call, &result, status);
}
