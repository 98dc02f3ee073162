// Prints a C file, a scenario or a patch with its comments in a language, line
// for line. The book, the playground and the workbench are built with it.
//   translate zh FILE
#include <stdlib.h>
#include <string.h>

#include "messages/messages.h"
#include "messages/translation.h"

static text read_whole(const char *path) {
  FILE *file = fopen(path, "r");
  if (!file) {
    perror(path);
    exit(EXIT_FAILURE);
  }
  text whole = {0};
  text_add_file(&whole, file);
  fclose(file);
  return whole;
}

static size_t line_length(const char *line) {
  size_t length = strcspn(line, "\n");
  return length + (line[length] == '\n');
}

// A hunk may start in the middle of a comment. So a line that it keeps or
// removes is taken from the translation of the whole file.
static void print_as_in_file(const char *line, const text *english,
                             const text *chinese) {
  const char *original = text_string(english), *shown = text_string(chinese);
  while (*original && strncmp(original, line, line_length(line)) != 0) {
    original += line_length(original);
    shown += line_length(shown);
  }
  shown = *original ? shown : line;
  fwrite(shown, 1, line_length(shown), stdout);
}

static void print_patch(const char *line) {
  text english = {0}, chinese = {0};
  for (char path[256]; *line; line += line_length(line)) {
    if (sscanf(line, "+++ b/%255s", path) == 1) {
      text_free(&english);
      text_clear(&chinese);
      english = read_whole(path);
      translate_comments(path, text_string(&english), &chinese);
    }
    if (*line == ' ' || *line == '-') {
      putchar(*line);
      print_as_in_file(line + 1, &english, &chinese);
    } else {
      fwrite(line, 1, line_length(line), stdout);
    }
  }
  text_free(&english);
  text_free(&chinese);
}

int main(int argc, char **argv) {
  if (argc != 3 || !choose_language(argv[1])) {
    fputs("usage: translate en|zh FILE\n", stderr);
    return 2;
  }
  text source = read_whole(argv[2]), out = {0};
  translate_comments(argv[2], text_string(&source), &out);
  if (strstr(argv[2], ".patch"))
    print_patch(text_string(&out));
  else
    fputs(text_string(&out), stdout);
  text_free(&source);
  text_free(&out);
  return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
