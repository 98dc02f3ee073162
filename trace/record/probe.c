// Hands each hook to its function, and sends events on.
#include "record/probe.h"

#include <stdlib.h>

#include "support/hash.h"

typedef enum { OF_POOL, OF_TASK, OF_OTHER } hook_source;

typedef struct {
  void (*read)(probe *self, event made);
  hook_source source;
  event_kind kind;
} hook_row;

static const hook_row hooks[] = {
#define EVENT(...)
#define PROBE(name, source, read, statement)                                   \
  [HOOK_##name] = {read, OF_##source, EVENT_KIND_COUNT},
#define HOOK(name, word, needs, tell, source, read, statement)                 \
  [HOOK_##name] = {read, OF_##source, EVENT_##name},
#include "events/kinds.def"
};

enum {
#define EVENT(...)
#define PROBE(name, ...) ROW_OF_##name,
#define HOOK(name, ...) ROW_OF_##name,
#include "events/kinds.def"
  ROW_COUNT
};
_Static_assert((int)ROW_COUNT == (int)HOOK_COUNT,
               "each hook needs a row in events/kinds.def");

void probe_init(probe *self) {
  *self = (probe){.origin = stpe_nano_time(),
                  .wall_origin = stpe_current_time_millis(),
                  .first_thread = stpe_current_thread()->id};
  LIST_PUSH(self->pools, (probed_pool){0});
  LIST_PUSH(self->tasks, (probed_task){0});
  LIST_PUSH(self->threads, (probed_thread){0});
}

void probe_free(probe *self) {
  for (size_t i = 0; i < self->pools.count; i++) {
    free(self->pools.items[i].parts.items);
    free(self->pools.items[i].posted.items);
  }
  for (size_t i = 0; i < self->announced.count; i++)
    free(self->announced.items[i].name);
  free(self->pools.items);
  free(self->tasks.items);
  free(self->threads.items);
  free(self->announced.items);
  free(self->pool_at.entries);
  free(self->task_at.entries);
  free(self->thread_with_id.entries);
  free(self->client_with_identity.entries);
  free(self->place_at.entries);
}

int64_t probe_time(const probe *self, stpe_nanos time) {
  return nanos_from(self->origin, time);
}

// ---- Places

int probe_place(probe *self, const char *file, const char *function, int line,
                const char *java) {
  uint64_t key = hash_number(hash_number(EMPTY_HASH, line), (intptr_t)file);
  key = hash_number(key, (intptr_t)java) | UINT64_C(1) << 63;
  int place = index_map_get(&self->place_at, key);
  if (place > 0)
    return place;
  index_map_put(&self->place_at, key, place = ++self->places);
  send_event(self, (event){EVENT_PLACE, .place = place, .line = line},
             TEXTS(file, function, java ? java : java_twin(file, function)));
  return place;
}

static int place_beside_hook(probe *self, bool sets_leader, const char *java) {
  statement acting = statement_of(self->hook, sets_leader);
  return probe_place(self, self->hook->file, acting.function, acting.line,
                     java);
}

int place_of_hook(probe *self, const char *java) {
  return place_beside_hook(self, false, java);
}

int place_of_leader_change(probe *self, const char *java) {
  return place_beside_hook(self, true, java);
}

// ---- Sending

void send_event(probe *self, event made, event_texts texts) {
  made.time = self->now;
  image_apply(&self->pools.items[made.pool].image, &made);
  self->sink(&made, texts, self->context);
}

static bool has_task_in_hand(event_kind kind) {
  return kind == EVENT_INSERT || kind == EVENT_FILL_HOLE ||
         kind == EVENT_HEAPIFY || kind == EVENT_SIFT_UP ||
         kind == EVENT_SIFT_DOWN;
}

void report_noticed(probe *self, event made, event_texts texts) {
  made.thread = thread_number(self, stpe_current_thread());
  made.pool = self->pool->number;
  self->threads.items[made.thread].pool = self->pool->number;
  if (may_look(self)) {
    made.locked = self->pool->available != NULL;
    // What the event itself will say need not be sent beforehand.
    image_apply(&self->pool->image, &made);
    look_at_pool(self, has_task_in_hand(made.kind) ? made.to : -1);
  }
  send_event(self, made, texts);
}

void report_as(probe *self, event made, const char *java) {
  if (!made.place)
    made.place = place_of_hook(self, java);
  report_noticed(self, made, NO_TEXTS);
}

void report_event(probe *self, event made) {
  report_as(self, made, NULL);
}

// ---- Hearing

// Returns false if the hook is about something that is not followed.
static bool find_source(probe *self, hook_source source) {
  self->task = 0;
  if (source == OF_POOL)
    return (self->pool = pool_with(self, self->hook->source));
  turn_to_pool_of(self, known_thread(self, stpe_current_thread()));
  if (source == OF_OTHER)
    return true;
  self->task = known_task(self, self->hook->source);
  int pool = self->tasks.items[self->task].pool;
  if (pool)
    self->pool = &self->pools.items[pool];
  return self->task && (pool || !self->skips_strangers);
}

void probe_hear(probe *self, const stpe_event *hook) {
  const hook_row *row = &hooks[hook->kind];
  self->hook = hook;
  if (!find_source(self, row->source))
    return;
  if (row->source == OF_POOL && probe_workers(self))
    return;
  event made = {row->kind, .task = self->task, .timed = hook->deadline.timed};
  if (made.timed)
    made.until = probe_time(self, hook->deadline.time);
  row->read(self, made);
}

void probe_plainly(probe *self, event made) {
  report_event(self, made);
}

void probe_nothing(probe *self, event made) {
  (void)self, (void)made;
}
