// The public face of a future: each function checks its handle, looks inside a
// wrapper if it is one, and asks the FutureTask or the Delayed.
#include "hooks.h"
#include "scheduled_future_task.h"

static stpe_future_task *future_task(const stpe_future *future) {
  return &stpe_inner_task(future)->future;
}

static const stpe_delayed *delayed(const stpe_future *future) {
  return &stpe_outer_task(future)->delayed;
}

// Java: FutureTask.get()
stpe_status stpe_future_get(stpe_future *future, stpe_outcome *outcome) {
  return stpe_future_get_within(future, STPE_FOREVER, outcome);
}

stpe_status stpe_future_get_within(stpe_future *future, stpe_nanos timeout,
                                   stpe_outcome *outcome) {
  if (!future)
    return STPE_ILLEGAL_ARGUMENT;
  return stpe_future_task_get(future_task(future), timeout, outcome);
}

bool stpe_future_is_cancelled(const stpe_future *future) {
  return future && stpe_future_task_is_cancelled(future_task(future));
}

bool stpe_future_is_done(const stpe_future *future) {
  return future && stpe_future_task_is_done(future_task(future));
}

stpe_future_state stpe_future_get_state(const stpe_future *future) {
  return future ? stpe_future_task_state(future_task(future))
                : STPE_FUTURE_RUNNING;
}

// Java: FutureTask.resultNow
stpe_status stpe_future_result_now(const stpe_future *future, void **result) {
  if (!future)
    return STPE_ILLEGAL_ARGUMENT;
  if (stpe_future_get_state(future) != STPE_FUTURE_SUCCESS)
    return STPE_ILLEGAL_STATE;
  if (result)
    *result = future_task(future)->result;
  return STPE_OK;
}

// Java: FutureTask.exceptionNow
stpe_status stpe_future_failure_now(const stpe_future *future, int *failure) {
  if (!future)
    return STPE_ILLEGAL_ARGUMENT;
  if (stpe_future_get_state(future) != STPE_FUTURE_FAILED)
    return STPE_ILLEGAL_STATE;
  TRACE(READ, future_task(future), .value = true);
  if (failure)
    *failure = future_task(future)->failure;
  return STPE_OK;
}

stpe_nanos stpe_future_get_delay(const stpe_future *future) {
  return future ? stpe_get_delay(delayed(future)) : 0;
}

int stpe_future_compare(const stpe_future *future, const stpe_future *other) {
  if (!future || !other)
    return 0;
  return stpe_is_before(delayed(other), delayed(future)) -
         stpe_is_before(delayed(future), delayed(other));
}

void stpe_future_list_free(stpe_future_list *list) {
  if (!list)
    return;
  for (size_t i = 0; i < list->count; i++)
    stpe_future_release(list->futures[i]);
  stpe_free(list->futures);
  *list = (stpe_future_list){0};
}
