// The race between submitting and shutting down, with all else stripped away,
// and played in every order that it has.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "explore/depth_first.h"
#include "sim/sim.h"
#include "support/demo_main.h"
#include "support/text.h"
#include "volatile.h"

static atomic_bool closed, queued;
static bool looks_again;
static _Atomic(const char *) fate;

static _Atomic(const char *) steps[5];
static atomic_int step_count;

static void note(const char *step) {
  steps[step_count++] = step;
}

static void submit(void *unused) {
  (void)unused;
  bool too_late = volatile_read(&closed);
  note("check");
  if (too_late) {
    fate = "rejected";
    return;
  }
  volatile_write(&queued, true);
  note("add");
  if (looks_again) {
    too_late = volatile_read(&closed);
    note("check");
    if (too_late && atomic_exchange(&queued, false))
      fate = "taken back";
  }
}

static void shut_down(void *unused) {
  (void)unused;
  volatile_write(&closed, true);
  note("CLOSE");
  if (get_and_set(&queued, false))
    fate = "swept";
  note("SWEEP");
}

static void race(void *unused) {
  (void)unused;
  closed = queued = false;
  fate = "STRANDED";
  step_count = 0;
  stpe_thread *alice = demo_start_thread("alice", submit, NULL);
  stpe_thread *bob = demo_start_thread("bob", shut_down, NULL);
  demo_join_thread(alice);
  demo_join_thread(bob);
}

// Several schedules give the same order of steps.
static void add_if_new(text *table) {
  text row = {0};
  char column[32];
  snprintf(column, sizeof column, "  %-12s", fate);
  text_add(&row, column);
  for (int i = 0; i < step_count; i++)
    text_format(&row, " %s", steps[i]);
  text_add(&row, "\n");
  if (!strstr(text_string(table), text_string(&row)))
    text_add(table, text_string(&row));
  text_free(&row);
}

static void try_every_order(const char *title) {
  text table = {0};
  depth_first search = {.bound = INT64_MAX};
  do {
    sim_run((sim_options){.chooser = depth_first_begin(&search)}, race, NULL);
    add_if_new(&table);
  } while (depth_first_advance(&search));
  printf("%s\n%s", title, text_string(&table));
  text_free(&table);
  free(search.path.items);
}

// What a stress test does: the same race, with nobody choosing the order.
static void trust_to_luck(void) {
  enum { TRIES = 10000 };
  int stranded = 0;
  for (int i = 0; i < TRIES; i++) {
    race(NULL);
    stranded += queued;
  }
  printf("With one check, %d of %d tries stranded the task.\n", stranded,
         TRIES);
}

int main(int argc, char **argv) {
  if (argc > 1)
    return demo_main(argc, argv, trust_to_luck);
  try_every_order("With one check:");
  looks_again = true;
  try_every_order("With two:");
  return 0;
}
