// The steps of a heap: the executor's, Timer's or a delay scheduler's.
#include "steps/maker.h"

static bool is_timer(const step_maker *self) {
  return self->pool->type == POOL_TIMER;
}

// Timer's own code calls its root slot 1.
static int64_t as_numbered(const step_maker *self, int64_t slot) {
  return slot + is_timer(self);
}

static recorded_step begin_sift_step(const step_maker *self, step_type type) {
  recorded_step step = begin_step(self, type);
  step.sift_from = self->pool->sift_from;
  step.sift_to = (int)self->now->to;
  step.numbers.to = as_numbered(self, self->now->to);
  return step;
}

static void begin_sift(step_maker *self, step_type type) {
  self->pool->sift_from = (int)self->now->to;
  add_step(self, begin_sift_step(self, type));
}

// The task was compared with the one in slot `from`: by time, unless that was a
// tie. Faulty code is not credited with a reason that is untrue.
static recorded_step compare(const step_maker *self, step_type by_time,
                             step_type by_order) {
  const event *now = self->now;
  task_rank task = self->task->rank;
  task_rank other = self->tasks.items[now->other_task].rank;
  step_type type = task.due == other.due ? by_order : by_time;
  if (now->from < now->to && ranks_before(task, other))
    type = DID_WRONGLY_BELOW;
  else if (now->from > now->to && ranks_before(other, task))
    type = DID_WRONGLY_ABOVE;
  recorded_step step = begin_sift_step(self, type);
  if (type == DID_SIFT_UP) {
    step.numbers.due = task.due;
    step.numbers.other_due = other.due;
  }
  return step;
}

// A task that is alone in the heap has nowhere to go, and that goes untold.
static void end_sift(step_maker *self, step_type at_edge, step_type by_time,
                     step_type by_order) {
  if (self->pool->queue.size == 1)
    return;
  if (!self->now->other_task) {
    add_step(self, begin_sift_step(self, at_edge));
    return;
  }
  recorded_step step = compare(self, by_time, by_order);
  step.compared_slot = (int)self->now->from;
  add_step(self, step);
}

void tell_grow(step_maker *self) {
  recorded_step step =
      begin_step(self, is_timer(self)             ? DID_GROW_TIMER
                       : is_delay_scheduler(self) ? DID_GROW_DELAY
                                                  : DID_GROW);
  step.numbers.from = self->pool->capacity;
  step.numbers.to = self->pool->capacity = (int)self->now->capacity;
  add_step(self, step);
}

void tell_insert(step_maker *self) {
  note_queued(self);
  begin_sift(self, self->now->size == 1 ? DID_INSERT_FIRST : DID_INSERT);
}

void tell_fill_hole(step_maker *self) {
  begin_sift(self, DID_FILL_HOLE);
}

void tell_heapify(step_maker *self) {
  begin_sift(self, DID_HEAPIFY);
}

void tell_sift_up(step_maker *self) {
  add_step(self, compare(self, DID_SIFT_UP, DID_SIFT_UP_TIE));
}

void tell_sift_down(step_maker *self) {
  add_step(self, compare(self, DID_SIFT_DOWN, DID_SIFT_DOWN_TIE));
}

void tell_end_up(step_maker *self) {
  end_sift(self, DID_END_TOP, DID_END_UP,
           is_timer(self) ? DID_END_UP_TIE_TIMER : DID_END_UP_TIE);
}

void tell_end_down(step_maker *self) {
  end_sift(self, DID_END_LEAF, DID_END_DOWN,
           is_timer(self) ? DID_END_DOWN_TIE_TIMER : DID_END_DOWN_TIE);
}

void tell_take(step_maker *self) {
  note_dequeued(self);
  self->thread->holds = (int)self->now->task;
  // A timer throws out a cancelled head without a look at its time.
  bool is_for_time = self->task->rank.due <= self->now->time &&
                     !(is_timer(self) && self->task->cancelled);
  add_plain_step(self, is_for_time ? DID_TAKE_DUE : DID_TAKE);
}

void tell_remove(step_maker *self) {
  note_dequeued(self);
  recorded_step step =
      begin_step(self, is_timer(self) ? DID_REMOVE_TIMER : DID_REMOVE);
  step.numbers.from = as_numbered(self, self->now->from);
  add_step(self, step);
}

void tell_clear(step_maker *self) {
  int64_t count = self->now->count;
  if (count == 0)
    return;
  self->pool->cleared_at = self->now->time;
  recorded_step step = begin_step(self, count == 1 ? DID_CLEAR_ONE : DID_CLEAR);
  step.numbers.number = count;
  add_step(self, step);
}

// The next two only bring the queue's image up to date.

void tell_size(step_maker *self) {
  if (self->now->capacity)
    self->pool->capacity = (int)self->now->capacity;
}

void tell_slot(step_maker *self) {
  (void)self;
}

void tell_placed(step_maker *self) {
  recorded_step step = begin_step(self, DID_PLACED);
  step.numbers.to = as_numbered(self, self->now->to);
  add_step(self, step);
}

void tell_heap_changed(step_maker *self) {
  add_plain_step(self, DID_HEAP_CHANGED);
}
