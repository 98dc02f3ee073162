#include "steps/maker.h"

#include <stdlib.h>

#include "explain/findings.h"
#include "steps/wording.h"
#include "support/utf8.h"

char *copy_name(const char *name) {
  text copy = {0};
  text_add_printable(&copy, name);
  return text_take(&copy);
}

const char *keep_string(step_maker *self, const char *string) {
  if (!string || !*string)
    return NULL;
  char *copy = copy_name(string);
  LIST_PUSH(self->record->strings, copy);
  return copy;
}

// ---- Threads and tasks

int task_run_by(const thread_facts *thread) {
  size_t depth = thread->runs.count;
  return depth ? thread->runs.items[depth - 1].run.task : NO_TASK;
}

void set_activity(step_maker *self, thread_facts *thread,
                  thread_activity activity) {
  thread_change *doing = &thread->doing;
  doing->activity = activity;
  doing->step = self->record->steps.count;
  doing->since = self->now->time;
  doing->task = task_run_by(thread);
  if (step_maker_has_room(self))
    LIST_PUSH(self->record->changes, *doing);
  doing->awaited = NO_TASK;
  doing->until = NO_TIME;
  doing->as_leader = false;
}

void resume_activity(step_maker *self) {
  set_activity(self, self->thread,
               self->thread->runs.count ? THREAD_RUNNING : THREAD_AWAKE);
}

void note_queued(step_maker *self) {
  self->task->pool = (int)self->now->pool;
  self->task->queued = true;
  self->task->awaits_run = !self->task->cancelled;
  self->task->left_at = NO_TIME;
}

void note_dequeued(step_maker *self) {
  self->task->queued = false;
  if (self->task->left_at == NO_TIME)
    self->task->left_at = self->now->time;
}

// ---- Steps

recorded_step begin_step(const step_maker *self, step_type type) {
  const event *now = self->now;
  const place_facts *place = &self->places.items[now->place];
  recorded_step step = impersonal_step(type, now->time, self->pool->leader);
  step.pool = index_of_number(now->pool);
  step.thread = index_of_number(now->thread);
  step.task = index_of_number(now->task);
  step.other_task = index_of_number(now->other_task);
  step.other_thread = index_of_number(now->other_thread);
  step.lock_owner = now->locked ? step.thread : NOBODY;
  step.script_line = self->thread->script_line;
  step.file = place->file;
  step.function = place->function;
  step.java = place->java;
  step.jdk = place->jdk;
  step.line = place->line;
  return step;
}

static recorded_slot *snapshot(const step_maker *self) {
  const queue_image *queue = &self->pool->queue;
  int visible = queue->size < VISIBLE_SLOTS ? queue->size : VISIBLE_SLOTS;
  recorded_slot *slots = allocate((size_t)visible, sizeof *slots);
  for (int k = 0; k < visible; k++) {
    image_slot held = queue->slots[k];
    const task_facts *task = &self->tasks.items[held.task];
    slots[k] = (recorded_slot){.task = index_of_number(held.task),
                               .due = task->rank.due,
                               .cancelled = held.task && task->cancelled,
                               .wheel = {held.list, held.count, held.tick}};
  }
  return slots;
}

static void keep_step(step_maker *self, recorded_step step) {
  text words = {0};
  say_brief(self->record, &step, &words);
  step.brief = words.length ? text_take(&words) : NULL;
  say_sentence(self->record, &step, &words);
  step.sentence = text_take(&words);
  step.key = key_of_step(&step);
  if (step.note)
    step.key = keep_string(self, step.key);
  step.note = NULL;
  step.slots = snapshot(self);
  step.lists = is_delay_scheduler(self) ? snapshot_of_lists(self) : NULL;
  LIST_PUSH(self->record->steps, step);
}

static bool is_in_stretch(const step_maker *self, size_t index, int64_t time) {
  const step_options *wanted = &self->options;
  return time >= wanted->from && index >= wanted->skip &&
         (!wanted->stop_after || index < wanted->stop_after);
}

void add_step(step_maker *self, recorded_step step) {
  static const char *const run_states[] = {"RUNNING", "SHUTDOWN", "STOP",
                                           "TIDYING", "TERMINATED"};
  if (!is_in_stretch(self, self->steps_seen++, step.time))
    return;
  const pool_facts *pool = self->pool;
  step.size = pool->queue.size;
  step.capacity = pool->capacity;
  step.leader = pool->leader;
  if (pool->type == POOL_EXECUTOR || is_delay_scheduler(self))
    step.run_state = run_states[pool->run_state];
  if (self->options.on_step)
    self->options.on_step(self->record, &step, self->options.context);
  if (step_maker_has_room(self))
    keep_step(self, step);
  else
    self->record->steps_dropped++;
}

