// Our timing wheel as a contender, with ticks of 1 ms.
#include <stdlib.h>

#include "contender.h"
#include "stpe_wheel.h"

static stpe_wheel *wheel;
static stpe_timeout **timeouts;
static int timeout_count;

void timers_open(int workers, int count) {
  (void)workers;
  stpe_wheel_options options = {.tick = stpe_millis(1), .slots = 4096};
  require(stpe_wheel_new(&options, &wheel));
  timeouts = zeroed(count, sizeof(stpe_timeout *));
  timeout_count = count;
}

void timers_set(int timer, stpe_task task, stpe_nanos delay) {
  require(stpe_wheel_schedule(wheel, task, delay, &timeouts[timer]));
}

void timers_cancel(int timer) {
  stpe_timeout_cancel(timeouts[timer]);
  stpe_timeout_release(timeouts[timer]);
  timeouts[timer] = NULL;
}

void timers_catch_up(void) {}

void timers_wait(stpe_nanos duration) {
  stpe_sleep(duration);
}

void timers_close(void) {
  stpe_wheel_destroy(wheel);
  for (int i = 0; i < timeout_count; i++)
    stpe_timeout_release(timeouts[i]);
  free(timeouts);
}

const work own_work[] = {{0}};
