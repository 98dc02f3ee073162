#include "exercise/check/test.h"
#include "messages/messages.h"
#include "thread_pool.h"

static void play_plain_pool(int number) {
  (void)number;
  GIVEN("given.plain-pool");
  stpe_pool pool;
  stpe_pool_init(&pool, 1, &(const stpe_pool_methods){0});
  expect_status("stpe_pool_shutdown", STPE_OK, stpe_pool_shutdown(&pool));
  EXPECT(stpe_pool_has_reached(&pool, TERMINATED), "test.not-terminated");
  stpe_pool_destroy(&pool);
}

static void play_stop_without_list(int number) {
  (void)number;
  GIVEN("given.stop-without-list");
  stpe_executor *executor = new_executor(1);
  spy job = {.name = "job", .takes = {100}}, later = {.name = "later"};
  stpe_future *future;
  stpe_execute(executor, spy_task(&job));
  stpe_schedule(executor, spy_task(&later), stpe_seconds(1), &future);
  settle_at(10);
  expect_status("stpe_shutdown_now", STPE_OK,
                stpe_shutdown_now(executor, NULL));
  expect_bool("stpe_future_is_cancelled", true,
              stpe_future_is_cancelled(future));
  stpe_future_release(future);
  stpe_executor_destroy(executor);
}

static void shut_down(void *executor) {
  stpe_shutdown(executor);
}

static void play_await(int is_interrupted) {
  GIVEN(is_interrupted ? "given.await-interrupted" : "given.await-races");
  stpe_executor *executor = new_executor(1);
  stpe_thread *other = NULL;
  if (is_interrupted)
    stpe_interrupt(stpe_current_thread());
  else
    other = start_thread("other", shut_down, executor);
  expect_status("stpe_await_termination",
                is_interrupted ? STPE_INTERRUPTED : STPE_OK,
                stpe_await_termination(executor, STPE_FOREVER));
  if (other) {
    expect_bool("stpe_is_terminated", true, stpe_is_terminated(executor));
    stpe_host->join_thread(other);
  }
  stpe_executor_destroy(executor);
}

const exercise_test plain_pool_test = {.play = play_plain_pool, .cases = 1};
const exercise_test stopping_without_list_test = {
    .play = play_stop_without_list, .cases = 1};
const exercise_test awaiting_test = {
    .play = play_await, .cases = 2, .races = true};
