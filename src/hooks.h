// Trace hooks: how the library tells an onlooker what it is doing.
//
// A hook changes nothing, so skip them all on a first reading. With nobody
// listening each costs one branch, and -DSTPE_NO_TRACE compiles them out.
#ifndef STPE_HOOKS_H
#define STPE_HOOKS_H

#include "volatile.h"

// Beside each kind: the fields that it fills in after `source`. Each also has a
// row in trace/events/kinds.def.
typedef enum {
  // The source is a heap.
  HOOK_HEAP_INIT,
  HOOK_GROW,      // to: the new capacity
  HOOK_INSERT,    // task, to
  HOOK_SIFT_UP,   // task, from, to
  HOOK_SIFT_DOWN, // task, from, to
  HOOK_END_UP,    // task, to
  HOOK_END_DOWN,  // task, to
  HOOK_TAKE_HEAD, // task
  HOOK_REMOVE,    // task, from
  HOOK_FILL_HOLE, // task, from, to
  HOOK_HEAP_DESTROY,

  // A thread, a lock or a condition.
  HOOK_INTERRUPT, // thread
  HOOK_SLEEP,     // deadline
  HOOK_SLEEP_END, // value: a status
  HOOK_UNLOCK,    // Comes while the lock is still held.
  HOOK_AWAIT,     // deadline
  HOOK_SIGNAL,    // thread: NULL if none was waiting
  HOOK_WAKE,      // value: a stpe_wake_cause

  // A queue. The last six give the reason for the wait or signal that follows.
  HOOK_QUEUE_INIT,
  HOOK_POLL,
  HOOK_LEAD,     // task
  HOOK_RESIGN,   //
  HOOK_NEW_HEAD, // task
  HOOK_HAND_OVER,
  HOOK_NOTHING_QUEUED,
  HOOK_FOLLOW,
  HOOK_WATCH,
  HOOK_IDLE,

  // A FutureTask or a Delayed: two names that NEW_TASK gives to one task.
  HOOK_NEW_TASK,        // task, name, deadline, value: the period
  HOOK_DECORATE,        // task: the wrapper
  HOOK_STATE,           // value: the new state
  HOOK_TOO_LATE,        // value: the state that it could not move to
  HOOK_RUN,             //
  HOOK_RUN_END,         // value: the failure
  HOOK_SKIP,            //
  HOOK_RETIRE,          //
  HOOK_AWAIT_CANCELLER, //
  HOOK_GET_WAIT,        // deadline
  HOOK_GET_END,         // value: a status
  HOOK_READ,            // value: whether the outcome is a failure
  HOOK_NEXT_RUN,        // deadline
  HOOK_CANNOT_RUN,      //
  HOOK_DROP,            // The cancel that follows is the library's own.
  HOOK_REJECT,          //

  // A pool.
  HOOK_POOL_INIT,
  HOOK_SIZES,            //
  HOOK_RUN_STATE,        // value: ctl
  HOOK_ADD_WORKER,       // name, value: whether it counts as a core worker
  HOOK_WORKER_FAILED,    //
  HOOK_WORKER_BEGIN,     //
  HOOK_NO_MORE_WORK,     //
  HOOK_NOT_NEEDED,       //
  HOOK_INTERRUPT_WORKER, //
  HOOK_AWAIT_END,        // value: awaitTermination's status
  HOOK_WORKER_EXIT,      //

  // A timer or a wheel. Their threads, runs and waits use the hooks above, and
  // so do a timer's sifts, with slots that count from 1.
  HOOK_TIMER_INIT, // name: the thread's
  HOOK_WHEEL_INIT, // name: the thread's
  HOOK_LOOP_END,   // value: the failure that ended it
  HOOK_CLEAR,      // value: how many tasks. The source is the queue or dial.
  HOOK_FREE,       //

  // A task of theirs.
  HOOK_NAME_TASK, // name, value: the period, if it is known yet
  HOOK_SCHED,     //
  HOOK_CANCEL,    // value: whether it worked

  // A timer's queue. A wheel's dial has RESCHEDULE too.
  HOOK_FIRE,       // task
  HOOK_RESCHEDULE, // task
  HOOK_HEAPIFY,    // task, to

  // A wheel's dial.
  HOOK_LINK,   // task
  HOOK_UNLINK, // task
  HOOK_TICK,   // to: the slot
  HOOK_PASS,   // task
  HOOK_EXPIRE, // task

  // A delay scheduler. Its heap, its futures and its thread's beginning and end
  // use the hooks above.
  HOOK_DELAY_INIT,   // name: the thread's
  HOOK_DELAY_STATE,  // value: the bits that were added
  HOOK_TIMED_TASK,   // task, name
  HOOK_WILL_POST,    // task. It may be gone by the time of the next hook.
  HOOK_POST,         //
  HOOK_WITHDRAW,     // task
  HOOK_ACTIVATE,     // value: whether the caller is to unpark the thread
  HOOK_END_NAP,      //
  HOOK_TAKE_PENDING, // task: the top of the list
  HOOK_PROCESS,      // task
  HOOK_DEACTIVATE,   //
  HOOK_PARK,         // deadline, value: whether it is a nap
  HOOK_RESUME,       //
  HOOK_SHED,         // task, from. The source is the heap.
  HOOK_HAND_OFF,     // The source is the task.

  HOOK_COUNT
} stpe_hook;

// Its pointers are good only until the listener returns.
typedef struct {
  stpe_hook kind;
  const char *file, *function;
  int line;
  bool is_at_statement; // A tool has moved it from its TRACE to what acts.

  const void *source;
  const void *task;
  const stpe_thread *thread;
  const char *name;
  int from, to;
  int64_t value;
  stpe_deadline deadline;
} stpe_event;

// Runs on the thread that caused the event, under whatever locks that holds.
typedef void stpe_listener(const stpe_event *event);

extern _Atomic(stpe_listener *) stpe_trace_listener;

// NULL switches the hooks off.
static inline void stpe_set_listener(stpe_listener *listener) {
  stpe_trace_listener = listener;
}

#ifdef STPE_NO_TRACE
#define STPE_LISTENER() ((stpe_listener *)0)
#else
#define STPE_LISTENER() relaxed_read(&stpe_trace_listener)
#endif

// TRACE(KIND, source, .field = value, ...)
#define TRACE(hook, ...)                                                       \
  do {                                                                         \
    stpe_listener *listener_ = STPE_LISTENER();                                \
    if (listener_)                                                             \
      listener_(&(stpe_event){.kind = HOOK_##hook,                             \
                              .file = __FILE__,                                \
                              .function = __func__,                            \
                              .line = __LINE__,                                \
                              .source = __VA_ARGS__});                         \
  } while (0)

#endif
