#include "delay_heap.h"

#include <limits.h>

#include "hooks.h"

enum { ARITY = STPE_DELAY_HEAP_ARITY, INITIAL_CAPACITY = 64 };

// Java compares the times alone. Ours keeps equal times in order as well.
static bool comes_before(stpe_slot a, stpe_slot b) {
  stpe_nanos gap = stpe_time_minus(a.time, b.time);
  return gap != 0 ? gap < 0 : stpe_is_before(a.task, b.task);
}

static bool is_cancelled(stpe_slot slot) {
  return stpe_future_task_is_done(&stpe_future_of(slot.task)->future);
}

static void place(stpe_delay_heap *heap, int k, stpe_slot slot) {
  heap->slots[k] = slot;
  relaxed_write(&slot.task->heap_index, k);
}

static stpe_future *leave_heap(stpe_slot slot) {
  relaxed_write(&slot.task->heap_index, STPE_NOT_IN_HEAP);
  return stpe_future_of(slot.task);
}

// Java: DelayScheduler.replace
static void shed(stpe_delay_heap *heap, int k) {
  TRACE(SHED, heap, .task = heap->slots[k].task, .from = k);
  stpe_future_release(leave_heap(heap->slots[k]));
}

static int parent_of(int k) {
  return (k - 1) / ARITY;
}

// Java: DelayScheduler.loop. The sift inside it. Slot k is a hole, and `key` is
// in hand.
static void sift_up(stpe_delay_heap *heap, int k, stpe_slot key) {
  while (k > 0 && comes_before(key, heap->slots[parent_of(k)])) {
    place(heap, k, heap->slots[parent_of(k)]);
    TRACE(SIFT_UP, heap, .task = key.task, .from = k, .to = parent_of(k));
    k = parent_of(k);
  }
  place(heap, k, key);
  TRACE(END_UP, heap, .task = key.task, .to = k);
}

static int least_child(const stpe_delay_heap *heap, int k) {
  int first = ARITY * k + 1, least = first;
  for (int c = first + 1; c < first + ARITY && c < heap->size; c++)
    if (comes_before(heap->slots[c], heap->slots[least]))
      least = c;
  return least;
}

// Java: DelayScheduler.replace. Its sift. Moving a task means visiting it, so
// it costs little to see whether it is cancelled. Returns the slot of one that
// is, or STPE_NOT_IN_HEAP.
static int sift_down(stpe_delay_heap *heap, int k, stpe_slot key) {
  int cancelled = STPE_NOT_IN_HEAP;
  while (ARITY * k + 1 < heap->size) {
    int child = least_child(heap, k);
    if (!comes_before(heap->slots[child], key))
      break;
    place(heap, k, heap->slots[child]);
    TRACE(SIFT_DOWN, heap, .task = key.task, .from = k, .to = child);
    if (is_cancelled(heap->slots[k]))
      cancelled = k;
    k = child;
  }
  place(heap, k, key);
  TRACE(END_DOWN, heap, .task = key.task, .to = k);
  return cancelled;
}

// Java: DelayScheduler.replace. The last live task fills the hole in slot k. It
// comes from another branch, so it may belong further up. Returns as sift_down.
static int replace(stpe_delay_heap *heap, int k) {
  while (--heap->size > k) {
    stpe_slot last = heap->slots[heap->size];
    if (is_cancelled(last)) {
      shed(heap, heap->size);
    } else if (k > 0 && comes_before(last, heap->slots[parent_of(k)])) {
      TRACE(FILL_HOLE, heap, .task = last.task, .from = heap->size, .to = k);
      sift_up(heap, k, last);
      break;
    } else {
      TRACE(FILL_HOLE, heap, .task = last.task, .from = heap->size, .to = k);
      return sift_down(heap, k, last);
    }
  }
  return STPE_NOT_IN_HEAP;
}

// Java: DelayScheduler.loop
stpe_future *stpe_delay_heap_remove(stpe_delay_heap *heap, int k) {
  TRACE(REMOVE, heap, .task = heap->slots[k].task, .from = k);
  stpe_future *task = leave_heap(heap->slots[k]);
  while ((k = replace(heap, k)) != STPE_NOT_IN_HEAP)
    shed(heap, k);
  return task;
}

void stpe_delay_heap_prefetch(const stpe_delay_heap *heap, int k) {
  stpe_prefetch_for_write(&heap->slots[k]);
  stpe_prefetch(&heap->slots[parent_of(k)]);
  int last_child = ARITY * k + ARITY;
  if (last_child < heap->size) {
    stpe_prefetch(&heap->slots[last_child - ARITY + 1]);
    stpe_prefetch(&heap->slots[last_child]);
  }
}

// The limit keeps 4k + 4 within an int, and the size in bytes within 32 bits.
static bool grow(stpe_delay_heap *heap) {
  int capacity = heap->capacity ? 2 * heap->capacity : INITIAL_CAPACITY;
  if (capacity > INT_MAX / ARITY / 2)
    return false;
  stpe_slot *slots =
      stpe_host->reallocate(heap->slots, (size_t)capacity * sizeof *slots);
  if (!slots)
    return false;
  heap->slots = slots;
  heap->capacity = capacity;
  TRACE(GROW, heap, .to = capacity);
  return true;
}

// Java: DelayScheduler.loop
stpe_status stpe_delay_heap_insert(stpe_delay_heap *heap, stpe_future *task) {
  if (heap->size == heap->capacity && !grow(heap))
    return STPE_NO_MEMORY;
  int k = heap->size++;
  TRACE(INSERT, heap, .task = task, .to = k);
  sift_up(heap, k, (stpe_slot){task->delayed.time, &task->delayed});
  return STPE_OK;
}
