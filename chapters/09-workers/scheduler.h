// The best scheduler so far: futures on a pool that looks after its threads.
// The tasks still know nothing of the pool's state. There is one at a time.
#ifndef CHAPTERS_WORKERS_SCHEDULER_H
#define CHAPTERS_WORKERS_SCHEDULER_H

#include "scheduled_future_task.h"
#include "thread_pool.h"

extern stpe_pool pool;
extern stpe_pool_methods methods;

void start_pool(int core_pool_size);
// Cancels what is queued, and waits for the workers to end.
void stop_pool(void);

// The caller holds a reference to the future, and must release it.
stpe_future *schedule(stpe_task body, stpe_nanos delay, stpe_nanos period);

#endif
