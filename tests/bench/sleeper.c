// A thread that only sleeps until each timer's time, with no queue and no lock.
// So its lateness is the machine's own. Timers come from one thread, in order
// of time, and the distant ones that a busy client cancels are ignored.
#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>

#include "contender.h"
#include "platform_posix.h"

typedef struct {
  stpe_task task;
  struct timespec time;
} alarm_call;

static alarm_call *calls;
static int call_count;
static sem_t calls_left;
static pthread_t sleeper;

// Ends when it is cancelled.
static void *sleep_until_each(void *unused) {
  stpe_posix_ask_for_prompt_wake_ups(); // As our workers do.
  for (alarm_call *call = calls; sem_wait(&calls_left) == 0; call++) {
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &call->time, NULL);
    call->task.run(call->task.context);
  }
  return unused;
}

void timers_open(int workers, int count) {
  (void)workers;
  calls = zeroed(count, sizeof *calls);
  call_count = 0;
  sem_init(&calls_left, 0, 0);
  if (pthread_create(&sleeper, NULL, sleep_until_each, NULL))
    require(STPE_NO_MEMORY);
}

void timers_set(int timer, stpe_task task, stpe_nanos delay) {
  (void)timer;
  if (delay >= stpe_hours(1))
    return;
  stpe_nanos due = stpe_nano_time() + delay, second = stpe_seconds(1);
  calls[call_count++] = (alarm_call){task, {due / second, due % second}};
  sem_post(&calls_left);
}

void timers_cancel(int timer) {
  (void)timer;
}

void timers_catch_up(void) {}

void timers_wait(stpe_nanos duration) {
  stpe_sleep(duration);
}

void timers_close(void) {
  pthread_cancel(sleeper);
  pthread_join(sleeper, NULL);
  sem_destroy(&calls_left);
  free(calls);
}

const work own_work[] = {{0}};
