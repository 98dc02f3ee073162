// What a task's memory costs, where Java has a collector: who frees it, and how
// few writes its references can take. Each task is still one block from malloc.
#include "delay_scheduler.h"

// ---- Dead tasks. A block that one thread frees is slow for another to
// allocate. So in a flood a client frees one for each task that it makes.

static _Atomic(stpe_delay_task *) *slot_at(stpe_dead_tasks *dead, uint64_t k) {
  return &dead->slots[k % DEAD_CAPACITY];
}

// Free reads the size that malloc keeps just before the block.
static void prefetch_to_free(const stpe_delay_task *task) {
  if (!task)
    return;
  stpe_prefetch((const char *)task - 1);
  stpe_prefetch_task(task);
}

// If the base has not moved, the slot has not been used again. The hint comes
// first, or it would have to wait for the compare-and-set.
static bool free_one(stpe_dead_tasks *dead) {
  uint64_t base = volatile_read(&dead->base);
  while (base != volatile_read(&dead->top)) {
    stpe_delay_task *task = relaxed_read(slot_at(dead, base));
    prefetch_to_free(relaxed_read(slot_at(dead, base + 2)));
    if (compare_and_exchange(&dead->base, &base, base + 1)) {
      stpe_free(task);
      return true;
    }
  }
  return false;
}

void stpe_delay_free_dead(stpe_delay_scheduler *scheduler) {
  while (free_one(&scheduler->dead))
    continue;
}

// Returns whether a block has been freed for the caller's next task.
static bool free_one_for_reuse(stpe_delay_scheduler *scheduler) {
  atomic_bool *has_freed = &stpe_delay_own_stripe(scheduler)->has_freed;
  if (!relaxed_read(has_freed))
    return free_one(&scheduler->dead);
  relaxed_write(has_freed, false);
  return true;
}

stpe_delay_task *stpe_delay_allocate_task(stpe_delay_scheduler *scheduler) {
  bool is_filling =
      relaxed_read(&scheduler->is_busy) && !free_one_for_reuse(scheduler);
  stpe_delay_task *task = stpe_allocate(sizeof *task);
  if (is_filling)
    stpe_prefetch_nearby_blocks(task);
  return task;
}

// ---- Looking ahead

// Asks for the task after `next`, and for the slots that removing `next` reads.
void stpe_delay_prefetch_ahead(const stpe_delay_heap *heap,
                               const stpe_delay_task *next) {
  if (!next)
    return;
  stpe_prefetch_task(next->next_pending);
  int k = relaxed_read(&next->scheduled.delayed.heap_index);
  if (k >= 0)
    stpe_delay_heap_prefetch(heap, k);
}

// ---- The thread's references

// Clients read the owner at each cancel, so we seldom write to it.
void stpe_delay_reference_owner(stpe_delay_scheduler *scheduler) {
  if (scheduler->spare_references == 0)
    scheduler->owner.references += scheduler->spare_references = 1024;
  scheduler->spare_references--;
}

// Clients write to the base, so we look at it only when we seem to be full.
static bool has_room_for_dead(stpe_delay_scheduler *scheduler) {
  if (scheduler->dead_top - scheduler->dead_base == DEAD_CAPACITY)
    scheduler->dead_base = volatile_read(&scheduler->dead.base);
  return scheduler->dead_top - scheduler->dead_base < DEAD_CAPACITY;
}

void stpe_delay_let_go(stpe_delay_scheduler *scheduler, stpe_future *task) {
  atomic_int *references = &task->delayed.references;
  if (!relaxed_read(&scheduler->is_busy) || !has_room_for_dead(scheduler) ||
      STPE_READ(references, atomic_load(references)) > 1) {
    stpe_future_release(task);
    return;
  }
  stpe_future_task_destroy(&task->future);
  scheduler->spare_references++;
  relaxed_write(slot_at(&scheduler->dead, scheduler->dead_top++),
                stpe_delay_task_of(task));
}

void stpe_delay_offer_dead(stpe_delay_scheduler *scheduler) {
  volatile_write(&scheduler->dead.top, scheduler->dead_top);
}

void stpe_delay_return_memory(stpe_delay_scheduler *scheduler) {
  stpe_delay_offer_dead(scheduler);
  stpe_delay_free_dead(scheduler);
  scheduler->owner.references -= scheduler->spare_references;
}

// ---- A client's reference

// The list gets the caller's reference, where stpe_future_cancel makes another.
static bool cancel_own_task(stpe_delay_scheduler *scheduler,
                            stpe_future *task) {
  bool cancelled = stpe_future_task_cancel(&task->future, false);
  int k = volatile_read(&task->delayed.heap_index);
  if (cancelled && k >= 0 && stpe_delay_pend(scheduler, task))
    return true;
  if (cancelled && k == DELAY_NOT_YET_SEEN)
    stpe_delay_withdraw(scheduler, task);
  stpe_future_release(task);
  return cancelled;
}

// An old task is seldom in the cache. We free a dead one while it comes.
INLINE_ALL_CALLS
bool stpe_delay_cancel_and_release(stpe_delay_scheduler *scheduler,
                                   stpe_future *future) {
  if (!future)
    return false;
  stpe_prefetch_task(future);
  if (scheduler && free_one(&scheduler->dead))
    relaxed_write(&stpe_delay_own_stripe(scheduler)->has_freed, true);
  if (scheduler && future->owner == &scheduler->owner)
    return cancel_own_task(scheduler, future);
  bool cancelled = stpe_future_cancel(future, false);
  stpe_future_release(future);
  return cancelled;
}
