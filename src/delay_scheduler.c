// The scheduler's thread, and the list and the flag by which others reach it.
#include "delay_scheduler.h"

#include "hooks.h"

// ---- Posting

// Stands on the list once the thread has ended, so that nothing is left there.
static stpe_delay_task closed;

// The monitor only keeps destroy from freeing the thread under us.
void stpe_delay_with_thread(stpe_delay_scheduler *scheduler,
                            void (*action)(stpe_thread *)) {
  stpe_host->monitor_enter(scheduler);
  if (scheduler->thread)
    action(scheduler->thread);
  stpe_host->monitor_exit(scheduler);
}

// Java: DelayScheduler.signal. Of all who find the thread asleep, one pays for
// waking it.
void stpe_delay_signal(stpe_delay_scheduler *scheduler) {
  bool must_wake = !volatile_read(&scheduler->active) &&
                   !get_and_set(&scheduler->active, true);
  TRACE(ACTIVATE, scheduler, .value = must_wake);
  if (must_wake)
    stpe_delay_with_thread(scheduler, stpe_host->unpark);
}

// Java: DelayScheduler.pend. Its loop. If another thread pushes first, the
// exchange fails and leaves the new top in `top`.
static bool push(stpe_pending_list *list, stpe_delay_task *task) {
  stpe_delay_task *top = volatile_read(list);
  do {
    if (top == &closed)
      return false;
    task->next_pending = top;
  } while (!compare_and_exchange(list, &top, task));
  return true;
}

// Java: DelayScheduler.pend. A client's own list is `pending` itself, except
// under a flood.
bool stpe_delay_pend(stpe_delay_scheduler *scheduler, stpe_future *task) {
  stpe_delay_task *node = stpe_delay_task_of(task);
  TRACE(WILL_POST, scheduler, .task = task);
  if (!push(stpe_delay_own_list(scheduler), node) &&
      !push(&scheduler->pending, node))
    return false;
  TRACE(POST, scheduler);
  stpe_delay_signal(scheduler);
  return true;
}

// The top task can be taken off again, by the thread that has cancelled it. Its
// link cannot be stale: no task below it leaves the list before it does.
bool stpe_delay_withdraw(stpe_delay_scheduler *scheduler, stpe_future *task) {
  stpe_delay_task *node = stpe_delay_task_of(task);
  if (!compare_and_exchange(stpe_delay_own_list(scheduler), &node,
                            node->next_pending))
    return false;
  TRACE(WITHDRAW, scheduler, .task = task);
  relaxed_write(&task->delayed.heap_index, STPE_WITHDRAWN);
  stpe_future_release(task);
  return true;
}

// ---- The thread

enum { NUMBERS_PER_LIST = 1 << 20 };

static bool is_dropped(int run_state, const stpe_future *task) {
  if (run_state & DELAY_STOP)
    return true;
  return (run_state & DELAY_SHUTDOWN) &&
         (stpe_future_is_periodic(task) || (run_state & DELAY_CANCEL_DELAYED));
}

void stpe_delay_drop(stpe_future *task) {
  TRACE(DROP, &task->delayed);
  stpe_future_task_cancel(&task->future, false);
}

// A canceller writes the state and then reads the index; we write the index and
// then read the state. So either we see the cancel, or it asks for a removal.
static bool add(stpe_delay_scheduler *scheduler, stpe_future *task) {
  volatile_write(&task->delayed.heap_index, scheduler->heap.size);
  if (!stpe_future_task_is_done(&task->future)) {
    if (stpe_delay_heap_insert(&scheduler->heap, task) == STPE_OK)
      return true;
    stpe_future_task_fail(&task->future, STPE_FAILURE_NO_MEMORY);
  }
  relaxed_write(&task->delayed.heap_index, STPE_NOT_IN_HEAP);
  return false;
}

// Java: DelayScheduler.loop. What it does with one task from the list. A
// cancelled task may have been shed already, or may never have got in.
static void process(stpe_delay_scheduler *scheduler, stpe_future *task) {
  TRACE(PROCESS, scheduler, .task = task);
  int k = relaxed_read(&task->delayed.heap_index);
  if (k != STPE_NOT_IN_HEAP)
    stpe_future_release(stpe_delay_heap_remove(&scheduler->heap, k));
  else if (is_dropped(scheduler->swept_state, task))
    stpe_delay_drop(task);
  else if (!stpe_future_task_is_done(&task->future) && add(scheduler, task))
    return;
  stpe_delay_let_go(scheduler, task);
}

// The thread has not seen the task before.
static void enrol(stpe_delay_scheduler *scheduler, stpe_future *task,
                  uint64_t sequence_number) {
  task->delayed.sequence_number = (int64_t)sequence_number;
  stpe_delay_reference_owner(scheduler);
  relaxed_write(&task->delayed.heap_index, STPE_NOT_IN_HEAP);
}

