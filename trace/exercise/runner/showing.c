// Plays one case again, and shows it: its last steps, and a page with them all.
#include "exercise/runner/runner.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "messages/messages.h"
#include "steps/narration.h"
#include "support/terminal.h"
#include "view/view_page.h"

enum { STEPS_TOLD = 10, MAX_PRINTED = 2000 };

#define TELL_READER(...) tell_reader((const char *const[]){__VA_ARGS__, NULL})

static void tell_reader(const char *const *key_and_pairs) {
  text line = {0};
  say(&line, key_and_pairs);
  fprintf(runner.out, "\n%s\n", text_string(&line));
  text_free(&line);
}

// Nothing reads the pipe meanwhile, so it takes the start and drops the rest.
static int capture_printing(void) {
  int ends[2];
  if (pipe(ends) != 0)
    exit(STATUS_BAD_INPUT);
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  fcntl(ends[1], F_SETFL, O_NONBLOCK);
  dup2(ends[1], STDOUT_FILENO);
  dup2(ends[1], STDERR_FILENO);
  setvbuf(stdout, NULL, _IONBF, 0);
  return ends[0];
}

static void show_printing(int captured) {
  char printed[MAX_PRINTED];
  int length = (int)read(captured, printed, sizeof printed);
  if (length <= 0)
    return;
  TELL_READER("check.printed");
  fprintf(runner.out, "%.*s\n", length - (printed[length - 1] == '\n'),
          printed);
}

static void tell_last_steps(const recording *record) {
  size_t end = record->steps.count - 1; // The fault has been told.
  TELL_READER("check.last-steps");
  narration style = {.out = runner.out, .colour = wants_colour(runner.out)};
  for (size_t i = end > STEPS_TOLD ? end - STEPS_TOLD : 0; i < end; i++)
    narrate_step(record, &record->steps.items[i], &style);
}

static void write_page(const recording *record) {
  text error = {0};
  if (save_view_page(record, answer_info.file, runner.page, &error))
    TELL_READER("check.page", "page", runner.page);
  else
    TELL_READER("command.plain", "text", text_string(&error));
  text_free(&error);
}

void show_replay(const char *token) {
  int captured = capture_printing();
  start_catching_crashes();
  recording *record = replay_case(token);
  stop_catching_crashes();
  show_printing(captured);
  if (!record)
    return;
  if (record->steps.items[record->steps.count - 1].kind == STEP_FAULT)
    tell_last_steps(record);
  write_page(record);
}
