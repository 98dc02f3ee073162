// A program of one's own, traced and simulated through stpe_trace.h.
#define SUITE "trace"
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "messages/messages.h"
#include "public/stpe_trace.h"
#include "steps/narration.h"
#include "steps/overview.h"
#include "stpe_delay_scheduler.h"
#include "stpe_wheel.h"
#include "support/platforms.h"

static stpe_outcome succeed(void *context) {
  return stpe_success(context);
}

static stpe_task named(const char *name) {
  return (stpe_task){.run = succeed, .name = name};
}

static stpe_executor *new_executor(int workers) {
  stpe_executor *executor;
  assert_ok(stpe_executor_new(workers, &executor));
  return executor;
}

static void run_and_wait(stpe_executor *executor, stpe_task task) {
  stpe_future *future;
  assert_ok(stpe_submit(executor, task, &future));
  assert_ok(stpe_future_get(future, NULL));
  stpe_future_release(future);
}

static char story[1 << 20];

// Stops the trace, and leaves its narration in `story`.
static stpe_trace_counts finish(void) {
  stpe_trace *trace = stpe_trace_stop();
  FILE *out = fmemopen(story, sizeof story, "w");
  assert_ok(stpe_trace_narrate(trace, out));
  fclose(out);
  stpe_trace_counts counts = stpe_trace_get_counts(trace);
  stpe_trace_free(trace);
  return counts;
}

static void start(stpe_executor *executor, size_t max_steps) {
  choose_language("en");
  assert_ok(stpe_trace_start(
      &(stpe_trace_options){.executor = executor, .max_steps = max_steps}));
}

#define assert_told(words) ck_assert_msg(strstr(story, words), "%.3000s", story)
#define assert_untold(words)                                                   \
  ck_assert_msg(!strstr(story, words), "%.3000s", story)

TEST_EVERYWHERE(follows_the_first_executor_alone) {
  start(NULL, 0);
  stpe_executor *first = new_executor(1), *second = new_executor(1);
  for (int i = 0; i < 3; i++) {
    run_and_wait(first, named("mine"));
    run_and_wait(second, named("theirs"));
  }
  assert_ok(stpe_executor_destroy(second));
  assert_ok(stpe_executor_destroy(first));
  stpe_trace_counts counts = finish();
  assert_told("starts mine");
  assert_untold("theirs");
  assert_told("left out: 1.");
  ck_assert_uint_eq(counts.tasks, 3);
  ck_assert_uint_eq(counts.threads, 2);
  ck_assert_int_eq(counts.events_dropped, 0);
}

TEST_EVERYWHERE(hears_nothing_once_its_executor_is_gone) {
  start(NULL, 0);
  for (int i = 0; i < 3; i++) {
    stpe_executor *executor = new_executor(1);
    run_and_wait(executor, named(i ? "theirs" : "mine"));
    assert_ok(stpe_executor_destroy(executor));
  }
  stpe_trace_counts counts = finish();
  ck_assert_uint_eq(counts.tasks, 1);
  ck_assert_uint_eq(counts.threads, 2);
  ck_assert_int_eq(counts.others_ignored, 2);
}

TEST_SIMULATED(leaves_a_wheel_out) {
  start(NULL, 0);
  stpe_wheel *wheel;
  assert_ok(stpe_wheel_new(&(stpe_wheel_options){0}, &wheel));
  stpe_executor *executor = new_executor(1);
  run_and_wait(executor, named("mine"));
  assert_ok(stpe_wheel_schedule(wheel, named("theirs"), 0, NULL));
  settle_at_ms(500);
  assert_ok(stpe_wheel_destroy(wheel));
  assert_ok(stpe_executor_destroy(executor));
  ck_assert_uint_eq(finish().tasks, 1);
  assert_untold("theirs");
}