// Java: DelayScheduler.loop. Takes a whole list in one step, leaves `top` in
// its place, and returns its length. The newest task comes first, so the
// numbers count down.
static int64_t take_list(stpe_delay_scheduler *scheduler,
                         stpe_pending_list *list, stpe_delay_task *top) {
  int64_t taken = 0;
  scheduler->sequencer += NUMBERS_PER_LIST;
  stpe_delay_task *next = get_and_set(list, top);
  TRACE(TAKE_PENDING, scheduler, .task = next);
  for (; next; taken++) {
    stpe_future *task = &next->scheduled;
    next = next->next_pending; // Now, before a cancel can push it again.
    stpe_delay_prefetch_ahead(&scheduler->heap, next);
    if (relaxed_read(&task->delayed.heap_index) == DELAY_NOT_YET_SEEN)
      enrol(scheduler, task, scheduler->sequencer - (uint64_t)taken);
    process(scheduler, task);
  }
  return taken;
}

// A shutdown closes the stripes for good, which leaves one list to watch.
static int64_t take_pending(stpe_delay_scheduler *scheduler, int run_state) {
  int64_t taken = take_list(scheduler, &scheduler->pending, NULL);
  stpe_delay_task *top = run_state & DELAY_SHUTDOWN ? &closed : NULL;
  for (int k = 0; k < scheduler->stripe_count; k++)
    if (relaxed_read(&scheduler->stripes[k].list) != top)
      taken += take_list(scheduler, &scheduler->stripes[k].list, top);
  if (top)
    scheduler->stripe_count = 0;
  return taken;
}

// Java: DelayScheduler.tryStop. Cancels what the new run state drops, and then
// takes those tasks out, so that no removal moves a task that we have yet to
// see.
static void sweep(stpe_delay_scheduler *scheduler, int run_state) {
  stpe_delay_heap *heap = &scheduler->heap;
  scheduler->swept_state = run_state;
  for (int k = 0; k < heap->size; k++) {
    stpe_future *task = stpe_future_of(heap->slots[k].task);
    if (is_dropped(run_state, task))
      stpe_delay_drop(task);
  }
  for (int k = heap->size - 1; k >= 0; k--)
    while (k < heap->size &&
           stpe_future_is_done(stpe_future_of(heap->slots[k].task)))
      stpe_future_release(stpe_delay_heap_remove(heap, k));
}

// Java: DelayScheduler.loop. It reads the clock once, so tasks that keep coming
// due cannot keep it from the list.
static void fire_due_tasks(stpe_delay_scheduler *scheduler) {
  stpe_delay_heap *heap = &scheduler->heap;
  stpe_nanos now = stpe_nano_time();
  while (heap->size > 0 && stpe_time_minus(heap->slots[0].time, now) <= 0)
    stpe_delay_fire(scheduler, stpe_delay_heap_remove(heap, 0));
  relaxed_write(&scheduler->resting_size, heap->size);
}

static stpe_deadline next_alarm(const stpe_delay_heap *heap) {
  return heap->size > 0 ? stpe_deadline_at(heap->slots[0].time)
                        : STPE_NO_DEADLINE;
}

bool stpe_delay_has_news(stpe_delay_scheduler *scheduler) {
  for (int k = 0; k < scheduler->stripe_count; k++)
    if (volatile_read(&scheduler->stripes[k].list))
      return true;
  return volatile_read(&scheduler->pending) ||
         volatile_read(&scheduler->run_state) != scheduler->swept_state;
}

// Java: DelayScheduler.loop. A client pushes and then reads the flag; we clear
// the flag and then read the list. So either we see its task, or it sees the
// flag and unparks us. The other order would lose a wake-up.
static void rest(stpe_delay_scheduler *scheduler) {
  volatile_write(&scheduler->active, false);
  TRACE(DEACTIVATE, scheduler);
  if (!stpe_delay_has_news(scheduler)) {
    TRACE(PARK, scheduler, .deadline = next_alarm(&scheduler->heap));
    stpe_host->park(next_alarm(&scheduler->heap));
  }
  volatile_write(&scheduler->active, true);
  TRACE(RESUME, scheduler);
}

static bool close_list(stpe_delay_scheduler *scheduler) {
  stpe_delay_task *empty = NULL;
  return compare_and_exchange(&scheduler->pending, &empty, &closed);
}

// Java: DelayScheduler.loop. The run state is read before the list is taken, so
// every task that was accepted before a shutdown is seen before the end.
static void loop(stpe_delay_scheduler *scheduler) {
  for (;;) {
    int run_state = volatile_read(&scheduler->run_state);
    int64_t taken = take_pending(scheduler, run_state);
    if (run_state != scheduler->swept_state)
      sweep(scheduler, run_state);
    stpe_delay_spin_if_busy(scheduler);
    fire_due_tasks(scheduler);
    if ((run_state & DELAY_SHUTDOWN) && scheduler->heap.size == 0) {
      if (close_list(scheduler))
        return;
      continue; // Never rest now: a task that is taken back wakes nobody.
    }
    stpe_delay_nap_if_busy(scheduler, taken);
    if (!stpe_delay_has_news(scheduler))
      rest(scheduler);
  }
}

// Java: DelayScheduler.run
void stpe_delay_scheduler_run(void *argument) {
  stpe_delay_scheduler *scheduler = argument;
  TRACE(WORKER_BEGIN, scheduler);
  loop(scheduler);
  TRACE(LOOP_END, scheduler);
  stpe_delay_return_memory(scheduler);
  stpe_lock(&scheduler->lock);
  volatile_write(&scheduler->terminated, true);
  stpe_signal_all(&scheduler->termination);
  stpe_unlock(&scheduler->lock);
  TRACE(WORKER_EXIT, scheduler);
}
