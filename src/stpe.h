// stpe: Java's ScheduledThreadPoolExecutor, in C.
//
// A function carries the name of its Java method, and any thread may call it.
// Errors are return codes: the library never aborts or prints. Given NULL for
// an executor or a future, a function reports STPE_ILLEGAL_ARGUMENT, or answers
// 0 or false. Pass NULL for any result that you do not want.
#ifndef STPE_H
#define STPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define STPE_VERSION "0.1.0"

// ---- Errors: where Java throws, C returns one of these.

typedef enum {
  STPE_OK,
  STPE_ILLEGAL_ARGUMENT, // IllegalArgumentException, NullPointerException
  STPE_ILLEGAL_STATE,    // IllegalStateException
  STPE_NO_MEMORY,        // OutOfMemoryError
  STPE_REJECTED,         // RejectedExecutionException
  STPE_INTERRUPTED,      // InterruptedException
  STPE_TIMEOUT,          // TimeoutException
  STPE_CANCELLED,        // CancellationException
  STPE_FAILED,           // ExecutionException

  // Timer's two IllegalStateExceptions.
  STPE_TIMER_CANCELLED,
  STPE_ALREADY_SCHEDULED,
} stpe_status;

const char *stpe_status_name(stpe_status status);

// ---- Time

// A duration, or a reading of the monotonic clock.
typedef int64_t stpe_nanos;

// As a timeout: never give up.
#define STPE_FOREVER INT64_MAX

// Like TimeUnit's conversions, these saturate instead of overflowing.
stpe_nanos stpe_micros(int64_t count);
stpe_nanos stpe_millis(int64_t count);
stpe_nanos stpe_seconds(int64_t count);
stpe_nanos stpe_minutes(int64_t count);
stpe_nanos stpe_hours(int64_t count);
stpe_nanos stpe_days(int64_t count);

stpe_nanos stpe_nano_time(void);
int64_t stpe_current_time_millis(void);

// ---- Threads and interrupts

typedef struct stpe_thread stpe_thread;

// Works on any thread. The handle is good until that thread ends.
stpe_thread *stpe_current_thread(void);
const char *stpe_thread_name(const stpe_thread *thread);

// Sets the thread's flag, and wakes it if it is waiting inside this library.
// Given NULL, it does nothing.
void stpe_interrupt(stpe_thread *thread);
bool stpe_is_interrupted(const stpe_thread *thread);
// Reads the calling thread's flag, and clears it.
bool stpe_interrupted(void);
// Returns STPE_INTERRUPTED early, with the flag cleared, on an interrupt.
stpe_status stpe_sleep(stpe_nanos duration);

typedef struct {
  char name[32];          // Linux shows the first 15 bytes in gdb and top.
  const void *attributes; // A joinable pthread_attr_t, or NULL.
} stpe_thread_options;

// Adjusts the options of a thread about to start, or returns false to fail.
// The attributes are read after it returns, so they must not be its locals.
typedef struct {
  bool (*new_thread)(stpe_thread_options *options, void *context);
  void *context;
} stpe_thread_factory;

// ---- Tasks

// How one run ended. Java would throw where `failure` is not 0.
typedef struct {
  void *result;
  int failure;
} stpe_outcome;

stpe_outcome stpe_success(void *result);
stpe_outcome stpe_failure(int failure);

// Submitting a task gives its context away, even if the submission fails.
// `release` is then called exactly once, on any thread, when the task can never
// run again. A result other than NULL may live inside the context: that puts
// the release off until the last handle on the future has gone.
typedef struct {
  stpe_outcome (*run)(void *context);
  void *context;
  void (*release)(void *context); // Optional.
  const char *name;               // Optional. Traces copy it at submission.
} stpe_task;

// The failure of a periodic task that there was no memory to queue again.
#define STPE_FAILURE_NO_MEMORY (-INT32_MAX)

// Wraps `*task` so that a failure goes to `report` and the task lives on.
// On an error `*task` is unchanged, and still yours.
stpe_status stpe_guard(stpe_task *task,
                       void (*report)(int failure, void *context),
                       void *context);

// ---- Futures

// A counted handle. Releasing it does not cancel the task, and it may outlive
// its executor. A call borrows your handle until it returns, so retain one that
// the task's own `release` might drop.
typedef struct stpe_future stpe_future;

stpe_future *stpe_future_retain(stpe_future *future);
void stpe_future_release(stpe_future *future);

// These wait, and return STPE_OK, STPE_FAILED, STPE_CANCELLED, STPE_INTERRUPTED
// or STPE_TIMEOUT. The first two fill in `outcome`.
stpe_status stpe_future_get(stpe_future *future, stpe_outcome *outcome);
stpe_status stpe_future_get_within(stpe_future *future, stpe_nanos timeout,
                                   stpe_outcome *outcome);

