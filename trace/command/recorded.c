// Takes a file of events in place of a scenario.
#include "command/command.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "events/event_file.h"
#include "messages/error_text.h"
#include "steps/wording.h"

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

typedef struct {
  const recorder_options *wanted;
  step_maker *steps;
  text fault;
  int64_t fault_time;
} reading;

static void take_event(const event *happened, event_texts texts,
                       void *context) {
  reading *self = context;
  step_maker_take(happened, texts, self->steps);
  if (self->wanted->on_event)
    self->wanted->on_event(happened, texts, self->wanted->event_context);
  if (happened->kind == EVENT_NOTE && happened->topic == TOPIC_FAULT &&
      !self->fault.length && text_at(texts, 1)) {
    say_note(texts, &self->fault);
    self->fault_time = happened->time;
  }
}

int play_recording(const invocation *call, const recorder_options *record,
                   run_result *result) {
  *result = (run_result){0};
  FILE *file = is_standard_stream(call->file) ? stdin : fopen(call->file, "rb");
  if (!file)
    return COMPLAIN("events.cannot-open", "file", call->file, "cause",
                    error_text(errno));
  reading self = {record, .steps = step_maker_new(step_options_in(record))};
  text report = {0};
  events_ending ending =
      read_events(file, call->file, take_event, &self, &report);
  result->record = step_maker_finish(self.steps);
  result->record->is_from_file = true;
  result->elapsed = result->record->end;
  if (ending != EVENTS_WHOLE)
    COMPLAIN("command.plain", "text", text_string(&report));
  if (self.fault.length) {
    result->outcome = RUN_BROKEN;
    COMPLAIN("events.broken", "file", call->file, "time",
             milliseconds(self.fault_time).text, "sentence", self.fault.bytes);
  }
  if (file != stdin)
    fclose(file);
  text_free(&report);
  text_free(&self.fault);
  return ending == EVENTS_REFUSED ? STATUS_BAD_INPUT : STATUS_OK;
}
