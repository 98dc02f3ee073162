// Our delay scheduler as a contender. Its due tasks go to an executor.
#include <stdlib.h>

#include "contender.h"
#include "stpe_delay_scheduler.h"

static stpe_executor *executor;
static stpe_delay_scheduler *scheduler;
static stpe_future **futures;
static int future_count;
static bool cancels_in_two_calls;

void timers_open(int workers, int count) {
  require(stpe_executor_new(workers, &executor));
  stpe_delay_scheduler_options options = {.executor = executor};
  require(stpe_delay_scheduler_new(&options, &scheduler));
  futures = zeroed(count, sizeof(stpe_future *));
  future_count = count;
  timers_catch_up(); // Starts the worker.
}

void timers_set(int timer, stpe_task task, stpe_nanos delay) {
  require(stpe_delay_schedule(scheduler, task, delay, &futures[timer]));
}

void timers_cancel(int timer) {
  if (cancels_in_two_calls) {
    stpe_future_cancel(futures[timer], false);
    stpe_future_release(futures[timer]);
  } else {
    stpe_delay_cancel_and_release(scheduler, futures[timer]);
  }
  futures[timer] = NULL;
}

static void await_a_round(void) {
  stpe_future *last;
  require(stpe_delay_schedule(scheduler, nothing, 0, &last));
  require(stpe_future_get(last, NULL));
  stpe_future_release(last);
}

// The second round takes every list after this call began.
void timers_catch_up(void) {
  await_a_round();
  await_a_round();
}

void timers_wait(stpe_nanos duration) {
  stpe_sleep(duration);
}

void timers_close(void) {
  stpe_delay_scheduler_destroy(scheduler);
  stpe_executor_destroy(executor);
  for (int i = future_count; i-- > 0;)
    stpe_future_release(futures[i]);
  free(futures);
}

static double plain_churn(int count) {
  cancels_in_two_calls = true;
  double cost = churn(count);
  cancels_in_two_calls = false;
  return cost;
}

const work own_work[] = {{"plain-churn", plain_churn}, {0}};
