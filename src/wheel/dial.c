#include "dial.h"

#include <string.h>

#include "hooks.h"

stpe_status stpe_dial_init(stpe_dial *dial, int slots) {
  *dial = (stpe_dial){.slots = slots, .next_tick = STPE_NO_TICK};
  if ((size_t)slots <= SIZE_MAX / sizeof(stpe_bucket))
    dial->buckets = stpe_allocate((size_t)slots * sizeof(stpe_bucket));
  if (!dial->buckets)
    return STPE_NO_MEMORY;
  memset(dial->buckets, 0, (size_t)slots * sizeof(stpe_bucket));
  return STPE_OK;
}

void stpe_dial_destroy(stpe_dial *dial) {
  stpe_free(dial->buckets);
}

// This is the hash in "hashed wheel".
static stpe_bucket *bucket_for(const stpe_dial *dial, uint64_t tick) {
  return &dial->buckets[tick % (uint64_t)dial->slots];
}

static uint64_t earlier(uint64_t tick, uint64_t other) {
  return tick < other ? tick : other;
}

static void append(stpe_bucket *bucket, stpe_entry *entry) {
  entry->bucket = bucket;
  entry->previous = bucket->last;
  entry->next = NULL;
  if (bucket->last)
    bucket->last->next = entry;
  else
    bucket->first = entry;
  bucket->last = entry;
  bucket->count++;
}

static void unlink_entry(stpe_entry *entry) {
  stpe_bucket *bucket = entry->bucket;
  if (entry->previous)
    entry->previous->next = entry->next;
  else
    bucket->first = entry->next;
  if (entry->next)
    entry->next->previous = entry->previous;
  else
    bucket->last = entry->previous;
  bucket->count--;
  entry->bucket = NULL;
}

void stpe_dial_add(stpe_dial *dial, stpe_entry *entry, uint64_t tick) {
  stpe_bucket *bucket = bucket_for(dial, tick);
  entry->tick = tick;
  bucket->earliest = bucket->first ? earlier(bucket->earliest, tick) : tick;
  dial->next_tick = earlier(dial->next_tick, tick);
  append(bucket, entry);
  dial->counts.waiting++;
  TRACE(LINK, dial, .task = entry);
}

// Putting `earliest` and `next_tick` right would take a search. Left too low,
// they only cost a stop at a tick that turns out to have no task.
void stpe_dial_remove(stpe_dial *dial, stpe_entry *entry) {
  unlink_entry(entry);
  dial->counts.waiting--;
  TRACE(UNLINK, dial, .task = entry);
}

// A slot also holds the tasks of later rounds, and those must stay.
static void expire(stpe_dial *dial, uint64_t tick) {
  stpe_bucket *bucket = bucket_for(dial, tick);
  TRACE(TICK, dial, .to = (int)(bucket - dial->buckets));
  bucket->earliest = STPE_NO_TICK;
  for (stpe_entry *entry = bucket->first, *next; entry; entry = next) {
    next = entry->next;
    dial->counts.tasks_read++;
    if (entry->tick > tick) {
      bucket->earliest = earlier(bucket->earliest, entry->tick);
      TRACE(PASS, dial, .task = entry);
    } else {
      unlink_entry(entry);
      append(&dial->due, entry);
      TRACE(EXPIRE, dial, .task = entry);
    }
  }
}

// Looks ahead from `tick`, until no further slot could do better, and for one
// round at most. This is what lets the thread sleep through the empty ticks.
static uint64_t find_next_tick(stpe_dial *dial, uint64_t tick) {
  uint64_t best = STPE_NO_TICK, last = tick + (uint64_t)dial->slots;
  if (dial->counts.waiting == dial->due.count)
    return best;
  while (++tick <= last && tick < best) {
    const stpe_bucket *bucket = bucket_for(dial, tick);
    dial->counts.slots_read++;
    if (bucket->first)
      best = earlier(best, bucket->earliest);
  }
  return best;
}

void stpe_dial_turn(stpe_dial *dial) {
  dial->counts.ticks++;
  expire(dial, dial->next_tick);
  dial->next_tick = find_next_tick(dial, dial->next_tick);
}

static void empty_into(stpe_bucket *bucket, stpe_bucket *all) {
  for (stpe_entry *entry = bucket->first, *next; entry; entry = next) {
    next = entry->next;
    append(all, entry);
    entry->bucket = NULL;
  }
  *bucket = (stpe_bucket){0};
}

stpe_entry *stpe_dial_clear(stpe_dial *dial) {
  stpe_bucket all = {0};
  empty_into(&dial->due, &all);
  for (int slot = 0; all.count < dial->counts.waiting; slot++)
    empty_into(&dial->buckets[slot], &all);
  dial->counts.waiting = 0;
  dial->next_tick = STPE_NO_TICK;
  TRACE(CLEAR, dial, .value = all.count);
  return all.first;
}
