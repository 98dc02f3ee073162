#include "heap.h"

#include <limits.h>

#include "hooks.h"
#include "prefetch.h"

enum { INITIAL_CAPACITY = 16 };

void stpe_delayed_init(stpe_delayed *task, stpe_nanos time,
                       int64_t sequence_number) {
  atomic_init(&task->time, time);
  task->sequence_number = sequence_number;
  atomic_init(&task->heap_index, STPE_NOT_IN_HEAP);
  atomic_init(&task->references, 1);
}

// Java: ScheduledFutureTask.getDelay
stpe_nanos stpe_get_delay(const stpe_delayed *task) {
  return stpe_time_until(task->time);
}

// Java: ScheduledFutureTask.compareTo
static bool comes_before(stpe_slot a, stpe_slot b) {
  stpe_nanos difference = stpe_time_minus(a.time, b.time);
  if (difference != 0)
    return difference < 0;
  return a.task->sequence_number < b.task->sequence_number;
}

static stpe_slot slot_for(const stpe_delayed *task) {
  return (stpe_slot){task->time, (stpe_delayed *)task};
}

bool stpe_is_before(const stpe_delayed *task, const stpe_delayed *other) {
  return comes_before(slot_for(task), slot_for(other));
}

stpe_status stpe_heap_init(stpe_heap *heap) {
  *heap = (stpe_heap){.capacity = INITIAL_CAPACITY};
  heap->slots = stpe_allocate(INITIAL_CAPACITY * sizeof(stpe_slot));
  if (!heap->slots)
    return STPE_NO_MEMORY;
  TRACE(HEAP_INIT, heap);
  return STPE_OK;
}

void stpe_heap_destroy(stpe_heap *heap) {
  TRACE(HEAP_DESTROY, heap);
  stpe_free(heap->slots);
}

// Java: DelayedWorkQueue.setIndex
static void set_index(stpe_delayed *task, int k) {
  stpe_prefetch_for_write(&task->heap_index);
  relaxed_write(&task->heap_index, k);
}

// Every move goes through here, so that a task always knows its slot.
static void place(stpe_heap *heap, int k, stpe_slot slot) {
  heap->slots[k] = slot;
  set_index(slot.task, k);
}

// Java: DelayedWorkQueue.siftUp. Slot k is a hole, and `key` is in hand.
static void sift_up(stpe_heap *heap, int k, stpe_slot key) {
  while (k > 0) {
    int parent = (k - 1) / 2;
    if (!comes_before(key, heap->slots[parent]))
      break;
    place(heap, k, heap->slots[parent]);
    TRACE(SIFT_UP, heap, .task = key.task, .from = k, .to = parent);
    k = parent;
  }
  place(heap, k, key);
  TRACE(END_UP, heap, .task = key.task, .to = k);
}

// Java: DelayedWorkQueue.siftDown. Slot k is a hole, and `key` is in hand.
static void sift_down(stpe_heap *heap, int k, stpe_slot key) {
  int first_leaf = heap->size / 2;
  while (k < first_leaf) {
    int child = 2 * k + 1;
    int right = child + 1;
    if (right < heap->size &&
        comes_before(heap->slots[right], heap->slots[child]))
      child = right;
    if (!comes_before(heap->slots[child], key))
      break;
    place(heap, k, heap->slots[child]);
    TRACE(SIFT_DOWN, heap, .task = key.task, .from = k, .to = child);
    k = child;
  }
  place(heap, k, key);
  TRACE(END_DOWN, heap, .task = key.task, .to = k);
}

// Java: DelayedWorkQueue.grow. On failure the old array is still good.
static bool grow(stpe_heap *heap) {
  size_t capacity = (size_t)heap->capacity + (size_t)heap->capacity / 2;
  if (capacity > INT_MAX || capacity > SIZE_MAX / sizeof(stpe_slot))
    return false;
  stpe_slot *slots =
      stpe_host->reallocate(heap->slots, capacity * sizeof(stpe_slot));
  if (!slots)
    return false;
  heap->slots = slots;
  heap->capacity = (int)capacity;
  TRACE(GROW, heap, .to = heap->capacity);
  return true;
}

// Java: DelayedWorkQueue.offer(Runnable). This is the half that sorts.
stpe_status stpe_heap_insert(stpe_heap *heap, stpe_delayed *task) {
  if (heap->size == heap->capacity && !grow(heap))
    return STPE_NO_MEMORY;
  int k = heap->size++;
  TRACE(INSERT, heap, .task = task, .to = k);
  sift_up(heap, k, slot_for(task));
  return STPE_OK;
}

// Every offer and take looks at the head, which is the next to run. An offer
// may move the tasks above the end of the array, and takes move those at the
// end.
static void prefetch_next_tasks(const stpe_heap *heap) {
  if (heap->size > 0)
    stpe_prefetch_task(heap->slots[0].task);
  if (heap->size < 16)
    return;
  stpe_prefetch_for_write(&heap->slots[heap->size / 4].task->heap_index);
  stpe_prefetch_for_write(&heap->slots[heap->size / 2].task->heap_index);
  stpe_prefetch_task(heap->slots[heap->size - 4].task);
}

stpe_delayed *stpe_heap_peek(const stpe_heap *heap) {
  prefetch_next_tasks(heap);
  return heap->size > 0 ? heap->slots[0].task : NULL;
}

// Java: DelayedWorkQueue.finishPoll
stpe_delayed *stpe_heap_finish_poll(stpe_heap *heap) {
  stpe_delayed *first = heap->slots[0].task;
  TRACE(TAKE_HEAD, heap, .task = first);
  stpe_slot last = heap->slots[--heap->size];
  if (heap->size > 0) {
    TRACE(FILL_HOLE, heap, .task = last.task, .from = heap->size, .to = 0);
    sift_down(heap, 0, last);
  }
  set_index(first, STPE_NOT_IN_HEAP);
  return first;
}

// Java: DelayedWorkQueue.indexOf. The task may belong to another heap, so its
// index is checked before it is believed.
static int index_of(const stpe_heap *heap, const stpe_delayed *task) {
  int k = task->heap_index;
  bool is_here = k >= 0 && k < heap->size && heap->slots[k].task == task;
  return is_here ? k : STPE_NOT_IN_HEAP;
}

// Java: DelayedWorkQueue.remove(Object). The last task fills the hole. It comes
// from another branch, so it may belong further up as well as further down.
bool stpe_heap_remove(stpe_heap *heap, stpe_delayed *task) {
  int k = index_of(heap, task);
  if (k == STPE_NOT_IN_HEAP)
    return false;
  TRACE(REMOVE, heap, .task = task, .from = k);
  set_index(task, STPE_NOT_IN_HEAP);
  stpe_slot last = heap->slots[--heap->size];
  if (k != heap->size) {
    TRACE(FILL_HOLE, heap, .task = last.task, .from = heap->size, .to = k);
    sift_down(heap, k, last);
    if (heap->slots[k].task == last.task)
      sift_up(heap, k, last);
  }
  return true;
}
