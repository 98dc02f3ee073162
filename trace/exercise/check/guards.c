#include "exercise/check/guards.h"

#include <string.h>

#include "exercise/check/checking.h"
#include "future_task.h"
#include "sim/sim.h"
#include "thread_pool.h"

// ---- The library's locks

int holds_on(const stpe_reentrant_lock *lock) {
  return lock->owner == stpe_host->current_thread() ? lock->holds : 0;
}

static int condition_holds(const void *condition) {
  return holds_on(((const stpe_condition *)condition)->lock);
}

static int queue_holds(const void *queue) {
  return holds_on(&((const stpe_queue *)queue)->lock);
}

static int monitor_holds(const void *task) {
  return sim_holds_monitor(task);
}

static int main_lock_holds(const void *pool) {
  return holds_on(&((const stpe_pool *)pool)->main_lock);
}

static int work_queue_holds(const void *pool) {
  return queue_holds(&((const stpe_pool *)pool)->work_queue);
}

static bool is_within(const void *address, const void *start, size_t size) {
  return (uintptr_t)address - (uintptr_t)start < size;
}

static const char *slot_at(const void *object, const void *address) {
  const stpe_heap *heap = &((const stpe_queue *)object)->heap;
  size_t size = (size_t)heap->capacity * sizeof(stpe_slot);
  return is_within(address, heap->slots, size) ? "heap.slots" : NULL;
}

static const char *waiter_at(const void *object, const void *address) {
  const stpe_waiter *waiter = ((const stpe_future_task *)object)->waiters.first;
  for (; waiter; waiter = waiter->next)
    if (is_within(address, waiter, sizeof *waiter) &&
        waiter->thread != stpe_host->current_thread())
      return "waiters";
  return NULL;
}

static const void *pool_of(const void *worker) {
  return ((const stpe_worker *)worker)->pool;
}

const lock_guard condition_guards[] = {
    {.lock = "condition->lock",
     .holds = condition_holds,
     .fields = {GUARDED(stpe_condition, waiters)},
     .calls = "stpe_wait_list_"},
    {0}};

const lock_guard queue_guards[] = {
    {.lock = "queue->lock",
     .holds = queue_holds,
     .fields = {GUARDED(stpe_queue, heap), GUARDED(stpe_queue, leader),
                GUARDED(stpe_queue, available.waiters)},
     .other_field = slot_at,
     .calls = "stpe_heap_"},
    {0}};

const lock_guard future_guards[] = {
    {.lock = "lock_waiters(task)",
     .holds = monitor_holds,
     .fields = {GUARDED(stpe_future_task, waiters)},
     .other_field = waiter_at,
     .calls = "stpe_wait_list_"},
    {0}};

#define MAIN_LOCK                                                              \
  .lock = "pool->main_lock", .holds = main_lock_holds,                         \
  .fields = {GUARDED(stpe_pool, workers),                                      \
             GUARDED(stpe_pool, termination.waiters),                          \
             GUARDED(stpe_pool, largest_pool_size),                            \
             GUARDED(stpe_pool, completed_task_count)}
#define QUEUE_LOCK                                                             \
  .lock = "pool->work_queue.lock", .holds = work_queue_holds,                  \
  .fields = {GUARDED(stpe_pool, work_queue.heap),                              \
             GUARDED(stpe_pool, work_queue.leader)},                           \
  .calls = "stpe_heap_"

// An executor begins with its pool, so these serve for one too.
const lock_guard pool_guards[] = {{MAIN_LOCK}, {QUEUE_LOCK}, {0}};
const lock_guard worker_guards[] = {
    {MAIN_LOCK, .object_of = pool_of}, {QUEUE_LOCK}, {0}};

// ---- The rules

enum { HOLDS_BASE = 256 };

static const char *field_at(const lock_guard *guard, const void *object,
                            const void *address) {
  for (const guarded_field *field = guard->fields; field->name; field++)
    if (is_within(address, (const char *)object + field->offset, field->size))
      return field->name;
  return guard->other_field ? guard->other_field(object, address) : NULL;
}

static void expect_held(const lock_guard *guard, const void *object,
                        const char *key, const char *what) {
  if (guard->holds(object))
    return;
  check_status_was_heeded();
  FAULT(key, "thread", stpe_host->current_thread()->name, "what", what, "lock",
        guard->lock);
}

bool check_field_is_locked(const void *object, const void *address) {
  for (const lock_guard *guard = answer_info.guards; object && guard->lock;
       guard++) {
    const char *field = field_at(guard, object, address);
    if (field) {
      expect_held(guard, object, "check.unguarded-field", field);
      return true;
    }
  }
  return false;
}

void check_call_is_locked(const void *object, const char *callee) {
  if (!object)
    return;
  const char *listed = strstr(answer_info.locked_calls, callee);
  if (listed && listed[-1] == ' ' && listed[strlen(callee)] == ' ')
    expect_held(answer_info.guards, object, "check.unguarded-call", callee);
  for (const lock_guard *guard = answer_info.guards; guard->lock; guard++)
    if (guard->calls && strstr(callee, guard->calls) == callee)
      expect_held(guard, object, "check.unguarded-call", callee);
}

int count_holds(const void *object) {
  int holds = 0, unit = 1;
  for (const lock_guard *guard = answer_info.guards; object && guard->lock;
       guard++, unit *= HOLDS_BASE)
    holds += unit * (guard->holds(object) % HOLDS_BASE);
  return holds;
}

void check_holds(const void *object, int before, const char *function) {
  for (const lock_guard *guard = answer_info.guards; object && guard->lock;
       guard++, before /= HOLDS_BASE) {
    int gained = guard->holds(object) - before % HOLDS_BASE;
    if (gained)
      FAULT(gained > 0 ? "check.lock-kept" : "check.lock-lost", "function",
            function, "lock", guard->lock);
  }
}
