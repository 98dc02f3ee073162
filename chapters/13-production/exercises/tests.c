#include "built.h"
#include "exercise/check/test.h"
#include "messages/messages.h"

static stpe_task without_release(spy *body) {
  stpe_task task = spy_task(body);
  task.release = NULL;
  return task;
}

static void play_debounce(int number) {
  static const struct {
    int64_t second_poke, stop;
    const char *starts;
  } cases[] = {{60, 400, "160ms"}, {120, 400, "100ms,220ms"}, {60, 100, "-"}};
  GIVEN("given.debounce", "poke", decimal(cases[number].second_poke).text,
        "stop", decimal(cases[number].stop).text);
  spy save = {.name = "save", .takes = {50, 50}};
  debouncer self = {new_executor(1), stpe_millis(100), without_release(&save),
                    NULL};
  for (int i = 0; i < 2; i++) {
    settle_at(i * cases[number].second_poke);
    announce_call("debouncer_poke");
    debouncer_poke(&self);
  }
  settle_at(cases[number].stop);
  announce_call("debouncer_stop");
  debouncer_stop(&self);
  settle_at(500);
  expect_starts(&save, cases[number].starts);
  EXPECT(!save.was_interrupted, "test.run-disturbed");
  stpe_executor_destroy(self.executor);
}

static void play_backoff(int number) {
  static const struct {
    int failures, end;
    const char *starts;
  } cases[] = {{0, 2000, "0ms"},
               {2, 2000, "0ms,100ms,300ms"},
               {8, 2000, "0ms,100ms,300ms,700ms"},
               {8, 200, "0ms,100ms"}};
  GIVEN("given.backoff", "failures", decimal(cases[number].failures).text,
        "end", decimal(cases[number].end).text);
  stpe_executor *executor = new_executor(1);
  spy call = {.name = "call", .fails = (1U << cases[number].failures) - 1};
  spy other = {.name = "other"};
  stpe_schedule(executor, spy_task(&other), stpe_millis(50), NULL);
  run_with_backoff(executor, without_release(&call), stpe_millis(100), 4);
  expect_time("run_with_backoff", 0);
  settle_at(cases[number].end);
  expect_starts(&call, cases[number].starts);
  expect_starts(&other, "50ms");
  stpe_executor_destroy(executor);
}

const exercise_test debouncing_test = {.play = play_debounce, .cases = 3};
const exercise_test backing_off_test = {
    .play = play_backoff, .cases = 4, .shown = 1};
