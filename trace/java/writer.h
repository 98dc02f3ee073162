// Inside the writer of Scenario.java. Its functions return pieces of code, with
// no indentation, which last until the program is written.
#ifndef TRACE_JAVA_WRITER_H
#define TRACE_JAVA_WRITER_H

#include "java/java.h"

#define MILLISECOND INT64_C(1000000)

// Where a long line may be broken. Otherwise one is a space, and one nothing.
#define BREAK "\v"
#define JOIN "\f"

// A Java variable, which stands for a task's name or a whole group's.
typedef struct {
  const action *declared_by; // The first line that submits it.
  const char *identifier;
  bool is_used;     // Some line needs its future.
  bool is_field;    // Otherwise it is a local variable of main.
  bool is_repeated; // It may be submitted more than once.
  bool may_be_refused;
  bool may_be_awaited_early; // By waits-for, before it has been submitted.

  // Its `in` lines are a method. A stubborn task has one of its own.
  bool acts, counts_runs, has_member_lines, names_itself;
  const char *methods[2]; // By `stubborn`. NULL until one is called.
  const char *counter;    // Of the runs of all its tasks, if it needs one.
} variable;

typedef struct {
  int variable;
  int member; // From 1, for a line of one task of a group. Otherwise 0.
} line_owner;

typedef struct {
  const scenario *script;
  int64_t end;
  LIST(variable) variables;
  line_owner *owners; // For each `in` line.
  LIST(const char *) identifiers;
  LIST(char *) pieces;
  text *notes;
} java_writer;

// ---- code.c

__attribute__((format(printf, 2, 3))) const char *code(java_writer *self,
                                                       const char *format, ...);
// Takes the text's bytes.
const char *code_from(java_writer *self, text *piece);
// A string literal that holds `words`, whatever they are.
const char *literal(java_writer *self, const char *words);
const char *after_literal(const char *quote);
// An unused identifier that is as like `words` as it can be.
const char *new_identifier(java_writer *self, const char *words);
const char *number(java_writer *self, int64_t value);

typedef struct {
  const char *name;
  int64_t nanos;
} time_unit;

// The largest that measures all three. A 0 has no say.
time_unit unit_for(int64_t first, int64_t second, int64_t third);
// "500, MILLISECONDS"
const char *time_and_unit(java_writer *self, int64_t nanos);
// "run == 2 || run == 5"
const char *is_one_of(java_writer *self, const char *counter,
                      const run_numbers *runs);
// What follows a lambda's arrow.
const char *lambda_body(java_writer *self, const char *statements);
// Indents the code, and breaks its long lines.
void lay_out(const char *source, text *out);

// ---- variables.c

void find_variables(java_writer *self);
variable *variable_of(const java_writer *self, int name);
// NULL for a timed line.
variable *owner_of(const java_writer *self, const action *line);
// From 1 if the name is that of one task of a group. Otherwise 0.
int member_of(const java_writer *self, int name);
bool may_be_refused(const java_writer *self, const action *submission);
// Whether `name` is sure to have a future by the time that `line` needs it.
bool is_sure_to_exist(const java_writer *self, const action *line, int name);
// Whether any task is submitted with a timeout, and so has a plain Future.
bool has_timeouts(const scenario *script);
bool has_verb(const scenario *script, verb which);
bool ever_sets(const scenario *script, setting which);

// ---- statements.c

const char *line_statements(java_writer *self, const action *line,
                            bool stubborn);
const char *setting_statement(java_writer *self, setting_change change);
const char *sleep_statement(java_writer *self, int64_t nanos, bool stubborn);
// Prints the line, with an answer that is known already.
const char *log_words(java_writer *self, const action *line,
                      const char *answer);
// The future of one task, or on a timer the task itself.
const char *future_of(java_writer *self, int name);
// A delay scheduler is part of a ForkJoinPool.
bool is_fork_join(const java_writer *self);
// Adds to the notes. `line` is 0 for the scenario as a whole.
void add_note(java_writer *self, int line, const char *key);

// ---- submissions.c

const char *submission(java_writer *self, const action *line);
const char *future_type(const java_writer *self);

// ---- helpers.c

// The members of Helpers.java that `source` needs.
const char *helpers_for(java_writer *self, const char *source);
const char *imports_for(java_writer *self, const char *source);

#endif
