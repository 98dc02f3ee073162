#include "record/scene.h"

#include <string.h>

#include "messages/messages.h"

scene_state scene;

int64_t scene_now(void) {
  return stpe_time_minus(stpe_nano_time(), scene.origin);
}

int64_t scene_time(stpe_deadline deadline) {
  return deadline.timed ? stpe_time_minus(deadline.time, scene.origin)
                        : NO_TIME;
}

int64_t scene_less_jump(int64_t time, stpe_nanos jump) {
  if (jump < 0 && time > NO_TIME + jump)
    return NO_TIME;
  if (jump > 0 && time < INT64_MIN + jump)
    return INT64_MIN;
  return time - jump;
}

// ---- Tasks and threads

int scene_add_task(const void *address, const char *name, int64_t period) {
  int task = (int)scene.tasks.count;
  text label = {0};
  if (name)
    text_add(&label, name);
  else
    text_format(&label, "task-%d", task + 1);
  LIST_PUSH(scene.record->tasks, (recorded_task){text_take(&label), period});
  LIST_PUSH(scene.tasks, (task_facts){0});
  index_map_put(&scene.task_at, (uintptr_t)address, task);
  return task;
}

int scene_task(const void *address) {
  return index_map_get(&scene.task_at, (uintptr_t)address);
}

int scene_queued_task(const void *task) {
  int known = scene_task(task);
  return known != NO_TASK ? known : scene_add_task(task, NULL, 0);
}

const char *task_name(int task) {
  return task == NO_TASK ? "" : scene.record->tasks.items[task].name;
}

int scene_add_thread(const char *name, bool is_worker) {
  int thread = (int)scene.threads.count;
  LIST_PUSH(scene.record->threads,
            (recorded_thread){copy_string(name), is_worker});
  LIST_PUSH(scene.threads, (thread_facts){.doing = {.thread = thread,
                                                    .task = NO_TASK,
                                                    .awaited = NO_TASK,
                                                    .until = NO_TIME},
                                          .run.task = NO_TASK});
  return thread;
}

// A worker is announced by name, before its thread exists.
static int find_or_add_thread(const char *name) {
  for (int thread = (int)scene.threads.count; thread-- > 0;)
    if (facts_of(thread)->doing.activity == THREAD_STARTING &&
        strcmp(thread_name(thread), name) == 0)
      return thread;
  return scene_add_thread(name, false);
}

int scene_thread(const stpe_thread *thread) {
  if (!thread)
    return NOBODY;
  int known = index_map_get(&scene.thread_with_id, (uint64_t)thread->id);
  if (known == NOBODY) {
    known = find_or_add_thread(thread->name);
    index_map_put(&scene.thread_with_id, (uint64_t)thread->id, known);
  }
  return known;
}

int scene_self(void) {
  return scene_thread(stpe_current_thread());
}

const char *thread_name(int thread) {
  return thread == NOBODY ? "" : scene.record->threads.items[thread].name;
}

thread_facts *facts_of(int thread) {
  return &scene.threads.items[thread];
}

static bool is_too_late(int64_t time) {
  return scene.options.until.timed && time > scene.options.until.time;
}

static bool has_room(void) {
  return scene.record->steps.count < scene.options.keep;
}

void scene_set_activity(int thread, thread_activity activity) {
  thread_change *doing = &facts_of(thread)->doing;
  doing->activity = activity;
  doing->step = scene.record->steps.count;
  doing->since = scene_now();
  doing->task = facts_of(thread)->run.task;
  if (has_room() && !is_too_late(doing->since))
    LIST_PUSH(scene.record->changes, *doing);
  doing->awaited = NO_TASK;
  doing->until = NO_TIME;
  doing->as_leader = false;
}

// ---- Snapshots

bool scene_may_look(void) {
  return scene.structure && (!scene.available || stpe_is_held_by_current_thread(
                                                     scene.available->lock));
}

static recorded_slot look_at(const void *address) {
  if (!address)
    return (recorded_slot){.task = NO_TASK};
  int task = scene_queued_task(address);
  task_facts *facts = &scene.tasks.items[task];
  if (facts->future)
    facts->cancelled = facts->future->state >= TASK_CANCELLED;
  return (recorded_slot){.task = task,
                         .due = scene.reader->due(address),
                         .cancelled = facts->cancelled};
}

bool scene_look(int hole) {
  if (!scene.reader) {
    look_at_wheel();
    return false;
  }
  bool changed = scene.size != scene.reader->size();
  scene.size = scene.reader->size();
  int visible = scene.options.keep ? VISIBLE_SLOTS : 1;
  for (int k = 0; k < scene.size && k < visible; k++) {
    recorded_slot slot =
        look_at(k == hole ? scene.in_hand : scene.reader->task_in(k));
    changed |= slot.task != scene.slots[k].task;
    scene.slots[k] = slot;
  }
  return changed;
}

// ---- Steps

recorded_step scene_step(step_kind kind, const stpe_event *event, int task) {
  int self = scene_self();
  bool holds_lock = scene.available && scene_may_look();
  return (recorded_step){.kind = kind,
                         .time = scene_now(),
                         .thread = self,
                         .file = event ? event->file : NULL,
                         .function = event ? event->function : NULL,
                         .line = event ? event->line : 0,
                         .task = task,
                         .other_thread = NOBODY,
                         .sift_from = NO_SLOT,
                         .sift_to = NO_SLOT,
                         .compared_slot = NO_SLOT,
                         .previous_leader = scene.leader,
                         .lock_owner = holds_lock ? self : NOBODY};
}

static void keep_step(recorded_step step) {
  int visible = step.size < VISIBLE_SLOTS ? step.size : VISIBLE_SLOTS;
  step.slots = allocate((size_t)visible, sizeof *step.slots);
  for (int k = 0; k < visible; k++) {
    recorded_slot *slot = &step.slots[k];
    *slot = scene.slots[k];
    // A task is cancelled without the lock, and so between two snapshots.
    if (slot->task != NO_TASK)
      slot->cancelled = scene.tasks.items[slot->task].cancelled;
  }
  step.java = step.file ? java_twin(step.file, step.function) : NULL;
  step.sentence = copy_string(step.sentence);
  step.brief = step.brief ? copy_string(step.brief) : NULL;
  LIST_PUSH(scene.record->steps, step);
}

void tell(recorded_step step, const char *const *key_and_pairs) {
  if (scene_may_look())
    scene_look(scene.in_hand ? step.sift_to : NO_SLOT);
  if (step.time >= scene.options.from && !is_too_late(step.time)) {
    text_clear(&scene.sentence);
    say(&scene.sentence, key_and_pairs);
    step.key = key_and_pairs[0];
    step.sentence = scene.sentence.bytes;
    step.brief = scene.brief.length ? scene.brief.bytes : NULL;
    step.size = scene.size;
    step.capacity = scene.capacity;
    step.leader = scene.leader;
    step.run_state = scene.run_state;
    if (scene.options.on_step)
      scene.options.on_step(scene.record, &step, scene.options.context);
    if (has_room())
      keep_step(step);
    else
      scene.record->steps_dropped++;
  }
  text_clear(&scene.brief);
}
