#include "future_task.h"

#include "hooks.h"

void stpe_future_task_init(stpe_future_task *task, stpe_task body) {
  *task = (stpe_future_task){.state = TASK_NEW,
                             .run = body.run,
                             .context = body.context,
                             .release = body.release};
}

// Whoever swaps the function out is the one to call it.
static void release_context(stpe_future_task *task) {
  if (!relaxed_read(&task->release))
    return;
  stpe_release_function *release = get_and_set(&task->release, NULL);
  if (release)
    release(task->context);
}

void stpe_future_task_destroy(stpe_future_task *task) {
  release_context(task);
}

// Java drops its reference and lets the collector judge. Here done does not
// mean safe to free: a cancelled body may still be running. The canceller and
// the runner both come this way, and the later one finds that all is clear.
static void release_if_unused(stpe_future_task *task) {
  int state = volatile_read(&task->state);
  if (state <= TASK_COMPLETING || volatile_read(&task->runner))
    return;
  bool holds_result = state == TASK_NORMAL && task->result;
  if (!holds_result)
    release_context(task);
}

// Java's list of waiters needs no lock, since the collector keeps each node
// alive for whoever is still looking at it. Ours are on their threads' stacks.
static void lock_waiters(stpe_future_task *task) {
  stpe_host->monitor_enter(task);
}

static void unlock_waiters(stpe_future_task *task) {
  stpe_host->monitor_exit(task);
}

// Java: FutureTask.finishCompletion. The state is final by now, so a thread
// that joins the list after this sees that, and does not park.
static void finish_completion(stpe_future_task *task) {
  if (stpe_has_waiters(&task->waiters)) {
    lock_waiters(task);
    for (stpe_waiter *w = task->waiters.first; w; w = w->next)
      stpe_host->unpark(w->thread);
    unlock_waiters(task);
  }
  release_if_unused(task);
}

// The one way out of NEW. Of all who try it, one succeeds.
static bool leave_new(stpe_future_task *task, stpe_task_state state) {
  if (!compare_and_set(&task->state, TASK_NEW, (int)state)) {
    TRACE(TOO_LATE, task, .value = state);
    return false;
  }
  TRACE(STATE, task, .value = state);
  return true;
}

static void set_final_state(stpe_future_task *task, stpe_task_state state) {
  set_release(&task->state, (int)state);
  TRACE(STATE, task, .value = state);
}

// Java: FutureTask.set. COMPLETING keeps readers off the half-written result.
static void set(stpe_future_task *task, void *result) {
  if (leave_new(task, TASK_COMPLETING)) {
    task->result = result;
    set_final_state(task, TASK_NORMAL);
    finish_completion(task);
  }
}

// Java: FutureTask.setException. The failure is stored, and nobody is told.
static void set_exception(stpe_future_task *task, int failure) {
  if (leave_new(task, TASK_COMPLETING)) {
    task->failure = failure;
    set_final_state(task, TASK_EXCEPTIONAL);
    finish_completion(task);
  }
}

// Java: FutureTask.cancel
bool stpe_future_task_cancel(stpe_future_task *task,
                             bool may_interrupt_if_running) {
  if (!leave_new(task,
                 may_interrupt_if_running ? TASK_INTERRUPTING : TASK_CANCELLED))
    return false;
  if (may_interrupt_if_running) {
    stpe_thread *runner = volatile_read(&task->runner);
    if (runner)
      stpe_interrupt(runner);
    set_final_state(task, TASK_INTERRUPTED);
  }
  finish_completion(task);
  return true;
}

// Java: FutureTask.handlePossibleCancellationInterrupt. A canceller may have
// read `runner` and not yet interrupted it. If the runner moved on now, the
// interrupt would hit its next task.
static void handle_possible_cancellation_interrupt(stpe_future_task *task) {
  while (volatile_read(&task->state) == TASK_INTERRUPTING) {
    TRACE(AWAIT_CANCELLER, task);
    stpe_host->yield();
  }
}

// Java: FutureTask.run. The test that opens it, and runAndReset too.
static bool become_runner(stpe_future_task *task) {
  stpe_thread *nobody = NULL;
  bool is_new = !stpe_future_task_is_done(task);
  stpe_switch_point();
  if (is_new && atomic_compare_exchange_strong(&task->runner, &nobody,
                                               stpe_current_thread()))
    return true;
  TRACE(SKIP, task);
  return false;
}

