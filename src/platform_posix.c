// The platform of real threads and real clocks.
#define _GNU_SOURCE // NOLINT: it asks libc for pthread_tryjoin_np.
#include "platform_posix.h"

#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <time.h>

#include "volatile.h"

enum { NANOS_PER_SECOND = 1000000000, SECONDS_PER_DAY = 86400 };

// ---- Clocks

static stpe_nanos nano_time(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (stpe_nanos)now.tv_sec * NANOS_PER_SECOND + now.tv_nsec;
}

static stpe_nanos time_minus(stpe_nanos a, stpe_nanos b) {
  return (stpe_nanos)((uint64_t)a - (uint64_t)b);
}

static stpe_nanos time_until(stpe_nanos deadline) {
  return time_minus(deadline, nano_time());
}

static int64_t current_time_millis(void) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

// ---- Memory

static void *reallocate(void *memory, size_t size) {
  return memory ? realloc(memory, size) : malloc(size);
}

// ---- Threads

// The model lets a shared library, too, read it with one instruction.
static _Thread_local posix_thread *self
    __attribute__((tls_model("initial-exec")));
// Stands for a thread that the program started for itself, such as main.
static _Thread_local posix_thread adopted;

static void init_thread(posix_thread *thread, const char *name) {
  static _Atomic int64_t last_id;
  *thread = (posix_thread){.thread.id = ++last_id, .references = 1};
  memcpy(thread->thread.name, name,
         strnlen(name, sizeof thread->thread.name - 1));

  pthread_condattr_t monotonic;
  pthread_condattr_init(&monotonic);
  pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
  pthread_cond_init(&thread->unparked, &monotonic);
  pthread_condattr_destroy(&monotonic);
  pthread_mutex_init(&thread->mutex, NULL);
}

void stpe_posix_release_thread(posix_thread *thread) {
  if (!drop_reference(&thread->references))
    return;
  pthread_cond_destroy(&thread->unparked);
  pthread_mutex_destroy(&thread->mutex);
  free(thread);
}

__attribute__((cold, noinline)) static stpe_thread *adopt_thread(void) {
  init_thread(&adopted, "main");
  self = &adopted;
  return &self->thread;
}

static stpe_thread *current_thread(void) {
  return self ? &self->thread : adopt_thread();
}

static void *run_thread(void *thread) {
  self = thread;
  prctl(PR_SET_NAME, self->thread.name);
  stpe_posix_ask_for_prompt_wake_ups();
  self->entry(self->argument);
  atomic_store(&self->thread.finished, true);
  return NULL;
}

static bool is_joinable(const pthread_attr_t *attributes) {
  int state = PTHREAD_CREATE_JOINABLE;
  if (attributes)
    pthread_attr_getdetachstate(attributes, &state);
  return state == PTHREAD_CREATE_JOINABLE;
}

static stpe_thread *start_thread(const stpe_thread_options *options,
                                 void (*entry)(void *), void *argument) {
  const pthread_attr_t *attributes = options->attributes;
  posix_thread *thread = malloc(sizeof *thread);
  if (!thread)
    return NULL;
  init_thread(thread, options->name);
  thread->entry = entry;
  thread->argument = argument;
  if (is_joinable(attributes) &&
      pthread_create(&thread->handle, attributes, run_thread, thread) == 0)
    return &thread->thread;
  stpe_posix_release_thread(thread);
  return NULL;
}

// Until allow_cancellation, pthread_cancel has to wait.
static int defer_cancellation(void) {
  int state;
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &state);
  return state;
}

static void allow_cancellation(int state) {
  pthread_setcancelstate(state, NULL);
}

static void join_thread(stpe_thread *thread) {
  posix_thread *joined = container_of(thread, posix_thread, thread);
  int state = defer_cancellation();
  pthread_join(joined->handle, NULL);
  allow_cancellation(state);
  stpe_posix_release_thread(joined);
}

static bool try_join_thread(stpe_thread *thread) {
  posix_thread *joined = container_of(thread, posix_thread, thread);
  if (pthread_tryjoin_np(joined->handle, NULL) != 0)
    return false;
  stpe_posix_release_thread(joined);
  return true;
}

// ---- Monitors. All objects share these few mutexes, by their addresses.

enum { MONITORS = 61 };
static pthread_mutex_t monitors[MONITORS];

static void reset_monitors(void) {
  for (int i = 0; i < MONITORS; i++)
    pthread_mutex_init(&monitors[i], NULL);
}

// The child of a fork lacks the threads that were holding some.
__attribute__((constructor)) static void init_monitors(void) {
  reset_monitors();
  pthread_atfork(NULL, NULL, reset_monitors);
}

static pthread_mutex_t *monitor_of(const void *object) {
  return &monitors[(uintptr_t)object % MONITORS];
}

static void monitor_enter(const void *object) {
  pthread_mutex_lock(monitor_of(object));
}

static void monitor_exit(const void *object) {
  pthread_mutex_unlock(monitor_of(object));
}

// ---- Short waits

void stpe_posix_pause(stpe_nanos duration) {
  for (stpe_nanos start = nano_time(); nano_time() - start < duration;) {
#ifdef __x86_64__
    // Java's Thread.onSpinWait: the core may be shared with the lock's holder.
    for (int i = 0; i < 4; i++)
      __builtin_ia32_pause();
#endif
  }
}

// sched_yield gives way only to threads of the same priority, so a real-time
// thread could spin for ever on one that it keeps from running. This sleeps.
static void yield(void) {
  int state = defer_cancellation();
  nanosleep(&(struct timespec){.tv_nsec = 20000}, NULL);
  allow_cancellation(state);
}

