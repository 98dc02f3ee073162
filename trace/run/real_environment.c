// Real threads and real time: the POSIX platform, with a register of who is
// asleep, so that a line can wait for the others to settle.
#include "run/environment.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

#include "nano_time.h"
#include "support/memory.h"

typedef struct watched_thread {
  void (*entry)(void *);
  void *argument;
  const stpe_thread *thread; // NULL until it runs.
  bool parked, unparked;
  stpe_deadline alarm;
  struct watched_thread *next;
} watched_thread;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER; // Guards the threads.
static watched_thread *threads;
static _Thread_local watched_thread *self;

static stpe_nanos origin, grace_period;
static _Atomic stpe_nanos wall_offset;
static atomic_bool others_held;

static void sleep_for(stpe_nanos duration) {
  duration = stpe_shorter(duration, stpe_millis(500));
  nanosleep(&(struct timespec){.tv_nsec = (long)duration}, NULL);
}

static void hold_others(bool held) {
  others_held = held;
}

// A thread that is new or was parked holds no lock, so no line waits for it.
static void wait_while_held(void) {
  while (self && others_held)
    sleep_for(stpe_micros(20));
}

static void unregister(watched_thread *ended) {
  pthread_mutex_lock(&mutex);
  watched_thread **link = &threads;
  while (*link != ended)
    link = &(*link)->next;
  *link = ended->next;
  pthread_mutex_unlock(&mutex);
  free(ended);
}

static void run_thread(void *argument) {
  self = argument;
  pthread_mutex_lock(&mutex);
  self->thread = stpe_current_thread();
  pthread_mutex_unlock(&mutex);
  wait_while_held();
  self->entry(self->argument);
  unregister(self);
}

static stpe_thread *start_thread(const stpe_thread_options *options,
                                 void (*entry)(void *), void *argument) {
  watched_thread *started = allocate(1, sizeof *started);
  pthread_mutex_lock(&mutex);
  *started =
      (watched_thread){.entry = entry, .argument = argument, .next = threads};
  threads = started;
  pthread_mutex_unlock(&mutex);
  stpe_thread *thread =
      stpe_posix_platform.start_thread(options, run_thread, started);
  if (!thread)
    unregister(started);
  return thread;
}

static void set_parked(bool parked, stpe_deadline alarm) {
  if (!self)
    return;
  pthread_mutex_lock(&mutex);
  self->parked = parked;
  self->unparked &= parked;
  self->alarm = alarm;
  pthread_mutex_unlock(&mutex);
}

static bool park(stpe_deadline deadline) {
  set_parked(true, deadline);
  stpe_posix_platform.park(deadline);
  set_parked(false, deadline);
  wait_while_held();
  return true;
}

static void set_unparked(const stpe_thread *thread) {
  pthread_mutex_lock(&mutex);
  for (watched_thread *a = threads; a; a = a->next)
    a->unparked |= a->thread == thread;
  pthread_mutex_unlock(&mutex);
}

static void unpark(stpe_thread *thread) {
  set_unparked(thread);
  stpe_posix_platform.unpark(thread);
}

static void unpark_on_unlock(stpe_mutex *held, stpe_thread *thread) {
  set_unparked(thread);
  stpe_posix_platform.unpark_on_unlock(held, thread);
}

// Digits finer than a microsecond would only be noise in what is printed.
static stpe_nanos nano_time(void) {
  return stpe_posix_platform.nano_time() / 1000 * 1000;
}

static int64_t current_time_millis(void) {
  return stpe_posix_platform.current_time_millis() +
         wall_offset / stpe_millis(1);
}

static stpe_nanos elapsed(void) {
  return stpe_time_minus(stpe_nano_time(), origin);
}

static void sleep_until(stpe_nanos time) {
  for (stpe_nanos left; (left = time - elapsed()) > 0;)
    sleep_for(left);
}

static void pause_until(stpe_nanos time) {
  bool were_held = atomic_exchange(&others_held, true);
  sleep_until(time);
  others_held = were_held;
}

// When the next thread will move: now or earlier if one can, else its alarm.
static stpe_nanos next_move(void) {
  stpe_nanos next = STPE_FOREVER;
  pthread_mutex_lock(&mutex);
  for (const watched_thread *a = threads; a; a = a->next) {
    if (!a->parked || a->unparked)
      next = 0;
    else if (a->alarm.timed)
      next = stpe_shorter(next, stpe_time_minus(a->alarm.time, origin));
  }
  pthread_mutex_unlock(&mutex);
  return next;
}

// A thread that never rests does not hold a line back for more than a second.
static void settle_at(stpe_nanos time) {
  sleep_until(time);
  stpe_nanos began = elapsed();
  while (next_move() - time <= grace_period &&
         elapsed() - began < stpe_seconds(1))
    sleep_for(stpe_micros(20));
}

static bool settle_until_idle(stpe_nanos limit) {
  for (stpe_nanos left; (left = limit - elapsed()) > 0;) {
    if (next_move() == STPE_FOREVER)
      return true;
    sleep_for(stpe_shorter(left, stpe_millis(2)));
  }
  settle_at(limit);
  return next_move() == STPE_FOREVER;
}

static void jump_wall_clock(stpe_nanos jump) {
  wall_offset += jump;
}

static void do_nothing(void) {}

static void spend(int64_t steps) {
  (void)steps;
}

const environment real_environment = {
    .elapsed = elapsed,
    .settle_at = settle_at,
    .settle_until_idle = settle_until_idle,
    .jump_wall_clock = jump_wall_clock,
    .pause_until = pause_until,
    .wake_late = do_nothing,
    .spend = spend,
    .lift_budget = do_nothing,
    .abandon = do_nothing,
    .hold_others = hold_others,
};

void run_on_real_threads(stpe_nanos grace, void (*entry)(void *),
                         void *argument) {
  stpe_platform watched = stpe_posix_platform;
  watched.start_thread = start_thread;
  watched.park = park;
  watched.nano_time = nano_time;
  watched.unpark = unpark;
  watched.unpark_on_unlock = unpark_on_unlock;
  watched.current_time_millis = current_time_millis;
  stpe_host = &watched;
  grace_period = grace;
  wall_offset = 0;
  origin = stpe_nano_time();
  entry(argument);
  stpe_host = &stpe_posix_platform;
}
