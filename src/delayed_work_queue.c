#include "delayed_work_queue.h"

#include "hooks.h"

stpe_status stpe_queue_init(stpe_queue *queue) {
  if (stpe_heap_init(&queue->heap) != STPE_OK)
    return STPE_NO_MEMORY;
  stpe_lock_init(&queue->lock);
  stpe_condition_init(&queue->available, &queue->lock);
  queue->leader = NULL;
  TRACE(QUEUE_INIT, queue);
  return STPE_OK;
}

void stpe_queue_destroy(stpe_queue *queue) {
  stpe_heap_destroy(&queue->heap);
  stpe_lock_destroy(&queue->lock);
}

// Java: DelayedWorkQueue.offer(Runnable)
stpe_status stpe_queue_offer(stpe_queue *queue, stpe_delayed *task) {
  stpe_lock(&queue->lock);
  stpe_status status = stpe_heap_insert(&queue->heap, task);
  if (stpe_heap_peek(&queue->heap) == task) {
    // The leader's alarm is set for the old head, which may be too late.
    queue->leader = NULL;
    TRACE(NEW_HEAD, queue, .task = task);
    stpe_signal(&queue->available);
  }
  stpe_unlock(&queue->lock);
  return status;
}

static bool is_due(const stpe_delayed *task) {
  return task && stpe_get_delay(task) <= 0;
}

// Java: DelayedWorkQueue.take. The leader's branch. Holds the lock, except
// while asleep; by the time it wakes, `first` may be gone and freed.
static stpe_status lead(stpe_queue *queue, const stpe_delayed *first) {
  stpe_thread *this_thread = stpe_current_thread();
  queue->leader = this_thread;
  TRACE(LEAD, queue, .task = first);
  stpe_status status =
      stpe_await_until(&queue->available, stpe_deadline_at(first->time));
  // An offer may have cleared the post meanwhile, and another thread taken it.
  if (queue->leader == this_thread) {
    queue->leader = NULL;
    TRACE(RESIGN, queue);
  }
  return status;
}

// Java: DelayedWorkQueue.take. The finally block. Holds the lock. Followers
// have no alarm, so a thread that leaves the head unwatched must wake one.
static void hand_over(stpe_queue *queue) {
  if (!queue->leader && stpe_heap_peek(&queue->heap)) {
    TRACE(HAND_OVER, queue);
    stpe_signal(&queue->available);
  }
}

// Java: DelayedWorkQueue.take
stpe_status stpe_queue_take(stpe_queue *queue, stpe_delayed **task) {
  stpe_status status = stpe_lock_interruptibly(&queue->lock);
  if (status != STPE_OK)
    return status;
  while (status == STPE_OK) {
    stpe_delayed *first = stpe_heap_peek(&queue->heap);
    if (!first) {
      TRACE(NOTHING_QUEUED, queue);
      status = stpe_await(&queue->available);
    } else if (stpe_get_delay(first) <= 0) {
      *task = stpe_heap_finish_poll(&queue->heap);
      break;
    } else if (queue->leader) {
      TRACE(FOLLOW, queue);
      status = stpe_await(&queue->available);
    } else {
      status = lead(queue, first);
    }
  }
  hand_over(queue);
  stpe_unlock(&queue->lock);
  return status;
}

static bool ends_before(stpe_deadline deadline, const stpe_delayed *task) {
  return deadline.timed && stpe_time_minus(deadline.time, task->time) < 0;
}

// Java: DelayedWorkQueue.poll(long, TimeUnit). It is take with a limit on
// every wait. A thread that will give up before the head is due does not lead.
stpe_status stpe_queue_poll_within(stpe_queue *queue, stpe_nanos timeout,
                                   stpe_delayed **task) {
  stpe_status status = stpe_lock_interruptibly(&queue->lock);
  if (status != STPE_OK)
    return status;
  TRACE(POLL, queue);
  stpe_deadline deadline = stpe_deadline_after(timeout);
  while (status == STPE_OK) {
    stpe_delayed *first = stpe_heap_peek(&queue->heap);
    if (is_due(first)) {
      *task = stpe_heap_finish_poll(&queue->heap);
      break;
    }
    if (stpe_has_passed(deadline)) {
      status = STPE_TIMEOUT;
    } else if (first && !queue->leader && !ends_before(deadline, first)) {
      status = lead(queue, first);
    } else {
      TRACE(IDLE, queue);
      status = stpe_await_until(&queue->available, deadline);
    }
  }
  hand_over(queue);
  stpe_unlock(&queue->lock);
  return status;
}

