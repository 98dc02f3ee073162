// Making a delay scheduler, and shutting it down. In Java these are methods of
// the ForkJoinPool around it.
#include <stdio.h>

#include "delay_scheduler.h"
#include "hooks.h"

// Comes after destroy and after the release of the last future.
static void free_scheduler(stpe_task_owner *owner) {
  stpe_delay_scheduler *scheduler = stpe_scheduler_of(owner);
  TRACE(FREE, scheduler);
  stpe_free(scheduler->heap.slots);
  stpe_lock_destroy(&scheduler->lock);
  stpe_free(scheduler);
}

// Java: ForkJoinPool.startDelayScheduler
static bool start(stpe_delay_scheduler *scheduler, stpe_thread_options thread) {
  if (!thread.name[0])
    snprintf(thread.name, sizeof thread.name, "delayScheduler");
  TRACE(DELAY_INIT, scheduler, .name = thread.name);
  scheduler->thread =
      stpe_host->start_thread(&thread, stpe_delay_scheduler_run, scheduler);
  return scheduler->thread != NULL;
}

stpe_status
stpe_delay_scheduler_new(const stpe_delay_scheduler_options *options,
                         stpe_delay_scheduler **scheduler) {
  if (scheduler)
    *scheduler = NULL;
  if (!options || !scheduler)
    return STPE_ILLEGAL_ARGUMENT;
  stpe_delay_scheduler *made = stpe_allocate(sizeof *made);
  if (!made)
    return STPE_NO_MEMORY;
  *made = (stpe_delay_scheduler){.executor = options->executor,
                                 .active = true,
                                 .early_time = stpe_nano_time()};
  stpe_delay_owner_init(&made->owner);
  made->owner.free = free_scheduler;
  stpe_lock_init(&made->lock);
  stpe_condition_init(&made->termination, &made->lock);
  if (!start(made, options->thread)) {
    stpe_owner_release(&made->owner);
    return STPE_NO_MEMORY;
  }
  *scheduler = made;
  return STPE_OK;
}

// The thread notices the new bits, and acts on them.
static stpe_status add_to_run_state(stpe_delay_scheduler *scheduler, int bits) {
  if (!scheduler)
    return STPE_ILLEGAL_ARGUMENT;
  int state = volatile_read(&scheduler->run_state);
  while (!compare_and_exchange(&scheduler->run_state, &state, state | bits))
    continue;
  TRACE(DELAY_STATE, scheduler, .value = bits);
  stpe_delay_signal(scheduler);
  stpe_delay_end_nap_within(scheduler, 0);
  return STPE_OK;
}

// Java: ForkJoinPool.shutdown
stpe_status stpe_delay_shutdown(stpe_delay_scheduler *scheduler) {
  return add_to_run_state(scheduler, DELAY_SHUTDOWN);
}

// Java: ForkJoinPool.cancelDelayedTasksOnShutdown
stpe_status
stpe_delay_cancel_delayed_tasks_on_shutdown(stpe_delay_scheduler *scheduler) {
  return add_to_run_state(scheduler, DELAY_CANCEL_DELAYED);
}

// Java: ForkJoinPool.shutdownNow
stpe_status stpe_delay_shutdown_now(stpe_delay_scheduler *scheduler) {
  stpe_status status = add_to_run_state(scheduler, DELAY_SHUTDOWN | DELAY_STOP);
  if (status == STPE_OK)
    stpe_delay_with_thread(scheduler, stpe_interrupt);
  return status;
}

stpe_status stpe_delay_scheduler_destroy(stpe_delay_scheduler *scheduler) {
  if (!scheduler)
    return STPE_ILLEGAL_ARGUMENT;
  stpe_thread *thread = scheduler->thread;
  if (thread == stpe_current_thread())
    return STPE_ILLEGAL_STATE;
  stpe_delay_shutdown_now(scheduler);
  stpe_host->monitor_enter(scheduler);
  scheduler->thread = NULL;
  stpe_host->monitor_exit(scheduler);
  stpe_host->join_thread(thread);
  stpe_owner_release(&scheduler->owner);
  return STPE_OK;
}

// Java: ForkJoinPool.awaitTermination
stpe_status stpe_delay_await_termination(stpe_delay_scheduler *scheduler,
                                         stpe_nanos timeout) {
  if (!scheduler)
    return STPE_ILLEGAL_ARGUMENT;
  stpe_deadline deadline = stpe_deadline_after(timeout);
  stpe_status status = STPE_OK;
  stpe_lock(&scheduler->lock);
  while (status == STPE_OK && !stpe_delay_is_terminated(scheduler))
    status = stpe_has_passed(deadline)
                 ? STPE_TIMEOUT
                 : stpe_await_until(&scheduler->termination, deadline);
  stpe_unlock(&scheduler->lock);
  TRACE(AWAIT_END, scheduler, .value = status);
  return status;
}

// Java: ForkJoinPool.isShutdown
bool stpe_delay_is_shutdown(const stpe_delay_scheduler *scheduler) {
  return scheduler && (volatile_read(&scheduler->run_state) & DELAY_SHUTDOWN);
}

// Java: ForkJoinPool.isTerminated
bool stpe_delay_is_terminated(const stpe_delay_scheduler *scheduler) {
  return scheduler && volatile_read(&scheduler->terminated);
}

// Java: ForkJoinPool.getDelayedTaskCount
size_t stpe_delay_get_task_count(const stpe_delay_scheduler *scheduler) {
  return scheduler ? (size_t)relaxed_read(&scheduler->resting_size) : 0;
}
