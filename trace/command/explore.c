// stpe explore: searches a scenario's schedules, and reports what it found.
#include "command/command.h"

#include "explore/explore.h"
#include "messages/messages.h"
#include "steps/narration.h"
#include "support/terminal.h"

static bool report_progress(int64_t tried, void *context) {
  (void)context;
  text line = {0};
  SAY(&line, "explore.progress", "count", decimal(tried).text);
  show_progress(text_string(&line));
  text_free(&line);
  return true;
}

static void print_search(const invocation *call, const exploration *found) {
  PRINT("explore.clean", "count", decimal(found->tried).text, "random",
        decimal(found->random).text, "seed", decimal(call->seed).text);
  PRINT(found->complete_up_to == call->preemptions ? "explore.complete"
        : found->complete_up_to >= 0               ? "explore.partly-complete"
                                                   : "explore.incomplete",
        "bound", decimal(call->preemptions).text, "reached",
        decimal(found->complete_up_to).text);
  if (found->unfinished)
    PRINT("explore.unfinished", "count", decimal(found->unfinished).text);
}

static void print_outcomes(const exploration *found) {
  size_t count = found->outcomes.with_hash.count;
  PRINT(count == 1               ? "explore.one-outcome"
        : count > OUTCOMES_SHOWN ? "explore.many-outcomes"
                                 : "explore.outcomes",
        "count", decimal((int64_t)count).text, "shown",
        decimal(OUTCOMES_SHOWN).text);
  text list = {0};
  write_outcomes(&found->outcomes, OUTCOMES_SHOWN, &list);
  fputs(text_string(&list), stdout);
  text_free(&list);
  if (found->verdict.remark.length)
    printf("\n%s\n", text_string(&found->verdict.remark));
}

static void print_fault(const invocation *call, const exploration *found) {
  size_t moves = found->failing.moves.count;
  PRINT(moves                        ? "explore.found"
        : found->failing.clock_wraps ? "explore.found-wrap"
                                     : "explore.found-plain",
        "number", decimal(found->tried).text, "before",
        decimal((int64_t)found->moves_before_shrinking).text, "after",
        decimal((int64_t)moves).text);
  puts("");
  narration style = {.out = stdout, .colour = wants_colour(stdout)};
  recorder_options narrate = {.on_step = narrate_step, .context = &style};
  run_options options = {.max_steps = call->max_steps, .record = &narrate};
  run_result result = replay(call->script, &found->failing, options, NULL);
  run_result_free(&result);

  text token = {0};
  schedule_write_token(&found->failing, &token);
  puts("");
  PRINT("explore.broken", "name", invariant_name(found->verdict.broken), "rule",
        invariant_rule(found->verdict.broken));
  PRINT("explore.replay", "token", text_string(&token));
  text_free(&token);
}

int explore_command(const invocation *call) {
  exploration found =
      explore(call->script, (explore_options){.schedules = call->schedules,
                                              .preemptions = call->preemptions,
                                              .seed = call->seed,
                                              .max_steps = call->max_steps,
                                              .on_progress = report_progress});
  show_progress("");
  int status = STATUS_OK;
  if (found.verdict.broken) {
    print_fault(call, &found);
    status = STATUS_BROKEN;
  } else if (found.unfinished == found.tried) {
    status = COMPLAIN("explore.out-of-steps", "file", call->file, "steps",
                      decimal(call->max_steps).text);
  } else {
    print_search(call, &found);
    print_outcomes(&found);
  }
  exploration_free(&found);
  return status;
}
