// The life of one worker: it is added, takes and runs tasks, and leaves.
#include "thread_pool.h"

#include <inttypes.h>
#include <stdio.h>

#include "hooks.h"

// After shutdown a pool still runs what it has queued, but after stop nothing.
static bool has_no_more_work(stpe_pool *pool, int c) {
  return c >= STOP || (c >= SHUTDOWN && stpe_queue_is_empty(&pool->work_queue));
}

// With a keep-alive of 0 the last worker may neither wait nor leave, so it
// spins until the head is due, as in Java.
static void note_spin(stpe_pool *pool) {
  stpe_delayed *first = stpe_queue_peek(&pool->work_queue);
  if (first) {
    stpe_deadline due = stpe_deadline_at(first->time);
    pool->methods->release(first);
    stpe_host->on_spin_wait(due);
  }
}

static stpe_status poll_for_keep_alive(stpe_pool *pool, bool timed_out,
                                       stpe_delayed **task) {
  stpe_nanos keep_alive = volatile_read(&pool->keep_alive_time);
  if (timed_out && keep_alive == 0)
    note_spin(pool);
  return stpe_queue_poll_within(&pool->work_queue, keep_alive, task);
}

// Java: ThreadPoolExecutor.getTask. NULL tells the worker to leave, and it is
// out of the count by then. An interrupt means "look at the settings again".
static stpe_delayed *get_task(stpe_pool *pool) {
  bool timed_out = false;
  for (;;) {
    int c = volatile_read(&pool->ctl);
    if (has_no_more_work(pool, c)) {
      get_and_add(&pool->ctl, -1);
      TRACE(NO_MORE_WORK, pool);
      return NULL;
    }

    int count = worker_count_of(c);
    bool timed = volatile_read(&pool->allow_core_thread_time_out) ||
                 count > volatile_read(&pool->core_pool_size);
    bool surplus =
        count > volatile_read(&pool->maximum_pool_size) || (timed && timed_out);
    if (surplus && (count > 1 || stpe_queue_is_empty(&pool->work_queue))) {
      if (!compare_and_set(&pool->ctl, c, c - 1))
        continue;
      TRACE(NOT_NEEDED, pool);
      return NULL;
    }

    stpe_delayed *task = NULL;
    stpe_status status = timed ? poll_for_keep_alive(pool, timed_out, &task)
                               : stpe_queue_take(&pool->work_queue, &task);
    if (status == STPE_OK)
      return task;
    timed_out = status == STPE_TIMEOUT;
  }
}

// Java: Worker.lock. The only other holder is a thread about to interrupt this
// one, and it lets go at once.
static void lock_worker(stpe_worker *worker) {
  while (!compare_and_set(&worker->lock, WORKER_UNLOCKED, WORKER_LOCKED))
    stpe_host->yield();
}

// Java: ThreadPoolExecutor.runWorker. The test before each task. An interrupt
// meant for the wait, or for the last task, must not reach the next. Clear it
// first and look at the state second, or one from shutdownNow could be lost.
static void reset_interrupt(stpe_worker *worker) {
  stpe_interrupted();
  if (stpe_pool_has_reached(worker->pool, STOP))
    stpe_interrupt(worker->thread);
}

// Returns with main_lock held, and the worker out of the list if it was in it.
static void lock_and_unlink(stpe_pool *pool, const stpe_worker *worker) {
  stpe_lock(&pool->main_lock);
  for (stpe_worker **link = &pool->workers; *link; link = &(*link)->next) {
    if (*link == worker) {
      *link = worker->next;
      return;
    }
  }
}

// Java: ThreadPoolExecutor.processWorkerExit. A task may have come in just as
// this worker decided to leave, so it looks again and starts a replacement.
static void process_worker_exit(stpe_worker *worker) {
  stpe_pool *pool = worker->pool;
  lock_and_unlink(pool, worker);
  pool->completed_task_count += worker->completed_tasks;
  stpe_unlock(&pool->main_lock);
  stpe_free(worker);

  stpe_pool_try_terminate(pool);

  int c = volatile_read(&pool->ctl);
  if (c < STOP) {
    int minimum = volatile_read(&pool->allow_core_thread_time_out)
                      ? 0
                      : volatile_read(&pool->core_pool_size);
    if (minimum == 0 && !stpe_queue_is_empty(&pool->work_queue))
      minimum = 1;
    if (worker_count_of(c) < minimum)
      stpe_pool_add_worker(pool, false);
  }
  TRACE(WORKER_EXIT, pool);
}