// Only a wait that is about to end is worth a core.
static void on_spin_wait(stpe_deadline deadline) {
  if (deadline.timed && time_until(deadline.time) < 400000)
    stpe_posix_pause(125);
  else
    yield();
}

// ---- Parking

// A deadline may have wrapped round, and POSIX's times may not. No park lasts
// more than a day, which keeps the sum in range; the caller parks again.
static struct timespec to_timespec(stpe_nanos deadline) {
  stpe_nanos day = (stpe_nanos)SECONDS_PER_DAY * NANOS_PER_SECOND;
  stpe_nanos now = nano_time();
  stpe_nanos left = time_minus(deadline, now);
  stpe_nanos end = now + (left < 0 ? 0 : left < day ? left : day);
  return (struct timespec){.tv_sec = (time_t)(end / NANOS_PER_SECOND),
                           .tv_nsec = (long)(end % NANOS_PER_SECOND)};
}

static void unlock_parker(void *thread) {
  pthread_mutex_unlock(&((posix_thread *)thread)->mutex);
}

// Holds the parker's mutex, except while asleep. pthread_cancel may end a
// thread here, unless a wait list would be left pointing into its stack.
static void sleep_until_unparked(posix_thread *thread, stpe_deadline deadline) {
  int state = defer_cancellation();
  if (!thread->thread.on_wait_list)
    allow_cancellation(state);
  pthread_cleanup_push(unlock_parker, thread);
  if (deadline.timed) {
    struct timespec end = to_timespec(deadline.time);
    pthread_cond_timedwait(&thread->unparked, &thread->mutex, &end);
  } else {
    pthread_cond_wait(&thread->unparked, &thread->mutex);
  }
  pthread_cleanup_pop(false);
  thread->locks_since_sleep = 0;
  allow_cancellation(state);
}

// Holds the parker's mutex, except while it waits.
static void wait_briefly(posix_thread *thread, stpe_deadline deadline) {
  pthread_mutex_unlock(&thread->mutex);
  on_spin_wait(deadline);
  pthread_mutex_lock(&thread->mutex);
}

// Holds the parker's mutex, except while it waits. It spins through whatever is
// left of the margin, unless the sleep has ended for some other reason.
static void sleep_with_margin(posix_thread *thread, stpe_deadline deadline,
                              stpe_nanos margin) {
  stpe_nanos alarm = time_minus(deadline.time, margin);
  sleep_until_unparked(thread, (stpe_deadline){.timed = true, .time = alarm});
  if (thread->permit || time_until(alarm) > 0)
    return;
  stpe_posix_alarm_rang(time_until(deadline.time) > 0);
  while (!thread->permit && time_until(deadline.time) > 0)
    wait_briefly(thread, deadline);
}

// Holds the parker's mutex, except while it waits. A worker that has just
// caught up with a flood first lets the next tasks gather. Meanwhile the client
// has the lock to itself, and pays nothing to wake it.
static void wait_for_unpark(posix_thread *thread, stpe_deadline deadline) {
  if (thread->entry && thread->locks_since_wait > BEHIND_LOCKS)
    wait_briefly(thread, deadline);
  thread->locks_since_wait = 0;
  if (thread->permit)
    return;
  stpe_nanos margin = thread->entry && deadline.timed
                          ? stpe_posix_alarm_margin(time_until(deadline.time))
                          : 0;
  if (margin > 0)
    sleep_with_margin(thread, deadline, margin);
  else
    sleep_until_unparked(thread, deadline);
}

static bool park(stpe_deadline deadline) {
  posix_thread *thread = container_of(current_thread(), posix_thread, thread);
  pthread_mutex_lock(&thread->mutex);
  if (!thread->permit)
    wait_for_unpark(thread, deadline);
  thread->permit = false;
  pthread_mutex_unlock(&thread->mutex);
  return true;
}

static void unpark(stpe_thread *thread) {
  posix_thread *parked = container_of(thread, posix_thread, thread);
  pthread_mutex_lock(&parked->mutex);
  parked->permit = true;
  pthread_cond_signal(&parked->unparked);
  pthread_mutex_unlock(&parked->mutex);
}

// These are NULL unless the program is built with ThreadSanitizer.
__attribute__((weak)) void __tsan_release(void *address); // NOLINT: its name
__attribute__((weak)) void __tsan_acquire(void *address); // NOLINT: its name

const stpe_platform stpe_posix_platform = {
    .nano_time = nano_time,
    .current_time_millis = current_time_millis,
    .reallocate = reallocate,
    .deallocate = free,
    .start_thread = start_thread,
    .join_thread = join_thread,
    .try_join_thread = try_join_thread,
    .current_thread = current_thread,
    .mutex_init = stpe_posix_mutex_init,
    .mutex_destroy = stpe_posix_mutex_destroy,
    .mutex_lock = stpe_posix_mutex_lock,
    .mutex_unlock = stpe_posix_mutex_unlock,
    .monitor_enter = monitor_enter,
    .monitor_exit = monitor_exit,
    .park = park,
    .unpark = unpark,
    .unpark_on_unlock = stpe_posix_unpark_on_unlock,
    .yield = yield,
    .on_spin_wait = on_spin_wait,
    .before_write = __tsan_release,
    .after_read = __tsan_acquire,
};

#ifndef STPE_NO_TRACE
const stpe_platform *stpe_host = &stpe_posix_platform;
#endif
