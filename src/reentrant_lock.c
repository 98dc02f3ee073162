#include "reentrant_lock.h"

#include "hooks.h"

void stpe_lock_init(stpe_reentrant_lock *lock) {
  stpe_host->mutex_init(&lock->mutex);
  atomic_init(&lock->owner, NULL);
  lock->holds = 0;
}

void stpe_lock_destroy(stpe_reentrant_lock *lock) {
  stpe_host->mutex_destroy(&lock->mutex);
}

void stpe_relock(stpe_reentrant_lock *lock, int holds) {
  stpe_host->mutex_lock(&lock->mutex);
  relaxed_write(&lock->owner, stpe_current_thread());
  lock->holds = holds;
}

int stpe_unlock_fully(stpe_reentrant_lock *lock) {
  TRACE(UNLOCK, lock);
  int holds = lock->holds;
  relaxed_write(&lock->owner, NULL);
  stpe_host->mutex_unlock(&lock->mutex);
  return holds;
}

// Java: ReentrantLock.lock
void stpe_lock(stpe_reentrant_lock *lock) {
  if (stpe_is_held_by_current_thread(lock))
    lock->holds++;
  else
    stpe_relock(lock, 1);
}

// Java: ReentrantLock.lockInterruptibly. An interrupt that comes during the
// short wait for the mutex stays set, and ends the caller's next wait.
stpe_status stpe_lock_interruptibly(stpe_reentrant_lock *lock) {
  if (stpe_interrupted())
    return STPE_INTERRUPTED;
  stpe_lock(lock);
  return STPE_OK;
}

// Java: ReentrantLock.unlock
void stpe_unlock(stpe_reentrant_lock *lock) {
  if (lock->holds > 1)
    lock->holds--;
  else
    stpe_unlock_fully(lock);
}
