#include "view/graphviz.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "messages/messages.h"

extern char **environ;

static bool cannot_start(int problem, text *error) {
  SAY(error, "view.cannot-start-dot", "cause", strerror(problem));
  return false;
}

static bool run_dot(FILE *input, FILE *output, text *error) {
  posix_spawn_file_actions_t plumbing;
  posix_spawn_file_actions_init(&plumbing);
  posix_spawn_file_actions_adddup2(&plumbing, fileno(input), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&plumbing, fileno(output), STDOUT_FILENO);
  pid_t dot;
  int problem = posix_spawnp(&dot, "dot", &plumbing, NULL,
                             (char *[]){"dot", "-Tsvg", NULL}, environ);
  posix_spawn_file_actions_destroy(&plumbing);
  if (problem && problem != ENOENT)
    return cannot_start(problem, error);
  int status = 0;
  if (!problem && waitpid(dot, &status, 0) == dot && status == 0)
    return true;
  SAY(error, problem ? "view.dot-missing" : "view.dot-failed");
  return false;
}

static bool fill(FILE *file, const text *contents) {
  return fputs(text_string(contents), file) >= 0 &&
         fseek(file, 0, SEEK_SET) == 0;
}

// Files, not pipes: dot starts writing before it has read all its input.
bool render_svg(const text *graphs, text *svg, text *error) {
  FILE *input = tmpfile(), *output = tmpfile();
  bool drawn = input && output && fill(input, graphs)
                   ? run_dot(input, output, error)
                   : cannot_start(errno, error);
  if (drawn) {
    rewind(output);
    text_add_file(svg, output);
  }
  if (input)
    fclose(input);
  if (output)
    fclose(output);
  return drawn;
}
