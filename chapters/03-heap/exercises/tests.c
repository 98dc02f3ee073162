// Every order in which up to seven tasks can arrive, the shortest first.
#include "fixture.h"

enum {
  LONGEST = 6,
  FEW_ORDERS = 1 + 2 + 6 + 24,
  ORDERS = FEW_ORDERS + 120 + 720,
  MORE_ORDERS = ORDERS + 5040, // With seven, where a wrong parent first shows.
  LIVELY_ORDER = FEW_ORDERS + 101, // Five tasks, with sifts in plenty.
};

static void fill_and_take(fixture *self) {
  fill_fixture(self, "given.takes", 0);
  take_all(self);
  stpe_heap_destroy(&self->heap);
}

static void fill_and_remove(fixture *self, int i) {
  if (i >= self->count)
    return;
  fill_fixture(self, "given.removes", i);
  remove_task(self, i);
  stpe_heap_destroy(&self->heap);
}

static void play_inserts(int number) {
  fixture self;
  deal_order(&self, number);
  fill_fixture(&self, "given.inserts", 0);
  stpe_heap_destroy(&self.heap);
}

static void play_takes(int number) {
  fixture self;
  deal_order(&self, number);
  fill_and_take(&self);
}

static void play_removal(int number) {
  fixture self;
  int i = pick(&number, LONGEST);
  deal_order(&self, number);
  fill_and_remove(&self, i);
}

static void play_ties(int number) {
  fixture self;
  deal_order(&self, number);
  for (int i = 0; i < self.count; i++)
    self.due[i] = MILLIS(self.due[i] <= MILLIS(300) ? 100 : 200);
  fill_and_take(&self);
}

// Gaps that a rounding to milliseconds or to a double loses, and gaps that an
// int cannot hold.
static const int64_t GAPS[] = {1, MILLIS(30), MILLIS(3000), INT64_C(1) << 32,
                               STPE_MAX_NANOS / 8};

// The same order, with `gap` between the times, or else between the sequence
// numbers of tasks that are due together.
static void spread(fixture *self, int64_t gap, bool ties) {
  self->is_renumbered = ties;
  for (int i = 0; i < self->count; i++) {
    self->sequence[i] = self->due[i] / MILLIS(100) * gap;
    self->due[i] = ties ? MILLIS(100) : self->sequence[i];
  }
}

static void play_gaps(int number) {
  fixture self;
  deal_order(&self, pick(&number, FEW_ORDERS));
  int64_t gap = PICK(&number, GAPS);
  spread(&self, gap, number);
  fill_and_take(&self);
}

// The six-task orders in which a removal can make the last task rise.
static void play_removal_gaps(int number) {
  fixture self;
  int i = pick(&number, LONGEST);
  deal_order(&self, ORDERS - 720 + 7 * pick(&number, 100));
  int64_t gap = GAPS[pick(&number, 2)];
  spread(&self, gap, number);
  fill_and_remove(&self, i);
}

// Deeper trees than any order of seven makes.
static void play_deep(int number) {
  fixture self = {.count = 8 + number};
  for (int i = 0; i < self.count; i++)
    self.due[i] = MILLIS(100) * ((i + 1) * (7 + number) % 41);
  int first = number % self.count;
  fill_fixture(&self, "given.removes-and-takes", first);
  for (int i = first; i < self.count; i += 3)
    remove_task(&self, i);
  take_all(&self);
  stpe_heap_destroy(&self.heap);
}

static void play_comparison(int number) {
  (void)number;
  GIVEN("given.itself");
  stpe_delayed task;
  stpe_delayed_init(&task, MILLIS(100), 1);
  expect_bool("comes_before(a, a)", false, stpe_is_before(&task, &task));
}

// The slot past the end is left holding the very task that is being sifted,
// which hides a look at it. The old head, being the earliest, does not.
static void plant_leftover(const stpe_event *hook) {
  const stpe_heap *heap = hook->source;
  if (hook->kind == HOOK_FILL_HOLE)
    heap->slots[heap->size] = heap->slots[0];
}

static void play_leftover(int number) {
  checking.run.on_hook = plant_leftover;
  fixture self;
  deal_order(&self, number + 1);
  fill_fixture(&self, "given.leftover", 0);
  announce_call("stpe_heap_finish_poll");
  const stpe_delayed *head = stpe_heap_finish_poll(&self.heap);
  EXPECT(slot_of(&self, head) == STPE_NOT_IN_HEAP, "test.past-end", "task",
         task_letter(&self, head).text, "size", decimal(self.heap.size).text);
  self.is_in[head - self.tasks] = false;
  check_fixture(&self);
  stpe_heap_destroy(&self.heap);
}

static void play_stranger(int number) {
  static const int indices[] = {0, 4, 5, 1000};
  fixture self;
  deal_order(&self, LIVELY_ORDER);
  fill_fixture(&self, "given.inserts", 0);
  GIVEN("given.stranger", "slot", decimal(indices[number]).text);
  stpe_delayed stranger = {.heap_index = indices[number]};
  expect_bool("stpe_heap_remove", false,
              stpe_heap_remove(&self.heap, &stranger));
  expect_count("task->heap_index", indices[number], stranger.heap_index);
  check_fixture(&self);
  stpe_heap_destroy(&self.heap);
}

static void play_second_removal(int number) {
  fixture self;
  deal_order(&self, number);
  fill_fixture(&self, "given.removes-twice", 0);
  remove_task(&self, 0);
  remove_task(&self, 0);
  stpe_heap_destroy(&self.heap);
}

