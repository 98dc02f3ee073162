// What the files that keep a history share.
#ifndef TRACE_HAPPENING_H
#define TRACE_HAPPENING_H

#include "explain/history.h"

// An event, and the facts that it names.
typedef struct {
  history *past;
  const event *what;
  pool_history *pool;
  thread_history *thread;
  task_history *task;
} happening;

void follow_thread(happening at, event_texts texts);
// Call it whenever a pool's workers, or its busy ones, have changed.
void note_idleness(pool_history *pool, int64_t time);
// The caller frees it.
char *printable_copy(const char *name);

#endif
