// A scenario file, parsed and checked. All times are nanoseconds.
// The book's appendix on scenarios describes the format.
#ifndef TRACE_SCENARIO_H
#define TRACE_SCENARIO_H

#include <stdbool.h>
#include <stdint.h>

#include "support/memory.h"
#include "support/text.h"

// Stands for no task and no action.
enum { NONE = -1 };

// In one run, and so also in one file.
enum { MAX_TASKS = 1000000 };

typedef enum {
  TARGET_EXECUTOR,
  TARGET_TIMER,
  TARGET_WHEEL,
  TARGET_DELAY_SCHEDULER
} scenario_target;

typedef enum {
  ON_REJECT_ABORT,
  ON_REJECT_CALLER_RUNS,
  ON_REJECT_DISCARD,
  ON_REJECT_DISCARD_OLDEST,
} on_reject;

typedef enum {
  SETTING_WORKERS,
  SETTING_MAX_WORKERS,
  SETTING_REMOVE_ON_CANCEL,
  SETTING_DELAYED_AFTER_SHUTDOWN,
  SETTING_PERIODIC_AFTER_SHUTDOWN,
  SETTING_KEEP_ALIVE,
  SETTING_CORE_TIMEOUT,
  SETTING_ON_REJECT,
  SETTING_TICK,
  SETTING_SLOTS,
} setting;

enum { SETTING_COUNT = SETTING_SLOTS + 1 };

typedef struct {
  setting which;
  int64_t value; // A count, a duration, 0 or 1, or an on_reject.
} setting_change;

// Java's default, Integer.MAX_VALUE.
#define NO_MAXIMUM INT32_MAX

typedef enum {
#define VERB(id, ...) VERB_##id,
#include "scenario/verbs.def"
} verb;

// Run numbers, from 1 and sorted.
typedef LIST(int64_t) run_numbers;

// A timed line, or an `in` line.
typedef struct {
  verb verb;
  int line; // In the file, from 1.

  // A timed line.
  int64_t time;
  int client;  // Index into the scenario's clients.
  bool settle; // False under settle=no.

  // An `in` line.
  char *owner;       // The task or group that performs it, as typed.
  run_numbers runs;  // Empty means all.
  int next_of_owner; // The next `in` line with the same `owner`, or NONE.

  // What the line submits or names: a stretch of the scenario's names.
  char *name; // As typed; NULL if the verb takes none.
  int first_name, name_count;
  bool follows_submission; // An earlier timed line submits what it names.

  // Submissions.
  int64_t after, every, spread;
  bool dated;          // `after` is a date, from at=.
  int64_t count;       // 0 without count=.
  LIST(int64_t) takes; // Empty means 0.
  run_numbers fails;
  int waits_for; // A name, or NONE.
  bool guarded, stubborn;
  bool is_short; // It runs on a delay scheduler's own thread.

  bool interrupt;               // cancel
  bool has_timeout;             // get, await-termination, close, schedule
  int64_t timeout;              //
  int64_t duration;             // sleep, pause
  int64_t jump;                 // clock
  LIST(setting_change) changes; // set, in the order typed
} action;

typedef LIST(action) action_list;

// A name that tasks are submitted under. A line with count=N brings in N.
// The tasks themselves come into being during a run.
typedef struct {
  char *text;
  // The first `in` line for this name, and the first for its group, or NONE.
  int own_lines, group_lines;
} task_name;

typedef struct {
  scenario_target target;
  int64_t settings[SETTING_COUNT]; // The first line's, with the defaults.
  action_list actions;   // The timed lines, as they run; `end`, if any, last.
  action_list in_lines;  // In file order.
  action_list too_late;  // Submissions after `end`, of names that are used.
  LIST(task_name) names; // The timed lines' come first, in order.
  LIST(char *) clients;  // The first is always "main".
  // What is allowed but probably not meant, in the form of error reports.
  text notes;
} scenario;

// Returns NULL on bad input, with the whole report in `error`: "FILE:LINE:
// cause", the line, and the nearest valid word. A newline ends the report.
scenario *scenario_parse(const char *file_name, const char *bytes,
                         size_t length, text *error);
// Reads a file, or standard input for "-", and parses it.
scenario *scenario_load(const char *path, text *error);
void scenario_free(scenario *script);

// Writes the scenario as a file that means the same: lines in the order they
// run, every default spelt out, durations in ns, one space between words.
void scenario_expand(const scenario *script, text *out);

// True for schedule, fixed-rate and fixed-delay.
bool verb_submits(verb which);
// True for a verb that changes nothing in the scheduler or its tasks.
bool verb_only_looks(verb which);

// A submission's `after` with one task's share of the spread. The first is 0.
int64_t delay_of(const action *line, int member);
// The first of `numbers` that is `least` or more; 0 if there is none.
int64_t next_run_number(const run_numbers *numbers, int64_t least);

// Gives the `in` lines of one name in file order, and then NULL.
typedef struct {
  const scenario *script;
  int own, group;
} in_line_iterator;

in_line_iterator in_lines_of(const scenario *script, int name);
const action *next_in_line(in_line_iterator *lines);

// The words as a clean file spells them.
const char *target_name(scenario_target which);
const char *verb_name(verb which);
const char *setting_name(setting which);
// A setting's value as a clean file spells it: "3", "yes", "10ms", "discard".
short_text setting_value(setting which, int64_t value);

// Reads a duration as a scenario would, for the command's flags.
bool parse_duration(const char *word, int64_t *nanos);

#endif