static void play_no_search(int number) {
  enum { MANY = 2000, ENOUGH = 300 };
  static stpe_delayed tasks[MANY];
  (void)number;
  GIVEN("given.many", "count", decimal(MANY).text);
  stpe_heap heap;
  stpe_heap_init(&heap);
  for (int i = 0; i < MANY; i++) {
    stpe_delayed_init(&tasks[i], i, i);
    stpe_heap_insert(&heap, &tasks[i]);
  }
  stpe_heap_remove(&heap, &tasks[MANY / 2]);
  EXPECT(checking.statements < ENOUGH, "test.searches", "count",
         decimal(checking.statements).text);
  stpe_heap_destroy(&heap);
}

// Tasks that arrive in order take no sifting, which keeps the story short.
static void fill_in_order(fixture *self, int count, int inserted) {
  *self = (fixture){.count = count};
  for (int i = 0; i < count; i++)
    self->due[i] = MILLIS(100) * (i + 1);
  open_fixture(self);
  for (int i = 0; i < inserted; i++)
    insert_task(self, i);
}

static void play_growth(int number) {
  static const int counts[] = {16, 17, 24, 25, 36, 37};
  static const int capacities[] = {16, 24, 24, 36, 36, 54};
  fixture self;
  GIVEN("given.many", "count", decimal(counts[number]).text);
  fill_in_order(&self, counts[number], counts[number]);
  EXPECT(self.heap.capacity == capacities[number], "test.capacity", "size",
         decimal(self.count).text, "expected", decimal(capacities[number]).text,
         "got", decimal(self.heap.capacity).text);
  stpe_heap_destroy(&self.heap);
}

static void play_no_memory(int number) {
  (void)number;
  fixture self;
  GIVEN("given.no-memory");
  fill_in_order(&self, 17, 16);
  stpe_heap before = self.heap;
  sim_fail_allocation(1);
  stpe_status status = stpe_heap_insert(&self.heap, &self.tasks[16]);
  EXPECT(self.heap.slots == before.slots &&
             self.heap.capacity == before.capacity &&
             sim_memory_at(before.slots, 1) == SIM_MEMORY_FINE,
         "test.array-lost");
  expect_status("stpe_heap_insert", STPE_NO_MEMORY, status);
  check_fixture(&self);
  stpe_heap_destroy(&self.heap);
}

// Half of an odd capacity may be rounded either way.
static void play_odd_growth(int number) {
  enum { ODD = 81 };
  static stpe_delayed tasks[ODD + 1];
  (void)number;
  GIVEN("given.many", "count", decimal(ODD + 1).text);
  stpe_heap heap;
  stpe_heap_init(&heap);
  for (int i = 0; i <= ODD; i++) {
    stpe_delayed_init(&tasks[i], i, i);
    stpe_heap_insert(&heap, &tasks[i]);
  }
  int least = ODD + ODD / 2;
  EXPECT(heap.capacity == least || heap.capacity == least + 1, "test.capacity",
         "size", decimal(heap.size).text, "expected", decimal(least).text,
         "got", decimal(heap.capacity).text);
  stpe_heap_destroy(&heap);
}

// The array only claims to be this long, so the allocation must fail.
static void play_huge(int number) {
  enum { HUGE_CAPACITY = 100000000 };
  (void)number;
  GIVEN("given.huge", "count", decimal(HUGE_CAPACITY).text);
  stpe_heap heap;
  stpe_heap_init(&heap);
  heap.size = heap.capacity = HUGE_CAPACITY;
  sim_fail_allocation(1);
  expect_bool("grow", false, ANSWER(bool, grow, stpe_heap *)(&heap));
  stpe_heap_destroy(&heap);
}

const exercise_test inserting_test = {
    .play = play_inserts, .cases = MORE_ORDERS, .shown = LIVELY_ORDER};
const exercise_test taking_test = {
    .play = play_takes, .cases = ORDERS, .shown = LIVELY_ORDER};
const exercise_test removing_test = {.play = play_removal,
                                     .cases = ORDERS * LONGEST,
                                     .shown = LIVELY_ORDER * LONGEST + 1};
const exercise_test ties_test = {.play = play_ties, .cases = ORDERS};
const exercise_test gaps_test = {.play = play_gaps,
                                 .cases = FEW_ORDERS * COUNT_OF(GAPS) * 2,
                                 .clocks = CLOCK_WRAPS | CLOCK_NEGATIVE};
const exercise_test removing_gaps_test = {.play = play_removal_gaps,
                                          .cases = LONGEST * 100 * 2 * 2,
                                          .clocks = CLOCK_WRAPS};
const exercise_test deep_test = {.play = play_deep, .cases = MAX_TASKS - 7};
const exercise_test comparing_test = {
    .play = play_comparison, .cases = 1, .undrawn = true};
const exercise_test leftover_test = {.play = play_leftover,
                                     .cases = FEW_ORDERS + 119};
const exercise_test stranger_test = {.play = play_stranger, .cases = 4};
const exercise_test removing_twice_test = {.play = play_second_removal,
                                           .cases = FEW_ORDERS};
const exercise_test no_search_test = {
    .play = play_no_search, .cases = 1, .undrawn = true};
const exercise_test growing_test = {
    .play = play_growth, .cases = 6, .shown = 1};
const exercise_test odd_growth_test = {
    .play = play_odd_growth, .cases = 1, .undrawn = true};
const exercise_test huge_test = {
    .play = play_huge, .cases = 1, .undrawn = true};
const exercise_test no_memory_test = {.play = play_no_memory, .cases = 1};
