// What the JVM gives Java's executor: threads, locks, parking, clocks, memory.
//
// There are two platforms: POSIX, and the simulator in trace/sim. No other
// module asks which one it is running on.
#ifndef STPE_PLATFORM_H
#define STPE_PLATFORM_H

#include <stdatomic.h>

#include "stpe.h"

// The part of a thread that every platform shares.
struct stpe_thread {
  char name[sizeof((stpe_thread_options *)0)->name];
  int64_t id; // Never used again for another thread.
  atomic_bool interrupted;
  atomic_bool finished;     // Set by the platform once the entry has returned.
  atomic_bool on_wait_list; // A node on its stack is linked into one.
  stpe_thread *next; // Guarded by the lock of the container that started it.
};

// Room for the platform's own mutex, which is not reentrant.
typedef struct {
  _Alignas(8) unsigned char storage[64];
} stpe_mutex;

// When a wait gives up, by the monotonic clock.
typedef struct {
  bool timed;
  stpe_nanos time;
} stpe_deadline;

typedef struct {
  stpe_nanos (*nano_time)(void);
  int64_t (*current_time_millis)(void);

  void *(*reallocate)(void *memory, size_t size);
  void (*deallocate)(void *memory);

  // Returns NULL if the thread cannot start. Joining a thread frees it.
  stpe_thread *(*start_thread)(const stpe_thread_options *options,
                               void (*entry)(void *), void *argument);
  void (*join_thread)(stpe_thread *thread);
  // Joins the thread only if that needs no wait. A thread that has finished may
  // still be running the destructors of its thread-local variables.
  bool (*try_join_thread)(stpe_thread *thread);
  stpe_thread *(*current_thread)(void);

  void (*mutex_init)(stpe_mutex *mutex);
  void (*mutex_destroy)(stpe_mutex *mutex);
  void (*mutex_lock)(stpe_mutex *mutex);
  void (*mutex_unlock)(stpe_mutex *mutex);

  // Java's `synchronized (object)`, for an object with no room for a mutex. It
  // is not reentrant, and a thread holds one at a time.
  void (*monitor_enter)(const void *object);
  void (*monitor_exit)(const void *object);

  // LockSupport: unpark leaves one permit, and park waits to use it up. A park
  // may end early, so callers loop. It returns false to ask a condition for a
  // spurious wake-up, which only the simulator does.
  bool (*park)(stpe_deadline deadline);
  void (*unpark)(stpe_thread *thread);
  // The caller holds a mutex that the thread will need, so the unpark may wait
  // for the unlock.
  void (*unpark_on_unlock)(stpe_mutex *mutex, stpe_thread *thread);
  // Lets another thread take its next few steps, whatever its priority.
  void (*yield)(void);
  // The caller is busy-waiting, for `deadline` or for another thread.
  void (*on_spin_wait)(stpe_deadline deadline);

  // These may be NULL. They tell a tool about volatile fields: see volatile.h.
  void (*switch_point)(void);
  void (*before_write)(void *field);
  void (*after_read)(void *field);
} stpe_platform;

extern const stpe_platform stpe_posix_platform;

#ifdef STPE_NO_TRACE
static const stpe_platform *const stpe_host = &stpe_posix_platform;
#else
// Change it only while no executor exists.
extern const stpe_platform *stpe_host;
#endif

static inline void *stpe_allocate(size_t size) {
  return stpe_host->reallocate(NULL, size);
}

static inline void stpe_free(void *memory) {
  stpe_host->deallocate(memory);
}

// Releases the context of a task that will not run again.
static inline void stpe_drop_task(stpe_task task) {
  if (task.release)
    task.release(task.context);
}

// For a call that a flood of tasks repeats, and that runs many small functions.
// The JVM finds such calls by watching them. A C compiler has to be told.
#define INLINE_ALL_CALLS __attribute__((flatten))

// C's downcast: from a pointer to a member, to the struct around it.
#define container_of(pointer, type, member)                                    \
  ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

#endif
