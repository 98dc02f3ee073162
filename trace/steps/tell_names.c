// The events that introduce a pool, a thread, a task or a place. Coming again
// with the same number, one brings it up to date.
#include "steps/maker.h"

#include <stdlib.h>

static void rename_as(char **name, const char *new_name) {
  if (!new_name)
    return;
  free(*name);
  *name = copy_name(new_name);
}

static char *numbered(const char *noun, int64_t number) {
  text name = {0};
  text_format(&name, "%s-%s", noun, decimal(number).text);
  return text_take(&name);
}

// The figures are of one pool: the chosen one, or else the first.
static bool is_drawn(const step_maker *self) {
  return self->now->pool == (self->options.pool ? self->options.pool : 1);
}

void tell_pool(step_maker *self) {
  const event *now = self->now;
  if ((size_t)now->pool == self->pools.count) {
    LIST_PUSH(self->pools, (pool_facts){.leader = NOBODY,
                                        .sift_from = NO_SLOT,
                                        .wheel = {.tick = 1, .slots = 1},
                                        .cleared_at = NO_TIME});
    LIST_PUSH(self->record->pools, (recorded_pool){0});
  }
  pool_facts *facts = &self->pools.items[now->pool];
  recorded_pool *pool = &self->record->pools.items[now->pool - 1];
  facts->type = pool->type = (pool_type)now->type;
  facts->capacity = (int)now->capacity;
  facts->run_state = (pool_run_state)now->run_state;
  rename_as(&pool->name, self->texts[0]);
  if (is_drawn(self))
    self->record->subject = pool->type == POOL_TIMER   ? SUBJECT_TIMER
                            : pool->type == POOL_WHEEL ? SUBJECT_WHEEL
                            : pool->type == POOL_DELAY_SCHEDULER
                                ? SUBJECT_DELAY_SCHEDULER
                                : SUBJECT_EXECUTOR;
}

void tell_wheel(step_maker *self) {
  const event *now = self->now;
  recorded_wheel wheel = {now->due > 0 ? now->due : 0, now->period,
                          (int)now->capacity};
  self->pools.items[now->pool].wheel = wheel;
  if (is_drawn(self))
    self->record->wheel = wheel;
}

void tell_thread(step_maker *self) {
  int thread = index_of_number(self->now->thread);
  if ((size_t)thread == self->record->threads.count) {
    LIST_PUSH(self->record->threads,
              (recorded_thread){.name = numbered("thread", thread + 1)});
    LIST_PUSH(self->threads, (thread_facts){.doing = {.thread = thread,
                                                      .task = NO_TASK,
                                                      .awaited = NO_TASK,
                                                      .until = NO_TIME}});
  }
  rename_as(&self->record->threads.items[thread].name, self->texts[0]);
}

void tell_task(step_maker *self) {
  const event *now = self->now;
  int index = index_of_number(now->task);
  if ((size_t)index == self->record->tasks.count) {
    LIST_PUSH(self->record->tasks,
              (recorded_task){.name = numbered("task", now->task)});
    LIST_PUSH(self->tasks, (task_facts){.left_at = NO_TIME});
  }
  recorded_task *task = &self->record->tasks.items[index];
  rename_as(&task->name, self->texts[0]);
  task->period = now->period;
  if (now->time > self->options.until)
    return;
  task_at(self, index)->rank = (task_rank){now->due, now->order};
  task_at(self, index)->cancelled = now->cancelled;
}

void tell_place(step_maker *self) {
  if ((size_t)self->now->place == self->places.count)
    LIST_PUSH(self->places, (place_facts){0});
  place_facts *place = &self->places.items[self->now->place];
  place->file = keep_string(self, text_at(self->texts, 0));
  place->function = keep_string(self, text_at(self->texts, 1));
  place->java = keep_string(self, text_at(self->texts, 2));
  place->jdk = keep_string(self, text_at(self->texts, 3));
  place->line = (int)self->now->line;
}
