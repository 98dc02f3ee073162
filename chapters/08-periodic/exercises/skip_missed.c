#include "built.h"
#include "nano_time.h"
#include <stdlib.h>

typedef struct {
  stpe_task task;
  stpe_nanos period;
  // Runs never overlap, so these need no lock.
  stpe_nanos next_planned, last_ended;
} skipper;

static stpe_outcome run_or_skip(void *context) {
  skipper *self = context;
  stpe_nanos planned = self->next_planned;
  self->next_planned = stpe_time_plus(planned, self->period);
  if (stpe_time_minus(planned, self->last_ended) < 0)
    return stpe_success(NULL);
  stpe_outcome outcome = self->task.run(self->task.context);
  self->last_ended = stpe_nano_time();
  return outcome;
}

static void release_skipper(void *context) {
  skipper *self = context;
  if (self->task.release)
    self->task.release(self->task.context);
  free(self);
}

stpe_status schedule_skipping(stpe_executor *executor, stpe_task task,
                              stpe_nanos period, stpe_future **future) {
  skipper *self = malloc(sizeof *self);
  if (!self) {
    if (task.release)
      task.release(task.context);
    if (future)
      *future = NULL;
    return STPE_NO_MEMORY;
  }
  stpe_nanos now = stpe_nano_time();
  *self = (skipper){task, period, now, now};
  stpe_task wrapper = {run_or_skip, self, release_skipper, task.name};
  return stpe_schedule_at_fixed_rate(executor, wrapper, 0, period, future);
}
