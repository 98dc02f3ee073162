#include "fixture.h"

#include <string.h>

short_text task_letter(const fixture *self, const stpe_delayed *task) {
  short_text name = {"?"};
  for (int i = 0; i < self->count; i++)
    if (task == &self->tasks[i])
      snprintf(name.text, sizeof name.text, "%c%s", 'a' + i % 26,
               i < 26 ? "" : "2");
  return name;
}

static short_text due_of(const stpe_delayed *task) {
  return milliseconds(stpe_time_until(task->time));
}

// ---- The rules, which call nothing that a reader may have written

int slot_of(const fixture *self, const stpe_delayed *task) {
  for (int k = 0; k < self->heap.size; k++)
    if (self->heap.slots[k].task == task)
      return k;
  return STPE_NOT_IN_HEAP;
}

static void check_members(const fixture *self) {
  int size = 0;
  for (int i = 0; i < self->count; i++)
    size += self->is_in[i];
  EXPECT(self->heap.size == size, "test.size", "expected", decimal(size).text,
         "got", decimal(self->heap.size).text);
  EXPECT(size <= self->heap.capacity, "test.overfull", "size",
         decimal(size).text, "capacity", decimal(self->heap.capacity).text);
  for (int i = 0; i < self->count; i++)
    EXPECT(!self->is_in[i] || slot_of(self, &self->tasks[i]) >= 0, "test.lost",
           "task", task_letter(self, &self->tasks[i]).text);
}

static void check_task(const fixture *self, const stpe_delayed *task) {
  int k = slot_of(self, task);
  const char *key =
      task->heap_index != k ? (k < 0 ? "test.index-left" : "test.index")
      : k >= 0 && self->heap.slots[k].time != task->time ? "test.slot-time"
                                                         : NULL;
  if (key)
    FAULT_AT(((fault_place){.task = task, .compared_slot = NO_SLOT}), key,
             "task", task_letter(self, task).text, "slot", decimal(k).text,
             "index", decimal(task->heap_index).text);
}

static void check_order(const fixture *self, int k) {
  int parent = (k - 1) / 2;
  const stpe_delayed *below = self->heap.slots[k].task;
  const stpe_delayed *above = self->heap.slots[parent].task;
  stpe_nanos gap = stpe_time_minus(below->time, above->time);
  if (gap < 0 || (gap == 0 && below->sequence_number < above->sequence_number))
    FAULT_AT(((fault_place){.task = below, .compared_slot = parent}),
             gap ? "test.order" : "test.tie", "task",
             task_letter(self, below).text, "due", due_of(below).text, "slot",
             decimal(k).text, "other", task_letter(self, above).text,
             "other_due", due_of(above).text, "parent", decimal(parent).text);
}

static bool is_at_or_above(int k, int other) {
  while (other > k)
    other = (other - 1) / 2;
  return other == k;
}

// A sorted array is a heap too, but keeping it so is no sift.
static void check_one_path(fixture *self) {
  int deepest = NO_SLOT;
  for (int k = self->heap.size - 1; k >= 0; k--) {
    const stpe_delayed *task = self->heap.slots[k].task;
    if (task == self->last_seen[k])
      continue;
    if (deepest == NO_SLOT)
      deepest = k;
    if (!is_at_or_above(k, deepest))
      FAULT_AT(((fault_place){.task = task, .compared_slot = deepest}),
               "test.off-path", "slot", decimal(k).text, "other",
               decimal(deepest).text);
  }
  for (int k = 0; k < MAX_TASKS; k++)
    self->last_seen[k] = k < self->heap.size ? self->heap.slots[k].task : NULL;
}

void check_fixture(fixture *self) {
  check_members(self);
  for (int i = 0; i < self->count; i++)
    check_task(self, &self->tasks[i]);
  for (int k = 1; k < self->heap.size; k++)
    check_order(self, k);
  check_one_path(self);
}

// ---- The moves

void open_fixture(fixture *self) {
  stpe_heap_init(&self->heap);
  // So that a slot which a wrong answer leaves unfilled can be drawn.
  memset(self->heap.slots, 0, (size_t)self->heap.capacity * sizeof(stpe_slot));
  for (int i = 0; i < self->count; i++) {
    stpe_delayed *task = &self->tasks[i];
    stpe_delayed_init(task, stpe_trigger_time(self->due[i]),
                      self->is_renumbered ? self->sequence[i] : i);
    recorder_name_task(task, task_letter(self, task).text);
  }
}

static void announce_about(const fixture *self, const char *function, int i) {
  if (recorder_is_listening())
    announce_call(
        phrase_of("%s(%s)", function, task_letter(self, &self->tasks[i]).text)
            .text);
}

void insert_task(fixture *self, int i) {
  announce_about(self, "stpe_heap_insert", i);
  expect_status("stpe_heap_insert", STPE_OK,
                stpe_heap_insert(&self->heap, &self->tasks[i]));
  self->is_in[i] = true;
  check_fixture(self);
}

static void give_sequence_numbers(const fixture *self) {
  text numbers = {0};
  for (int i = 0; i < self->count; i++)
    text_format(&numbers, "%s%s", i ? ", " : "",
                decimal(self->sequence[i]).text);
  GIVEN("given.sequence", "numbers", text_string(&numbers));
  text_free(&numbers);
}

void fill_fixture(fixture *self, const char *key, int chosen) {
  text tasks = {0};
  for (int i = 0; i < self->count; i++)
    text_format(&tasks, "%s%s (%s)", i ? ", " : "",
                task_letter(self, &self->tasks[i]).text,
                milliseconds(self->due[i]).text);
  GIVEN(key, "tasks", text_string(&tasks), "task",
        task_letter(self, &self->tasks[chosen]).text);
  text_free(&tasks);
  if (self->is_renumbered)
    give_sequence_numbers(self);
  open_fixture(self);
  for (int i = 0; i < self->count; i++)
    insert_task(self, i);
}

void take_all(fixture *self) {
  while (self->heap.size > 0) {
    stpe_delayed *head = self->heap.slots[0].task;
    announce_call("stpe_heap_finish_poll");
    stpe_delayed *taken = stpe_heap_finish_poll(&self->heap);
    EXPECT(taken == head, "test.wrong-head", "expected",
           task_letter(self, head).text, "got", task_letter(self, taken).text);
    self->is_in[head - self->tasks] = false;
    check_fixture(self);
  }
}

void remove_task(fixture *self, int i) {
  announce_about(self, "stpe_heap_remove", i);
  expect_bool("stpe_heap_remove", self->is_in[i],
              stpe_heap_remove(&self->heap, &self->tasks[i]));
  self->is_in[i] = false;
  check_fixture(self);
}

void deal_order(fixture *self, int number) {
  *self = (fixture){.count = 1};
  for (int orders = 1; number >= orders; orders *= ++self->count)
    number -= orders;
  for (int i = 0; i < self->count; number /= ++i) {
    int other = i - number % (i + 1);
    self->due[i] = self->due[other];
    self->due[other] = MILLIS(100) * (i + 1);
  }
}
