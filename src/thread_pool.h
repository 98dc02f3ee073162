// Threads that take tasks from a queue and run them.
//
// This is the part of ThreadPoolExecutor that a scheduled pool uses. Every task
// goes through the queue, so a worker has no first task, and the pool never
// grows because it is busy. worker.c has the life of one worker,
// pool_shutdown.c the end of the pool's, and thread_pool.c its sizes and
// counters.
//
// A thread that needs both locks takes main_lock before the queue's.
#ifndef STPE_THREAD_POOL_H
#define STPE_THREAD_POOL_H

#include "ctl.h"
#include "delayed_work_queue.h"
#include "thread_container.h"

typedef struct stpe_pool stpe_pool;

// What a subclass overrides, and what the pool needs to know of a task.
typedef struct {
  void (*run)(stpe_delayed *task);
  void (*cancel)(stpe_delayed *task);
  void (*release)(stpe_delayed *task); // Drops one reference.

  // These may be NULL. The last two run under main_lock.
  void (*before_execute)(stpe_pool *pool, stpe_delayed *task);
  void (*after_execute)(stpe_pool *pool, stpe_delayed *task);
  stpe_status (*on_shutdown)(stpe_pool *pool);
  void (*terminated)(stpe_pool *pool);
} stpe_pool_methods;

enum { WORKER_NOT_STARTED = -1, WORKER_UNLOCKED, WORKER_LOCKED };

// Java: Worker. Its lock means "busy with a task". It is not reentrant, so a
// task that calls shutdown cannot mistake its own thread for an idle one.
typedef struct stpe_worker {
  stpe_pool *pool;
  stpe_thread *thread; // Set once the lock has left WORKER_NOT_STARTED.
  atomic_int lock;
  _Atomic int64_t completed_tasks;
  struct stpe_worker *next; // Guarded by main_lock.
} stpe_worker;

// Java: ThreadPoolExecutor
struct stpe_pool {
  atomic_int ctl;
  stpe_queue work_queue;
  stpe_thread_container container;
  const stpe_pool_methods *methods;

  // Settings, read without a lock.
  atomic_int core_pool_size, maximum_pool_size;
  _Atomic stpe_nanos keep_alive_time;
  atomic_bool allow_core_thread_time_out;

  stpe_reentrant_lock main_lock; // Guards all that follows.
  stpe_condition termination;
  stpe_thread_factory thread_factory;
  stpe_worker *workers; // Oldest first.
  int largest_pool_size;
  int64_t threads_named;
  int64_t completed_task_count; // By workers that have left.
  int64_t failed_start_count;
};

typedef struct {
  int pool_size, active_count, largest_pool_size;
  int64_t task_count, completed_task_count, failed_start_count;
} stpe_pool_counters;

// thread_pool.c
stpe_status stpe_pool_init(stpe_pool *pool, int core_pool_size,
                           const stpe_pool_methods *methods);
// The pool has terminated, and its threads have been joined.
void stpe_pool_destroy(stpe_pool *pool);
void stpe_pool_ensure_prestart(stpe_pool *pool);
stpe_status stpe_pool_set_core_size(stpe_pool *pool, int size);
stpe_status stpe_pool_set_maximum_size(stpe_pool *pool, int size);
stpe_status stpe_pool_set_keep_alive(stpe_pool *pool, stpe_nanos time);
stpe_status stpe_pool_allow_core_time_out(stpe_pool *pool, bool value);
// The caller holds a reference of its own: the queue's is dropped.
bool stpe_pool_remove(stpe_pool *pool, stpe_delayed *task);
stpe_pool_counters stpe_pool_count(stpe_pool *pool);

// worker.c
bool stpe_pool_add_worker(stpe_pool *pool, bool core);

// pool_shutdown.c
enum { ALL_WORKERS = false, ONLY_ONE = true };
void stpe_pool_interrupt_idle_workers(stpe_pool *pool, bool only_one);
void stpe_pool_try_terminate(stpe_pool *pool);
stpe_status stpe_pool_shutdown(stpe_pool *pool);
// Cancels any task that it cannot put in `tasks`, which may be NULL.
stpe_status stpe_pool_shutdown_now(stpe_pool *pool, stpe_task_list *tasks);
stpe_status stpe_pool_await_termination(stpe_pool *pool, stpe_nanos timeout);

// Java: ThreadPoolExecutor.runStateAtLeast
static inline bool stpe_pool_has_reached(const stpe_pool *pool, int run_state) {
  return volatile_read(&pool->ctl) >= run_state;
}

#endif
