// The native program round check/check.h. It is linked with a reader's answer,
// and `make exercise` runs it with these arguments:
//
//   CAUSE_FILE PAGE nothing|fault|always [TOKEN]
//
// It prints the verdict and writes its cause. To draw the case, it starts
// itself afresh, with the token.
#ifndef EXERCISE_RUNNER_H
#define EXERCISE_RUNNER_H

#include "exercise/check/check.h"
#include "exercise/command/files.h"

typedef struct {
  const char *program, *cause_file, *page, *drawing;
  FILE *out; // Standard output itself is the answer's.
  bool is_replay;
} runner_state;

extern runner_state runner;

// main.c. It may be called from a signal handler.
_Noreturn void report_verdict(const answer_verdict *found);

// crashes.c: endless loops too.
void start_catching_crashes(void);
void stop_catching_crashes(void);

// showing.c
void show_replay(const char *token);

#endif
