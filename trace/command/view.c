// stpe view: writes one page that steps through a scenario's run.
#include "command/command.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "messages/messages.h"
#include "view/view_page.h"

static bool is_same_file(const char *one, const char *other) {
  struct stat a, b;
  return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
         a.st_ino == b.st_ino;
}

static int write_page(const invocation *call, const recording *record) {
  const char *title = strcmp(call->file, "-") == 0 ? "stpe view" : call->file;
  text report = {0};
  int status = STATUS_OK;
  if (!save_view_page(record, title, call->output, &report)) {
    status = COMPLAIN("command.plain", "text", text_string(&report));
  } else {
    SAY(&report, "view.written", "steps",
        decimal((int64_t)record->steps.count).text, "page", call->output);
    puts(text_string(&report));
  }
  text_free(&report);
  return status;
}

int view_command(const invocation *call) {
  if (is_same_file(call->file, call->output))
    return COMPLAIN("view.would-overwrite", "page", call->output);
  run_result result;
  int status = play_for_drawing(call, &result);
  if (status == STATUS_OK)
    status = write_page(call, result.record);
  return conclude(call, &result, status);
}
