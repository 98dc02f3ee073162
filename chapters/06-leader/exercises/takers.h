// A queue, its tasks, and threads that each take one of them.
#ifndef LEADER_TAKERS_H
#define LEADER_TAKERS_H

#include "delayed_work_queue.h"
#include "exercise/check/waiting.h"

enum { MAX_TAKERS = 3, MAX_QUEUED = 16 };

// In place of a timeout: take, and not poll_within.
#define NO_LIMIT (INT64_MIN + 1)

typedef struct {
  stpe_nanos timeout;
  stpe_thread *thread;
  bool has_returned;
  stpe_status status;
  stpe_nanos returned_at;
} taker;

extern stpe_queue *const queue;
extern stpe_delayed queued[MAX_QUEUED];
extern taker takers[MAX_TAKERS];

void open_queue(void);
// The takers that are still waiting must answer an interrupt.
void close_queue(void);

// `i` is its sequence number too, and `due` counts from the start of the case.
void offer_task(int i, stpe_nanos due);
void start_takers(int count, stpe_nanos timeout);
// What the latest taker calls.
const char *taker_call(void);

// Takes a task on the calling thread, and checks what it leaves behind.
stpe_status take_task(stpe_nanos timeout);
void expect_taken_at(int i, stpe_nanos elapsed);

#endif
