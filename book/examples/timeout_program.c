// Two calls, each with a second to answer. One of them would take an hour.
#include <stdio.h>

#include "stpe_delay_scheduler.h"

static stpe_outcome call(void *takes) {
  bool was_cut_short = stpe_sleep(*(stpe_nanos *)takes) != STPE_OK;
  return was_cut_short ? stpe_failure(1) : stpe_success(NULL);
}

int main(void) {
  stpe_delay_scheduler_options options = {0};
  stpe_delay_scheduler *scheduler;
  if (stpe_executor_new(2, &options.executor) != STPE_OK ||
      stpe_delay_scheduler_new(&options, &scheduler) != STPE_OK)
    return 1;

  stpe_nanos takes[] = {0, stpe_hours(1)};
  for (int i = 0; i < 2; i++) {
    stpe_task task = {.run = call, .context = &takes[i]};
    stpe_future *future;
    stpe_status status = stpe_delay_submit_with_timeout(
        scheduler, task, stpe_seconds(1), &future);
    if (status == STPE_OK)
      status = stpe_future_get(future, NULL);
    printf("call %d: %s\n", i + 1, stpe_status_name(status));
    stpe_future_release(future);
  }

  stpe_delay_scheduler_destroy(scheduler);
  stpe_executor_destroy(options.executor);
  return 0;
}
