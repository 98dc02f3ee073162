// What the files of the POSIX platform share.
#ifndef STPE_PLATFORM_POSIX_H
#define STPE_PLATFORM_POSIX_H

#include <pthread.h>

#include "platform.h"

typedef struct {
  stpe_thread thread;
  pthread_t handle;
  void (*entry)(void *);
  void *argument;
  atomic_int references; // Its joiner's, and each unpark_on_unlock's.
  // Only the thread itself uses these. A wait for a permit may need no sleep.
  int64_t locks_since_sleep, locks_since_wait;

  // The parker. The mutex guards the permit.
  pthread_mutex_t mutex;
  pthread_cond_t unparked;
  bool permit;
} posix_thread;

// A worker is behind if it takes this many locks without a sleep.
enum { BEHIND_LOCKS = 16 };

// ---- platform_posix.c

void stpe_posix_release_thread(posix_thread *thread);
// Keeps the core, where a sleep would take far longer.
void stpe_posix_pause(stpe_nanos duration);

// ---- posix_alarm.c

stpe_nanos stpe_posix_alarm_margin(stpe_nanos sleep);
// Says whether an alarm with a margin woke its thread before the deadline.
void stpe_posix_alarm_rang(bool in_time);

// ---- posix_mutex.c

void stpe_posix_mutex_init(stpe_mutex *mutex);
void stpe_posix_mutex_destroy(stpe_mutex *mutex);
void stpe_posix_mutex_lock(stpe_mutex *storage);
void stpe_posix_mutex_unlock(stpe_mutex *storage);
void stpe_posix_unpark_on_unlock(stpe_mutex *mutex, stpe_thread *thread);

// ---- posix_wake_up.c

// The kernel's struct sched_attr, which glibc lacks before 2.41.
typedef struct {
  uint32_t size, policy;
  uint64_t flags;
  int32_t nice;
  uint32_t priority;
  uint64_t slice, deadline, period;
} scheduling_attributes;

// For the calling thread, and any thread or process that it starts.
void stpe_posix_ask_for_prompt_wake_ups(void);

#endif
