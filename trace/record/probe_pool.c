// Follows pools and threads from their beginning to their end.
#include "record/probe.h"

#include <stdlib.h>
#include <string.h>

#include "support/text.h"
#include "timer.h"
#include "timing_wheel.h"

// ---- Threads

int add_thread(probe *self, const char *name) {
  int thread = (int)self->threads.count;
  LIST_PUSH(self->threads, (probed_thread){0});
  send_event(self, (event){EVENT_THREAD, .thread = thread}, TEXTS(name));
  return thread;
}

int known_thread(const probe *self, const stpe_thread *thread) {
  int known = index_map_get(&self->thread_with_id, (uint64_t)thread->id);
  return known > 0 ? known : 0;
}

static int withdraw_announcement(probe *self, size_t at) {
  announced_thread *items = self->announced.items;
  int thread = items[at].thread;
  free(items[at].name);
  memmove(&items[at], &items[at + 1],
          (--self->announced.count - at) * sizeof *items);
  return thread;
}

// Two pools may each be starting a worker-1. The one in hand goes first.
static int find_announced(probe *self, const char *name) {
  size_t found = SIZE_MAX;
  for (size_t i = 0; i < self->announced.count; i++) {
    const announced_thread *worker = &self->announced.items[i];
    bool is_here =
        self->threads.items[worker->thread].pool == self->pool->number;
    if (strcmp(worker->name, name) == 0 && (is_here || found == SIZE_MAX))
      found = i;
  }
  return found == SIZE_MAX ? 0 : withdraw_announcement(self, found);
}

// To the library, every thread that the program itself starts is called main.
static int add_stranger(probe *self, const stpe_thread *thread) {
  if (strcmp(thread->name, "main") != 0 || thread->id == self->first_thread ||
      !self->skips_strangers)
    return add_thread(self, thread->name);
  text name = {0};
  text_format(&name, "client-%d", ++self->clients);
  int number = add_thread(self, text_string(&name));
  text_free(&name);
  return number;
}

int thread_number(probe *self, const stpe_thread *thread) {
  if (!thread)
    return 0;
  int number = known_thread(self, thread);
  if (number)
    return number;
  if (!(number = find_announced(self, thread->name)))
    number = add_stranger(self, thread);
  index_map_put(&self->thread_with_id, (uint64_t)thread->id, number);
  return number;
}

probed_thread *calling_thread(probe *self) {
  int thread = thread_number(self, stpe_current_thread());
  return &self->threads.items[thread];
}

void probe_add_worker(probe *self, event made) {
  int pool = self->pool->number;
  thread_number(self, stpe_current_thread());
  int worker = add_thread(self, self->hook->name);
  self->threads.items[worker] =
      (probed_thread){.pool = pool, .works_for = pool};
  LIST_PUSH(self->announced,
            (announced_thread){worker, copy_string(self->hook->name)});
  made.kind = EVENT_ADD_WORKER;
  made.other_thread = worker;
  made.core = self->hook->value;
  report_event(self, made);
}

// ---- Pools

probed_pool *pool_with(const probe *self, const void *part) {
  int pool = index_map_get(&self->pool_at, (uintptr_t)part);
  return pool > 0 ? &self->pools.items[pool] : NULL;
}

void turn_to_pool_of(probe *self, int thread) {
  const probed_thread *facts = &self->threads.items[thread];
  int pool = facts->works_for ? facts->works_for : facts->pool;
  bool is_gone = !facts->works_for && !self->pools.items[pool].structure;
  self->pool =
      &self->pools.items[is_gone ? self->pools.count - 1 : (size_t)pool];
}

void add_part(probe *self, const void *part) {
  index_map_put(&self->pool_at, (uintptr_t)part, self->pool->number);
  LIST_PUSH(self->pool->parts, part);
}

static void add_condition(probe *self, const stpe_condition *available) {
  self->pool->available = available;
  add_part(self, available);
  add_part(self, available->lock);
}

static int64_t run_state_in(int ctl) {
  return run_state_of(ctl) / (1 << COUNT_BITS) + 1;
}

void send_pool(probe *self, pool_type type) {
  probed_pool *pool = self->pool;
  pool->type = type;
  send_event(
      self,
      (event){EVENT_POOL, .pool = pool->number, .type = type,
              .capacity = pool->capacity,
              .run_state = pool->pool ? run_state_in(pool->pool->ctl) : 0},
      NO_TEXTS);
}

void add_pool(probe *self, const void *structure) {
  int number = (int)self->pools.count;
  LIST_PUSH(
      self->pools,
      (probed_pool){.number = number, .structure = structure, .hole = -1});
  self->pool = &self->pools.items[number];
  add_part(self, structure);
}

static void add_heap(probe *self, const stpe_heap *heap) {
  add_pool(self, heap);
  self->pool->capacity = heap->capacity;
}

static void add_queue(probe *self, const stpe_queue *queue) {
  self->pool->queue = queue;
  add_part(self, queue);
  add_condition(self, &queue->available);
}

void probe_sizes(probe *self, event made) {
  made.pool = self->pool->number;
  made.core = self->pool->pool->core_pool_size;
  made.size = self->pool->pool->maximum_pool_size;
  send_event(self, made, NO_TEXTS);
}

