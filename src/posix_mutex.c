// A pthread mutex, and what a thread tries before it blocks on one.
#include "platform_posix.h"

#include <sched.h>

#include "volatile.h"

static const stpe_platform *const platform = &stpe_posix_platform;

typedef enum { CLIENT, WORKER, WORKER_BEHIND } holder_kind;

typedef struct {
  pthread_mutex_t native;
  posix_thread *to_unpark; // The mutex guards it.
  // Only hints, for those who wait.
  _Atomic holder_kind last_holder;
  atomic_uint times_locked;
} posix_mutex;

static posix_mutex *posix(stpe_mutex *mutex) {
  _Static_assert(sizeof(posix_mutex) <= sizeof *mutex, "it must fit");
  return (posix_mutex *)(void *)mutex->storage;
}

void stpe_posix_mutex_init(stpe_mutex *mutex) {
  pthread_mutex_init(&posix(mutex)->native, NULL);
  posix(mutex)->to_unpark = NULL;
  atomic_init(&posix(mutex)->last_holder, CLIENT);
  atomic_init(&posix(mutex)->times_locked, 0);
}

void stpe_posix_mutex_destroy(stpe_mutex *mutex) {
  pthread_mutex_destroy(&posix(mutex)->native);
}

// Each pause is twice as long as the one before.
static bool try_after_pauses(posix_mutex *mutex, stpe_nanos first, int tries) {
  for (int i = 0; i < tries; i++) {
    stpe_posix_pause(first << i);
    if (pthread_mutex_trylock(&mutex->native) == 0)
      return true;
  }
  return false;
}

// Keeps off the lock while its holder keeps coming back for it, up to a limit.
static void give_turn(posix_mutex *mutex, stpe_nanos limit) {
  stpe_nanos start = platform->nano_time();
  unsigned before;
  do {
    before = mutex->times_locked;
    stpe_posix_pause(4000);
  } while (mutex->times_locked != before &&
           platform->nano_time() - start < limit);
}

static holder_kind kind_of(const posix_thread *thread) {
  if (!thread->entry)
    return CLIENT;
  return thread->locks_since_sleep > BEHIND_LOCKS ? WORKER_BEHIND : WORKER;
}

// The holder is usually done sooner than this thread could fall asleep and be
// woken. A worker that was just woken has a task due, and may have taken the
// holder's core, so it tries briefly. One that has been busy offers its core
// first. One that is behind gives a client a turn, so that few calls wait.
static bool try_as_worker(posix_mutex *mutex, const posix_thread *thread) {
  if (thread->locks_since_sleep == 0)
    return try_after_pauses(mutex, 125, 4);
  if (thread->locks_since_sleep > 4)
    sched_yield();
  if (kind_of(thread) != WORKER_BEHIND || mutex->last_holder != CLIENT)
    return try_after_pauses(mutex, 8000, 3);
  give_turn(mutex, 24000);
  return try_after_pauses(mutex, 125, 6);
}

// Against a worker it tries often, to keep its call short. But one that is
// behind gets time to catch up, or the heap would grow and slow them both. The
// first pause lets the holder say which it is.
static bool try_as_client(posix_mutex *mutex) {
  stpe_posix_pause(125);
  holder_kind holder = mutex->last_holder;
  if (holder == CLIENT)
    return try_after_pauses(mutex, 32000, 3);
  if (holder == WORKER_BEHIND)
    give_turn(mutex, 100000);
  return try_after_pauses(mutex, 250, 5);
}

// Kept apart, so that a lock which is free is taken in a few instructions.
__attribute__((noinline)) static void lock_slowly(posix_mutex *mutex,
                                                  const posix_thread *thread) {
  bool locked = kind_of(thread) == CLIENT ? try_as_client(mutex)
                                          : try_as_worker(mutex, thread);
  if (!locked)
    pthread_mutex_lock(&mutex->native);
}

void stpe_posix_mutex_lock(stpe_mutex *storage) {
  posix_mutex *mutex = posix(storage);
  posix_thread *thread =
      container_of(platform->current_thread(), posix_thread, thread);
  if (pthread_mutex_trylock(&mutex->native) != 0)
    lock_slowly(mutex, thread);
  relaxed_write(&mutex->last_holder, kind_of(thread));
  relaxed_write(&mutex->times_locked, mutex->times_locked + 1);
  thread->locks_since_sleep++;
  thread->locks_since_wait++;
}

// The thread is woken with no lock held, since it may take our core at once.
void stpe_posix_mutex_unlock(stpe_mutex *storage) {
  posix_mutex *mutex = posix(storage);
  posix_thread *parked = mutex->to_unpark;
  mutex->to_unpark = NULL;
  pthread_mutex_unlock(&mutex->native);
  if (!parked)
    return;
  pthread_mutex_lock(&parked->mutex);
  parked->permit = true;
  pthread_mutex_unlock(&parked->mutex);
  pthread_cond_signal(&parked->unparked);
  stpe_posix_release_thread(parked);
}

// After the unlock, the thread may wake by itself and end. A reference keeps a
// worker's parker alive till then, but nothing can keep a client's.
void stpe_posix_unpark_on_unlock(stpe_mutex *mutex, stpe_thread *thread) {
  posix_thread *parked = container_of(thread, posix_thread, thread);
  if (!parked->entry || posix(mutex)->to_unpark) {
    platform->unpark(thread);
    return;
  }
  parked->references++;
  posix(mutex)->to_unpark = parked;
}
