// The steps of a delay scheduler's pending list and of its flag.
#include "steps/maker.h"

// ---- The two lists: what is pending, and what the thread has taken from that

static task_list *list_holding(step_maker *self, const task_facts *task) {
  return &self->pools.items[task->listed_in].lists[task->list];
}

static void unlist(step_maker *self) {
  task_facts *tasks = self->tasks.items, *task = self->task;
  if (!task->listed_in)
    return;
  task_list *list = list_holding(self, task);
  *(task->previous ? &tasks[task->previous].next : &list->first) = task->next;
  *(task->next ? &tasks[task->next].previous : &list->last) = task->previous;
  list->count--;
  task->listed_in = 0;
}

// A post goes in front, and a taken task behind.
static void put_in(step_maker *self, list_kind kind) {
  unlist(self);
  task_facts *tasks = self->tasks.items, *task = self->task;
  task->listed_in = (int)self->now->pool;
  task->list = kind;
  task_list *list = list_holding(self, task);
  task->previous = kind == LIST_PENDING ? 0 : list->last;
  task->next = kind == LIST_PENDING ? list->first : 0;
  int number = (int)self->now->task;
  *(task->previous ? &tasks[task->previous].next : &list->first) = number;
  *(task->next ? &tasks[task->next].previous : &list->last) = number;
  list->count++;
}

recorded_lists *snapshot_of_lists(const step_maker *self) {
  recorded_lists *lists = allocate(1, sizeof *lists);
  lists->active = !self->pool->is_inactive;
  for (int kind = 0; kind < LIST_KINDS; kind++) {
    lists->count[kind] = self->pool->lists[kind].count;
    int number = self->pool->lists[kind].first;
    for (int k = 0; number && k < VISIBLE_POSTS; k++) {
      const task_facts *task = &self->tasks.items[number];
      lists->first[kind][k] = (recorded_slot){.task = index_of_number(number),
                                              .due = task->rank.due,
                                              .cancelled = task->cancelled};
      number = task->next;
    }
  }
  return lists;
}

// ---- Tasks

// Outside the heap too, a task may be due and waiting.
static void note_awaiting_run(step_maker *self) {
  self->task->pool = (int)self->now->pool;
  self->task->awaits_run = !self->task->cancelled;
  if (self->task->awaits_run)
    self->task->left_at = NO_TIME;
}

void tell_timed_task(step_maker *self) {
  recorded_step step = begin_step(self, DID_SCHEDULE_TIMED);
  step.numbers.due = self->tasks.items[self->now->other_task].rank.due;
  add_step(self, step);
}

void tell_post(step_maker *self) {
  put_in(self, LIST_PENDING);
  if (!self->now->cancelled)
    note_awaiting_run(self);
  add_plain_step(self, self->now->cancelled              ? DID_POST_REMOVAL
                       : self->now->cause == CAUSE_SHORT ? DID_POST_SHORT
                                                         : DID_POST);
}

void tell_withdraw(step_maker *self) {
  unlist(self);
  add_plain_step(self, DID_WITHDRAW);
}

void tell_overwrite(step_maker *self) {
  add_plain_step(self, DID_OVERWRITE);
  unlist(self);
}

void tell_taken(step_maker *self) {
  put_in(self, LIST_TAKEN);
}

void tell_take_pending(step_maker *self) {
  recorded_step step =
      begin_step(self, self->now->count == 1 ? DID_TAKE_ONE : DID_TAKE_PENDING);
  step.numbers.number = self->now->count;
  add_step(self, step);
}

// Whatever else is done with the task has a step of its own.
void tell_process(step_maker *self) {
  if (self->now->cancelled)
    add_plain_step(self, DID_DISCARD);
  unlist(self);
}

void tell_shed(step_maker *self) {
  note_dequeued(self);
  recorded_step step = begin_step(self, DID_SHED);
  step.numbers.from = self->now->from;
  add_step(self, step);
}

void tell_hand_off(step_maker *self) {
  note_awaiting_run(self);
  add_plain_step(self, DID_HAND_OFF);
}

// ---- The flag

static void unpark(step_maker *self, step_type type) {
  thread_facts *sleeper = &self->threads.items[self->now->other_thread];
  if (sleeper->doing.activity == THREAD_WAITING)
    set_activity(self, sleeper, THREAD_SIGNALLED);
  add_plain_step(self, type);
}

void tell_activate(step_maker *self) {
  if (self->now->cause == CAUSE_SIGNAL) {
    self->pool->is_inactive = false;
    unpark(self, DID_UNPARK);
  } else {
    add_plain_step(self, DID_ALREADY_ACTIVE);
  }
}

void tell_end_nap(step_maker *self) {
  unpark(self, DID_END_NAP);
}

void tell_deactivate(step_maker *self) {
  self->pool->is_inactive = true;
  add_plain_step(self, DID_DEACTIVATE);
}

void tell_resume(step_maker *self) {
  self->pool->is_inactive = false;
  add_plain_step(self, DID_STAY_AWAKE);
}
