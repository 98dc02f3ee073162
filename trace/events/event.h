// An event is a value: when, who, what, and a few numbers. It holds no pointer,
// so it means the same in a file as in the run that it came from. The manual's
// page on the command says which fields each kind has.
#ifndef TRACE_EVENT_H
#define TRACE_EVENT_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
#define EVENT(name, ...) EVENT_##name,
#define HOOK(name, ...) EVENT_##name,
#define PROBE(...)
#include "events/kinds.def"
  EVENT_KIND_COUNT
} event_kind;

// A queue is a heap with a leader, and no workers that belong to it.
typedef enum {
  POOL_EXECUTOR,
  POOL_QUEUE,
  POOL_HEAP,
  POOL_TIMER,
  POOL_WHEEL,
  POOL_DELAY_SCHEDULER
} pool_type;

typedef enum {
  FUTURE_NEW,
  FUTURE_COMPLETING,
  FUTURE_NORMAL,
  FUTURE_EXCEPTIONAL,
  FUTURE_CANCELLED,
  FUTURE_INTERRUPTING,
  FUTURE_INTERRUPTED,
} future_state;

typedef enum {
  RUN_STATE_RUNNING,
  RUN_STATE_SHUTDOWN,
  RUN_STATE_STOP,
  RUN_STATE_TIDYING,
  RUN_STATE_TERMINATED
} pool_run_state;

typedef enum {
  CAUSE_UNKNOWN,
  // Of the end of a wait.
  CAUSE_SIGNAL,
  CAUSE_TIMEOUT,
  CAUSE_INTERRUPT,
  CAUSE_SPURIOUS,
  CAUSE_DONE,
  // Of a signal.
  CAUSE_NEW_HEAD,
  CAUSE_HAND_OVER,
  // Of a resignation: the flag was set, so the wait never began.
  CAUSE_EARLY_INTERRUPT,
  // Of an interrupt: the pool has changed, and wants its workers to notice.
  CAUSE_POOL,
  // Of dropped events: the trace had as many steps as it was allowed.
  CAUSE_FULL,
  // Of a post: the task is to run on the scheduler's own thread.
  CAUSE_SHORT,
  // Of a delay scheduler's wait: it is busy, and lets its list grow.
  CAUSE_NAP,
} event_cause;

// What a note tells of: a scenario's line, a handler of failures, a choice of
// the simulator's, a broken invariant, or the recording itself.
typedef enum {
  TOPIC_LINE,
  TOPIC_HANDLER,
  TOPIC_SWITCH,
  TOPIC_FAULT,
  TOPIC_RECORDING
} note_topic;

// A field that a kind does not use is 0.
typedef struct {
  event_kind kind;
  int64_t time; // In nanoseconds since the recording began, as all times are.

  // Each counts from 1, in the order of the events that introduce them.
  int64_t pool, thread, task, other_thread, other_task, place;

  int64_t locked;   // The thread holds the pool's queue's lock.
  int64_t from, to; // Slots, from 0.
  int64_t size, capacity, count, tick;
  int64_t due, period; // A negative period is a fixed delay.
  int64_t order; // Of two tasks that are due together, the lower is first.
  int64_t cancelled, failure, core, daemon;
  int64_t timed, until; // A wait's deadline, if it has one.
  int64_t line;
  int64_t type, state, run_state, cause, topic; // The enums above.
} event;

// The time-out on a task is a task too, and has its name with this added.
#define ALARM_SUFFIX ":timeout"

// Names travel beside an event, in a list that ends with NULL. It is good until
// the sink returns.
typedef const char *const *event_texts;
typedef void event_sink(const event *happened, event_texts texts,
                        void *context);

#define TEXTS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define NO_TEXTS ((const char *const[]){NULL})
enum { MOST_TEXTS = 32 };

// The text at `index`, or NULL if there are not so many.
static inline const char *text_at(event_texts texts, int index) {
  while (index-- > 0 && *texts)
    texts++;
  return *texts;
}

// The difference wraps, as nanoTime's does.
static inline int64_t nanos_from(int64_t earlier, int64_t later) {
  return (int64_t)((uint64_t)later - (uint64_t)earlier);
}

#endif
