// stpe draw: writes a run's figures as DOT files.
#include "command/command.h"

#include "draw/draw.h"
#include "view/figure_files.h"

// One graph after another, as dot reads them.
static int print_figures(const recording *record) {
  text graph = {0};
  frame_painter *painter = frame_painter_new(record);
  for (; draw_next_frame(painter, &graph); text_clear(&graph))
    fputs(text_string(&graph), stdout);
  frame_painter_free(painter);
  draw_leader(record, &graph);
  draw_timeline(record, &graph);
  fputs(text_string(&graph), stdout);
  text_free(&graph);
  return STATUS_OK;
}

static int save_figures(const recording *record, const char *folder) {
  text error = {0};
  int status = STATUS_OK;
  if (write_figure_files(record, folder, &error))
    PRINT("command.drawn", "frames", decimal((int64_t)record->steps.count).text,
          "folder", folder);
  else
    status = COMPLAIN("command.plain", "text", text_string(&error));
  text_free(&error);
  return status;
}

int draw_command(const invocation *call) {
  run_result result;
  int status = play_for_drawing(call, &result);
  if (status == STATUS_OK)
    status = is_standard_stream(call->output)
                 ? print_figures(result.record)
                 : save_figures(result.record, call->output);
  return conclude(call, &result, status);
}