// A cancelled future is done at once, though its body may still be running.
bool stpe_future_cancel(stpe_future *future, bool may_interrupt_if_running);
bool stpe_future_is_cancelled(const stpe_future *future);
bool stpe_future_is_done(const stpe_future *future);

typedef enum {
  STPE_FUTURE_RUNNING, // Java's word for anything not yet done.
  STPE_FUTURE_SUCCESS,
  STPE_FUTURE_FAILED,
  STPE_FUTURE_CANCELLED,
} stpe_future_state;

stpe_future_state stpe_future_get_state(const stpe_future *future);
// STPE_ILLEGAL_STATE unless the task has succeeded, or has failed.
stpe_status stpe_future_result_now(const stpe_future *future, void **result);
stpe_status stpe_future_failure_now(const stpe_future *future, int *failure);

// Negative once the task is overdue.
stpe_nanos stpe_future_get_delay(const stpe_future *future);
bool stpe_future_is_periodic(const stpe_future *future);
// Negative if `future` is to run before `other`, positive if after.
int stpe_future_compare(const stpe_future *future, const stpe_future *other);
// Runs the task on the calling thread, as a worker would.
void stpe_future_run(stpe_future *future);

// Holds a handle on each future until it is freed.
typedef struct {
  stpe_future **futures;
  size_t count;
} stpe_future_list;

void stpe_future_list_free(stpe_future_list *list);

// ---- Making an executor

typedef struct stpe_executor stpe_executor;

// Gets each task submitted after shutdown. The submitter gets what it returns.
typedef struct {
  stpe_status (*rejected_execution)(stpe_future *task, stpe_executor *executor,
                                    void *context);
  void *context;
} stpe_rejection_handler;

// Java's four, for `rejected_execution`. The default is to abort.
stpe_status stpe_abort_policy(stpe_future *task, stpe_executor *executor,
                              void *context);
stpe_status stpe_caller_runs_policy(stpe_future *task, stpe_executor *executor,
                                    void *context);
stpe_status stpe_discard_policy(stpe_future *task, stpe_executor *executor,
                                void *context);
stpe_status stpe_discard_oldest_policy(stpe_future *task,
                                       stpe_executor *executor, void *context);

// A wrapper that stands in the queue for a task. Its `run` is expected to call
// stpe_future_run(inner). It borrows `inner` until its `release` is called.
typedef struct {
  void (*run)(stpe_future *inner, void *context); // NULL: do not wrap.
  void *context;
  void (*release)(void *context);
} stpe_decoration;

// The context of the task's wrapper, or NULL if it has none. This is how a hook
// tells one task from another.
void *stpe_future_get_decoration(const stpe_future *future);

// What a Java subclass would override. All are optional, borrow what they are
// given, and may call back into the executor.
typedef struct {
  stpe_decoration (*decorate_task)(const stpe_task *task, stpe_future *inner,
                                   void *context);
  void (*before_execute)(stpe_future *task, void *context);
  void (*after_execute)(stpe_future *task, void *context);
  void (*terminated)(void *context);
  void *context;
} stpe_executor_hooks;

// Zeros stand for the defaults.
typedef struct {
  int core_pool_size;
  stpe_thread_factory thread_factory;
  stpe_rejection_handler rejection_handler;
  stpe_executor_hooks hooks;
} stpe_executor_options;

stpe_status stpe_executor_new(int core_pool_size, stpe_executor **executor);
stpe_status stpe_executor_new_with(const stpe_executor_options *options,
                                   stpe_executor **executor);

// Cancels what is queued, interrupts what is running, waits for the threads to
// end and frees the executor. Only its own tasks, hooks and futures may still
// be using it. No callback may call this: on one of its workers, or in its
// `terminated` hook, the answer is STPE_ILLEGAL_STATE.
stpe_status stpe_executor_destroy(stpe_executor *executor);

// ---- Submitting. On STPE_OK the caller owns a handle in `*future`.

stpe_status stpe_schedule(stpe_executor *executor, stpe_task task,
                          stpe_nanos delay, stpe_future **future);
stpe_status stpe_schedule_at_fixed_rate(stpe_executor *executor, stpe_task task,
                                        stpe_nanos initial_delay,
                                        stpe_nanos period,
                                        stpe_future **future);
stpe_status stpe_schedule_with_fixed_delay(stpe_executor *executor,
                                           stpe_task task,
                                           stpe_nanos initial_delay,
                                           stpe_nanos delay,
                                           stpe_future **future);
stpe_status stpe_execute(stpe_executor *executor, stpe_task task);
stpe_status stpe_submit(stpe_executor *executor, stpe_task task,
                        stpe_future **future);

