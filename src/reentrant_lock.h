// A lock that knows its owner, and that its owner may take again.
#ifndef STPE_REENTRANT_LOCK_H
#define STPE_REENTRANT_LOCK_H

#include "volatile.h"

// Java: ReentrantLock
typedef struct {
  stpe_mutex mutex;
  // Other threads read this only to see that it is not them.
  _Atomic(stpe_thread *) owner;
  int holds;
} stpe_reentrant_lock;

void stpe_lock_init(stpe_reentrant_lock *lock);
void stpe_lock_destroy(stpe_reentrant_lock *lock);

void stpe_lock(stpe_reentrant_lock *lock);
// Does not take the lock if the thread arrives interrupted.
stpe_status stpe_lock_interruptibly(stpe_reentrant_lock *lock);
void stpe_unlock(stpe_reentrant_lock *lock);

// Java: ReentrantLock.isHeldByCurrentThread
static inline bool
stpe_is_held_by_current_thread(const stpe_reentrant_lock *lock) {
  return relaxed_read(&lock->owner) == stpe_current_thread();
}

// For a wait: lets go however deep the holds are, and returns how deep.
int stpe_unlock_fully(stpe_reentrant_lock *lock);
void stpe_relock(stpe_reentrant_lock *lock, int holds);

#endif
