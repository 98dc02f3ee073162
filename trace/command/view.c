// stpe view: writes one page that steps through a run.
#include "command/command.h"

#include "view/view_page.h"

static int write_page(const invocation *call, const recording *record) {
  text heading = {0};
  text_add(&heading, is_standard_stream(call->file) ? "stpe view" : call->file);
  if (record->extent.length)
    text_format(&heading, " · %s", record->extent.bytes);
  const char *title = text_string(&heading);
  bool prints = is_standard_stream(call->output);
  text page = {0}, error = {0};
  int status = STATUS_OK;
  if (prints ? !write_view_page(record, title, &page, &error)
             : !save_view_page(record, title, call->output, &error))
    status = COMPLAIN("command.plain", "text", text_string(&error));
  else if (prints)
    fputs(text_string(&page), stdout);
  else
    PRINT("view.written", "steps", decimal((int64_t)record->steps.count).text,
          "page", call->output);
  text_free(&heading);
  text_free(&page);
  text_free(&error);
  return status;
}

int view_command(const invocation *call) {
  run_result result;
  int status = play_for_drawing(call, &result);
  if (status == STATUS_OK)
    status = write_page(call, result.record);
  return conclude(call, &result, status);
}
