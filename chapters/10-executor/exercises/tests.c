#include "built.h"
#include "exercise/check/test.h"
#include "messages/messages.h"
#include "scheduled_future_task.h"

static void play_timeout(int is_slow) {
  spy job = {.name = "job", .takes = {is_slow ? 300 : 40}};
  GIVEN("given.timeout", "takes", decimal(job.takes[0]).text);
  stpe_executor *executor = new_executor(2);
  stpe_future *future = NULL;
  expect_status(
      "submit_with_timeout", STPE_OK,
      submit_with_timeout(executor, spy_task(&job), stpe_millis(100), &future));
  expect_time("submit_with_timeout", 0);
  expect_status("stpe_future_get", is_slow ? STPE_CANCELLED : STPE_OK,
                stpe_future_get(future, NULL));
  expect_time("stpe_future_get", is_slow ? 100 : 40);
  settle_at(is_slow ? 110 : 50);
  EXPECT(job.was_interrupted == is_slow, "test.not-interrupted");
  // An alarm that has been called off needs no handle.
  stpe_purge(executor);
  EXPECT(!stpe_get_queue_size(executor) || future->delayed.references > 1,
         "test.handle-borrowed");
  stpe_future_release(future);
  settle_at(400);
  stpe_executor_destroy(executor);
  expect_released(&job);
}

const exercise_test timing_out_test = {
    .play = play_timeout, .cases = 2, .shown = 1};
