// Puts into words what a Timer does and an executor does not. Its sifts, waits
// and runs are told by the other narrators.
#include "record/scene.h"

#include "messages/messages.h"
#include "timer.h"

static int size(void) {
  const stpe_timer_queue *queue = scene.structure;
  return queue->size;
}

static const void *task_in(int slot) {
  const stpe_timer_queue *queue = scene.structure;
  return queue->tasks[slot + 1];
}

// When the wall clock will show the task's time, unless it jumps again.
static int64_t due(const void *address) {
  const stpe_timer_task *task = address;
  int64_t time = stpe_millis(task->next_execution_time - scene.wall_origin);
  return scene_less_jump(time, scene.wall_jumps);
}

static const heap_reader timer_reader = {.first_slot = 1,
                                         .size = size,
                                         .task_in = task_in,
                                         .due = due,
                                         .grow = "timer.grow",
                                         .remove = "timer.remove",
                                         .end_up_tie = "timer.end-up-tie",
                                         .end_down_tie = "timer.end-down-tie"};

static void tell_about(recorded_step step, const void *task, const char *key) {
  int64_t period = scene.record->tasks.items[step.task].period;
  TELL(step, key, "task", task_name(step.task), "due",
       milliseconds(due(task)).text, "period",
       milliseconds(period < 0 ? -period : period).text);
}

static void sched(const stpe_event *event) {
  const stpe_timer_task *task = event->source;
  recorded_step step = scene_step(STEP_ACTION, event, scene_queued_task(task));
  int64_t period = stpe_millis(task->period < 0 ? -task->period : task->period);
  scene.record->tasks.items[step.task].period =
      task->period < 0 ? -period : period;
  BRIEFLY("brief.schedule", "task", task_name(step.task));
  tell_about(step, task,
             task->period == 0  ? "task.schedule"
             : task->period > 0 ? "task.fixed-rate"
                                : "timer.fixed-delay");
}

static void reschedule(const stpe_event *event) {
  const stpe_timer_task *task = event->task;
  scene.sift_from = 0;
  tell_about(scene_step(STEP_TASK, event, scene_queued_task(task)), task,
             task->period > 0 ? "timer.next-rate" : "timer.next-delay");
}

static void narrate_queue(const stpe_event *event) {
  if (event->kind == HOOK_FIRE) {
    int task = scene_queued_task(event->task);
    scene.tasks.items[task].due = due(event->task);
  } else if (event->kind == HOOK_RESCHEDULE) {
    reschedule(event);
  } else if (event->kind == HOOK_CLEAR) {
    tell_of_clearing(event);
  }
}

void narrate_timer(const stpe_event *event) {
  _Static_assert(offsetof(stpe_timer, lock) == 0, "see is_about_queue");
  if (event->kind == HOOK_TIMER_INIT && !scene.structure) {
    const stpe_timer *timer = event->source;
    scene.reader = &timer_reader;
    scene.capacity = 128;
    follow_lone_thread(event, SUBJECT_TIMER, &timer->queue, &timer->changed);
  } else if (!scene.structure || scene.record->subject != SUBJECT_TIMER) {
    return;
  } else if (event->kind == HOOK_SCHED && scene_may_look()) {
    sched(event);
  } else if (event->source == scene.structure) {
    narrate_queue(event);
  } else if (event->kind == HOOK_LOOP_END && event->source == scene.pool) {
    TELL(scene_step(STEP_POOL, event, NO_TASK),
         event->value ? "timer.dies" : "timer.loop-end");
  }
}
