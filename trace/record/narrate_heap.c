// Puts the heap's moves into words.
#include "record/scene.h"

static int heap_size(void) {
  const stpe_heap *heap = scene.structure;
  return heap->size;
}

static const void *heap_task_in(int slot) {
  const stpe_heap *heap = scene.structure;
  return heap->slots[slot].task;
}

static int64_t heap_due(const void *task) {
  const stpe_delayed *delayed = task;
  return scene_time(stpe_deadline_at(delayed->time));
}

static bool heap_wins_tie(const void *task, const void *other) {
  const stpe_delayed *a = task, *b = other;
  return a->sequence_number < b->sequence_number;
}

void follow_heap(const stpe_heap *heap) {
  static const heap_reader reader = {.size = heap_size,
                                     .task_in = heap_task_in,
                                     .due = heap_due,
                                     .wins_tie = heap_wins_tie,
                                     .grow = "heap.grow",
                                     .remove = "heap.remove",
                                     .end_up_tie = "heap.end-up-tie",
                                     .end_down_tie = "heap.end-down-tie"};
  scene.structure = heap;
  scene.capacity = heap->capacity;
  scene.reader = &reader;
}

// An event numbers a slot as the heap's own code does.
static int from_zero(int slot) {
  return slot - scene.reader->first_slot;
}

static const void *task_in(int slot) {
  return scene.reader->task_in(slot);
}

static short_text due(const void *task) {
  return milliseconds(scene.reader->due(task));
}

static bool is_tie(const void *task, const void *other) {
  return scene.reader->due(task) == scene.reader->due(other);
}

static bool is_before(const void *task, const void *other) {
  if (is_tie(task, other))
    return scene.reader->wins_tie && scene.reader->wins_tie(task, other);
  return stpe_time_minus(scene.reader->due(task), scene.reader->due(other)) < 0;
}

static recorded_step heap_step(step_kind kind, const stpe_event *event) {
  recorded_step step = scene_step(kind, event, scene_queued_task(event->task));
  step.sift_from = scene.sift_from;
  step.sift_to = from_zero(event->to);
  return step;
}

static void tell_plainly(recorded_step step, const stpe_event *event,
                         const char *key) {
  TELL(step, key, "task", task_name(step.task), "due", due(event->task).text,
       "from", decimal(event->from).text, "slot", decimal(event->to).text);
}

// The task was compared with the one in `slot`: by time, unless that was a tie.
// Faulty code is not credited with a reason that is untrue.
static void tell_comparison(recorded_step step, const stpe_event *event,
                            int slot, const char *key, const char *tie_key) {
  const void *task = event->task, *other = task_in(slot);
  if (slot < step.sift_to && is_before(task, other))
    key = tie_key = "heap.wrongly-below";
  else if (slot > step.sift_to && is_before(other, task))
    key = tie_key = "heap.wrongly-above";
  TELL(step, is_tie(task, other) ? tie_key : key, "task", task_name(step.task),
       "due", due(task).text, "other", task_name(scene_queued_task(other)),
       "other_due", due(other).text, "from", decimal(event->from).text, "slot",
       decimal(event->to).text);
}

static void begin_sift(const stpe_event *event, const char *key) {
  scene.in_hand = event->task;
  scene.sift_from = from_zero(event->to);
  tell_plainly(heap_step(STEP_HEAP, event), event, key);
}

static void move(const stpe_event *event, const char *key,
                 const char *tie_key) {
  scene.in_hand = event->task;
  tell_comparison(heap_step(STEP_SIFT, event), event, from_zero(event->from),
                  key, tie_key);
}

static void end_up(const stpe_event *event) {
  recorded_step step = heap_step(STEP_HEAP, event);
  if (step.sift_to == 0) {
    tell_plainly(step, event, "heap.end-top");
    return;
  }
  step.compared_slot = (step.sift_to - 1) / 2;
  tell_comparison(step, event, step.compared_slot, "heap.end-up",
                  scene.reader->end_up_tie);
}

static void end_down(const stpe_event *event) {
  recorded_step step = heap_step(STEP_HEAP, event);
  int child = 2 * step.sift_to + 1;
  if (child >= scene.reader->size()) {
    tell_plainly(step, event, "heap.end-leaf");
    return;
  }
  if (child + 1 < scene.reader->size() &&
      is_before(task_in(child + 1), task_in(child)))
    child++;
  step.compared_slot = child;
  tell_comparison(step, event, child, "heap.end-down",
                  scene.reader->end_down_tie);
}

static void take_out(const stpe_event *event, const char *key) {
  recorded_step step =
      scene_step(STEP_HEAP, event, scene_queued_task(event->task));
  scene.tasks.items[step.task].queued = false;
  tell_plainly(step, event, key);
}

static void narrate_move(const stpe_event *event) {
  bool alone = scene.reader->size() == 1;
  switch (event->kind) {
  case HOOK_GROW:
    scene.capacity = event->to;
    TELL(scene_step(STEP_HEAP, event, NO_TASK), scene.reader->grow, "old",
         decimal(event->from).text, "new", decimal(event->to).text);
    break;
  case HOOK_INSERT: {
    int task = scene_queued_task(event->task);
    scene.tasks.items[task].queued = true;
    // A reader's set_next_run_time has no hook to say so.
    if (scene.record->subject == SUBJECT_EXECUTOR)
      scene.tasks.items[task].due = scene.reader->due(event->task);
    begin_sift(event, alone ? "heap.insert-first" : "heap.insert");
    break;
  }
  case HOOK_FILL_HOLE:
    begin_sift(event, "heap.fill-hole");
    break;
  case HOOK_SIFT_UP:
    move(event, "heap.sift-up", "heap.sift-up-tie");
    break;
  case HOOK_SIFT_DOWN:
    move(event, "heap.sift-down", "heap.sift-down-tie");
    break;
  case HOOK_END_UP:
    if (!alone)
      end_up(event);
    break;
  case HOOK_END_DOWN:
    if (!alone)
      end_down(event);
    break;
  case HOOK_TAKE_HEAD:
    take_out(event, scene.reader->due(event->task) <= scene_now()
                        ? "heap.take-due"
                        : "heap.take");
    break;
  case HOOK_REMOVE:
    take_out(event, scene.reader->remove);
    break;
  case HOOK_HEAPIFY:
    begin_sift(event, "timer.heapify");
    break;
  default:
    break;
  }
  scene.in_hand = NULL;
  scene.heap_explained = true;
}

void narrate_heap(const stpe_event *event) {
  if (event->kind == HOOK_HEAP_INIT && !scene.structure)
    follow_heap(event->source);
  else if (!scene.structure || event->source != scene.structure)
    return;
  else if (event->kind == HOOK_HEAP_DESTROY)
    scene.structure = NULL;
  else if (event->kind == HOOK_HEAPIFY ||
           (event->kind > HOOK_HEAP_INIT && event->kind < HOOK_HEAP_DESTROY))
    narrate_move(event);
}
