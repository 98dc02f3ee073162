#include "timer_queue.h"

#include <limits.h>

#include "hooks.h"

enum { FIRST_CAPACITY = 128 };

static int64_t time_in(const stpe_timer_queue *queue, int k) {
  return queue->tasks[k]->next_execution_time;
}

static void swap(stpe_timer_queue *queue, int j, int k) {
  stpe_timer_task *task = queue->tasks[j];
  queue->tasks[j] = queue->tasks[k];
  queue->tasks[k] = task;
}

// Java: TaskQueue.fixUp
static void fix_up(stpe_timer_queue *queue, int k) {
  while (k > 1 && time_in(queue, k) < time_in(queue, k / 2)) {
    swap(queue, k, k / 2);
    TRACE(SIFT_UP, queue, .task = queue->tasks[k / 2], .from = k, .to = k / 2);
    k /= 2;
  }
  TRACE(END_UP, queue, .task = queue->tasks[k], .to = k);
}

// Java: TaskQueue.fixDown. A tie moves nothing, whichever task came first.
static void fix_down(stpe_timer_queue *queue, int k) {
  while (k <= queue->size / 2) {
    int child = 2 * k;
    if (child < queue->size &&
        time_in(queue, child + 1) < time_in(queue, child))
      child++;
    if (time_in(queue, k) <= time_in(queue, child))
      break;
    swap(queue, k, child);
    TRACE(SIFT_DOWN, queue, .task = queue->tasks[child], .from = k,
          .to = child);
    k = child;
  }
  TRACE(END_DOWN, queue, .task = queue->tasks[k], .to = k);
}

// Java: TaskQueue.add. This is the half that doubles the array.
bool stpe_timer_queue_make_room(stpe_timer_queue *queue) {
  if (queue->size + 1 < queue->capacity)
    return true;
  size_t capacity =
      queue->capacity ? 2 * (size_t)queue->capacity : FIRST_CAPACITY;
  if (capacity > INT_MAX || capacity > SIZE_MAX / sizeof *queue->tasks)
    return false;
  stpe_timer_task **tasks =
      stpe_host->reallocate(queue->tasks, capacity * sizeof *tasks);
  if (!tasks)
    return false;
  queue->tasks = tasks;
  queue->capacity = (int)capacity;
  TRACE(GROW, queue, .to = queue->capacity);
  return true;
}

// Java: TaskQueue.add
void stpe_timer_queue_add(stpe_timer_queue *queue, stpe_timer_task *task) {
  queue->tasks[++queue->size] = task;
  TRACE(INSERT, queue, .task = task, .to = queue->size);
  fix_up(queue, queue->size);
}

// Java: TaskQueue.getMin
stpe_timer_task *stpe_timer_queue_get_min(const stpe_timer_queue *queue) {
  return queue->tasks[1];
}

// Java: TaskQueue.removeMin
void stpe_timer_queue_remove_min(stpe_timer_queue *queue) {
  TRACE(TAKE_HEAD, queue, .task = queue->tasks[1]);
  queue->tasks[1] = queue->tasks[queue->size--];
  if (queue->size > 0) {
    TRACE(FILL_HOLE, queue, .task = queue->tasks[1], .to = 1);
    fix_down(queue, 1);
  }
}

// Java: TaskQueue.rescheduleMin. The task never leaves the heap.
void stpe_timer_queue_reschedule_min(stpe_timer_queue *queue, int64_t time) {
  queue->tasks[1]->next_execution_time = time;
  TRACE(RESCHEDULE, queue, .task = queue->tasks[1]);
  fix_down(queue, 1);
}

// Java: TaskQueue.quickRemove
void stpe_timer_queue_quick_remove(stpe_timer_queue *queue, int k) {
  TRACE(REMOVE, queue, .task = queue->tasks[k], .from = k);
  queue->tasks[k] = queue->tasks[queue->size--];
  if (k <= queue->size)
    TRACE(FILL_HOLE, queue, .task = queue->tasks[k], .to = k);
}

// Java: TaskQueue.heapify. Each parent sinks, from the last up to the root.
void stpe_timer_queue_heapify(stpe_timer_queue *queue) {
  for (int k = queue->size / 2; k >= 1; k--) {
    TRACE(HEAPIFY, queue, .task = queue->tasks[k], .to = k);
    fix_down(queue, k);
  }
}

// Java: TaskQueue.clear
stpe_timer_task *stpe_timer_queue_clear(stpe_timer_queue *queue) {
  stpe_timer_task *dropped = NULL;
  int count = queue->size;
  while (queue->size > 0)
    stpe_timer_task_drop(queue->tasks[queue->size--], &dropped);
  TRACE(CLEAR, queue, .value = count);
  return dropped;
}
