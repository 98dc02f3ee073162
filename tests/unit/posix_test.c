// What only real threads can do to the library. A fault here is a hang or a
// crash, so no test limits a time.
#define SUITE "posix"
#include <pthread.h>
#include <semaphore.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform_posix.h"
#include "support/probe.h"

#define TEST_ON_REAL_THREADS(name)                                             \
  static void name##_here(void);                                               \
  TEST(name) {                                                                 \
    run_on_platform(ON_REAL_THREADS, name##_here);                             \
  }                                                                            \
  static void name##_here(void)

// ---- Destructors of thread-local variables

static pthread_key_t key;
static sem_t destructor_began, destructor_may_end;

static void set_key(probe *self) {
  pthread_setspecific(key, self);
}

// Its one worker leaves after the keep-alive, and runs `destructor`.
static void open_executor_with_destructor(void (*destructor)(void *)) {
  sem_init(&destructor_began, 0, 0);
  sem_init(&destructor_may_end, 0, 0);
  pthread_key_create(&key, destructor);
  open_executor(0);
  once_after(0, PROBE(.first = set_key));
  sem_wait(&destructor_began);
}

static stpe_task from_destructor;

static void submit_and_go_on(void *unused) {
  (void)unused;
  assert_ok(stpe_execute(the_executor, from_destructor));
  assert_ok(stpe_sleep(1));
  ck_assert_int_eq(test_threads.live, 2); // It has not been joined.
  sem_post(&destructor_began);
}

TEST_ON_REAL_THREADS(a_destructor_may_submit_a_task) {
  probe *later = PLAIN_PROBE();
  from_destructor = task_of(later);
  open_executor_with_destructor(submit_and_go_on);
  EVENTUALLY(later->ends == 1);
}

static void wait_to_end(void *unused) {
  (void)unused;
  sem_post(&destructor_began);
  sem_wait(&destructor_may_end);
}

TEST_ON_REAL_THREADS(a_slow_destructor_holds_up_no_submitter) {
  open_executor_with_destructor(wait_to_end);
  assert_get(once_after(0, PLAIN_PROBE()), STPE_OK);
  sem_post(&destructor_may_end);
}

// ---- Waiting for a thread of lower priority

// Only a thread that blocks gives way to every other, and the kernel counts
// that.
TEST(a_thread_that_yields_really_sleeps) {
  enum { YIELDS = 100 };
  struct rusage before, after;
  getrusage(RUSAGE_SELF, &before);
  for (int i = 0; i < YIELDS; i++)
    stpe_host->yield();
  getrusage(RUSAGE_SELF, &after);
  ck_assert_int_gt(after.ru_nvcsw - before.ru_nvcsw, YIELDS / 2);
}

// ---- pthread_cancel

static stpe_future *awaited;
static stpe_thread *_Atomic waiting;
static atomic_int answer = -1;

static void *get_then_sleep(void *unused) {
  waiting = stpe_current_thread();
  answer = (int)stpe_future_get(awaited, NULL);
  stpe_sleep(STPE_FOREVER);
  return unused;
}

static void *await_termination_then_sleep(void *unused) {
  waiting = stpe_current_thread();
  answer = (int)stpe_await_termination(the_executor, STPE_FOREVER);
  stpe_sleep(STPE_FOREVER);
  return unused;
}

static void cancel_waiter(void *(*wait)(void *)) {
  open_executor(1);
  probe *held = PROBE(.held = true);
  awaited = running(held);
  pthread_t thread;
  pthread_create(&thread, NULL, wait, NULL);
  EVENTUALLY(waiting && waiting->on_wait_list);
  pthread_cancel(thread);
  pause_briefly();
  let_go(held);
  assert_get(once_after(0, PLAIN_PROBE()), STPE_OK);
  assert_ok(stpe_shutdown(the_executor));
  void *ending;
  pthread_join(thread, &ending);
  ck_assert_ptr_eq(ending, PTHREAD_CANCELED); // NOLINT: POSIX's own cast
  ck_assert_int_eq(answer, STPE_OK);
}

TEST_ON_REAL_THREADS(pthread_cancel_waits_for_get_and_then_ends_a_sleep) {
  cancel_waiter(get_then_sleep);
}

TEST_ON_REAL_THREADS(pthread_cancel_waits_for_await_termination) {
  cancel_waiter(await_termination_then_sleep);
}

// ---- fork

static int wait_status_of_fork(int (*in_child)(void)) {
  pid_t child = fork();
  if (child == 0)
    _exit(in_child());
  int status = -1;
  waitpid(child, &status, 0);
  return status;
}

static int run_a_task_on_a_new_executor(void) {
  stpe_executor *executor;
  stpe_future *future;
  stpe_executor_new(1, &executor);
  stpe_submit(executor, (stpe_task){.run = stpe_success}, &future);
  return (int)stpe_future_get(future, NULL);
}

TEST(the_child_of_a_fork_may_make_its_own_executor) {
  ck_assert_int_eq(wait_status_of_fork(run_a_task_on_a_new_executor), 0);
}

static int object;
static sem_t monitor_held, monitor_may_be_left;

static void *hold_monitor(void *unused) {
  stpe_host->monitor_enter(&object);
  sem_post(&monitor_held);
  sem_wait(&monitor_may_be_left);
  stpe_host->monitor_exit(&object);
  return unused;
}

static int pass_through_monitor(void) {
  stpe_host->monitor_enter(&object);
  stpe_host->monitor_exit(&object);
  return 0;
}

// A test of its own, since ThreadSanitizer lets the child of a process with
// several threads start no thread.
TEST(the_child_of_a_fork_may_enter_a_monitor_that_another_thread_held) {
  sem_init(&monitor_held, 0, 0);
  sem_init(&monitor_may_be_left, 0, 0);
  pthread_t holder;
  pthread_create(&holder, NULL, hold_monitor, NULL);
  sem_wait(&monitor_held);
  int status = wait_status_of_fork(pass_through_monitor);
  sem_post(&monitor_may_be_left);
  pthread_join(holder, NULL);
  ck_assert_int_eq(status, 0);
}

// ---- An unpark that waits for the unlock

static void park_once(void *unused) {
  (void)unused;
  stpe_host->park(STPE_NO_DEADLINE);
}

static void end_at_once(void *unused) {
  (void)unused;
}

// The first thread's unpark is put off until it has been joined.
TEST_ON_REAL_THREADS(an_unlock_wakes_each_thread_and_outlives_one_that_ended) {
  stpe_mutex mutex;
  stpe_host->mutex_init(&mutex);
  for (int first_ends = 0; first_ends < 2; first_ends++) {
    stpe_thread *first =
        start_test_thread(first_ends ? end_at_once : park_once, NULL);
    stpe_thread *second = start_test_thread(park_once, NULL);
    stpe_host->mutex_lock(&mutex);
    stpe_host->unpark_on_unlock(&mutex, first);
    stpe_host->unpark_on_unlock(&mutex, second);
    if (first_ends)
      stpe_host->join_thread(first);
    else
      ck_assert(!first->finished);
    stpe_host->mutex_unlock(&mutex);
    if (!first_ends)
      stpe_host->join_thread(first);
    stpe_host->join_thread(second);
  }
  stpe_host->mutex_destroy(&mutex);
}

// ---- Early alarms

static stpe_nanos margin(void) {
  return stpe_posix_alarm_margin(stpe_seconds(1));
}

// As on a machine that takes each of `least` to `most` microseconds to wake,
// equally often. Returns how many of the alarms were in time.
static int ring_alarms(int count, int least, int most) {
  int in_time = 0;
  for (int i = 0; i < count; i++) {
    int micros = least + i * 17 % (most - least + 1);
    bool is_in_time = stpe_micros(micros) < margin();
    stpe_posix_alarm_rang(is_in_time);
    in_time += is_in_time;
  }
  return in_time;
}

TEST(the_margin_settles_where_three_alarms_in_four_are_in_time) {
  ring_alarms(200, 20, 60);
  ck_assert_int_eq((ring_alarms(4000, 20, 60) + 50) / 100, 30);
}

TEST(the_margin_stops_at_100_micros_and_comes_down_again) {
  ring_alarms(200, 1000, 1000);
  ck_assert_int_gt(margin(), stpe_micros(95));
  ck_assert_int_le(margin(), stpe_micros(100));
  ring_alarms(200, 0, 0);
  ck_assert_int_eq(margin(), stpe_micros(1));
}

TEST(a_short_sleep_has_no_margin) {
  ck_assert_int_eq(stpe_posix_alarm_margin(stpe_micros(499)), 0);
  ck_assert_int_gt(stpe_posix_alarm_margin(stpe_micros(500)), 0);
}

static int parks_ended_early;

static void park_often_with_the_longest_margin(void *unused) {
  (void)unused;
  for (int i = 0; i < 20; i++) {
    ring_alarms(200, 1000, 1000);
    stpe_deadline deadline = stpe_deadline_after(stpe_millis(1));
    stpe_host->park(deadline);
    parks_ended_early += !stpe_has_passed(deadline);
  }
}

TEST_ON_REAL_THREADS(a_park_with_an_early_alarm_lasts_until_its_deadline) {
  stpe_host->join_thread(
      start_test_thread(park_often_with_the_longest_margin, NULL));
  ck_assert_int_eq(parks_ended_early, 0);
}

// ---- What ThreadSanitizer is told

static int reads_told;

static void count_read(void *field) {
  (void)field;
  reads_told++;
}

// TSan crashes if it looks at a field while another thread frees it.
TEST(only_the_last_holder_tells_a_tool_that_it_read_the_count) {
  const stpe_platform *usual = stpe_host;
  stpe_platform watched = stpe_posix_platform;
  watched.after_read = count_read;
  stpe_host = &watched;
  atomic_int references = 2;
  ck_assert(!drop_reference(&references));
  ck_assert_int_eq(reads_told, 0);
  ck_assert(drop_reference(&references));
  ck_assert_int_eq(reads_told, 1);
  stpe_host = usual;
}

// ---- A thread that cannot start

static bool ask_for_too_much(stpe_thread_options *options, void *attributes) {
  options->attributes = attributes;
  return true;
}

TEST_ON_REAL_THREADS(a_thread_that_cannot_start_is_counted) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, SIZE_MAX / 4);
  open_executor_with((stpe_executor_options){
      .core_pool_size = 1, .thread_factory = {ask_for_too_much, &attributes}});
  ck_assert_int_eq(stpe_get_failed_start_count(the_executor), 0);
  stpe_future *future = once_after(0, PLAIN_PROBE());
  ck_assert_int_eq(stpe_get_failed_start_count(the_executor), 1);
  ck_assert(!stpe_future_is_done(future));

  pthread_attr_setstacksize(&attributes, (size_t)1024 * 1024);
  ck_assert(stpe_prestart_core_thread(the_executor));
  assert_get(future, STPE_OK);
  ck_assert_int_eq(stpe_get_failed_start_count(the_executor), 1);
}
