// Inside a run: its state, and what its files ask of each other.
#ifndef TRACE_RUN_STATE_H
#define TRACE_RUN_STATE_H

#include <pthread.h>

#include "judge/judge.h"
#include "nano_time.h"
#include "run/environment.h"
#include "run/run.h"
#include "support/index_map.h"

typedef struct scenario_run scenario_run;

// One submission. It is its own body's context.
typedef struct {
  scenario_run *run;
  const action *line; // The one that submitted it.
  // The first task of a name has that name's index. Later ones are numbered on
  // from the last name, as they come.
  int index, name_index;
  const char *name; // "tick@2". The summary owns it.
  stpe_nanos after, submitted_at;
  int generation; // How many tasks in a row, each submitting the next, led to
                  // it.

  atomic_bool submitted; // Its submission has returned, one way or the other.
  void *handle;          // The target's. NULL if the submission was refused.
  bool queued;           // False if it was discarded.
  atomic_bool waits_without_limit;
  _Atomic(const char *) waits_for; // Its name, while that is so.

  // Guarded by the run's mutex.
  time_list starts;
  int64_t runs_begun, runs_ended;
  bool finished; // It has had its only run, or failed, or been cancelled.
  int64_t runs_at_forecast; // Those begun by the last one.
} live_task;

// One of the scenario's names. Guarded by the run's mutex.
typedef struct {
  live_task *newest;
  int task_count;
  int64_t runs_begun, runs_ended; // Of all its tasks.
  int64_t runs_at_forecast;
  atomic_bool submitted; // Of any of them. Needs no lock.
} live_name;

// What an `in` line does to the run that performs it.
typedef enum { TASK_GOES_ON, TASK_INTERRUPTED, TASK_REFUSED } line_effect;

// A line as it is being performed. An `in` line is performed many times.
typedef struct live_line {
  scenario_run *run;
  const action *action;
  live_task *by_task; // NULL for a timed line.
  stpe_nanos time;    // As the summary gives it.
  int answer;         // Its place among the summary's answers, or NONE.
  bool begun;
  line_effect effect;
  const live_task *awaited; // By `get`.
  stpe_thread *waiter; // The thread that a timed line starts to block for it.
  struct live_line *next_of_client; // Only where the clients race.
} live_line;

typedef struct {
  scenario_run *run;
  live_line *first;
  stpe_thread *thread;
} live_client;

// The scheduler that a scenario's first line chooses.
typedef struct {
  bool (*open)(scenario_run *run);
  // Sets the task's `handle` and `queued`.
  void (*submit)(live_task *task);
  // Called as each run begins, on its thread. May be NULL.
  void (*before_run)(scenario_run *run);
  bool (*cancel)(live_task *task, bool interrupt);
  void (*purge)(live_line *line); // May be NULL.
  void (*shutdown)(live_line *line);
  answer_value (*show)(scenario_run *run);
  // Whether a periodic task that never fails would be run again and again.
  bool (*would_repeat)(const live_task *task);
  task_state (*state_of)(const live_task *task); // May be NULL.
  // Ends every thread of the target, and frees it and the handles.
  void (*close)(scenario_run *run);

  // The rest are only for a target with workers and futures.
  size_t (*queue_size)(scenario_run *run);
  stpe_status (*set)(scenario_run *run, setting_change change);
  // Calls shutdown, with no narration.
  void (*begin_close)(scenario_run *run);
  // Calls shutdownNow. The answer lists the tasks handed back.
  answer_value (*stop)(scenario_run *run);
  stpe_status (*await_termination)(scenario_run *run, stpe_nanos timeout);
  // The library's own two-phase close. May be NULL.
  stpe_status (*close_within)(scenario_run *run, stpe_nanos timeout,
                              bool *forced);
} target;

// What forecast.c remembers from its last look.
typedef struct {
  int64_t steps, changes, tasks;
  int generations;
  stpe_nanos time;
} forecast_mark;

struct scenario_run {
  const scenario *script;
  const environment *environment;
  const target *target;
  void *scheduler;      // The target's.
  int64_t wall_origin;  // The wall clock's reading at 0 ms.
  live_line *lines;     // The timed ones.
  live_client *clients; // NULL unless they race.
  run_options options;
  run_result result;
  stpe_nanos horizon; // How far the run will go at least, if its tasks do.
  forecast_mark last_forecast;

  _Atomic stpe_nanos pause_ended; // The latest `pause`.
  _Atomic int64_t changes; // Failures, and lines that may change the pace.
  atomic_bool stopped;     // shutdown-now has been called.
  atomic_int closes_going; // Each may yet call it.
  atomic_bool over;        // The summary is made: threads should end.

