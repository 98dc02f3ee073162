// Reads a timing wheel's dial.
#include "record/probe.h"

#include "timing_wheel.h"

// How far ahead of the hand a snapshot of a large wheel looks.
enum { FURTHEST_LOOK = 1024, DUE_LIST = -1 };

static const stpe_wheel *wheel(const probe *self) {
  return self->pool->structure;
}

static int64_t clamped(uint64_t tick) {
  return tick > INT64_MAX ? INT64_MAX : (int64_t)tick;
}

static void show(probe *self, int place, image_slot held) {
  image_slot shown = self->pool->image.slots[place];
  if (shown.task != held.task || shown.list != held.list ||
      shown.count != held.count || shown.tick != held.tick)
    send_event(self,
               (event){EVENT_SLOT, .pool = self->pool->number, .to = place,
                       .task = held.task, .from = held.list,
                       .count = held.count, .tick = held.tick},
               NO_TEXTS);
}

// Returns how many of the image's places are now in use.
static int look_at_bucket(probe *self, const stpe_bucket *bucket, int list,
                          int used) {
  const stpe_entry *entry = bucket->first;
  for (int k = 0; entry && k < WHEEL_COLUMNS; k++, entry = entry->next)
    show(self, used++,
         (image_slot){read_task(self, entry), list,
                      bucket->count > 0 ? (int)bucket->count : 0,
                      clamped(entry->tick)});
  return used;
}

void look_at_wheel(probe *self) {
  const stpe_dial *dial = &wheel(self)->dial;
  int size = dial->counts.waiting > 0 ? (int)dial->counts.waiting : 0;
  if (size != self->pool->image.size)
    send_event(self,
               (event){EVENT_SIZE, .pool = self->pool->number, .size = size},
               NO_TEXTS);
  if (!self->wants_snapshots)
    return;
  int64_t age = self->now - probe_time(self, wheel(self)->origin);
  int64_t hand = age > 0 ? age / wheel(self)->options.tick % dial->slots : 0;
  int used = look_at_bucket(self, &dial->due, DUE_LIST, 0);
  for (int ahead = 0, rows = 0;
       ahead < dial->slots && ahead < FURTHEST_LOOK && rows < WHEEL_ROWS;
       ahead++) {
    int slot = (int)((hand + ahead) % dial->slots);
    used = look_at_bucket(self, &dial->buckets[slot], slot, used);
    rows += dial->buckets[slot].first != NULL;
  }
  while (used < VISIBLE_SLOTS)
    show(self, used++, (image_slot){0});
}

void probe_entry(probe *self, event made) {
  const stpe_entry *entry = self->hook->task;
  made.task = read_task(self, entry);
  made.tick = clamped(entry->tick);
  made.cancelled = !stpe_timeout_of(entry)->pending;
  report_event(self, made);
}

void probe_tick(probe *self, event made) {
  const stpe_dial *dial = &wheel(self)->dial;
  made.tick = clamped(dial->next_tick);
  made.count = dial->buckets[self->hook->to].count;
  report_event(self, made);
}
