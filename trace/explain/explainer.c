// Keeps a run's history, and then holds each pool to the rules.
#include "explain/explainer.h"

#include <stdlib.h>

// On a real clock every run is a little late. A busy machine can keep a thread
// that has woken from its processor for tens of milliseconds, so a wait that no
// task caused must be longer before it counts.
int64_t busy_tolerance(const history *past) {
  return (past->names->real_time ? 50 : 1) * MILLISECOND;
}

int64_t idle_tolerance(const history *past) {
  return (past->names->real_time ? 200 : 1) * MILLISECOND;
}

explainer *explainer_new(int only_pool) {
  explainer *self = allocate(1, sizeof *self);
  self->found = allocate(1, sizeof *self->found);
  self->found->only_pool = only_pool;
  history_init(&self->past, self->found);
  return self;
}

void explainer_take(explainer *self, const event *happened, event_texts texts,
                    int64_t step) {
  moment now = {happened->time, step};
  watch_waits(self, happened, now);
  watch_clock(self, happened, now);
  history_take(&self->past, happened, texts, step);
}

static bool is_wanted(const explanation *found, int pool) {
  return !found->only_pool || pool == found->only_pool;
}

// A bare heap or queue is half a scheduler, and promises nothing.
static void examine(explainer *self, int number) {
  examined_pool in = {self, &self->past, &self->past.pools.items[number],
                      number};
  self->found->tasks += (int64_t)in.pool->tasks.count;
  self->found->runs += (int64_t)in.pool->runs.count;
  if (in.pool->type == POOL_HEAP || in.pool->type == POOL_QUEUE)
    return;
  find_lateness(in);
  find_periodic_trouble(in);
  find_failures(in);
  find_growth(in);
  find_shutdown_trouble(in);
}

static int compare(int64_t one, int64_t other) {
  return (one > other) - (one < other);
}

static int worst_first(const void *one, const void *other) {
  static const int ranks[] = {
#define FINDING(name, word, rank) rank,
#define ADVICE(...)
#include "explain/findings.def"
  };
  const finding *a = one, *b = other;
  const int orders[] = {compare(ranks[a->kind], ranks[b->kind]),
                        compare(b->span, a->span),
                        compare(a->at.time, b->at.time),
                        compare(a->pool, b->pool),
                        compare(a->kind, b->kind),
                        compare(a->task, b->task)};
  for (size_t i = 0; i < sizeof orders / sizeof *orders; i++)
    if (orders[i])
      return orders[i];
  return 0;
}

static void put_in_order(explanation *found) {
  size_t kept = 0;
  for (size_t i = 0; i < found->findings.count && !found->is_broken; i++)
    if (is_wanted(found, found->findings.items[i].pool))
      found->findings.items[kept++] = found->findings.items[i];
  found->findings.count = kept;
  if (kept)
    qsort(found->findings.items, kept, sizeof(finding), worst_first);
}

explanation *explainer_finish(explainer *self) {
  explanation *found = self->found;
  found->has_gaps |= !self->past.has_ended;
  find_deadlocks(self);
  for (int pool = 1; pool < (int)self->past.pools.count; pool++)
    if (is_wanted(found, pool))
      examine(self, pool);
  put_in_order(found);
  history_free(&self->past);
  free(self->finding_at.entries);
  free(self->getters.items);
  free(self);
  return found;
}

static void free_names(name_list *names) {
  for (size_t i = 0; i < names->count; i++)
    free(names->items[i]);
  free((void *)names->items);
}

void explanation_free(explanation *found) {
  if (!found)
    return;
  free_names(&found->pool_names);
  free_names(&found->thread_names);
  free_names(&found->task_names);
  free_names(&found->exceptions);
  free(found->findings.items);
  free(found);
}
