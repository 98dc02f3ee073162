#include "exercise/command/files.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "messages/error_text.h"
#include "messages/messages.h"

enum { MAX_ARGUMENTS = 16, KILLED = 128 };

static void print_to(FILE *out, const char *const *key_and_pairs) {
  text line = {0};
  say(&line, key_and_pairs);
  fprintf(out, "%s\n", text_string(&line));
  text_free(&line);
}

void print_message(const char *const *key_and_pairs) {
  print_to(stdout, key_and_pairs);
}

void give_up(const char *const *key_and_pairs) {
  fflush(stdout);
  print_to(stderr, key_and_pairs);
  exit(STATUS_BAD_INPUT);
}

static _Noreturn void give_up_on(const char *file) {
  GIVE_UP("exercise.cannot-use", "file", file, "cause", error_text(errno));
}

path path_of(const char *format, ...) {
  path made;
  va_list arguments;
  va_start(arguments, format);
  int length = vsnprintf(made.text, sizeof made.text, format, arguments);
  va_end(arguments);
  if (length >= (int)sizeof made.text) {
    errno = ENAMETOOLONG;
    give_up_on(made.text);
  }
  return made;
}

bool exists(path file) {
  return access(file.text, F_OK) == 0;
}

text read_file(path file) {
  FILE *in = fopen(file.text, "rb");
  if (!in)
    give_up_on(file.text);
  text contents = {0};
  text_add_file(&contents, in);
  fclose(in);
  return contents;
}

text project_file(const char *name) {
  return read_file(path_of("%s", name));
}

static bool write_in_mode(path file, const char *contents, const char *mode) {
  for (char *slash = file.text; (slash = strchr(slash + 1, '/'));) {
    *slash = '\0';
    mkdir(file.text, 0777);
    *slash = '/';
  }
  FILE *out = fopen(file.text, mode);
  if (!out && errno == EEXIST)
    return false;
  if (!out || fputs(contents, out) == EOF || fclose(out) != 0)
    give_up_on(file.text);
  return true;
}

void write_file(path file, const char *contents) {
  write_in_mode(file, contents, "w");
}

bool write_new_file(path file, const char *contents) {
  return write_in_mode(file, contents, "wx");
}

bool file_holds(path file, const text *contents) {
  if (!exists(file))
    return false;
  text found = read_file(file);
  bool same =
      found.length == contents->length &&
      memcmp(text_string(&found), text_string(contents), found.length) == 0;
  text_free(&found);
  return same;
}

static _Noreturn void become_shell(int output, const char *const *words) {
  const char *arguments[MAX_ARGUMENTS] = {"sh", "-c", words[0], "sh"};
  for (int i = 1; words[i]; i++)
    arguments[3 + i] = words[i];
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  execvp("sh", (char *const *)arguments);
  _exit(STATUS_BAD_INPUT);
}

int shell(text *output, const char *const *line_and_arguments) {
  int ends[2];
  pid_t child = pipe(ends) == 0 ? fork() : -1;
  if (child < 0)
    give_up_on("sh");
  if (child == 0)
    become_shell(ends[1], line_and_arguments);
  close(ends[1]);
  FILE *in = fdopen(ends[0], "r");
  text_add_file(output, in);
  fclose(in);
  int status;
  waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : KILLED + WTERMSIG(status);
}
