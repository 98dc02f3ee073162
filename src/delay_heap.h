// A 4-ary min-heap in an array, for one thread alone.
//
// Slot k has its children in slots 4k + 1 to 4k + 4, so the heap is half as
// deep as a binary one. It holds a reference to each of its tasks, and drops a
// cancelled task that it comes across, without waiting to be asked.
#ifndef STPE_DELAY_HEAP_H
#define STPE_DELAY_HEAP_H

#include "scheduled_future_task.h"

enum { STPE_DELAY_HEAP_ARITY = 4 };

typedef struct {
  stpe_slot *slots;
  int size, capacity;
} stpe_delay_heap;

// Takes over the caller's reference, unless there is no memory.
stpe_status stpe_delay_heap_insert(stpe_delay_heap *heap, stpe_future *task);
// Takes out the task in slot k, and gives the caller the heap's reference.
stpe_future *stpe_delay_heap_remove(stpe_delay_heap *heap, int k);
// Asks early for the slots that a removal from slot k reads first.
void stpe_delay_heap_prefetch(const stpe_delay_heap *heap, int k);

#endif