static void time_out_on_delay_scheduler(void) {
  stpe_delay_scheduler_options options = {.executor = new_executor(1)};
  stpe_delay_scheduler *scheduler;
  assert_ok(stpe_delay_scheduler_new(&options, &scheduler));
  assert_ok(stpe_delay_submit_with_timeout(scheduler, named("call"),
                                           stpe_seconds(1), NULL));
  settle_at_ms(500);
  assert_ok(stpe_delay_scheduler_destroy(scheduler));
  assert_ok(stpe_executor_destroy(options.executor));
}

TEST_SIMULATED(leaves_a_delay_scheduler_out) {
  start(NULL, 0);
  time_out_on_delay_scheduler();
  ck_assert_int_eq(finish().others_ignored, 1);
  assert_untold("pending list");
}

TEST_SIMULATED(follows_a_delay_scheduler_beside_its_executor) {
  choose_language("en");
  assert_ok(stpe_trace_start(&(stpe_trace_options){.every_pool = true}));
  time_out_on_delay_scheduler();
  finish();
  assert_told("pushes call:timeout on the pending list");
  assert_told("removes call:timeout from slot 0");
}

TEST_SIMULATED(joins_a_busy_executor) {
  stpe_executor *executor = new_executor(2);
  assert_ok(stpe_schedule_at_fixed_rate(executor, named("old"), 0,
                                        stpe_millis(100), NULL));
  settle_at_ms(130);
  start(executor, 0);
  settle_at_ms(250);
  stpe_trace_counts counts = finish();
  assert_told("tasks in the queue: 1");
  assert_told("70ms  worker-1  starts run 1 of task-1, on time");
  assert_told("170ms");
  ck_assert_uint_eq(counts.threads, 3);
  assert_ok(stpe_executor_destroy(executor));
}

static stpe_outcome run_other(void *future) {
  stpe_future_run(future);
  return stpe_success(NULL);
}

TEST_SIMULATED(tells_of_a_run_inside_a_run) {
  start(NULL, 0);
  stpe_executor *executor = new_executor(1);
  stpe_future *inner;
  assert_ok(stpe_schedule(executor, named("inner"), stpe_hours(1), &inner));
  run_and_wait(executor, (stpe_task){run_other, inner, NULL, "outer"});
  stpe_future_release(inner);
  assert_ok(stpe_executor_destroy(executor));
  finish();
  const char *inner_end = strstr(story, "finishes inner");
  ck_assert(inner_end && strstr(inner_end, "finishes outer"));
}

TEST_EVERYWHERE(stays_small_and_says_what_it_dropped) {
  start(NULL, 50);
  stpe_executor *executor = new_executor(2);
  for (int i = 0; i < 500; i++)
    run_and_wait(executor, named("job"));
  assert_ok(stpe_executor_destroy(executor));
  stpe_trace_counts counts = finish();
  ck_assert_uint_eq(counts.steps, 50);
  ck_assert_uint_le(counts.tasks, 50);
  ck_assert_int_gt(counts.events_dropped, 500);
  assert_told("The trace is full here");
}

static void peek(void *executor) {
  stpe_get_queue_size(executor);
}

TEST_SIMULATED(stays_small_when_threads_come_and_go) {
  start(NULL, 10);
  stpe_executor *executor = new_executor(1);
  for (int i = 0; i < 200; i++)
    stpe_host->join_thread(start_test_thread(peek, executor));
  assert_ok(stpe_executor_destroy(executor));
  stpe_trace_counts counts = finish();
  ck_assert_uint_eq(counts.threads, 1); // The others took no step.
  ck_assert_int_eq(counts.events_dropped, 0);
}

