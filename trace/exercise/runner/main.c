#include "exercise/runner/runner.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SEARCH_ARGUMENTS = 4, REPLAY_ARGUMENTS = 5 };

runner_state runner;

static bool is_to_be_drawn(const answer_verdict *found) {
  return found->can_be_drawn &&
         (strcmp(runner.drawing, "always") == 0 ||
          (strcmp(runner.drawing, "fault") == 0 && found->cause));
}

// It keeps off stdout, whose lock the answer may have been stopped in.
void report_verdict(const answer_verdict *found) {
  stop_catching_crashes();
  write_file(path_of("%s", runner.cause_file),
             found->cause ? found->cause : "");
  text words = {0}, token = {0};
  describe_verdict(found, &words);
  fputs(text_string(&words), runner.out);
  fflush(runner.out);
  if (!is_to_be_drawn(found))
    _exit(found->cause ? STATUS_FAILED : STATUS_PASSED);
  write_case_token(found, &token);
  dup2(fileno(runner.out), STDOUT_FILENO);
  dup2(fileno(runner.out), STDERR_FILENO);
  execl(runner.program, runner.program, runner.cause_file, runner.page,
        runner.drawing, text_string(&token), (char *)NULL);
  _exit(STATUS_BAD_INPUT);
}

// Thousands of cases run, so what the answer prints is kept for the replay.
static _Noreturn void search(void) {
  if (!freopen("/dev/null", "w", stdout))
    exit(STATUS_BAD_INPUT);
  dup2(STDOUT_FILENO, STDERR_FILENO);
  start_catching_crashes();
  report_verdict(check_answer());
}

int main(int argc, char **argv) {
  if (argc != SEARCH_ARGUMENTS && argc != REPLAY_ARGUMENTS)
    GIVE_UP("exercise.use-make");
  runner = (runner_state){.program = argv[0],
                          .cause_file = argv[1],
                          .page = argv[2],
                          .drawing = argv[3],
                          .out = fdopen(dup(STDOUT_FILENO), "w"),
                          .is_replay = argc == REPLAY_ARGUMENTS};
  if (!runner.is_replay)
    search();
  show_replay(argv[4]);
  fflush(runner.out);
  // A run that was dropped half-way has left memory behind, by design.
  _exit(STATUS_PASSED);
}
