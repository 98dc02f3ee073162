// The executor's trace hooks. The timer and the wheel have kinds of their own.
#define SUITE "hooks"
#include "support/probe.h"

#include <string.h>

#include "hooks.h"

static int emitted[HOOK_WORKER_EXIT + 1];

static void count_event(const stpe_event *event) {
  ck_assert(strstr(event->file, "src/") && *event->function && event->line);
  ck_assert_uint_lt(event->kind, COUNT_OF(emitted));
  emitted[event->kind]++;
}

static void do_a_little_of_everything(void) {
  open_executor_with((stpe_executor_options){
      .core_pool_size = 3, .hooks = {.decorate_task = wrap_plainly}});
  test_threads.fail_in = 1;
  stpe_prestart_core_thread(the_executor);
  stpe_prestart_all_core_threads(the_executor);
  settle_at_ms(1);
  at_rate(0, 10, PROBE(.takes_ms = 1));
  for (int delay = 20; delay > 0; delay--)
    once_after(delay, PLAIN_PROBE());
  stpe_future *cancelled = once_after(5, PLAIN_PROBE());
  stpe_future_cancel(cancelled, false);
  stpe_future_cancel(cancelled, false);
  assert_get(once_after(30, PLAIN_PROBE()), STPE_OK);
  stpe_set_core_pool_size(the_executor, 1);
  settle_at_ms(105);
  stpe_close(the_executor);
  stpe_execute(the_executor, task_of(PLAIN_PROBE()));
}

// A timer's thread watches where a worker leads, and only a race makes a runner
// await its canceller: steps_test.c has one.
TEST(every_kind_is_emitted) {
  stpe_set_listener(count_event);
  run_on_platform(ON_SIMULATOR, do_a_little_of_everything);
  stpe_set_listener(NULL);
  for (int kind = 0; kind <= HOOK_WORKER_EXIT; kind++)
    if (kind != HOOK_WATCH && kind != HOOK_AWAIT_CANCELLER)
      ck_assert_msg(emitted[kind], "kind %d was never emitted", kind);
}
