#include "exercise/check/test.h"
#include "future_task.h"
#include "messages/messages.h"

static void get_in_vain(void *argument) {
  announce_call("stpe_future_task_get");
  expect_status("stpe_future_task_get", STPE_INTERRUPTED,
                stpe_future_task_get(argument, STPE_FOREVER, NULL));
}

static void run_task(void *argument) {
  stpe_future_task_run(argument);
}

static void play_get(int is_interrupted) {
  GIVEN(is_interrupted ? "given.get-interrupted" : "given.get-races");
  spy job = {.name = "job"};
  stpe_future_task task;
  stpe_future_task_init(&task, spy_task(&job));
  stpe_thread *other =
      start_thread("other", is_interrupted ? get_in_vain : run_task, &task);
  if (is_interrupted) {
    settle_at(10);
    stpe_interrupt(other);
  } else {
    announce_call("stpe_future_task_get");
    expect_status("stpe_future_task_get", STPE_OK,
                  stpe_future_task_get(&task, STPE_FOREVER, NULL));
  }
  stpe_host->join_thread(other);
  EXPECT(!task.waiters.first, "test.waiter-left");
  stpe_future_task_destroy(&task);
}

const exercise_test getting_test = {
    .play = play_get, .cases = 2, .races = true};