void add_plain_step(step_maker *self, step_type type) {
  add_step(self, begin_step(self, type));
}

// ---- The maker

step_maker *step_maker_new(step_options options) {
  step_maker *self = allocate(1, sizeof *self);
  self->options = options;
  self->record = allocate(1, sizeof *self->record);
  self->record->only_pool = options.pool;
  if (options.explains || (options.keep && !options.is_explained))
    self->explainer = explainer_new(options.pool);
  self->record->wheel = (recorded_wheel){.tick = 1, .slots = 1};
  LIST_PUSH(self->pools, (pool_facts){.type = POOL_HEAP, .leader = NOBODY});
  LIST_PUSH(self->tasks, (task_facts){0});
  LIST_PUSH(self->threads, (thread_facts){0});
  LIST_PUSH(self->places, (place_facts){0});
  return self;
}

bool step_maker_has_room(const step_maker *maker) {
  return maker->record->steps.count < maker->options.keep;
}

bool step_maker_is_empty(const step_maker *maker) {
  return maker->record->steps.count == 0;
}

void step_maker_keep_all(step_maker *maker) {
  maker->options.keep = SIZE_MAX;
}

static bool is_wanted(const step_maker *self, const event *happened) {
  return happened->time <= self->options.until &&
         (!self->options.pool || !happened->pool ||
          happened->pool == self->options.pool);
}

static int64_t index_of_next_step(const step_maker *self, int64_t time) {
  if (time < self->options.from || time > self->options.until)
    return NO_STEP;
  return (int64_t)(self->record->steps.count + self->record->steps_dropped);
}

void step_maker_take(const event *happened, event_texts texts, void *maker) {
  static void (*const tellers[])(step_maker *) = {
#define EVENT(name, word, needs, tell) tell,
#define HOOK(name, word, needs, tell, ...) tell,
#define PROBE(...)
#include "events/kinds.def"
  };
  step_maker *self = maker;
  if (self->explainer)
    explainer_take(self->explainer, happened, texts,
                   index_of_next_step(self, happened->time));
  self->record->end = happened->time;
  self->now = happened;
  self->texts = texts;
  // The kinds that introduce things come first. Numbers run across all pools.
  if (happened->kind > EVENT_PLACE) {
    if (!is_wanted(self, happened))
      return;
    self->pool = &self->pools.items[happened->pool];
    self->task = &self->tasks.items[happened->task];
    self->thread = &self->threads.items[happened->thread];
    image_apply(&self->pool->queue, happened);
  }
  tellers[happened->kind](self);
}

// Keeps the runs that reach into the stretch, and cuts short any that outlast
// it.
static void trim_runs(recording *record) {
  size_t kept = 0;
  for (size_t i = 0; i < record->runs.count; i++) {
    recorded_run run = record->runs.items[i];
    if (run.ending == RUN_UNFINISHED)
      run.end = record->end;
    if (run.end >= record->start)
      record->runs.items[kept++] = run;
  }
  record->runs.count = kept;
}

static int64_t earlier(int64_t time, int64_t other) {
  return time < other ? time : other;
}

static void find_unstarted(const step_maker *self) {
  recording *record = self->record;
  for (int index = 0; index < (int)record->tasks.count; index++) {
    const task_facts *task = task_at(self, index);
    int64_t cleared_at = self->pools.items[task->pool].cleared_at;
    int64_t end = earlier(earlier(task->left_at, cleared_at), record->end);
    if (task->awaits_run && task->rank.due < end && end >= record->start)
      LIST_PUSH(record->unstarted,
                (recorded_wait){index, task->runs + 1, task->rank.due, end});
  }
}

recording *step_maker_finish(step_maker *maker) {
  recording *record = maker->record;
  record->end = earlier(record->end, maker->options.until);
  record->start = earlier(maker->options.from, record->end);
  trim_runs(record);
  find_unstarted(maker);
  if (maker->explainer)
    record->explained = explainer_finish(maker->explainer);
  for (size_t i = 0; i < maker->threads.count; i++)
    free(maker->threads.items[i].runs.items);
  free(maker->pools.items);
  free(maker->tasks.items);
  free(maker->threads.items);
  free(maker->places.items);
  free(maker);
  return record;
}