// Runs every task and waits for them all. At the timeout it cancels the rest,
// and still returns STPE_OK. On an error it cancels them all, and the list is
// empty. A task that the executor drops counts as cancelled, here and below.
stpe_status stpe_invoke_all(stpe_executor *executor, const stpe_task *tasks,
                            size_t count, stpe_nanos timeout,
                            stpe_future_list *futures);
// Waits for one task to succeed, and cancels the rest. If none does, it returns
// STPE_FAILED. Either way `*last` is a handle on the task that settled it.
// After any other answer, such as STPE_TIMEOUT, it is NULL.
stpe_status stpe_invoke_any(stpe_executor *executor, const stpe_task *tasks,
                            size_t count, stpe_nanos timeout,
                            stpe_future **last);

// ---- The queue

// The heap's array, slot by slot.
stpe_status stpe_get_queue(stpe_executor *executor, stpe_future_list *tasks);
size_t stpe_get_queue_size(stpe_executor *executor);
// Takes the task out of the queue without cancelling it.
bool stpe_remove(stpe_executor *executor, stpe_future *task);
stpe_status stpe_purge(stpe_executor *executor);

// ---- Shutting down

// Returns at once. On STPE_NO_MEMORY it is shut down, but has not yet cancelled
// what the policies drop: call it again.
stpe_status stpe_shutdown(stpe_executor *executor);
// Hands back the queued tasks, still pending. It cancels any that it cannot
// hand back, for want of a list or of memory. Always free the list.
stpe_status stpe_shutdown_now(stpe_executor *executor, stpe_future_list *tasks);
stpe_status stpe_await_termination(stpe_executor *executor, stpe_nanos timeout);
// Shuts down and waits. An interrupt turns that into stpe_shutdown_now, and is
// set again on return. On STPE_NO_MEMORY it has not waited: call it again.
stpe_status stpe_close(stpe_executor *executor);
// Shuts down and waits. If that times out or is interrupted, it sets `*forced`
// and calls stpe_shutdown_now with `tasks`; after a timeout it waits again.
stpe_status stpe_close_within(stpe_executor *executor, stpe_nanos timeout,
                              bool *forced, stpe_future_list *tasks);

bool stpe_is_shutdown(const stpe_executor *executor);
bool stpe_is_terminating(const stpe_executor *executor);
bool stpe_is_terminated(const stpe_executor *executor);

// ---- Settings

stpe_status stpe_set_remove_on_cancel(stpe_executor *executor, bool value);
bool stpe_get_remove_on_cancel(const stpe_executor *executor);
stpe_status stpe_set_delayed_after_shutdown(stpe_executor *executor,
                                            bool value);
bool stpe_get_delayed_after_shutdown(const stpe_executor *executor);
stpe_status stpe_set_periodic_after_shutdown(stpe_executor *executor,
                                             bool value);
bool stpe_get_periodic_after_shutdown(const stpe_executor *executor);

stpe_status stpe_set_core_pool_size(stpe_executor *executor, int size);
int stpe_get_core_pool_size(const stpe_executor *executor);
stpe_status stpe_set_maximum_pool_size(stpe_executor *executor, int size);
int stpe_get_maximum_pool_size(const stpe_executor *executor);
stpe_status stpe_set_keep_alive_time(stpe_executor *executor, stpe_nanos time);
stpe_nanos stpe_get_keep_alive_time(const stpe_executor *executor);
stpe_status stpe_allow_core_thread_time_out(stpe_executor *executor,
                                            bool value);
bool stpe_allows_core_thread_time_out(const stpe_executor *executor);
bool stpe_prestart_core_thread(stpe_executor *executor);
int stpe_prestart_all_core_threads(stpe_executor *executor);

stpe_status stpe_set_thread_factory(stpe_executor *executor,
                                    stpe_thread_factory factory);
stpe_thread_factory stpe_get_thread_factory(stpe_executor *executor);
stpe_status stpe_set_rejection_handler(stpe_executor *executor,
                                       stpe_rejection_handler handler);
stpe_rejection_handler stpe_get_rejection_handler(stpe_executor *executor);

// ---- Counters. The last two count runs, not submissions.

int stpe_get_pool_size(stpe_executor *executor);
int stpe_get_active_count(stpe_executor *executor);
int stpe_get_largest_pool_size(stpe_executor *executor);
int64_t stpe_get_task_count(stpe_executor *executor);
int64_t stpe_get_completed_task_count(stpe_executor *executor);

// How many workers the pool wanted and did not get, because the thread factory
// refused or the thread could not start. Java's schedule throws in the second
// case. Ours returns STPE_OK, and the task stays queued.
int64_t stpe_get_failed_start_count(stpe_executor *executor);

#ifdef __cplusplus
}
#endif

#endif
