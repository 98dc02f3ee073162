// What the subcommands of stpe share.
#ifndef TRACE_COMMAND_H
#define TRACE_COMMAND_H

#include <string.h>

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
  FLAG_POOL = 1 << 13,
  FLAG_FINDING = 1 << 14,
  FLAG_STEP = 1 << 15,

  FLAGS_OF_A_SEARCH =
      FLAG_MAX_STEPS | FLAG_SCHEDULES | FLAG_PREEMPTIONS | FLAG_SEED,
  FLAGS_OF_A_RUN = FLAG_REPLAY | FLAG_REAL | FLAG_MAX_STEPS,
  FLAGS_OF_TIMES = FLAG_FROM | FLAG_TO,
  FLAGS_OF_A_RECORDING = FLAG_FINDING | FLAG_STEP,
  FLAGS_OF_A_TELLING =
      FLAGS_OF_A_RUN | FLAGS_OF_TIMES | FLAGS_OF_A_RECORDING | FLAG_POOL,
  FLAGS_OF_A_DRAWING = FLAGS_OF_A_TELLING | FLAG_MAX_FRAMES | FLAG_OUTPUT,
};

typedef struct {
  unsigned given; // Flags.
  const char *file, *output;
  const char *topic, *answer; // Of a quiz.
  int64_t max_steps, max_frames, from, to, pool, finding, step;
  int64_t schedules, preemptions, seed;
  schedule plan;    // To replay.
  scenario *script; // The file, loaded. NULL if it is a recording.
} invocation;

typedef struct {
  const char *name;
  int (*perform)(const invocation *call); // Returns the exit status.
  unsigned flags;
  // A run is a scenario or a recording.
  enum { TAKES_A_TOPIC, TAKES_A_SCENARIO, TAKES_A_RUN } operand;
} command;

static inline bool is_standard_stream(const char *path) {
  return strcmp(path, "-") == 0;
}

// arguments.c
typedef struct {
  int index; // Among the known flags, or -1.
  const char *word, *value;
} typed_flag;

typedef struct {
  LIST(const char *) words; // The subcommand, and then its operand.
  LIST(typed_flag) flags;
  const char *language;
  bool wants_help, wants_version;
} command_line;

// The caller frees the two lists.
command_line split_command_line(int argc, char **argv);
// Complains and returns false on a mistake.
bool read_arguments(const command *chosen, const command_line *typed,
                    invocation *call);
short_text first_flag_in(unsigned bits);

// play.c
#define PRINT(...) print_line((const char *const[]){__VA_ARGS__, NULL})
void print_line(const char *const *key_and_pairs);
// Prints a line on standard error, and returns STATUS_BAD_INPUT.
#define COMPLAIN(...) complain((const char *const[]){__VA_ARGS__, NULL})
int complain(const char *const *key_and_pairs);
// Runs the scenario, or reads the recording. Unless it returns STATUS_OK it has
// said why. The caller frees the result either way.
int play(const invocation *call, const recorder_options *record,
         run_result *result);
// Complains if --pool names none of the run's.
int check_pool(const invocation *call, const recording *record);
// Plays, keeping every step that the flags ask for in `result->record`.
int play_for_drawing(const invocation *call, run_result *result);
// Frees the result. If all else went well but the run broke an invariant, says
// so and returns STATUS_BROKEN.
int conclude(const invocation *call, run_result *result, int status);

// recorded.c
bool is_recording(const char *path);
int play_recording(const invocation *call, const recorder_options *record,
                   run_result *result);

// crashes.c: from now on a crash or a hang on the simulator gets a message.
void report_crashes(void);

int explore_command(const invocation *call);
int run_command(const invocation *call);
int draw_command(const invocation *call);
int view_command(const invocation *call);
int record_command(const invocation *call);
int explain_command(const invocation *call);
int expand_command(const invocation *call);
int java_command(const invocation *call);
int quiz_command(const invocation *call);

#endif