// Java: DelayedWorkQueue.poll()
stpe_delayed *stpe_queue_poll(stpe_queue *queue) {
  stpe_lock(&queue->lock);
  stpe_delayed *task = NULL;
  if (is_due(stpe_heap_peek(&queue->heap)))
    task = stpe_heap_finish_poll(&queue->heap);
  stpe_unlock(&queue->lock);
  return task;
}

// Java: DelayedWorkQueue.peek
stpe_delayed *stpe_queue_peek(stpe_queue *queue) {
  stpe_lock(&queue->lock);
  stpe_delayed *first = stpe_heap_peek(&queue->heap);
  if (first)
    first->references++;
  stpe_unlock(&queue->lock);
  return first;
}

// Java: DelayedWorkQueue.remove(Object). No signal: the new head is no earlier
// than the old one, so at worst the leader wakes too soon and sleeps again.
bool stpe_queue_remove(stpe_queue *queue, stpe_delayed *task) {
  stpe_lock(&queue->lock);
  bool removed = stpe_heap_remove(&queue->heap, task);
  stpe_unlock(&queue->lock);
  return removed;
}

// This needs no index. Running a queued periodic task by hand queues it twice,
// as in Java, and then its index can name only one of its slots.
stpe_delayed *stpe_queue_remove_head(stpe_queue *queue) {
  stpe_lock(&queue->lock);
  stpe_delayed *task =
      queue->heap.size > 0 ? stpe_heap_finish_poll(&queue->heap) : NULL;
  stpe_unlock(&queue->lock);
  return task;
}

// Java: DelayedWorkQueue.size
int stpe_queue_size(stpe_queue *queue) {
  stpe_lock(&queue->lock);
  int size = queue->heap.size;
  stpe_unlock(&queue->lock);
  return size;
}

// Java: DelayedWorkQueue.isEmpty
bool stpe_queue_is_empty(stpe_queue *queue) {
  return stpe_queue_size(queue) == 0;
}

// Holds the lock. Makes room in `list` for the whole heap.
static bool make_room(const stpe_queue *queue, stpe_task_list *list) {
  if (queue->heap.size == 0)
    return true;
  size_t count = (size_t)list->count + (size_t)queue->heap.size;
  stpe_delayed **tasks =
      stpe_host->reallocate(list->tasks, count * sizeof *tasks);
  if (tasks)
    list->tasks = tasks;
  return tasks != NULL;
}

// Java: DelayedWorkQueue.drainTo(Collection, int)
stpe_status stpe_queue_drain_to(stpe_queue *queue, stpe_task_list *list) {
  stpe_lock(&queue->lock);
  bool has_room = make_room(queue, list);
  while (has_room && is_due(stpe_heap_peek(&queue->heap)))
    list->tasks[list->count++] = stpe_heap_finish_poll(&queue->heap);
  stpe_unlock(&queue->lock);
  return has_room ? STPE_OK : STPE_NO_MEMORY;
}

// Java: DelayedWorkQueue.toArray()
stpe_status stpe_queue_to_array(stpe_queue *queue, stpe_task_list *list) {
  stpe_lock(&queue->lock);
  bool has_room = make_room(queue, list);
  for (int k = 0; has_room && k < queue->heap.size; k++) {
    stpe_delayed *task = queue->heap.slots[k].task;
    task->references++;
    list->tasks[list->count++] = task;
  }
  stpe_unlock(&queue->lock);
  return has_room ? STPE_OK : STPE_NO_MEMORY;
}