TEST_SIMULATED(tells_of_calls_and_of_their_answers) {
  start(NULL, 0);
  stpe_executor *executor = new_executor(1);
  stpe_future *late, *dropped;
  assert_ok(stpe_schedule(executor, named("late"), stpe_hours(1), &late));
  assert_ok(stpe_schedule(executor, named("other"), stpe_hours(1), &dropped));
  stpe_future_get_within(late, stpe_millis(5), NULL);
  stpe_future_cancel(late, true);
  stpe_future_cancel(late, false);
  stpe_shutdown(executor);
  stpe_await_termination(executor, 0);
  stpe_future_release(late);
  stpe_future_release(dropped);
  assert_ok(stpe_executor_destroy(executor));
  finish();
  const char *in_order[] = {
      "gives up waiting for late",   "calls cancel on late, with leave",
      "marks late cancelled",        "calls cancel on late\n",
      "too late to cancel late",     "calls shutdown\n",
      "the pool has not terminated", "calls shutdownNow",
      "marks other cancelled"};
  const char *rest = story;
  for (size_t i = 0; i < COUNT_OF(in_order); i++)
    ck_assert_msg((rest = strstr(rest, in_order[i])), "%s", in_order[i]);
  // The library's own cancels, of the tasks that it drops, are no calls.
  assert_untold("calls cancel on other");
  ck_assert(!strstr(strstr(story, "calls shutdown\n"), "too late"));
}

static stpe_outcome note_thread(void *thread) {
  *(stpe_thread **)thread = stpe_current_thread();
  return stpe_success(NULL);
}

TEST_SIMULATED(does_not_blame_the_pool_for_a_programs_interrupt) {
  start(NULL, 0);
  stpe_executor *executor = new_executor(1);
  stpe_thread *worker;
  run_and_wait(executor, (stpe_task){.run = note_thread, .context = &worker});
  settle_at_ms(1);
  stpe_interrupt(worker);
  finish();
  assert_told("interrupts worker-1\n");
  assert_ok(stpe_executor_destroy(executor));
}

TEST_EVERYWHERE(tells_every_pool_apart) {
  choose_language("en");
  assert_ok(stpe_trace_start(&(stpe_trace_options){.every_pool = true}));
  stpe_executor *first = new_executor(1), *second = new_executor(1);
  run_and_wait(second, named("theirs"));
  run_and_wait(first, named("mine"));
  assert_ok(stpe_executor_destroy(first));
  assert_ok(stpe_executor_destroy(second));
  stpe_trace_counts counts = finish();
  assert_told("pool 1  worker-1  starts mine");
  assert_told("pool 2  worker-1  starts theirs");
  ck_assert_uint_eq(counts.threads, 3);
  ck_assert_int_eq(counts.others_ignored, 0);
}

static atomic_bool enough;

static void *keep_busy(void *executor) {
  while (!enough) {
    stpe_future *future;
    stpe_schedule(executor, named("job"), stpe_micros(50), &future);
    stpe_future_get_within(future, stpe_micros(60), NULL);
    stpe_future_cancel(future, true);
    stpe_future_release(future);
  }
  return NULL;
}

TEST(starts_and_stops_amid_real_threads) {
  stpe_executor *executors[] = {new_executor(2), new_executor(2)};
  pthread_t clients[4];
  for (int i = 0; i < 4; i++)
    pthread_create(&clients[i], NULL, keep_busy, executors[i % 2]);
  for (int i = 0; i < 20; i++) {
    start(executors[i % 2], 400);
    run_and_wait(executors[i % 2], named("mine"));
    stpe_sleep(stpe_micros(300));
    ck_assert_uint_le(finish().steps, 400);
    assert_told("starts the trace");
  }
  enough = true;
  for (int i = 0; i < 4; i++)
    pthread_join(clients[i], NULL);
  for (int i = 0; i < 2; i++)
    assert_ok(stpe_executor_destroy(executors[i]));
}

// The narration of a file, which must be whole. The caller frees it.
static char *narration_of(const char *path) {
  FILE *file = fopen(path, "rb");
  overview read = read_overview(file, path, 0, true);
  fclose(file);
  ck_assert_int_eq(read.ending, EVENTS_WHOLE);
  char *told;
  size_t length;
  narration style = {.out = open_memstream(&told, &length)};
  recording_free(steps_of_stretch(
      &read, (stretch){.until = NO_TIME},
      (step_options){.on_step = narrate_step, .context = &style}));
  fclose(style.out);
  overview_free(&read);
  return told;
}

