#include "support/delay_probe.h"

stpe_delay_scheduler *the_scheduler;

void open_scheduler(int workers) {
  if (workers > 0)
    open_executor(workers);
  stpe_delay_scheduler_options options = {.executor = the_executor};
  assert_ok(stpe_delay_scheduler_new(&options, &the_scheduler));
}

void close_scheduler(void) {
  assert_ok(stpe_delay_scheduler_destroy(the_scheduler));
}

stpe_status submit_delayed(int kind, stpe_delay_scheduler *on, stpe_task task,
                           int64_t millis, stpe_future **future) {
  stpe_nanos time = stpe_millis(millis);
  if (kind == ONCE)
    return stpe_delay_schedule(on, task, time, future);
  if (kind == SHORT)
    return stpe_delay_schedule_short(on, task, time, future);
  if (kind == TIMED)
    return stpe_delay_submit_with_timeout(on, task, time, future);
  if (kind == FIXED_RATE)
    return stpe_delay_schedule_at_fixed_rate(on, task, time, time, future);
  return stpe_delay_schedule_with_fixed_delay(on, task, time, time, future);
}

stpe_future *own_delayed(int kind, int64_t millis, probe *body) {
  stpe_future *future;
  assert_ok(
      submit_delayed(kind, the_scheduler, task_of(body), millis, &future));
  return future;
}

stpe_future *add_delayed(int kind, int64_t millis, probe *body) {
  return release_later(own_delayed(kind, millis, body));
}
