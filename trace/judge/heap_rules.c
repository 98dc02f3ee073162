// What must hold of a heap whenever no thread is at work on it.
#include "judge/checker.h"

stpe_heap watched_heap(void) {
  if (checker.pool)
    return checker.pool->work_queue.heap;
  const stpe_delay_heap *heap = &checker.delay_scheduler->heap;
  return (stpe_heap){heap->slots, heap->size, heap->capacity};
}

int task_in(const stpe_delayed *delayed) {
  _Static_assert(offsetof(stpe_future, delayed) == 0, "one address for both");
  return delayed ? index_map_get(&checker.task_with_future, (uintptr_t)delayed)
                 : NONE;
}

// Its submitter has yet to be given the future. A new task comes to rest on the
// way from the last slot to the root.
void identify_newcomer(int task) {
  checker.tasks.items[task].entered = true;
  for (int n = watched_heap().size; n > 0 && n <= watched_heap().capacity;
       n /= 2) {
    const stpe_delayed *found = watched_heap().slots[n - 1].task;
    if (found && task_in(found) == NONE) {
      index_map_put(&checker.task_with_future, (uintptr_t)found, task);
      return;
    }
  }
}

static fault_place place_in_heap(int slot, int compared_slot) {
  return (fault_place){.task = watched_heap().slots[slot].task,
                       .compared_slot = compared_slot};
}

static void check_slot(int k) {
  stpe_slot slot = watched_heap().slots[k];
  if (!slot.task)
    REPORT_VIOLATION(INVARIANT_HEAP_INDEX, place_in_heap(k, NO_SLOT),
                     "fault.empty-slot", "slot", decimal(k).text);
  else if (slot.task->heap_index != k)
    REPORT_VIOLATION(INVARIANT_HEAP_INDEX, place_in_heap(k, NO_SLOT),
                     "fault.wrong-index", "task", name_of_delayed(slot.task),
                     "slot", decimal(k).text, "index",
                     decimal(slot.task->heap_index).text);
  else if (slot.time != slot.task->time)
    REPORT_VIOLATION(INVARIANT_HEAP_ORDER, place_in_heap(k, NO_SLOT),
                     "fault.time-moved", "task", name_of_delayed(slot.task),
                     "slot", decimal(k).text, "due",
                     instant_text(due_time_of(slot.task)).text);
}

static void check_order(int k) {
  int parent = (k - 1) / (checker.pool ? 2 : STPE_DELAY_HEAP_ARITY);
  const stpe_delayed *below = watched_heap().slots[k].task;
  const stpe_delayed *above = watched_heap().slots[parent].task;
  instant due = due_time_of(below), parent_due = due_time_of(above);
  if (due > parent_due ||
      (due == parent_due && below->sequence_number >= above->sequence_number))
    return;
  bool wrapped = checker.origin && below->time > above->time;
  REPORT_VIOLATION(INVARIANT_HEAP_ORDER, place_in_heap(k, parent),
                   due == parent_due ? "fault.tie-order"
                   : wrapped         ? "fault.wrapped-order"
                                     : "fault.order",
                   "task", name_of_delayed(below), "slot", decimal(k).text,
                   "due", instant_text(due).text, "other",
                   name_of_delayed(above), "other_slot", decimal(parent).text,
                   "other_due", instant_text(parent_due).text);
}

void check_heap(void) {
  if (watched_heap().size < 0 || watched_heap().size > watched_heap().capacity)
    REPORT_VIOLATION(INVARIANT_HEAP_INDEX, place_of(NONE, NULL), "fault.size",
                     "size", decimal(watched_heap().size).text, "capacity",
                     decimal(watched_heap().capacity).text);
  for (int k = 0; k < watched_heap().size; k++)
    check_slot(k);
  for (int k = 1; k < watched_heap().size; k++)
    check_order(k);
}

// Timer's heap counts from 1, and cares nothing for ties.
void check_timer_heap(void) {
  const stpe_timer_queue *queue = &checker.timer->queue;
  for (int k = 2; k <= queue->size; k++) {
    const stpe_timer_task *below = queue->tasks[k],
                          *above = queue->tasks[k / 2];
    fault_place place = {.task = below, .compared_slot = k / 2 - 1};
    if (below->next_execution_time < above->next_execution_time)
      REPORT_VIOLATION(INVARIANT_HEAP_ORDER, place, "fault.timer-order", "task",
                       below->body.name, "slot", decimal(k).text, "other",
                       above->body.name, "other_slot", decimal(k / 2).text);
  }
}
