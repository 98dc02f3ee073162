#include "built.h"
#include "exercise/check/test.h"

static void play_shop(int number) {
  static const struct {
    int64_t takes;
    const char *polls;
  } cases[] = {{30, "50ms,180ms"}, {0, "50ms,150ms,250ms"}};
  int64_t takes = cases[number].takes;
  GIVEN("given.shop", "takes", decimal(takes).text);
  stpe_executor *executor = new_executor(3);
  spy remind = {.name = "remind"},
      beat = {.name = "beat", .takes = {takes, takes, takes}},
      poll = {.name = "poll", .takes = {takes, takes, takes}};
  start_shop(executor, spy_task(&remind), spy_task(&beat), spy_task(&poll));
  expect_time("start_shop", 0);
  settle_at(290);
  expect_starts(&remind, "250ms");
  expect_starts(&beat, "0ms,100ms,200ms");
  expect_starts(&poll, cases[number].polls);
  if (number > 0) {
    settle_at(10090);
    expect_starts(&remind, "250ms");
    EXPECT(beat.runs == 101 && poll.runs == 101, "test.stops-repeating", "task",
           beat.runs == 101 ? poll.name : beat.name);
  }
  stpe_executor_destroy(executor);
}

const exercise_test shop_test = {.play = play_shop, .cases = 2};
