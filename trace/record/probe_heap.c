// Reads a heap: the executor's, a delay scheduler's, or Timer's, whose slots
// count from 1.
#include "record/probe.h"

#include "timer.h"

static bool is_timer(const probe *self) {
  return self->pool->type == POOL_TIMER;
}

static const stpe_timer_queue *timer_queue(const probe *self) {
  const stpe_timer *timer = self->pool->structure;
  return &timer->queue;
}

static bool is_delay_heap(const probe *self) {
  return self->pool->type == POOL_DELAY_SCHEDULER;
}

static stpe_heap heap(const probe *self) {
  if (!is_delay_heap(self))
    return *(const stpe_heap *)self->pool->structure;
  const stpe_delay_scheduler *owner = self->pool->structure;
  return (stpe_heap){owner->heap.slots, owner->heap.size, owner->heap.capacity};
}

static int arity(const probe *self) {
  _Static_assert((int)DELAY_ARITY == (int)STPE_DELAY_HEAP_ARITY, "as drawn");
  return is_delay_heap(self) ? DELAY_ARITY : 2;
}

// Faulty code may take more out than it put in.
static int size_of(const probe *self) {
  int size = is_timer(self) ? timer_queue(self)->size : heap(self).size;
  return size > 0 ? size : 0;
}

static int capacity_of(const probe *self) {
  return is_timer(self) ? timer_queue(self)->capacity : heap(self).capacity;
}

static int task_in(probe *self, int64_t slot) {
  if (is_timer(self))
    return read_task(self, timer_queue(self)->tasks[slot + 1]);
  return read_task(self, heap(self).slots[slot].task);
}

static int from_zero(const probe *self, int slot) {
  return slot - is_timer(self);
}

// ---- Looking

bool may_look(const probe *self) {
  const probed_pool *pool = self->pool;
  if (is_delay_heap(self))
    return pool->structure &&
           pool->owner == known_thread(self, stpe_current_thread());
  return pool->structure && (!pool->available || stpe_is_held_by_current_thread(
                                                     pool->available->lock));
}

bool look_at_pool(probe *self, int64_t hole) {
  probed_pool *pool = self->pool;
  if (pool->type == POOL_WHEEL) {
    look_at_wheel(self);
    return false;
  }
  int size = size_of(self), capacity = capacity_of(self);
  bool changed = size != pool->image.size;
  if (changed || capacity != pool->capacity)
    send_event(self,
               (event){EVENT_SIZE, .pool = pool->number, .size = size,
                       .capacity = capacity == pool->capacity ? 0 : capacity},
               NO_TEXTS);
  pool->capacity = capacity;
  // Amid a move that hooks tell of, sentences need only the head.
  int depth =
      pool->moves_were_told && !self->wants_snapshots ? 1 : VISIBLE_SLOTS;
  for (int k = 0; k < size && k < depth; k++) {
    int shown = pool->image.slots[k].task;
    if (k == hole || k == pool->hole ||
        (pool->type != POOL_TIMER &&
         is_as_known(self, shown, heap(self).slots[k].task)))
      continue;
    int task = task_in(self, k);
    if (task == shown)
      continue;
    send_event(self,
               (event){EVENT_SLOT, .pool = pool->number, .task = task, .to = k},
               NO_TEXTS);
    changed = true;
  }
  return changed;
}

void probe_placement(probe *self, int place) {
  queue_image before = self->pool->image;
  look_at_pool(self, -1);
  for (int k = 0; k < VISIBLE_SLOTS; k++) {
    int task = self->pool->image.slots[k].task;
    if (task && task != before.slots[k].task) {
      report_event(
          self, (event){EVENT_PLACED, .task = task, .to = k, .place = place});
      return;
    }
  }
}

// ---- The hooks

// A delay scheduler may free a task that has left before it fills the slot.
static void note_hole(probe *self, int64_t slot) {
  if (is_delay_heap(self))
    self->pool->hole = (int)slot;
}

static void report_move(probe *self, event made) {
  self->pool->moves_were_told = true;
  report_event(self, made);
}

// The hook's task, and the slot that it has come to.
static event with_task(probe *self, event made) {
  made.task = read_task(self, self->hook->task);
  made.to = from_zero(self, self->hook->to);
  return made;
}

static event compared_with(probe *self, event made, int64_t slot) {
  made.from = slot;
  made.other_task = task_in(self, slot);
  return made;
}

// Timer has no array until its first task, which is no growth.
void probe_grow(probe *self, event made) {
  if (self->pool->capacity == 0)
    return;
  made.capacity = self->pool->capacity = self->hook->to;
  report_move(self, made);
}

void probe_put(probe *self, event made) {
  made.size = size_of(self);
  note_hole(self, self->hook->to);
  report_move(self, with_task(self, made));
}

void probe_sift(probe *self, event made) {
  note_hole(self, self->hook->to);
  report_move(self, compared_with(self, with_task(self, made),
                                  from_zero(self, self->hook->from)));
}

void probe_end_up(probe *self, event made) {
  note_hole(self, -1);
  made = with_task(self, made);
  report_move(self, made.to > 0
                        ? compared_with(self, made, (made.to - 1) / arity(self))
                        : made);
}

static int64_t earliest_child(probe *self, int64_t left) {
  int64_t earliest = left;
  for (int64_t k = left + 1; k < left + arity(self) && k < size_of(self); k++) {
    int best = task_in(self, earliest), next = task_in(self, k);
    if (ranks_before(self->tasks.items[next].rank,
                     self->tasks.items[best].rank))
      earliest = k;
  }
  return earliest;
}

void probe_end_down(probe *self, event made) {
  made = with_task(self, made);
  note_hole(self, -1);
  int64_t left = arity(self) * made.to + 1;
  report_move(self, left < size_of(self)
                        ? compared_with(self, made, earliest_child(self, left))
                        : made);
}

void probe_take_out(probe *self, event made) {
  made.task = read_task(self, self->hook->task);
  if (made.kind == EVENT_REMOVE)
    made.from = from_zero(self, self->hook->from);
  // A delay scheduler has one function for both.
  if (is_delay_heap(self) && made.from == 0 &&
      !self->tasks.items[made.task].cancelled)
    made.kind = EVENT_TAKE_HEAD;
  report_move(self, made);
  note_hole(self, made.from);
}

// The last task is past the end by now, but its step should still show it.
void probe_shed(probe *self, event made) {
  made.task = read_task(self, self->hook->task);
  made.from = self->hook->from;
  if (made.from < size_of(self)) {
    report_move(self, made);
    note_hole(self, made.from);
    return;
  }
  made.pool = self->pool->number;
  made.thread = self->pool->owner;
  made.place = place_of_hook(self, NULL);
  send_event(self,
             (event){EVENT_SIZE, .pool = made.pool, .size = made.from + 1},
             NO_TEXTS);
  send_event(self, made, NO_TEXTS);
}

// With no look, so that the step shows the tasks that are about to go.
static void report_shutdown_call(probe *self) {
  event call = {EVENT_SHUTDOWN_CALL, .pool = self->pool->number,
                .locked = true};
  call.thread = thread_number(self, stpe_current_thread());
  call.place = place_of_hook(self, NULL);
  send_event(self, call, NO_TEXTS);
}

// Until its thread has ended, only a call can clear a timer or a wheel.
void probe_clear(probe *self, event made) {
  if (!self->pool->has_ended)
    report_shutdown_call(self);
  made.count = self->hook->value;
  report_move(self, made);
}
