// Inside the judge: what it knows of the run so far.
#ifndef TRACE_CHECKER_H
#define TRACE_CHECKER_H

#include "delay_scheduler.h"
#include "judge/judge.h"
#include "record/recorder.h"
#include "scheduled_executor.h"
#include "support/index_map.h"
#include "timer.h"
#include "timing_wheel.h"

// Time since the run began. It is unsigned so that a deadline which Java's long
// cannot hold is still simply later than the rest.
typedef uint64_t instant;

typedef struct {
  const char *name;
  const action *line; // The one that submitted it. NULL until then.
  int64_t after;
  const stpe_future *future;   // The executor's, once it is known.
  const stpe_timeout *timeout; // Or the wheel's.
  instant submit_began, submit_ended, last_run_ended;
  int64_t runs;
  const stpe_thread *runner; // NULL between runs.
  int awaited;               // The task that this run is blocked on, or NONE.
  bool entered;              // The queue has held it, or should have.
  bool in_heap;              // At the last rest.
  bool handed_back, released, accepted;
  bool may_be_interrupted, must_be_interrupted, was_interrupted;
} task_facts;

typedef struct {
  int submitting, running; // Tasks, or NONE.
} thread_facts;

typedef struct {
  const scenario *script; // NULL while there is no judge.
  stpe_nanos origin;
  verdict verdict;
  const stpe_pool *pool;   // NULL but for an executor, and after the last look.
  const stpe_timer *timer; // Likewise, for a timer.
  const stpe_wheel *wheel; // And for a wheel.
  const stpe_delay_scheduler *delay_scheduler;
  bool checks_spinning;

  LIST(task_facts) tasks;
  LIST(thread_facts) threads; // By id.
  index_map task_with_future;
  LIST(const stpe_delayed *) posted; // On a pending list, at the last rest.
  int hand_backs_expected;
  int heap_size; // At the last unlock.

  // A look at a large heap is saved up for, so that a run stays linear.
  int64_t unlock_credit, rest_credit;
  int64_t ticks;
  int64_t idle_ticks; // Since anything last got done.
  stpe_nanos idle_at;
} checker_state;

extern checker_state checker;

// judge.c
// Marks `place` in the last frame and ends the run. The rest is SAY's.
#define REPORT_VIOLATION(broken, place, ...)                                   \
  report_violation(broken, place, (const char *const[]){__VA_ARGS__, NULL})
void report_violation(invariant broken, fault_place place,
                      const char *const *key_and_pairs);
thread_facts *facts_of_thread(const stpe_thread *thread);
fault_place place_of(int task, const stpe_thread *thread);
const char *name_of(int task);
void note_progress(void);

// due_times.c
instant due_time_of(const stpe_delayed *task);
short_text instant_text(instant time);
// The bounds on when the task's next run may be due, from its line alone.
instant earliest_due(int task);
instant latest_due(int task);

// heap_rules.c
int task_in(const stpe_delayed *delayed);
void identify_newcomer(int task);
// Of the executor or the delay scheduler.
stpe_heap watched_heap(void);
void check_heap(void);
void check_timer_heap(void);

// rest_rules.c. No thread can run, and none will before `until`.
void check_rest(stpe_nanos until);
void look_for_own_deadlock(void);
// These serve a delay scheduler too.
bool is_pending(int task);
void find_queued_tasks(void);
void check_not_put_off(int task);
void check_running_task(int task, bool stopped);
// Whether a time has come, or will have before any thread runs again.
bool comes_during_rest(instant time, stpe_nanos until);

// wheel_rules.c. Likewise.
void check_wheel_rest(stpe_nanos until);

// delay_rules.c. Likewise.
void check_delay_rest(stpe_nanos until);
// The name of a task, or of the time-out on one.
const char *name_of_delayed(const stpe_delayed *delayed);

static inline const action *line_of(int task) {
  return checker.tasks.items[task].line;
}

#endif
