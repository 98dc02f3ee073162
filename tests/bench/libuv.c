// libuv's timers as a contender: one thread, no lock, and whole milliseconds.
#include <stdlib.h>
#include <uv.h>

#include "contender.h"

typedef struct {
  uv_timer_t handle; // Its data is the task's context.
  stpe_outcome (*run)(void *context);
} uv_task;

static uv_loop_t loop;
static uv_task **tasks;
static int task_count;

void timers_open(int workers, int count) {
  (void)workers;
  require(uv_loop_init(&loop) == 0 ? STPE_OK : STPE_NO_MEMORY);
  tasks = zeroed(count, sizeof(uv_task *));
  task_count = count;
}

static void fire(uv_timer_t *handle) {
  ((uv_task *)handle)->run(handle->data);
}

// A cancelled timer is used again, as a libuv program would do.
void timers_set(int timer, stpe_task task, stpe_nanos delay) {
  if (!tasks[timer]) {
    tasks[timer] = zeroed(1, sizeof(uv_task));
    uv_timer_init(&loop, &tasks[timer]->handle);
  }
  tasks[timer]->run = task.run;
  tasks[timer]->handle.data = task.context;
  uint64_t millis = delay < 0 ? 0 : (uint64_t)(delay + 999999) / 1000000;
  uv_timer_start(&tasks[timer]->handle, fire, millis, 0);
}

void timers_cancel(int timer) {
  uv_timer_stop(&tasks[timer]->handle);
}

// The loop runs until no timer is left.
void timers_catch_up(void) {}

void timers_wait(stpe_nanos duration) {
  (void)duration;
  uv_run(&loop, UV_RUN_DEFAULT);
}

static void free_task(uv_handle_t *handle) {
  free(handle);
}

void timers_close(void) {
  for (int i = 0; i < task_count; i++)
    uv_close((uv_handle_t *)&tasks[i]->handle, free_task);
  uv_run(&loop, UV_RUN_DEFAULT);
  uv_loop_close(&loop);
  free(tasks);
}

const work own_work[] = {{0}};
