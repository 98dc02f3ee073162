// stpe run: narrates a run, or prints its summary.
#include "command/command.h"

#include "steps/narration.h"
#include "support/terminal.h"

int run_command(const invocation *call) {
  narration style = {.out = stdout, .colour = wants_colour(stdout)};
  recorder_options narrate = {.pool = (int)call->pool,
                              .from = call->from,
                              .until = stpe_deadline_at(call->to),
                              .on_step = narrate_step,
                              .context = &style};
  bool summary = call->given & FLAG_SUMMARY;
  run_result result;
  int status = play(call, summary ? NULL : &narrate, &result);
  if (status == STATUS_OK && summary) {
    text lines = {0};
    write_summary(&result.summary, &lines);
    fputs(text_string(&lines), stdout);
    text_free(&lines);
  }
  return conclude(call, &result, status);
}
