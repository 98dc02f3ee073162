#include "support/queue_workers.h"

#include <stdio.h>

#include "support/demo_main.h"

// An interrupt may be left over from a cancelled task, so it is not the order
// to stop. It only makes the worker look at the flag that is.
static void work(void *argument) {
  queue_workers *self = argument;
  while (!self->stopping) {
    stpe_delayed *task;
    if (stpe_queue_take(&self->queue, &task) == STPE_OK)
      self->run(task);
  }
}

void queue_workers_start(queue_workers *self, int size,
                         void (*run)(stpe_delayed *task)) {
  demo_check(size <= MAX_QUEUE_WORKERS ? STPE_OK : STPE_ILLEGAL_ARGUMENT);
  *self = (queue_workers){.run = run, .size = size};
  demo_check(stpe_queue_init(&self->queue));
  for (int i = 0; i < size; i++) {
    char name[32];
    snprintf(name, sizeof name, "worker-%d", i + 1);
    self->workers[i] = demo_start_thread(name, work, self);
  }
}

void queue_workers_stop(queue_workers *self) {
  self->stopping = true;
  for (int i = 0; i < self->size; i++)
    stpe_interrupt(self->workers[i]);
  for (int i = 0; i < self->size; i++)
    demo_join_thread(self->workers[i]);
}
