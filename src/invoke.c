// What an executor inherits from AbstractExecutorService: running a batch of
// tasks, and waiting for all of them or for one.
//
// As in Java, the caller's futures are never queued. The executor is given a
// wrapper for each: a small task whose body runs that future. Java waits for
// ever if a wrapper is dropped. Here the wrapper's release cancels its future.
#include "scheduled_executor.h"

// Java: ExecutorCompletionService. It lasts until the caller has returned and
// every wrapper has been released.
typedef struct batch batch;

typedef struct wrapper {
  batch *batch;
  stpe_future *future;
  struct wrapper *next_ended;
} wrapper;

struct batch {
  atomic_size_t references;
  stpe_reentrant_lock lock; // Guards the list of ended wrappers.
  stpe_condition wrapper_ended;
  wrapper *first_ended, **end_of_ended;
  wrapper wrappers[];
};

// One call of invokeAll or invokeAny. Only the calling thread sees it.
typedef struct {
  stpe_executor *executor;
  const stpe_task *tasks;
  stpe_deadline deadline;
  stpe_future_list list; // A future for each task.
  size_t submitted;
  batch *batch;
} invocation;

static batch *new_batch(size_t count) {
  batch *made = stpe_allocate(sizeof *made + count * sizeof(wrapper));
  if (!made)
    return NULL;
  atomic_init(&made->references, 1);
  stpe_lock_init(&made->lock);
  stpe_condition_init(&made->wrapper_ended, &made->lock);
  made->first_ended = NULL;
  made->end_of_ended = &made->first_ended;
  return made;
}

static void release_batch(batch *self) {
  if (self && drop_reference(&self->references)) {
    stpe_lock_destroy(&self->lock);
    stpe_free(self);
  }
}

static stpe_outcome run_wrapper(void *context) {
  const wrapper *self = context;
  stpe_future_task_run(&self->future->future);
  return stpe_success(NULL);
}

// Comes whether the wrapper ran or not. If it did, the cancel does nothing.
static void end_wrapper(void *context) {
  wrapper *self = context;
  batch *owner = self->batch;
  stpe_future_cancel(self->future, false);
  stpe_future_release(self->future);
  stpe_lock(&owner->lock);
  *owner->end_of_ended = self;
  owner->end_of_ended = &self->next_ended;
  stpe_signal(&owner->wrapper_ended);
  stpe_unlock(&owner->lock);
  release_batch(owner);
}

static stpe_status submit_next(invocation *call) {
  size_t i = call->submitted++;
  wrapper *next = &call->batch->wrappers[i];
  *next = (wrapper){.batch = call->batch,
                    .future = stpe_future_retain(call->list.futures[i])};
  call->batch->references++;
  return stpe_execute(
      call->executor,
      (stpe_task){run_wrapper, next, end_wrapper, call->tasks[i].name});
}

// The future of the next wrapper to have ended, which the invocation's list
// keeps alive. Without a `deadline` to wait for, it only looks.
static stpe_status take_ended(batch *self, const stpe_deadline *deadline,
                              stpe_future **future) {
  stpe_status status = STPE_OK;
  stpe_lock(&self->lock);
  while (status == STPE_OK && deadline && !self->first_ended) {
    if (stpe_interrupted())
      status = STPE_INTERRUPTED;
    else if (stpe_has_passed(*deadline))
      status = STPE_TIMEOUT;
    else
      status = stpe_await_until(&self->wrapper_ended, *deadline);
  }
  const wrapper *ended = status == STPE_OK ? self->first_ended : NULL;
  *future = ended ? ended->future : NULL;
  if (ended)
    self->first_ended = ended->next_ended;
  if (!self->first_ended)
    self->end_of_ended = &self->first_ended;
  stpe_unlock(&self->lock);
  return status;
}

