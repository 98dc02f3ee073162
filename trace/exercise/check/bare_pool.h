// A pool with no executor round it, put straight into the state that a case
// needs. Its tasks do nothing, and its methods log their calls.
#ifndef EXERCISE_BARE_POOL_H
#define EXERCISE_BARE_POOL_H

#include "exercise/check/test.h"
#include "thread_pool.h"

enum { BARE_TASKS = 3 };

typedef struct {
  stpe_pool pool;
  stpe_pool_methods methods; // The optional ones start as NULL.
  stpe_delayed tasks[BARE_TASKS];
  int queued;
} bare_pool;

extern bare_pool bare;

// These two say what they do, as GIVEN would. The `count` workers exist only as
// a number in ctl.
void open_bare_pool(int state, int count, int core_size);
void queue_bare_task(int64_t due_millis);
// Stops any real workers, too.
void close_bare_pool(void);

// "SHUTDOWN, 2"
phrase describe_ctl(int c);
void expect_ctl(int state, int count);

// Just before each of the answer's next `times` writes to ctl, another thread
// changes it to what `change` returns.
void add_rival(int times, int (*change)(int c));

#endif
