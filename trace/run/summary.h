// The summary of a run: the lines' answers, and how each task stands at the
// end. It is all values. Its wording, a fixed contract that a JDK can be held
// to as well, comes last.
#ifndef TRACE_SUMMARY_H
#define TRACE_SUMMARY_H

#include "scenario/scenario.h"

typedef enum {
  ANSWER_TRUE,
  ANSWER_FALSE,
  ANSWER_REJECTED,
  ANSWER_REFUSED,
  ANSWER_MISSING,
  ANSWER_BLOCKED,
  // How a wait ended, at `time`.
  ANSWER_DONE,
  ANSWER_FAILED,
  ANSWER_CANCELLED,
  ANSWER_TIMEOUT,
  ANSWER_TERMINATED,
  ANSWER_FORCED,
  ANSWER_INTERRUPTED,
  // These have more to say, in the fields of answer_value.
  ANSWER_DELAY,
  ANSWER_HANDED_BACK,
  ANSWER_POOL,
  ANSWER_THREAD,          // Of a timer or a wheel.
  ANSWER_DELAY_SCHEDULER, // Has a `phase`, and `queued`.
} answer_kind;

typedef enum { POOL_RUNNING, POOL_TERMINATING, POOL_TERMINATED } pool_phase;

typedef struct {
  answer_kind kind;
  pool_phase phase;    // ANSWER_POOL
  int workers, active; //
  int64_t completed;   //
  LIST(int) tasks;     // Its queue, or what was handed back. NONE if unknown.
  int64_t time;        // Or the delay.
  int64_t queued;      // ANSWER_THREAD
  bool alive;          //
} answer_value;

typedef struct {
  int64_t time; // A timed line's own, or when an `in` line began.
  int line;     // In the file.
  int by_task;  // For an `in` line. Otherwise NONE.
  verb verb;
  char *name; // As the line has it, or NULL.
  answer_value answer;
  uint64_t rank; // What the answers are sorted by.
} line_answer;

typedef enum {
  STATE_NONE, // On a timer or a wheel, which have no futures.
  STATE_PENDING,
  STATE_DONE,
  STATE_FAILED,
  STATE_CANCELLED,
  STATE_REJECTED,
} task_state;

typedef LIST(int64_t) time_list;

typedef struct {
  int task;
  time_list starts;
  task_state state;
} task_summary;

// All zeros is an empty one. It borrows nothing from the scenario.
typedef struct {
  LIST(line_answer) answers; // The timed lines', and then the `in` lines'.
  LIST(task_summary) tasks;  // In the order of their submissions.
  LIST(char *) task_names;   // A task is an index here: "tick@2".
} run_summary;

void write_summary(const run_summary *summary, text *out);
// With no time but the timed lines' own, and "runs=2" in place of the starts.
void write_summary_without_times(const run_summary *summary, text *out);
// What follows the arrow, naming no more than `most_tasks`.
void write_answer(const run_summary *summary, const answer_value *given,
                  size_t most_tasks, text *out);
// "pending" and so on.
const char *task_state_name(task_state state);

// Equal for summaries that differ only in those times, or in the order of their
// lines. Never 0.
uint64_t hash_without_times(const run_summary *summary);

void summary_free(run_summary *summary);

#endif
