#include "support/platforms.h"

#include "support/probe.h"

// Only a test that waits for what never comes takes this many.
enum { MAX_STEPS = 1000000 };

test_resource test_memory, test_threads;

static const stpe_platform *wrapped;

static bool is_refused(test_resource *resource) {
  return resource->exhausted || resource->fail_in-- == 1;
}

static void *reallocate_counted(void *memory, size_t size) {
  if (is_refused(&test_memory))
    return NULL;
  test_memory.live += !memory;
  return wrapped->reallocate(memory, size);
}

static void deallocate_counted(void *memory) {
  test_memory.live -= memory != NULL;
  wrapped->deallocate(memory);
}

static stpe_thread *start_counted(const stpe_thread_options *options,
                                  void (*entry)(void *), void *argument) {
  if (is_refused(&test_threads))
    return NULL;
  stpe_thread *thread = wrapped->start_thread(options, entry, argument);
  test_threads.live += thread != NULL;
  return thread;
}

static void join_counted(stpe_thread *thread) {
  wrapped->join_thread(thread);
  test_threads.live--;
}

static bool try_join_counted(stpe_thread *thread) {
  bool joined = wrapped->try_join_thread(thread);
  test_threads.live -= joined;
  return joined;
}

static void run_counted(void *body) {
  static stpe_platform counted;
  wrapped = stpe_host;
  counted = *wrapped;
  counted.reallocate = reallocate_counted;
  counted.deallocate = deallocate_counted;
  counted.start_thread = start_counted;
  counted.join_thread = join_counted;
  counted.try_join_thread = try_join_counted;
  test_memory = test_threads = (test_resource){0};
  stpe_host = &counted;

  (*(void (**)(void))body)();
  clear_up_probes();

  stpe_host = wrapped;
  ck_assert_int_eq(test_memory.live, 0);
  ck_assert_int_eq(test_threads.live, 0);
}

static void do_nothing(void *unused) {
  (void)unused;
}

// ASan prints a notice at a process's first switch of fibers. Made here, before
// Check forks, that switch prints it once instead of once for each test.
__attribute__((constructor)) static void switch_fibers_once(void) {
  sim_run((sim_options){0}, do_nothing, NULL);
}

void run_on_platform(int platform, void (*body)(void)) {
  if (platform == ON_REAL_THREADS) {
    run_counted(&body);
    return;
  }
  sim_options options = {.max_steps = MAX_STEPS};
  if (platform == ON_WRAPPING_SIMULATOR)
    options.origin = INT64_MAX - stpe_millis(150);
  sim_result result = sim_run(options, run_counted, &body);
  ck_assert_msg(result.ending != SIM_DEADLOCK, "deadlock");
  ck_assert_msg(result.ending != SIM_OUT_OF_STEPS, "it never ends");
}

void pause_briefly(void) {
  stpe_host->park(stpe_deadline_after(stpe_micros(200)));
}

stpe_thread *start_test_thread(void (*entry)(void *), void *argument) {
  stpe_thread_options options = {.name = "tester"};
  stpe_thread *thread = stpe_host->start_thread(&options, entry, argument);
  ck_assert_ptr_nonnull(thread);
  return thread;
}
