#include "view/graphviz.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "messages/error_text.h"
#include "messages/messages.h"

extern char **environ;

static bool fail(const char *key, text *error) {
  SAY(error, key);
  return false;
}

static bool cannot_start(int problem, text *error) {
  SAY(error, "view.cannot-start-dot", "cause", error_text(problem));
  return false;
}

// The caller may be any program. Its signals may interrupt the wait, and if it
// ignores SIGCHLD or reaps children itself, dot ends without leaving a status.
static bool ends_without_failure(pid_t dot) {
  int status;
  while (waitpid(dot, &status, 0) != dot)
    if (errno != EINTR)
      return errno == ECHILD;
  return status == 0;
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
  if (problem == ENOENT)
    return fail("view.dot-missing", error);
  if (problem)
    return cannot_start(problem, error);
  return ends_without_failure(dot) || fail("view.dot-failed", error);
}

static bool fill(FILE *file, const text *contents) {
  return fputs(text_string(contents), file) >= 0 &&
         fseek(file, 0, SEEK_SET) == 0;
}

// Files, not pipes: dot starts writing before it has read all its input.
bool render_svg(const text *graph, text *svg, text *error) {
  FILE *input = tmpfile(), *output = tmpfile();
  bool drawn = input && output && fill(input, graph)
                   ? run_dot(input, output, error)
                   : cannot_start(errno, error);
  if (drawn) {
    size_t start = svg->length;
    rewind(output);
    text_add_file(svg, output);
    drawn = strstr(text_string(svg) + start, "</svg>") ||
            fail("view.dot-failed", error);
  }
  if (input)
    fclose(input);
  if (output)
    fclose(output);
  return drawn;
}
