#include "record/scene.h"

#include <pthread.h>
#include <stdlib.h>

// Hooks come from many threads at once. Simulated threads never switch while it
// is held, because nothing under it goes through a switch point.
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static atomic_bool listening;

// Takes the mutex, unless the recorder has stopped.
static bool enter(void) {
  if (!listening)
    return false;
  pthread_mutex_lock(&mutex);
  if (listening)
    return true;
  pthread_mutex_unlock(&mutex);
  return false;
}

static void leave(void) {
  pthread_mutex_unlock(&mutex);
}

static void narrate(const stpe_event *event) {
  narrate_heap(event);
  narrate_waiting(event);
  narrate_task(event);
  narrate_pool(event);
  narrate_lone_thread(event);
  narrate_timer(event);
  narrate_wheel(event);
}

static void listen(const stpe_event *event) {
  if (!enter())
    return;
  if (!scene.options.admit || scene.options.admit(event))
    narrate(event);
  leave();
}

void recorder_start(const recorder_options *options) {
  scene = (scene_state){.options = *options,
                        .record = allocate(1, sizeof(recording)),
                        .origin = stpe_nano_time(),
                        .wall_origin = stpe_current_time_millis(),
                        .leader = NOBODY};
  scene.record->subject = options->subject;
  listening = true;
  stpe_set_listener(listen);
}

void recorder_stop(void) {
  if (!enter())
    return;
  recording *record = scene.record;
  record->end = scene_now();
  if (scene.options.until.timed && scene.options.until.time < record->end)
    record->end = scene.options.until.time;
  record->start =
      scene.options.from < record->end ? scene.options.from : record->end;
  listening = false;
  stpe_set_listener(NULL);
  leave();
}

// Keeps the runs that reach into the stretch, and cuts short any that outlast
// it.
static void trim_runs(recording *record) {
  size_t kept = 0;
  for (size_t i = 0; i < record->runs.count; i++) {
    recorded_run run = record->runs.items[i];
    if (run.ending == RUN_UNFINISHED || run.end > record->end) {
      run.ending = RUN_UNFINISHED;
      run.end = record->end;
    }
    if (run.end >= record->start && run.start <= record->end)
      record->runs.items[kept++] = run;
  }
  record->runs.count = kept;
}

recording *recorder_finish(void) {
  recorder_stop();
  recording *record = scene.record;
  trim_runs(record);
  free(scene.tasks.items);
  free(scene.threads.items);
  free(scene.outer_runs.items);
  free(scene.task_at.entries);
  free(scene.thread_with_id.entries);
  free(scene.client_with_identity.entries);
  text_free(&scene.sentence);
  text_free(&scene.brief);
  scene = (scene_state){0};
  return record;
}

bool recorder_is_listening(void) {
  return listening;
}

void recorder_watch(const stpe_heap *heap, const stpe_condition *available) {
  if (!enter())
    return;
  follow_heap(heap);
  scene.available = available;
  leave();
}

void recorder_name_task(const stpe_delayed *task, const char *name) {
  if (!enter())
    return;
  int named = scene_add_task(task, name, 0);
  scene.tasks.items[named].due = scene_time(stpe_deadline_at(task->time));
  leave();
}

void recorder_jump_wall_clock(stpe_nanos jump) {
  if (!enter())
    return;
  scene.wall_jumps = stpe_time_plus(scene.wall_jumps, jump);
  if (scene.record->subject == SUBJECT_TIMER)
    for (int k = 0; k < VISIBLE_SLOTS; k++)
      scene.slots[k].due = scene_less_jump(scene.slots[k].due, jump);
  leave();
}

void recorder_begin_action(const void *identity, const char *name) {
  if (!enter())
    return;
  int client = index_map_get(&scene.client_with_identity, (uintptr_t)identity);
  if (client == NOBODY) {
    client = scene_add_thread(name, false);
    index_map_put(&scene.client_with_identity, (uintptr_t)identity, client);
  }
  index_map_put(&scene.thread_with_id, (uint64_t)stpe_current_thread()->id,
                client);
  scene_set_activity(client, THREAD_AWAKE);
  leave();
}

void recorder_end_action(void) {
  if (!enter())
    return;
  scene_set_activity(scene_self(), THREAD_ABSENT);
  leave();
}

void recorder_note(step_kind kind, const char *brief,
                   const char *const *key_and_pairs) {
  if (!enter())
    return;
  if (brief)
    text_add(&scene.brief, brief);
  tell(scene_step(kind, NULL, NO_TASK), key_and_pairs);
  leave();
}

void recorder_set_line(int line) {
  if (!enter())
    return;
  int self = scene_self();
  facts_of(self)->script_line = line;
  leave();
}

void recorder_note_placement(const char *file, const char *function, int line) {
  if (!listening || !scene_may_look())
    return;
  int before[VISIBLE_SLOTS];
  for (int k = 0; k < VISIBLE_SLOTS; k++)
    before[k] = scene.slots[k].task;
  scene_look(NO_SLOT);
  stpe_event event = {.file = file, .function = function, .line = line};
  for (int k = 0; k < scene.size && k < VISIBLE_SLOTS; k++) {
    int task = scene.slots[k].task;
    if (task != before[k] && task != NO_TASK) {
      TELL(scene_step(STEP_SIFT, &event, task), "exam.placed", "task",
           task_name(task), "slot", decimal(k).text);
      return;
    }
  }
}

const stpe_queue *recorder_queue(void) {
  return scene.real_leader && scene.structure
             ? container_of(scene.real_leader, stpe_queue, leader)
             : NULL;
}
