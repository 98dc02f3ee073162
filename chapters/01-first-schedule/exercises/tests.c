#include "built.h"
#include "exercise/check/test.h"
#include "messages/messages.h"

static void play_shop(int number) {
  (void)number;
  GIVEN("given.shop");
  stpe_executor *executor = new_executor(3);
  spy remind = {.name = "remind"},
      beat = {.name = "beat", .takes = {30, 30, 30}},
      poll = {.name = "poll", .takes = {30, 30, 30}};
  start_shop(executor, spy_task(&remind), spy_task(&beat), spy_task(&poll));
  settle_at(290);
  expect_starts(&remind, "250ms");
  expect_starts(&beat, "0ms,100ms,200ms");
  expect_starts(&poll, "50ms,180ms");
  stpe_executor_destroy(executor);
}

const exercise_test shop_test = {.play = play_shop, .cases = 1};
