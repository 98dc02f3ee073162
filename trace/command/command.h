// What the subcommands of stpe share.
#ifndef TRACE_COMMAND_H
#define TRACE_COMMAND_H

#include "explore/schedule.h"
#include "run/run.h"

enum { STATUS_OK, STATUS_BROKEN, STATUS_BAD_INPUT };

// The flags, as bits: each subcommand lists the ones that it takes.
enum {
  FLAG_SUMMARY = 1 << 0,
  FLAG_REAL = 1 << 1,
  FLAG_MAX_STEPS = 1 << 2,
  FLAG_FROM = 1 << 3,
  FLAG_TO = 1 << 4,
  FLAG_MAX_FRAMES = 1 << 5,
  FLAG_OUTPUT = 1 << 6,
  FLAG_REPLAY = 1 << 7,
  FLAG_SCHEDULES = 1 << 8,
  FLAG_PREEMPTIONS = 1 << 9,
  FLAG_SEED = 1 << 10,
  FLAG_ANSWER = 1 << 11,
  FLAG_SCENARIO = 1 << 12,

  FLAGS_OF_A_SEARCH =
      FLAG_MAX_STEPS | FLAG_SCHEDULES | FLAG_PREEMPTIONS | FLAG_SEED,
  FLAGS_OF_A_RUN =
      FLAG_REPLAY | FLAG_REAL | FLAG_MAX_STEPS | FLAG_FROM | FLAG_TO,
  FLAGS_OF_A_DRAWING = FLAGS_OF_A_RUN | FLAG_MAX_FRAMES | FLAG_OUTPUT,
};

typedef struct {
  unsigned given; // Flags.
  const char *file, *output;
  const char *topic, *answer; // Of a quiz.
  int64_t max_steps, max_frames, from, to;
  int64_t schedules, preemptions, seed;
  schedule plan;    // To replay.
  scenario *script; // The file, loaded.
} invocation;

typedef struct {
  const char *name;
  int (*perform)(const invocation *call); // Returns the exit status.
  unsigned flags;
  enum { TAKES_A_TOPIC, TAKES_A_SCENARIO } operand;
} command;

// arguments.c. Complains and returns false on a mistake.
bool read_arguments(const command *chosen, char **arguments, invocation *call);

// play.c
// Prints a line on standard error, and returns STATUS_BAD_INPUT.
#define COMPLAIN(...) complain((const char *const[]){__VA_ARGS__, NULL})
int complain(const char *const *key_and_pairs);
// Runs the scenario. Unless it returns STATUS_OK it has said why, and `record`
// has heard nothing. The caller frees the result either way.
int play(const invocation *call, const recorder_options *record,
         run_result *result);
// Plays, keeping every step that the flags ask for in `result->record`.
int play_for_drawing(const invocation *call, run_result *result);
// Frees the result. If all else went well but the run broke an invariant, says
// so and returns STATUS_BROKEN.
int conclude(const invocation *call, run_result *result, int status);

// crashes.c: from now on a crash or a hang on the simulator gets a message.
void report_crashes(void);

int explore_command(const invocation *call);
int run_command(const invocation *call);
int draw_command(const invocation *call);
int view_command(const invocation *call);
int expand_command(const invocation *call);
int quiz_command(const invocation *call);

#endif
