// Whole files, and other programs.
#ifndef EXERCISE_FILES_H
#define EXERCISE_FILES_H

#include <stdbool.h>

#include "exercise/source/project.h"

enum { STATUS_PASSED, STATUS_FAILED, STATUS_BAD_INPUT };

// Prints a message and a newline. The arguments are SAY's.
#define PRINT(...) print_message((const char *const[]){__VA_ARGS__, NULL})
void print_message(const char *const *key_and_pairs);

typedef struct {
  char text[1024];
} path;

__attribute__((format(printf, 1, 2))) path path_of(const char *format, ...);
bool exists(path file);
// These give up on an error. The caller frees the text.
text read_file(path file);
// Makes the folders that lead to the file, too.
void write_file(path file, const char *contents);
// Likewise, but returns false if the file is there already.
bool write_new_file(path file, const char *contents);
bool file_holds(path file, const text *contents);

// Runs a line of shell, in which "$1" and so on are the arguments after it, and
// adds all that it prints to `output`. Returns its exit status.
#define SHELL(output, ...)                                                     \
  shell(output, (const char *const[]){__VA_ARGS__, NULL})
int shell(text *output, const char *const *line_and_arguments);

#endif