TEST_EVERYWHERE(saves_a_recording_that_tells_the_same_story) {
  start(NULL, 0);
  stpe_executor *executor = new_executor(2);
  run_and_wait(executor, named("报表 \"one\""));
  assert_ok(stpe_executor_destroy(executor));
  stpe_trace *trace = stpe_trace_stop();
  FILE *out = fmemopen(story, sizeof story, "w");
  assert_ok(stpe_trace_narrate(trace, out));
  fclose(out);
  assert_told("starts 报表 \"one\"");

  char path[] = "/tmp/stpe-trace-XXXXXX";
  close(mkstemp(path));
  assert_ok(stpe_trace_save(trace, path));
  char *saved = narration_of(path);
  unlink(path);
  ck_assert_str_eq(saved, story);
  free(saved);

  assert_status(stpe_trace_save(trace, "/dev/null/run.events"), STPE_FAILED);
  ck_assert_ptr_nonnull(strstr(stpe_trace_error(trace), "cannot write"));
  assert_illegal(stpe_trace_save(trace, NULL));
  assert_illegal(stpe_trace_save(NULL, path));
  stpe_trace_free(trace);
}

TEST(explains_misuse) {
  ck_assert_ptr_null(stpe_trace_stop());
  start(NULL, 0);
  assert_status(stpe_trace_start(NULL), STPE_ILLEGAL_STATE);
  assert_status(stpe_simulate(peek, NULL, NULL, NULL), STPE_ILLEGAL_STATE);
  finish();
  assert_told("Nothing happened");

  start(NULL, 0);
  stpe_trace *trace = stpe_trace_stop();
  assert_status(stpe_trace_draw(trace, "/dev/null/figures"), STPE_FAILED);
  ck_assert_ptr_nonnull(strstr(stpe_trace_error(trace), "cannot write"));
  assert_illegal(stpe_trace_view(trace, NULL));
  stpe_trace_free(trace);
}

static void wait_for_ever(void *unused) {
  (void)unused;
  start(NULL, 0);
  stpe_await_termination(new_executor(1), STPE_FOREVER);
}

TEST(a_deadlock_is_reported_and_can_be_traced) {
  stpe_simulation_result result;
  assert_status(stpe_simulate(wait_for_ever, NULL, NULL, &result), STPE_FAILED);
  ck_assert_uint_gt(result.allocations_left, 0);
  ck_assert_uint_eq(finish().steps, 1);
}

static void beat_for_ever(void *unused) {
  (void)unused;
  stpe_schedule_at_fixed_rate(new_executor(1), named("beat"), 0, 1, NULL);
  stpe_sleep(stpe_days(1));
}

TEST(a_simulation_runs_out_of_steps) {
  stpe_simulation_options options = {.max_steps = 1000};
  assert_status(stpe_simulate(beat_for_ever, NULL, &options, NULL),
                STPE_TIMEOUT);
}

static void cancel_a_due_task(void *cancelled) {
  stpe_executor *executor = new_executor(1);
  stpe_future *future;
  assert_ok(stpe_submit(executor, named("job"), &future));
  *(bool *)cancelled = stpe_future_cancel(future, false);
  stpe_future_release(future);
  assert_ok(stpe_executor_destroy(executor));
}

TEST(seeds_reach_both_sides_of_a_race_and_repeat) {
  int wins = 0;
  for (uint64_t seed = 1; seed <= 100; seed++) {
    bool first, again;
    stpe_simulation_options options = {.seed = seed};
    assert_ok(stpe_simulate(cancel_a_due_task, &first, &options, NULL));
    assert_ok(stpe_simulate(cancel_a_due_task, &again, &options, NULL));
    ck_assert(first == again);
    wins += first;
  }
  ck_assert(wins > 0 && wins < 100);
}