// Java: AbstractExecutorService.newTaskFor(Callable). For each of the tasks.
static stpe_status make_futures(invocation *call, size_t count) {
  call->batch = new_batch(count);
  call->list.futures = stpe_allocate(count * sizeof(stpe_future *));
  if (!call->batch || !call->list.futures)
    return STPE_NO_MEMORY;
  for (size_t i = 0; i < count; i++) {
    if (!call->tasks[i].run)
      return STPE_ILLEGAL_ARGUMENT;
    call->list.futures[i] = stpe_future_new(
        &call->executor->owner, call->tasks[i], stpe_nano_time(), 0, NULL);
    if (!call->list.futures[i])
      return STPE_NO_MEMORY;
    call->list.count++;
  }
  return STPE_OK;
}

// From here on each context belongs to a future, or has been released.
static stpe_status begin(invocation *call, size_t count) {
  if (count == 0)
    return call->executor ? STPE_OK : STPE_ILLEGAL_ARGUMENT;
  if (!call->tasks)
    return STPE_ILLEGAL_ARGUMENT;
  stpe_status status =
      call->executor ? make_futures(call, count) : STPE_ILLEGAL_ARGUMENT;
  for (size_t i = call->list.count; i < count; i++)
    stpe_drop_task(call->tasks[i]);
  return status;
}

// Java: AbstractExecutorService.cancelAll(ArrayList)
static void cancel_all(const stpe_future_list *list) {
  for (size_t i = 0; i < list->count; i++)
    stpe_future_cancel(list->futures[i], true);
}

static stpe_status run_all(invocation *call) {
  while (call->submitted < call->list.count) {
    if (stpe_has_passed(call->deadline))
      return STPE_OK;
    stpe_status status = submit_next(call);
    if (status != STPE_OK)
      return status;
  }
  for (size_t i = 0; i < call->list.count; i++) {
    stpe_nanos left = call->deadline.timed
                          ? stpe_time_until(call->deadline.time)
                          : STPE_FOREVER;
    stpe_status status =
        stpe_future_get_within(call->list.futures[i], left, NULL);
    if (status == STPE_INTERRUPTED)
      return status;
    if (status == STPE_TIMEOUT)
      break;
  }
  return STPE_OK;
}

// Java: AbstractExecutorService.invokeAll(Collection, long, TimeUnit)
stpe_status stpe_invoke_all(stpe_executor *executor, const stpe_task *tasks,
                            size_t count, stpe_nanos timeout,
                            stpe_future_list *futures) {
  invocation call = {.executor = executor,
                     .tasks = tasks,
                     .deadline = stpe_deadline_after(timeout)};
  stpe_status status = begin(&call, count);
  if (status == STPE_OK)
    status = run_all(&call);
  cancel_all(&call.list);
  release_batch(call.batch);
  if (status != STPE_OK || !futures)
    stpe_future_list_free(&call.list);
  if (futures)
    *futures = call.list;
  return status;
}

// Java: AbstractExecutorService.doInvokeAny. It looks for a winner before each
// submission, since a quick one makes the rest needless.
static stpe_status do_invoke_any(invocation *call, stpe_future **last) {
  for (size_t failures = 0; failures < call->list.count;) {
    bool all_submitted = call->submitted == call->list.count;
    stpe_status status =
        take_ended(call->batch, all_submitted ? &call->deadline : NULL, last);
    if (status == STPE_OK && !*last)
      status = submit_next(call);
    if (status != STPE_OK)
      return status;
    if (stpe_future_get_state(*last) == STPE_FUTURE_SUCCESS)
      return STPE_OK;
    failures += *last != NULL;
  }
  return STPE_FAILED;
}

// Java: AbstractExecutorService.invokeAny(Collection, long, TimeUnit)
stpe_status stpe_invoke_any(stpe_executor *executor, const stpe_task *tasks,
                            size_t count, stpe_nanos timeout,
                            stpe_future **last) {
  invocation call = {.executor = executor,
                     .tasks = tasks,
                     .deadline = stpe_deadline_after(timeout)};
  stpe_future *settled_by = NULL;
  stpe_status status = count ? begin(&call, count) : STPE_ILLEGAL_ARGUMENT;
  if (status == STPE_OK)
    status = do_invoke_any(&call, &settled_by);
  if (last)
    *last = stpe_future_retain(settled_by);
  cancel_all(&call.list);
  release_batch(call.batch);
  stpe_future_list_free(&call.list);
  return status;
}
