// A heap whose every rule is checked after every move.
#ifndef HEAP_FIXTURE_H
#define HEAP_FIXTURE_H

#include "exercise/check/test.h"
#include "heap.h"

enum { MAX_TASKS = 40 };

typedef struct {
  // Fill these in.
  int count;
  stpe_nanos due[MAX_TASKS];
  bool is_renumbered; // Otherwise a task's sequence number is its index.
  int64_t sequence[MAX_TASKS];

  stpe_heap heap;
  stpe_delayed tasks[MAX_TASKS];
  bool is_in[MAX_TASKS];
  const stpe_delayed *last_seen[MAX_TASKS]; // By slot.
} fixture;

// Deals out 100 ms, 200 ms and so on, in the order with this number. The orders
// of one task come first, then those of two, and so on.
void deal_order(fixture *self, int number);
// Leaves the heap empty.
void open_fixture(fixture *self);
// Opens it and inserts every task. `key` is the message that describes the
// case, in which {task} is the `chosen` one.
void fill_fixture(fixture *self, const char *key, int chosen);

void insert_task(fixture *self, int i);
void remove_task(fixture *self, int i);
void take_all(fixture *self);

void check_fixture(fixture *self);
// It searches, and so does not depend on the task's index.
int slot_of(const fixture *self, const stpe_delayed *task);
short_text task_letter(const fixture *self, const stpe_delayed *task);

#endif
