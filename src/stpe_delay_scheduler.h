// JDK 25's DelayScheduler: timeouts from many threads, with no lock to share.
//
// One thread owns the heap, and the others post their requests to it. A task
// that is due goes to your executor, or runs on that thread if it is short. The
// futures are those of stpe.h, and its conventions hold here too.
#ifndef STPE_DELAY_SCHEDULER_H
#define STPE_DELAY_SCHEDULER_H

#include "stpe.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct stpe_delay_scheduler stpe_delay_scheduler;

// Zeros stand for the defaults.
typedef struct {
  // Runs the tasks that are due, and must outlive the scheduler. A task that it
  // refuses or drops is cancelled. With NULL, every task counts as short.
  stpe_executor *executor;
  stpe_thread_options thread; // With no name, it is called delayScheduler.
} stpe_delay_scheduler_options;

// Starts the thread, and reports STPE_NO_MEMORY if it cannot.
stpe_status
stpe_delay_scheduler_new(const stpe_delay_scheduler_options *options,
                         stpe_delay_scheduler **scheduler);
// Calls stpe_delay_shutdown_now, waits for the thread to end and frees the
// scheduler. Only its own tasks and futures may still be using it, and none
// by stpe_future_run. Its own thread gets STPE_ILLEGAL_STATE.
stpe_status stpe_delay_scheduler_destroy(stpe_delay_scheduler *scheduler);

// ---- Submitting. On STPE_OK the caller owns a handle in `*future`. The task
// is queued later, by the scheduler's thread: if that has no memory for it, the
// future fails with STPE_FAILURE_NO_MEMORY.

stpe_status stpe_delay_schedule(stpe_delay_scheduler *scheduler, stpe_task task,
                                stpe_nanos delay, stpe_future **future);
// The scheduler's own thread runs it, and no other task starts meanwhile. So it
// should only cancel something, wake a thread or pass work on.
stpe_status stpe_delay_schedule_short(stpe_delay_scheduler *scheduler,
                                      stpe_task task, stpe_nanos delay,
                                      stpe_future **future);
stpe_status stpe_delay_schedule_at_fixed_rate(stpe_delay_scheduler *scheduler,
                                              stpe_task task,
                                              stpe_nanos initial_delay,
                                              stpe_nanos period,
                                              stpe_future **future);
stpe_status
stpe_delay_schedule_with_fixed_delay(stpe_delay_scheduler *scheduler,
                                     stpe_task task, stpe_nanos initial_delay,
                                     stpe_nanos delay, stpe_future **future);

// Gives the task to the executor now. If it is not done within `timeout`, it is
// cancelled and interrupted. STPE_ILLEGAL_STATE if there is no executor.
stpe_status stpe_delay_submit_with_timeout(stpe_delay_scheduler *scheduler,
                                           stpe_task task, stpe_nanos timeout,
                                           stpe_future **future);

// As stpe_future_cancel, but it answers as a ForkJoinTask does: true for a task
// that was cancelled already, too.
bool stpe_delay_cancel(stpe_future *future, bool may_interrupt_if_running);
// Cancels with no interrupt and releases the handle, at less cost than the two
// calls. Returns what stpe_future_cancel would.
bool stpe_delay_cancel_and_release(stpe_delay_scheduler *scheduler,
                                   stpe_future *future);

// The size of the heap at the end of the thread's last round.
size_t stpe_delay_get_task_count(const stpe_delay_scheduler *scheduler);

// ---- Shutting down. These return at once, and the thread does the cancelling.
// Later submissions get STPE_REJECTED. The executor is yours to shut down.

// Cancels the periodic tasks. The thread ends once the others have come due.
stpe_status stpe_delay_shutdown(stpe_delay_scheduler *scheduler);
// Makes a shutdown cancel those others too, even one that has begun.
stpe_status
stpe_delay_cancel_delayed_tasks_on_shutdown(stpe_delay_scheduler *scheduler);
// Cancels every task that has not started, and interrupts a short one that has.
stpe_status stpe_delay_shutdown_now(stpe_delay_scheduler *scheduler);
// Waits for the scheduler's thread, and not for tasks that the executor has.
stpe_status stpe_delay_await_termination(stpe_delay_scheduler *scheduler,
                                         stpe_nanos timeout);

bool stpe_delay_is_shutdown(const stpe_delay_scheduler *scheduler);
bool stpe_delay_is_terminated(const stpe_delay_scheduler *scheduler);

#ifdef __cplusplus
}
#endif

#endif
