// A ring of lists: the part of a timing wheel with no threads and no clock.
//
// Time is counted in ticks, and a task for tick t waits in slot t % slots.
// Nothing is sorted. The dial takes no lock, and never allocates for a task.
#ifndef STPE_DIAL_H
#define STPE_DIAL_H

#include "platform.h"
#include "stpe_wheel.h"

#define STPE_NO_TICK UINT64_MAX

typedef struct stpe_bucket stpe_bucket;

// All that the dial knows about a task.
typedef struct stpe_entry {
  uint64_t tick;
  stpe_bucket *bucket; // NULL while it is in none.
  struct stpe_entry *previous, *next;
} stpe_entry;

// The tasks of one slot, in order of arrival.
struct stpe_bucket {
  stpe_entry *first, *last;
  int64_t count;
  uint64_t earliest; // No task in it has an earlier tick.
};

typedef struct {
  stpe_bucket *buckets;
  int slots;
  uint64_t next_tick; // No task in any slot has an earlier tick.
  stpe_bucket due;    // Their tick has come, and they wait for the thread.
  stpe_wheel_counts counts;
} stpe_dial;

stpe_status stpe_dial_init(stpe_dial *dial, int slots);
void stpe_dial_destroy(stpe_dial *dial);

void stpe_dial_add(stpe_dial *dial, stpe_entry *entry, uint64_t tick);
// The entry must be in a slot, or among the due.
void stpe_dial_remove(stpe_dial *dial, stpe_entry *entry);
// Moves the tasks of `next_tick` to `due`, and finds the next tick after that.
void stpe_dial_turn(stpe_dial *dial);
// Empties the dial. Returns the entries, chained by `next`.
stpe_entry *stpe_dial_clear(stpe_dial *dial);

#endif
