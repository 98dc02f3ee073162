#include "events/format.h"

#include <limits.h>

#include "events/event_file.h"

enum {
  NEEDS_NOTHING = 0,
  NEEDS_POOL = 1 << FIELD_POOL,
  NEEDS_THREAD = 1 << FIELD_THREAD,
  NEEDS_TASK = 1 << FIELD_TASK,
  NEEDS_PLACE = 1 << FIELD_PLACE,
  NEEDS_WHEEL = NEEDS_POOL | 1 << FIELD_CAPACITY | 1 << FIELD_PERIOD,
  NEEDS_ACTOR = NEEDS_THREAD | NEEDS_POOL,
  NEEDS_DOER = NEEDS_THREAD | NEEDS_TASK,
  NEEDS_OTHER = NEEDS_THREAD | 1 << FIELD_OTHER_THREAD,
  NEEDS_ALL = NEEDS_THREAD | NEEDS_POOL | NEEDS_TASK,
};

const event_spelling event_spellings[EVENT_KIND_COUNT] = {
#define EVENT(name, word, needs, ...) {word, needs},
#define HOOK(name, word, needs, ...) {word, needs},
#define PROBE(...)
#include "events/kinds.def"
};

#define NUMBER(name, member, least, most)                                      \
  { name, offsetof(event, member), least, most, NULL }
#define WORD(name, member, ...)                                                \
  { name, offsetof(event, member), 0, 0, TEXTS(__VA_ARGS__) }

const event_field event_fields[] = {
    [FIELD_POOL] = NUMBER("pool", pool, 0, MOST_POOLS),
    [FIELD_THREAD] = NUMBER("thread", thread, 0, MOST_THREADS),
    [FIELD_TASK] = NUMBER("task", task, 0, MOST_TASKS_IN_FILE),
    [FIELD_PLACE] = NUMBER("place", place, 0, MOST_PLACES),
    [FIELD_OTHER_THREAD] =
        NUMBER("other-thread", other_thread, 0, MOST_THREADS),
    [FIELD_OTHER_TASK] =
        NUMBER("other-task", other_task, 0, MOST_TASKS_IN_FILE),
    [FIELD_CAPACITY] = NUMBER("capacity", capacity, 0, INT_MAX),
    [FIELD_PERIOD] = NUMBER("period", period, -INT64_MAX, INT64_MAX),
    NUMBER("from", from, -1, INT_MAX - 1),
    NUMBER("to", to, -1, INT_MAX - 1),
    NUMBER("size", size, 0, INT_MAX),
    NUMBER("count", count, 0, INT64_MAX),
    NUMBER("tick", tick, 0, INT64_MAX),
    NUMBER("due", due, INT64_MIN, INT64_MAX),
    NUMBER("order", order, INT64_MIN, INT64_MAX),
    NUMBER("cancelled", cancelled, 0, 1),
    NUMBER("failure", failure, INT_MIN, INT_MAX),
    NUMBER("core", core, 0, INT_MAX),
    NUMBER("daemon", daemon, 0, 1),
    NUMBER("timed", timed, 0, 1),
    NUMBER("until", until, INT64_MIN, INT64_MAX),
    NUMBER("line", line, 0, INT_MAX),
    WORD("type", type, "executor", "queue", "heap", "timer", "wheel",
         "delay-scheduler"),
    WORD("state", state, "new", "completing", "normal", "exceptional",
         "cancelled", "interrupting", "interrupted"),
    WORD("run-state", run_state, "running", "shutdown", "stop", "tidying",
         "terminated"),
    WORD("cause", cause, "unknown", "signal", "timeout", "interrupt",
         "spurious", "done", "new-head", "hand-over", "early-interrupt", "pool",
         "full", "short", "nap"),
    WORD("topic", topic, "line", "handler", "switch", "fault", "recording"),
    NUMBER("locked", locked, 0, 1),
    {0},
};
