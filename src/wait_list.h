// Sleeping threads, in order of arrival. Each node lives on its thread's stack,
// so waiting allocates nothing. The list's user provides the locking.
#ifndef STPE_WAIT_LIST_H
#define STPE_WAIT_LIST_H

#include "volatile.h"

typedef enum {
  STPE_STILL_WAITING,
  STPE_WOKEN_BY_SIGNAL,
  STPE_WOKEN_BY_TIMEOUT,
  STPE_WOKEN_BY_INTERRUPT,
  STPE_WOKEN_SPURIOUSLY,
} stpe_wake_cause;

typedef struct stpe_waiter {
  stpe_thread *thread;
  atomic_int cause; // A stpe_wake_cause. It changes once.
  struct stpe_waiter *previous, *next;
} stpe_waiter;

// One word, to keep a future small: the first waiter's `previous` is the last.
typedef struct {
  stpe_waiter *first;
} stpe_wait_list;

void stpe_wait_list_append(stpe_wait_list *list, stpe_waiter *waiter);
void stpe_wait_list_unlink(stpe_wait_list *list, stpe_waiter *waiter);
// Only this needs no lock.
bool stpe_has_waiters(const stpe_wait_list *list);

#endif