static void add_executor(probe *self, const stpe_pool *pool) {
  self->pool->pool = pool;
  add_part(self, pool);
  add_part(self, &pool->termination);
  send_pool(self, POOL_EXECUTOR);
  probe_sizes(self, (event){.kind = EVENT_SIZES});
}

static void add_whole_executor(probe *self, const stpe_pool *pool) {
  add_heap(self, &pool->work_queue.heap);
  add_queue(self, &pool->work_queue);
  add_executor(self, pool);
}

// An executor is made from the inside out: a heap, a queue, and then a pool.

void probe_heap_init(probe *self, event made) {
  (void)made;
  if (self->skips_strangers ||
      self->merges_workers) // These have no bare heaps.
    return;
  add_heap(self, self->hook->source);
  send_pool(self, POOL_HEAP);
}

void probe_queue_init(probe *self, event made) {
  (void)made;
  const stpe_queue *queue = self->hook->source;
  if (!(self->pool = pool_with(self, &queue->heap)))
    return;
  add_queue(self, queue);
  send_pool(self, POOL_QUEUE);
}

bool leaves_out(probe *self, pool_type type) {
  bool left_out = self->follows_one_executor &&
                  (type != POOL_EXECUTOR || self->pools.count > 1);
  self->pools_left_out += left_out;
  return left_out;
}

void probe_pool_init(probe *self, event made) {
  (void)made;
  const stpe_pool *pool = self->hook->source;
  if (self->merges_workers)
    self->workers = pool;
  else if ((self->pool = pool_with(self, &pool->work_queue.heap)))
    add_executor(self, pool);
  else if (!leaves_out(self, POOL_EXECUTOR))
    add_whole_executor(self, pool);
}

void probe_timer_init(probe *self, event made) {
  const stpe_timer *timer = self->hook->source;
  if (leaves_out(self, POOL_TIMER))
    return;
  add_pool(self, timer);
  add_part(self, &timer->queue);
  add_condition(self, &timer->changed);
  send_pool(self, POOL_TIMER);
  probe_add_worker(self, made);
}

void probe_wheel_init(probe *self, event made) {
  const stpe_wheel *wheel = self->hook->source;
  if (leaves_out(self, POOL_WHEEL))
    return;
  add_pool(self, wheel);
  add_part(self, &wheel->dial);
  add_condition(self, &wheel->changed);
  send_pool(self, POOL_WHEEL);
  send_event(self,
             (event){EVENT_WHEEL, .pool = self->pool->number,
                     .due = probe_time(self, wheel->origin),
                     .period = wheel->options.tick,
                     .capacity = wheel->dial.slots},
             NO_TEXTS);
  probe_add_worker(self, made);
}

// From now on, its addresses may be another's.
void probe_destroy(probe *self, event made) {
  (void)made;
  probed_pool *pool = self->pool;
  for (size_t i = 0; i < pool->parts.count; i++)
    index_map_put(&self->pool_at, (uintptr_t)pool->parts.items[i], 0);
  pool->structure = pool->queue = NULL;
  pool->available = NULL;
  pool->pool = NULL;
}

void probe_run_state(probe *self, event made) {
  made.run_state = run_state_in((int)self->hook->value);
  if (made.run_state < RUN_STATE_TIDYING)
    report_event(self,
                 (event){EVENT_SHUTDOWN_CALL, .run_state = made.run_state});
  report_event(self, made);
}

void probe_loop_end(probe *self, event made) {
  self->pool->has_ended = true;
  made.failure = self->hook->value;
  report_event(self, made);
}

void probe_watch(probe *self, const stpe_heap *heap,
                 const stpe_condition *available) {
  if (!(self->pool = pool_with(self, heap))) {
    add_heap(self, heap);
    send_pool(self, POOL_HEAP);
  }
  if (available)
    add_condition(self, available);
}

// ---- Joining an executor that is busy already

static void find_worker(probe *self, const stpe_thread *thread) {
  int worker = thread_number(self, thread), pool = self->pool->number;
  self->threads.items[worker].works_for = pool;
  send_event(self, (event){EVENT_WORKER_BEGIN, .pool = pool, .thread = worker},
             NO_TEXTS);
}

static void find_waiter(probe *self, const stpe_thread *thread) {
  const stpe_queue *queue = self->pool->queue;
  event found = {EVENT_FOUND_WAITING, .pool = self->pool->number,
                 .thread = thread_number(self, thread),
                 .timed = thread == queue->leader && queue->heap.size > 0};
  if (found.timed)
    found.until = probe_time(self, queue->heap.slots[0].task->time);
  send_event(self, found, NO_TEXTS);
}

void probe_join(probe *self, const stpe_executor *executor) {
  const stpe_queue *queue = &executor->pool.work_queue;
  add_whole_executor(self, &executor->pool);
  self->pool->was_joined = true;
  for (const stpe_worker *w = executor->pool.workers; w; w = w->next)
    if (w->lock != WORKER_NOT_STARTED)
      find_worker(self, w->thread);
  for (const stpe_waiter *w = queue->available.waiters.first; w; w = w->next)
    find_waiter(self, w->thread);
  self->pool->leader = thread_number(self, queue->leader);
  report_noticed(self, (event){EVENT_JOIN, .other_thread = self->pool->leader},
                 NO_TEXTS);
}
