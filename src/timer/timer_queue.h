// Timer's own binary min-heap, older than the executor's.
//
// It leaves slot 0 unused, so slot k has its children in slots 2k and 2k + 1.
// It compares times alone, and a task does not know which slot it is in.
#ifndef STPE_TIMER_QUEUE_H
#define STPE_TIMER_QUEUE_H

#include "timer_task.h"

// Java: TaskQueue. Hold the timer's lock for every call.
typedef struct {
  stpe_timer_task **tasks; // In slots 1 to `size`.
  int size, capacity;
} stpe_timer_queue;

// Returns false, and changes nothing, if there is no memory for one more task.
bool stpe_timer_queue_make_room(stpe_timer_queue *queue);
// There must be room.
void stpe_timer_queue_add(stpe_timer_queue *queue, stpe_timer_task *task);

// The queue must not be empty.
stpe_timer_task *stpe_timer_queue_get_min(const stpe_timer_queue *queue);
void stpe_timer_queue_remove_min(stpe_timer_queue *queue);
void stpe_timer_queue_reschedule_min(stpe_timer_queue *queue, int64_t time);

// Leaves the heap out of order, until it is heapified.
void stpe_timer_queue_quick_remove(stpe_timer_queue *queue, int k);
void stpe_timer_queue_heapify(stpe_timer_queue *queue);

// Returns the tasks, for stpe_timer_task_release_all.
stpe_timer_task *stpe_timer_queue_clear(stpe_timer_queue *queue);

#endif