// Java: ThreadPoolExecutor.runWorker
static void run_worker(void *argument) {
  stpe_worker *worker = argument;
  stpe_pool *pool = worker->pool;
  const stpe_pool_methods *methods = pool->methods;
  worker->thread = stpe_current_thread();
  TRACE(WORKER_BEGIN, pool);
  volatile_write(&worker->lock, WORKER_UNLOCKED); // Now it may be interrupted.

  for (stpe_delayed *task; (task = get_task(pool));) {
    lock_worker(worker);
    reset_interrupt(worker);
    if (methods->before_execute)
      methods->before_execute(pool, task);
    methods->run(task);
    if (methods->after_execute)
      methods->after_execute(pool, task);
    methods->release(task);
    relaxed_write(&worker->completed_tasks, worker->completed_tasks + 1);
    volatile_write(&worker->lock, WORKER_UNLOCKED);
  }
  process_worker_exit(worker);
}

// Java: ThreadPoolExecutor.addWorker. The retry loop: it claims a place in the
// count before any thread exists, so two callers cannot both take the last one.
static bool reserve_worker(stpe_pool *pool, bool core) {
  for (;;) {
    int c = volatile_read(&pool->ctl);
    if (has_no_more_work(pool, c))
      return false;
    int limit = core ? volatile_read(&pool->core_pool_size)
                     : volatile_read(&pool->maximum_pool_size);
    if (worker_count_of(c) >= (limit & COUNT_MASK))
      return false;
    if (compare_and_set(&pool->ctl, c, c + 1))
      return true;
  }
}

// Java: ThreadFactory.newThread. The factory is called outside the lock.
static bool new_thread(stpe_pool *pool, stpe_thread_options *options) {
  stpe_lock(&pool->main_lock);
  stpe_thread_factory factory = pool->thread_factory;
  snprintf(options->name, sizeof options->name, "worker-%" PRId64,
           ++pool->threads_named);
  stpe_unlock(&pool->main_lock);
  bool made =
      !factory.new_thread || factory.new_thread(options, factory.context);
  options->name[sizeof options->name - 1] = '\0';
  return made;
}

// Java: ThreadPoolExecutor.addWorker. The check under the lock: shutdownNow
// interrupts only the workers in the list, so none may join it afterwards.
static bool enlist(stpe_pool *pool, stpe_worker *worker) {
  *worker = (stpe_worker){.pool = pool, .lock = WORKER_NOT_STARTED};
  stpe_lock(&pool->main_lock);
  bool accepted = !stpe_pool_has_reached(pool, STOP);
  if (accepted) {
    int size = 1;
    stpe_worker **link = &pool->workers;
    for (; *link; link = &(*link)->next)
      size++;
    *link = worker;
    if (size > pool->largest_pool_size)
      pool->largest_pool_size = size;
  }
  stpe_unlock(&pool->main_lock);
  return accepted;
}

// Java: ThreadPoolExecutor.addWorkerFailed. Tasks stay queued. Where Java
// throws because a thread cannot start, we only count it.
static void add_worker_failed(stpe_pool *pool, stpe_worker *worker) {
  lock_and_unlink(pool, worker);
  if (get_and_add(&pool->ctl, -1) < STOP)
    pool->failed_start_count++;
  TRACE(WORKER_FAILED, pool);
  stpe_pool_try_terminate(pool);
  stpe_unlock(&pool->main_lock);
  stpe_free(worker);
}

// Java: ThreadPoolExecutor.addWorker
bool stpe_pool_add_worker(stpe_pool *pool, bool core) {
  if (!reserve_worker(pool, core))
    return false;
  stpe_thread_options options = {0};
  stpe_worker *worker = stpe_allocate(sizeof *worker);
  if (worker && new_thread(pool, &options) && enlist(pool, worker)) {
    TRACE(ADD_WORKER, pool, .name = options.name, .value = core);
    if (stpe_container_start(&pool->container, &options, run_worker, worker))
      return true;
  }
  add_worker_failed(pool, worker);
  return false;
}
