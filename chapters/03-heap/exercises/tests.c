// Every order in which up to seven tasks can arrive, the shortest first.
#include <string.h>

#include "exercise/check/test.h"
#include "hooks.h"
#include "messages/messages.h"

enum {
  MAX_TASKS = 40,
  LONGEST = 6,
  ORDERS = 1 + 2 + 6 + 24 + 120 + 720,
  MORE_ORDERS = ORDERS + 5040, // With seven, where a wrong parent first shows.
  LIVELY_ORDER = 1 + 2 + 6 + 24 + 101, // Five tasks, with sifts in plenty.
};

typedef struct {
  stpe_heap heap;
  stpe_delayed tasks[MAX_TASKS];
  int64_t due[MAX_TASKS]; // In ms.
  bool is_in[MAX_TASKS];
  int count;
} fixture;

static short_text name_of(const fixture *self, const stpe_delayed *task) {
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

static int slot_of(const fixture *self, const stpe_delayed *task) {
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
           "task", name_of(self, &self->tasks[i]).text);
}

static void check_task(const fixture *self, const stpe_delayed *task) {
  int k = slot_of(self, task);
  const char *key =
      task->heap_index != k ? (k < 0 ? "test.index-left" : "test.index")
      : k >= 0 && self->heap.slots[k].time != task->time ? "test.slot-time"
                                                         : NULL;
  if (key)
    FAULT_AT(((fault_place){.task = task, .compared_slot = NO_SLOT}), key,
             "task", name_of(self, task).text, "slot", decimal(k).text, "index",
             decimal(task->heap_index).text);
}

static void check_order(const fixture *self, int k) {
  int parent = (k - 1) / 2;
  const stpe_delayed *below = self->heap.slots[k].task;
  const stpe_delayed *above = self->heap.slots[parent].task;
  stpe_nanos gap = stpe_time_minus(below->time, above->time);
  if (gap < 0 || (gap == 0 && below->sequence_number < above->sequence_number))
    FAULT_AT(((fault_place){.task = below, .compared_slot = parent}),
             gap ? "test.order" : "test.tie", "task", name_of(self, below).text,
             "due", due_of(below).text, "slot", decimal(k).text, "other",
             name_of(self, above).text, "other_due", due_of(above).text,
             "parent", decimal(parent).text);
}

static void check(const fixture *self) {
  check_members(self);
  for (int i = 0; i < self->count; i++)
    check_task(self, &self->tasks[i]);
  for (int k = 1; k < self->heap.size; k++)
    check_order(self, k);
}

// ---- The moves

static void open_fixture(fixture *self) {
  stpe_heap_init(&self->heap);
  // So that a slot which a wrong answer leaves unfilled can be drawn.
  memset(self->heap.slots, 0, (size_t)self->heap.capacity * sizeof(stpe_slot));
  for (int i = 0; i < self->count; i++) {
    stpe_delayed *task = &self->tasks[i];
    stpe_delayed_init(task, stpe_trigger_time(stpe_millis(self->due[i])), i);
    recorder_name_task(task, name_of(self, task).text);
  }
}

static void announce_about(const fixture *self, const char *function, int i) {
  if (recorder_is_listening())
    announce_call(
        phrase_of("%s(%s)", function, name_of(self, &self->tasks[i]).text)
            .text);
}

static void insert(fixture *self, int i) {
  announce_about(self, "stpe_heap_insert", i);
  expect_status("stpe_heap_insert", STPE_OK,
                stpe_heap_insert(&self->heap, &self->tasks[i]));
  self->is_in[i] = true;
  check(self);
}

// `key` is the message that describes the case.
static void fill(fixture *self, const char *key, int chosen) {
  text tasks = {0};
  for (int i = 0; i < self->count; i++)
    text_format(&tasks, "%s%s (%dms)", i ? ", " : "",
                name_of(self, &self->tasks[i]).text, (int)self->due[i]);
  GIVEN(key, "tasks", text_string(&tasks), "task",
        name_of(self, &self->tasks[chosen]).text);
  text_free(&tasks);
  open_fixture(self);
  for (int i = 0; i < self->count; i++)
    insert(self, i);
}

static void take_all(fixture *self) {
  while (self->heap.size > 0) {
    stpe_delayed *head = self->heap.slots[0].task;
    announce_call("stpe_heap_finish_poll");
    stpe_delayed *taken = stpe_heap_finish_poll(&self->heap);
    EXPECT(taken == head, "test.wrong-head", "expected",
           name_of(self, head).text, "got", name_of(self, taken).text);
    self->is_in[head - self->tasks] = false;
    check(self);
  }
}

// Deals out 100 ms, 200 ms and so on, in the order with this number.
static void deal(fixture *self, int number) {
  *self = (fixture){.count = 1};
  for (int orders = 1; number >= orders; orders *= ++self->count)
    number -= orders;
  for (int i = 0; i < self->count; number /= ++i) {
    int other = i - number % (i + 1);
    self->due[i] = self->due[other];
    self->due[other] = INT64_C(100) * (i + 1);
  }
}

// ---- The tests

static void play_inserts(int number) {
  fixture self;
  deal(&self, number);
  fill(&self, "given.inserts", 0);
  stpe_heap_destroy(&self.heap);
}

static void play_takes(int number) {
  fixture self;
  deal(&self, number);
  fill(&self, "given.takes", 0);
  take_all(&self);
  stpe_heap_destroy(&self.heap);
}

// A deeper tree than any order of six makes.
static void play_draining(int number) {
  fixture self = {.count = 8 + number};
  for (int i = 0; i < self.count; i++)
    self.due[i] = INT64_C(100) * ((i + 1) * 7 % 17);
  fill(&self, "given.takes", 0);
  take_all(&self);
  stpe_heap_destroy(&self.heap);
}

