// On one processor, a real-time worker waits for a future that an ordinary
// thread cancels. The kernel kills a worker that spins.
#define _GNU_SOURCE // NOLINT: it asks libc for sched_setaffinity.
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stpe.h>
#include <sys/resource.h>

static bool use_attributes(stpe_thread_options *options, void *attributes) {
  options->attributes = attributes;
  return true;
}

static stpe_outcome wait_for(void *future) {
  return stpe_failure((int)stpe_future_get(future, NULL));
}

static void share_one_processor(void) {
  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET(sched_getcpu(), &one);
  sched_setaffinity(0, sizeof one, &one);
  setrlimit(RLIMIT_RTTIME, &(struct rlimit){500000, 500000});
}

int main(void) {
  share_one_processor();
  pthread_attr_t real_time;
  pthread_attr_init(&real_time);
  pthread_attr_setinheritsched(&real_time, PTHREAD_EXPLICIT_SCHED);
  pthread_attr_setschedpolicy(&real_time, SCHED_FIFO);
  pthread_attr_setschedparam(&real_time,
                             &(struct sched_param){.sched_priority = 1});
  stpe_executor_options options = {
      .core_pool_size = 1, .thread_factory = {use_attributes, &real_time}};
  stpe_executor *executor;
  stpe_executor_new_with(&options, &executor);
  if (!stpe_prestart_core_thread(executor)) {
    puts("install: real-time threads are not allowed here, and were not tried");
    return 0;
  }

  stpe_future *distant, *waiter;
  stpe_schedule(executor, (stpe_task){.run = wait_for}, stpe_days(1), &distant);
  // The worker preempts us at each wake-up, while we hold a lock or a state.
  for (int i = 0; i < 2; i++) {
    stpe_submit(executor, (stpe_task){.run = wait_for, .context = distant},
                &waiter);
    stpe_sleep(stpe_millis(10));
    stpe_future_cancel(i == 0 ? waiter : distant, true);
    stpe_future_get(waiter, NULL);
    stpe_future_release(waiter);
  }
  stpe_future_release(distant);
  stpe_close(executor);
  return (int)stpe_executor_destroy(executor);
}