// Java: FutureTask.run. The finally block.
static void retire_runner(stpe_future_task *task) {
  volatile_write(&task->runner, NULL);
  handle_possible_cancellation_interrupt(task);
  release_if_unused(task);
}

// Java: FutureTask.run. The call to the Callable.
static stpe_outcome call(stpe_future_task *task) {
  TRACE(RUN, task);
  stpe_outcome outcome = task->run(task->context);
  TRACE(RUN_END, task, .value = outcome.failure);
  return outcome;
}

// Java: FutureTask.run
void stpe_future_task_run(stpe_future_task *task) {
  if (!become_runner(task))
    return;
  // Look again: a cancel that came just now saw no runner.
  if (!stpe_future_task_is_done(task)) {
    stpe_outcome outcome = call(task);
    if (outcome.failure)
      set_exception(task, outcome.failure);
    else
      set(task, outcome.result);
  }
  TRACE(RETIRE, task);
  retire_runner(task);
}

// Java: FutureTask.runAndReset. Nothing is reset: success sets no result, so
// the task simply stays NEW.
bool stpe_future_task_run_and_reset(stpe_future_task *task) {
  if (!become_runner(task))
    return false;
  if (!stpe_future_task_is_done(task)) {
    stpe_outcome outcome = call(task);
    if (outcome.failure)
      set_exception(task, outcome.failure);
  }
  TRACE(RETIRE, task);
  retire_runner(task);
  return !stpe_future_task_is_done(task);
}

void stpe_future_task_fail(stpe_future_task *task, int failure) {
  if (!become_runner(task))
    return;
  set_exception(task, failure);
  retire_runner(task);
}

// Java: FutureTask.awaitDone
static stpe_status await_done(stpe_future_task *task, stpe_deadline deadline) {
  stpe_waiter waiter = {.thread = stpe_current_thread()};
  lock_waiters(task);
  stpe_wait_list_append(&task->waiters, &waiter);
  unlock_waiters(task);
  TRACE(GET_WAIT, task, .deadline = deadline);

  stpe_status status = STPE_OK;
  while (status == STPE_OK && !stpe_future_task_is_done(task)) {
    if (stpe_interrupted())
      status = STPE_INTERRUPTED;
    else if (stpe_has_passed(deadline))
      status = STPE_TIMEOUT;
    else
      stpe_host->park(deadline);
  }

  lock_waiters(task);
  stpe_wait_list_unlink(&task->waiters, &waiter);
  unlock_waiters(task);
  TRACE(GET_END, task, .value = status);
  return status;
}

// Java: FutureTask.report. The task is done.
static stpe_status report(const stpe_future_task *task, stpe_outcome *outcome) {
  stpe_future_state state = stpe_future_task_state(task);
  if (state == STPE_FUTURE_CANCELLED)
    return STPE_CANCELLED;
  bool failed = state == STPE_FUTURE_FAILED;
  TRACE(READ, task, .value = failed);
  if (outcome)
    *outcome =
        failed ? stpe_failure(task->failure) : stpe_success(task->result);
  return failed ? STPE_FAILED : STPE_OK;
}

// Java: FutureTask.get(long, TimeUnit)
stpe_status stpe_future_task_get(stpe_future_task *task, stpe_nanos timeout,
                                 stpe_outcome *outcome) {
  if (!stpe_future_task_is_done(task)) {
    stpe_status status = await_done(task, stpe_deadline_after(timeout));
    if (status != STPE_OK)
      return status;
  }
  return report(task, outcome);
}

// Java: FutureTask.isDone
bool stpe_future_task_is_done(const stpe_future_task *task) {
  return volatile_read(&task->state) != TASK_NEW;
}

// Java: FutureTask.isCancelled
bool stpe_future_task_is_cancelled(const stpe_future_task *task) {
  return volatile_read(&task->state) >= TASK_CANCELLED;
}

// Java: FutureTask.state()
stpe_future_state stpe_future_task_state(const stpe_future_task *task) {
  int state;
  while ((state = volatile_read(&task->state)) == TASK_COMPLETING)
    stpe_host->yield();
  switch (state) {
  case TASK_NEW:
    return STPE_FUTURE_RUNNING;
  case TASK_NORMAL:
    return STPE_FUTURE_SUCCESS;
  case TASK_EXCEPTIONAL:
    return STPE_FUTURE_FAILED;
  default:
    return STPE_FUTURE_CANCELLED;
  }
}