static void play_ties(int number) {
  fixture self;
  deal(&self, number);
  for (int i = 0; i < self.count; i++)
    self.due[i] = self.due[i] <= 300 ? 100 : 200;
  fill(&self, "given.takes", 0);
  take_all(&self);
  stpe_heap_destroy(&self.heap);
}

static void play_wrap(int number) {
  fixture self = {.count = 2, .due = {200, 200}};
  self.due[number] = 50;
  fill(&self, "given.heap-wraps", 0);
  stpe_heap_destroy(&self.heap);
}

static void play_far_apart(int number) {
  fixture self = {.count = 2, .due = {3100, 3100}};
  self.due[number] = 100;
  fill(&self, "given.far-apart", 0);
  stpe_heap_destroy(&self.heap);
}

static stpe_listener *next_listener;

// The slot past the end is left holding the very task that is being sifted,
// which hides a look at it. The old head, being the earliest, does not.
static void plant_leftover(const stpe_event *event) {
  const stpe_heap *heap = event->source;
  if (event->kind == HOOK_FILL_HOLE)
    heap->slots[heap->size] = heap->slots[0];
  if (next_listener)
    next_listener(event);
}

static void play_leftover(int number) {
  (void)number;
  next_listener = stpe_trace_listener;
  stpe_set_listener(plant_leftover);
  fixture self = {.count = 3, .due = {100, 200, 300}};
  fill(&self, "given.leftover", 0);
  announce_call("stpe_heap_finish_poll");
  const stpe_delayed *head = stpe_heap_finish_poll(&self.heap);
  stpe_set_listener(next_listener);
  EXPECT(slot_of(&self, head) == STPE_NOT_IN_HEAP, "test.past-end", "task",
         name_of(&self, head).text, "size", decimal(self.heap.size).text);
  self.is_in[0] = false;
  check(&self);
  stpe_heap_destroy(&self.heap);
}

static void play_removal(int number) {
  fixture self;
  deal(&self, number / LONGEST);
  int i = number % LONGEST;
  if (i >= self.count)
    return;
  fill(&self, "given.removes", i);
  announce_about(&self, "stpe_heap_remove", i);
  expect_bool("stpe_heap_remove", true,
              stpe_heap_remove(&self.heap, &self.tasks[i]));
  self.is_in[i] = false;
  check(&self);
  stpe_heap_destroy(&self.heap);
}

static void play_stranger(int number) {
  fixture self;
  deal(&self, LIVELY_ORDER + number);
  fill(&self, "given.stranger", 0);
  stpe_delayed stranger = {.heap_index = 0};
  expect_bool("stpe_heap_remove", false,
              stpe_heap_remove(&self.heap, &stranger));
  check(&self);
  stpe_heap_destroy(&self.heap);
}

// Tasks that arrive in order take no sifting, which keeps the story short.
static void open_long_fixture(fixture *self, int count) {
  *self = (fixture){.count = count};
  for (int i = 0; i < count; i++)
    self->due[i] = INT64_C(100) * (i + 1);
  open_fixture(self);
}

static void play_growth(int number) {
  static const int counts[] = {16, 17, 25, 37}, capacities[] = {16, 24, 36, 54};
  fixture self;
  GIVEN("given.many", "count", decimal(counts[number]).text);
  open_long_fixture(&self, counts[number]);
  for (int i = 0; i < self.count; i++)
    insert(&self, i);
  EXPECT(self.heap.capacity == capacities[number], "test.capacity", "size",
         decimal(self.count).text, "expected", decimal(capacities[number]).text,
         "got", decimal(self.heap.capacity).text);
  stpe_heap_destroy(&self.heap);
}

static void *refuse_memory(void *memory, size_t size) {
  (void)memory, (void)size;
  return NULL;
}

static void play_no_memory(int number) {
  (void)number;
  fixture self;
  GIVEN("given.no-memory");
  open_long_fixture(&self, 17);
  for (int i = 0; i < 16; i++)
    insert(&self, i);
  const stpe_platform *host = stpe_host;
  stpe_platform mean = *host;
  mean.reallocate = refuse_memory;
  stpe_heap before = self.heap;
  stpe_host = &mean;
  stpe_status status = stpe_heap_insert(&self.heap, &self.tasks[16]);
  stpe_host = host;
  EXPECT(self.heap.slots == before.slots &&
             self.heap.capacity == before.capacity,
         "test.array-lost");
  expect_status("stpe_heap_insert", STPE_NO_MEMORY, status);
  check(&self);
  stpe_heap_destroy(&self.heap);
}

const exercise_test inserting_test = {
    .play = play_inserts, .cases = MORE_ORDERS, .shown = LIVELY_ORDER};
const exercise_test taking_test = {
    .play = play_takes, .cases = ORDERS, .shown = LIVELY_ORDER};
const exercise_test draining_test = {.play = play_draining, .cases = 9};
const exercise_test ties_test = {.play = play_ties, .cases = ORDERS};
const exercise_test removing_test = {.play = play_removal,
                                     .cases = ORDERS * LONGEST,
                                     .shown = LIVELY_ORDER * LONGEST + 1};
const exercise_test wrapping_test = {
    .play = play_wrap, .cases = 2, .origin = INT64_MAX - 100000000};
const exercise_test far_apart_test = {.play = play_far_apart, .cases = 2};
const exercise_test leftover_test = {.play = play_leftover, .cases = 1};
const exercise_test stranger_test = {.play = play_stranger, .cases = 1};
const exercise_test growing_test = {
    .play = play_growth, .cases = 4, .shown = 1};
const exercise_test no_memory_test = {.play = play_no_memory, .cases = 1};