  // For a thread that needs a task whose submission is still to come.
  stpe_reentrant_lock submission_lock;
  stpe_condition submission;

  // Guards what follows, and the result's summary. The library never sees this
  // one, and nothing blocks while it is held.
  pthread_mutex_t mutex;
  live_name *names;
  LIST(live_task *) tasks; // In the order of their submissions.
  index_map task_with_handle;
  int generations; // The most of any task.
  bool summarised;
};

extern const target executor_target, timer_target, wheel_target,
    delay_scheduler_target;

static inline stpe_nanos longer(stpe_nanos duration, stpe_nanos other) {
  return duration > other ? duration : other;
}

// Neither is negative. It stops at the end of time.
static inline stpe_nanos later_by(stpe_nanos time, stpe_nanos duration) {
  return time + stpe_shorter(duration, STPE_FOREVER - time);
}

// A timed line that falls due during a pause runs when that ends.
static inline stpe_nanos earliest_time(const live_line *line) {
  return longer(line->time, line->run->pause_ended);
}

static inline stpe_nanos time_left(stpe_deadline end) {
  if (!end.timed)
    return STPE_FOREVER;
  return stpe_has_passed(end) ? 0 : stpe_time_until(end.time);
}

// The function of each verb.
// NOLINTBEGIN(readability-redundant-declaration): three verbs share one.
#define VERB(id, word, function, ...) void function(live_line *line);
#include "scenario/verbs.def"
// NOLINTEND(readability-redundant-declaration)

// lines.c
void perform_line(live_line *line);
// A later answer replaces an earlier one. It takes the answer's tasks.
void set_answer(live_line *line, answer_value given);
// Narrates the line itself. The arguments after `line` are SAY's.
#define ANNOUNCE(line, ...)                                                    \
  announce(line, (const char *const[]){__VA_ARGS__, NULL})
void announce(const live_line *line, const char *const *key_and_pairs);
// Until recorder_end_action, the calling thread appears as the client main.
void act_as_main(const scenario_run *run);

// verbs.c. The one task that the line names. If there is none with a future,
// it answers for the line and returns NULL.
live_task *task_with_future(live_line *line);
// For a line that may walk the whole queue.
void charge_for_queue(scenario_run *run);

// tasks.c
// NULL if the run has made too many.
live_task *new_task(const live_line *submission, int member);
void note_submitted(live_task *task);
void announce_submissions(scenario_run *run);
// Waits for a name's first task. Returns false if it was interrupted.
bool await_submission(scenario_run *run, int name);
// The task that a name means to `asker`, which may be NULL; NULL if there is
// none yet. Its submission has returned.
live_task *task_named(scenario_run *run, int name, live_task *asker);
// Tells of a delay that is about to be clamped.
void note_odd_delay(const live_task *task);

// task_body.c. On an error there is no task to release.
stpe_status make_body(live_task *task, stpe_task *body);
// The task's thread has just been interrupted. Returns whether its run goes on.
bool ignores_interrupt(const live_task *task);
// Returns false if an interrupt ends the run.
bool sleep_in_task(const live_task *task, stpe_nanos duration);
// Around a wait with no timeout. `awaited` is NULL unless it is for a task.
// `otherwise` names what it waits for, if that is no task yet.
void begin_unlimited_wait(live_task *task, const live_task *awaited,
                          const char *otherwise);
void end_unlimited_wait(live_task *task);

// executor_target.c
// These two serve any target whose handles are futures.
bool cancel_future(live_task *task, bool interrupt);
task_state state_of_future(const live_task *task);

// waits.c. Interrupts and joins a waiter or a client, which may be NULL.
void stop_thread(stpe_thread *thread);

// clients.c. The first returns whether the last line was `end`. If not, the
// clients are still at work.
bool race_lines(scenario_run *run);
void join_clients(scenario_run *run);

// ending.c
stpe_nanos first_horizon(const scenario *script);
void run_on_without_end(scenario_run *run);
// Whether one of the task's `in` lines has yet to be performed for the first
// time, or for one of its run=. Hold the run's mutex.
bool has_new_lines_ahead(const live_task *task);

// forecast.c. Ends a simulated run that is bound to use up its budget, or its
// tasks.
void check_forecast(scenario_run *run);
// Likewise, before a wait with no line until `until`, in which no task need
// run.
void check_polling(scenario_run *run, stpe_nanos until);

// collect.c. Completes the result's summary.
void collect_summary(scenario_run *run);

#endif
