// Takes a file of events in place of a scenario.
#include "command/command.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "explain/wording.h"
#include "messages/error_text.h"
#include "steps/overview.h"

static bool begins_as_recording(FILE *file) {
  return ungetc(getc(file), file) == EVENTS_HEADING[0];
}

// Only a plain file can be opened twice, so a pipe is known by its name alone.
bool is_recording(const char *path) {
  const char *dot = strrchr(path, '.');
  if (dot && strcmp(dot, ".events") == 0)
    return true;
  if (is_standard_stream(path))
    return begins_as_recording(stdin);
  struct stat about;
  FILE *file = stat(path, &about) == 0 && S_ISREG(about.st_mode)
                   ? fopen(path, "rb")
                   : NULL;
  bool found = file && begins_as_recording(file);
  if (file)
    fclose(file);
  return found;
}

// ---- Which steps

static size_t step_count(int64_t count) {
  return (uint64_t)count < SIZE_MAX ? (size_t)count : SIZE_MAX;
}

static stretch stretch_of_at_most(const invocation *call, const overview *read,
                                  size_t most_steps) {
  return choose_stretch(
      read, (stretch_request){.pool = (int)call->pool,
                              .finding = step_count(call->finding),
                              .step = step_count(call->step),
                              .has_times = call->given & FLAGS_OF_TIMES,
                              .from = call->from,
                              .until = call->to,
                              .most_steps = most_steps});
}

// All that was asked for if it can be drawn, and otherwise a short stretch.
static stretch stretch_to_draw(const invocation *call, const overview *read) {
  stretch chosen = stretch_of_at_most(call, read, step_count(call->max_frames));
  return chosen.is_clipped && !(call->given & FLAG_MAX_FRAMES)
             ? stretch_of_at_most(call, read, STEPS_IN_STRETCH)
             : chosen;
}

// Narration is cheap, so times get every step of theirs, in every pool.
static stretch stretch_to_narrate(const invocation *call,
                                  const overview *read) {
  bool is_long = read->steps.count > step_count(call->max_frames);
  if (call->given & FLAGS_OF_A_RECORDING ||
      (is_long && !(call->given & FLAGS_OF_TIMES)))
    return stretch_of_at_most(call, read, STEPS_IN_STRETCH);
  return (stretch){(int)call->pool, .from = call->from, .until = call->to};
}

static int check_request(const invocation *call, const overview *read,
                         stretch chosen) {
  size_t findings = read->whole->explained->findings.count;
  if (step_count(call->finding) > findings)
    return COMPLAIN("events.no-such-finding", "file", call->file, "finding",
                    decimal(call->finding).text, "count",
                    decimal((int64_t)findings).text);
  if (step_count(call->step) > chosen.total)
    return COMPLAIN("events.no-such-step", "file", call->file, "step",
                    decimal(call->step).text, "count",
                    decimal((int64_t)chosen.total).text);
  return STATUS_OK;
}

// ---- Playing them

static void print_findings(const overview *read) {
  text lines = {0};
  write_explanation(read->whole->explained, &lines);
  puts(text_string(&lines));
  text_free(&lines);
}

static int play_stretch(const invocation *call, overview *read,
                        const recorder_options *record, run_result *result) {
  stretch chosen = record->keep ? stretch_to_draw(call, read)
                                : stretch_to_narrate(call, read);
  int status = check_request(call, read, chosen);
  if (status != STATUS_OK)
    return status;
  bool is_part = chosen.count && chosen.count < read->steps.count &&
                 (chosen.is_clipped || !record->keep);
  if (is_part && !record->keep && !(call->given & FLAGS_OF_A_RECORDING))
    print_findings(read);
  step_options options = step_options_in(record);
  options.keep = record->keep ? chosen.count : 0;
  result->record = steps_of_stretch(read, chosen, options);
  if (is_part) {
    say_stretch(read, chosen, &result->record->extent);
    COMPLAIN(record->keep ? "events.part-drawn" : "events.part-narrated",
             "file", call->file, "stretch",
             text_string(&result->record->extent));
  }
  move_findings(read, chosen, result->record);
  return STATUS_OK;
}

int play_recording(const invocation *call, const recorder_options *record,
                   run_result *result) {
  *result = (run_result){0};
  FILE *file = is_standard_stream(call->file) ? stdin : fopen(call->file, "rb");
  if (!file)
    return COMPLAIN("events.cannot-open", "file", call->file, "cause",
                    error_text(errno));
  bool wants_steps = record->keep || record->on_step;
  overview read = read_overview(file, call->file, (int)call->pool, wants_steps);
  if (file != stdin)
    fclose(file);
  result->elapsed = read.whole->end;
  int status = read.ending == EVENTS_REFUSED ? STATUS_BAD_INPUT
                                             : check_pool(call, read.whole);
  if (status == STATUS_OK && wants_steps) {
    status = play_stretch(call, &read, record, result);
  } else {
    result->record = read.whole;
    read.whole = NULL;
  }
  if (read.ending != EVENTS_WHOLE)
    COMPLAIN("command.plain", "text", text_string(&read.report));
  if (read.fault.length) {
    result->outcome = RUN_BROKEN;
    COMPLAIN("events.broken", "file", call->file, "time",
             milliseconds(read.fault_time).text, "sentence", read.fault.bytes);
  }
  overview_free(&read);
  return status;
}
