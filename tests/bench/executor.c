// Our executor as a contender.
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "contender.h"

enum { CROWD = 8 };

static stpe_executor *executor;
static stpe_future **futures;
static int future_count;

void timers_open(int workers, int count) {
  require(stpe_executor_new(workers, &executor));
  stpe_set_remove_on_cancel(executor, true);
  stpe_prestart_all_core_threads(executor);
  futures = zeroed(count, sizeof(stpe_future *));
  future_count = count;
}

void timers_set(int timer, stpe_task task, stpe_nanos delay) {
  require(stpe_schedule(executor, task, delay, &futures[timer]));
}

void timers_cancel(int timer) {
  stpe_future_cancel(futures[timer], false);
  stpe_future_release(futures[timer]);
  futures[timer] = NULL;
}

void timers_catch_up(void) {}

void timers_wait(stpe_nanos duration) {
  stpe_sleep(duration);
}

void timers_close(void) {
  for (int i = future_count; i-- > 0;)
    timers_cancel(i);
  stpe_executor_destroy(executor);
  free(futures);
}

// Timer 0 is the last of them, so that we can wait for it.
static void submit_due(int count) {
  for (int i = 1; i < count; i++)
    require(stpe_execute(executor, nothing));
  timers_set(0, nothing, 0);
}

static double finish(stpe_nanos start, int count) {
  require(stpe_future_get(futures[0], NULL));
  double cost = nanos_each(start, count);
  timers_close();
  return cost;
}

static double run(int workers, int count) {
  timers_open(workers, 1);
  stpe_nanos start = stpe_nano_time();
  submit_due(count);
  return finish(start, count);
}

static double run_1(int count) {
  return run(1, count);
}

static double run_2(int count) {
  return run(2, count);
}

static _Atomic stpe_nanos gate_opened;

static stpe_outcome hold_the_worker(void *gate) {
  stpe_future_get(gate, NULL);
  gate_opened = stpe_nano_time();
  return stpe_success(NULL);
}

// The worker waits for timer 1 until that is cancelled.
static double drain(int count) {
  timers_open(1, 2);
  timers_set(1, nothing, stpe_hours(1));
  require(stpe_execute(
      executor, (stpe_task){.run = hold_the_worker, .context = futures[1]}));
  submit_due(count);
  stpe_future_cancel(futures[1], false);
  require(stpe_future_get(futures[0], NULL));
  return finish(gate_opened, count);
}

// How long the slowest calls take while two workers want the lock too.
static double submit_time(int count, double fraction) {
  timers_open(2, 1);
  stpe_nanos *samples = zeroed(count, sizeof *samples);
  for (int i = 0; i < count; i++) {
    stpe_nanos start = stpe_nano_time();
    require(stpe_execute(executor, nothing));
    samples[i] = stpe_nano_time() - start;
  }
  return close_with_micros(samples, count, fraction);
}

static double submit_p99(int count) {
  return submit_time(count, 0.99);
}

static double submit_p9999(int count) {
  return submit_time(count, 0.9999);
}

static double times_asleep(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return (double)usage.ru_nvcsw;
}

static double wake_ups(int count) {
  timers_open(CROWD, count);
  stpe_nanos *samples = set_ticks(count);
  timers_wait(stpe_millis(10));
  double before = times_asleep();
  await_ticks(count);
  double each = (times_asleep() - before) / count;
  timers_close();
  free(samples);
  return each;
}

static clockid_t worker_clocks[CROWD];
static atomic_int workers_met;

// Each worker gets one of these, since none ends until all have begun.
static stpe_outcome note_clock(void *clock) {
  pthread_getcpuclockid(pthread_self(), clock);
  for (workers_met++; workers_met < CROWD;)
    stpe_sleep(stpe_millis(1));
  return stpe_success(NULL);
}

static double workers_cpu_micros(void) {
  double sum = 0;
  for (int i = 0; i < CROWD; i++)
    sum += cpu_micros(worker_clocks[i]);
  return sum;
}

static double idle(int millis) {
  timers_open(CROWD, CROWD + 1);
  timers_set(CROWD, nothing, stpe_hours(1));
  workers_met = 0;
  for (int i = 0; i < CROWD; i++)
    timers_set(i, (stpe_task){.run = note_clock, .context = &worker_clocks[i]},
               0);
  for (int i = 0; i < CROWD; i++)
    require(stpe_future_get(futures[i], NULL));
  timers_wait(stpe_millis(50));
  double before = workers_cpu_micros();
  timers_wait(stpe_millis(millis));
  double used = workers_cpu_micros() - before;
  timers_close();
  return used;
}

const work own_work[] = {{"run-1", run_1},
                         {"run-2", run_2},
                         {"drain", drain},
                         {"submit-p99", submit_p99},
                         {"submit-p99.99", submit_p9999},
                         {"wake-ups", wake_ups},
                         {"idle", idle},
                         {0}};
