// stpe record: writes a run's events to a file.
#include "command/command.h"

#include <errno.h>

#include "events/event_file.h"
#include "messages/error_text.h"

typedef struct {
  const char *path;
  FILE *file;
  int error; // The first errno.
  int64_t count;
  text line;
} writer;

// The file is opened by the first event, so a run that is refused spoils none.
static void save_event(const event *happened, event_texts texts,
                       void *context) {
  writer *out = context;
  text_clear(&out->line);
  if (out->count++ == 0) {
    out->file = is_standard_stream(out->path) ? stdout : fopen(out->path, "w");
    out->error = out->file ? 0 : errno;
    write_events_heading(&out->line);
  }
  write_event(happened, texts, &out->line);
  if (!out->error && fputs(out->line.bytes, out->file) == EOF)
    out->error = errno;
}

int record_command(const invocation *call) {
  writer out = {.path = call->output};
  recorder_options record = {.on_event = save_event, .event_context = &out};
  run_result result;
  int status = play(call, &record, &result);
  if (out.file && out.file != stdout && fclose(out.file) != 0 && !out.error)
    out.error = errno;
  if (status == STATUS_OK && out.error && out.file != stdout)
    status = COMPLAIN("command.cannot-write", "file", out.path, "cause",
                      error_text(out.error));
  if (status == STATUS_OK && out.file != stdout)
    PRINT("events.written", "count", decimal(out.count).text, "file", out.path);
  text_free(&out.line);
  return conclude(call, &result, status);
}
