// Workers on the real queue, for the chapters that come before the pool.
#ifndef CHAPTERS_QUEUE_WORKERS_H
#define CHAPTERS_QUEUE_WORKERS_H

#include "delayed_work_queue.h"

enum { MAX_QUEUE_WORKERS = 8 };

typedef struct {
  stpe_queue queue;
  void (*run)(stpe_delayed *task); // Is given the queue's reference.
  stpe_thread *workers[MAX_QUEUE_WORKERS];
  int size;
  atomic_bool stopping;
} queue_workers;

void queue_workers_start(queue_workers *self, int size,
                         void (*run)(stpe_delayed *task));
// Interrupts the workers and waits for them. The queue is left as it is.
void queue_workers_stop(queue_workers *self);

#endif
