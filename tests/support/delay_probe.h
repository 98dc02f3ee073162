// A delay scheduler to give probes to.
#ifndef TESTS_DELAY_PROBE_H
#define TESTS_DELAY_PROBE_H

#include "stpe_delay_scheduler.h"
#include "support/probe.h"

// With no workers it has no executor, and every task is short.
extern stpe_delay_scheduler *the_scheduler;
void open_scheduler(int workers);
void close_scheduler(void);

enum { ONCE, SHORT, TIMED, FIXED_RATE, FIXED_DELAY, KINDS };

stpe_status submit_delayed(int kind, stpe_delay_scheduler *on, stpe_task task,
                           int64_t millis, stpe_future **future);
// These assert that the scheduler accepts the task. The first gives the caller
// the handle, and the second lends it.
stpe_future *own_delayed(int kind, int64_t millis, probe *body);
stpe_future *add_delayed(int kind, int64_t millis, probe *body);

#endif
