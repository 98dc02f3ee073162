#include "condition.h"

#include "hooks.h"

void stpe_condition_init(stpe_condition *condition, stpe_reentrant_lock *lock) {
  *condition = (stpe_condition){.lock = lock};
}

// A signal, a timeout and an interrupt may all come at once, and one wins. So
// a signal is never spent on a thread that was leaving anyway.
static bool end_wait(stpe_waiter *waiter, stpe_wake_cause cause) {
  return compare_and_set(&waiter->cause, STPE_STILL_WAITING, (int)cause);
}

// Holds no lock. A signal that lands between the check and the park is not
// lost: its unpark leaves a permit, and the park returns at once.
static void park_until_woken(stpe_waiter *waiter, stpe_deadline deadline) {
  while (volatile_read(&waiter->cause) == STPE_STILL_WAITING) {
    if (stpe_is_interrupted(waiter->thread))
      end_wait(waiter, STPE_WOKEN_BY_INTERRUPT);
    else if (stpe_has_passed(deadline))
      end_wait(waiter, STPE_WOKEN_BY_TIMEOUT);
    else if (!stpe_host->park(deadline))
      end_wait(waiter, STPE_WOKEN_SPURIOUSLY);
  }
}

// Java: ConditionObject.awaitNanos. The thread joins the list before it lets go
// of the lock, so whoever takes the lock next is sure to find it there.
stpe_status stpe_await_until(stpe_condition *condition,
                             stpe_deadline deadline) {
  if (stpe_interrupted())
    return STPE_INTERRUPTED;
  stpe_waiter waiter = {.thread = stpe_current_thread()};
  stpe_wait_list_append(&condition->waiters, &waiter);
  TRACE(AWAIT, condition, .deadline = deadline);

  int holds = stpe_unlock_fully(condition->lock);
  park_until_woken(&waiter, deadline);
  stpe_relock(condition->lock, holds);

  if (waiter.cause != STPE_WOKEN_BY_SIGNAL)
    stpe_wait_list_unlink(&condition->waiters, &waiter);
  TRACE(WAKE, condition, .value = waiter.cause);
  if (waiter.cause == STPE_WOKEN_BY_INTERRUPT && stpe_interrupted())
    return STPE_INTERRUPTED;
  return STPE_OK;
}

// Java: ConditionObject.await()
stpe_status stpe_await(stpe_condition *condition) {
  return stpe_await_until(condition, STPE_NO_DEADLINE);
}

// Java: ConditionObject.doSignal. The waiter's node and thread stay alive until
// it has the lock back, and we are holding that.
static bool do_signal(stpe_condition *condition) {
  stpe_waiter *waiter = condition->waiters.first;
  while (waiter && !end_wait(waiter, STPE_WOKEN_BY_SIGNAL))
    waiter = waiter->next;
  if (!waiter)
    return false;
  stpe_host->unpark_on_unlock(&condition->lock->mutex, waiter->thread);
  stpe_wait_list_unlink(&condition->waiters, waiter);
  TRACE(SIGNAL, condition, .thread = waiter->thread);
  return true;
}

// Java: ConditionObject.signal. With nobody waiting, it leaves no mark.
void stpe_signal(stpe_condition *condition) {
  if (!do_signal(condition))
    TRACE(SIGNAL, condition, .thread = NULL);
}

// Java: ConditionObject.signalAll
void stpe_signal_all(stpe_condition *condition) {
  while (do_signal(condition))
    continue;
}
