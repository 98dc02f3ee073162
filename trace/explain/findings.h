// What went wrong in a run, worked out from its events alone. A finding is
// typed, and gets its words last, from explain/wording.h. Pools, threads and
// tasks have their numbers in the events, so 0 is none.
#ifndef TRACE_FINDINGS_H
#define TRACE_FINDINGS_H

#include "events/event.h"
#include "support/memory.h"

typedef enum {
#define FINDING(name, ...) FOUND_##name,
#define ADVICE(...)
#include "explain/findings.def"
  FINDING_KIND_COUNT
} finding_kind;

typedef enum {
#define FINDING(...)
#define ADVICE(name, ...) ADVISE_##name,
#include "explain/findings.def"
  ADVICE_KIND_COUNT
} advice_kind;

// A time, and the step that shows it.
typedef struct {
  int64_t time, step;
} moment;

#define MILLISECOND INT64_C(1000000)

enum { NO_STEP = -1 };
// A finding names this many, and counts the rest.
enum { NAMED_WORKERS = 8, NAMED_HOLDERS = 3, NAMED_TASKS = 6 };

typedef struct {
  int task;
  int64_t span;
} holder;

// What one worker was doing.
typedef struct {
  int thread;
  holder holders[NAMED_HOLDERS]; // The longest first.
  int64_t other_runs;
  // The first holder waited in get for this task. In a deadlock, that one is
  // running on `awaited_thread`, or else queued in `awaited_pool`.
  int awaited, awaited_thread, awaited_pool;
} busy_worker;

// The worst case of its kind and cause. What a kind does not use is 0.
typedef struct {
  finding_kind kind;
  advice_kind advice;
  int pool, task, thread;
  moment at;
  int64_t since, until;
  int64_t span; // Of two cases, the one with the longer span is worse.
  int64_t period, took;
  int64_t number, total;
  const char *exception; // Or NULL.
  int refused_task;      // The failed run had just submitted it.
  bool is_unread;
  int blocked_thread; // It still waits in get for `task`.
  int core, maximum;  // Only if a maximum was set, above the core size.
  busy_worker workers[NAMED_WORKERS];
  int64_t worker_count;

  // All the cases that are folded into this one.
  int cause; // A task. Those of one family count as the same cause.
  int64_t cases;
  int tasks[NAMED_TASKS]; // One of each family.
  bool has_more_tasks;
} finding;

typedef LIST(char *) name_list; // By number. NULL for one with no name.

typedef struct explanation {
  LIST(finding) findings; // The worst first.
  name_list pool_names, thread_names, task_names, exceptions;
  int only_pool;       // Or 0.
  int64_t tasks, runs; // Of the pools that were examined.
  bool real_time;
  bool has_gaps;  // Events were dropped, or the file has no end.
  bool is_broken; // An invariant is, so nothing else is to be trusted.
} explanation;

typedef struct explainer explainer;

// Examines one pool, or with 0 all of them.
explainer *explainer_new(int only_pool);
// `step` is the index of the next step to be made, or NO_STEP.
void explainer_take(explainer *self, const event *happened, event_texts texts,
                    int64_t step);
// Frees the explainer. The caller frees the explanation.
explanation *explainer_finish(explainer *self);
void explanation_free(explanation *found);

#endif
