// What a worker asks of Linux, and what it leaves as the program set it. Check
// gives each test a process of its own, so a test may change that for good.
#define _GNU_SOURCE // NOLINT: it asks libc for syscall and SCHED_BATCH.
#define SUITE "wake_up"
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "platform_posix.h"
#include "support/probe.h"

// A slice that was read from the wrong place would pass for an old kernel's 0.
_Static_assert(offsetof(scheduling_attributes, slice) == 24, "as in Linux");

static scheduling_attributes own_scheduling(void) {
  scheduling_attributes own = {0};
  ck_assert_int_eq(syscall(SYS_sched_getattr, 0, &own, sizeof own, 0), 0);
  return own;
}

static scheduling_attributes worker;
static int worker_slack;

static void note_scheduling(void *unused) {
  (void)unused;
  worker = own_scheduling();
  worker_slack = prctl(PR_GET_TIMERSLACK);
}

static void start_and_join_worker(void) {
  stpe_host->join_thread(start_test_thread(note_scheduling, NULL));
}

static void look_at_a_worker(void) {
  run_on_platform(ON_REAL_THREADS, start_and_join_worker);
}

TEST(a_worker_has_exact_alarms) {
  look_at_a_worker();
  ck_assert_int_eq(worker_slack, 1);
}

TEST(a_worker_has_a_short_slice_where_linux_allows_one) {
  uint64_t usual = own_scheduling().slice;
  bool is_allowed = usual > 400000 && prctl(PR_GET_SECCOMP) <= 0;
  look_at_a_worker();
  ck_assert_uint_eq(worker.slice, is_allowed ? 400000 : usual);
  ck_assert_uint_eq(own_scheduling().slice, usual);
}

TEST(a_worker_keeps_a_slice_that_is_shorter_still) {
  scheduling_attributes own = own_scheduling();
  own.slice = 100000;
  ck_assert_int_eq(syscall(SYS_sched_setattr, 0, &own, 0), 0);
  look_at_a_worker();
  ck_assert_uint_eq(worker.slice, own_scheduling().slice);
}

TEST(a_worker_stays_as_nice_as_its_program) {
  ck_assert_int_eq(setpriority(PRIO_PROCESS, 0, 19), 0);
  look_at_a_worker();
  ck_assert_int_eq(worker.nice, 19);
}

TEST(a_worker_of_a_batch_program_is_left_alone) {
  struct sched_param none = {0};
  ck_assert_int_eq(sched_setscheduler(0, SCHED_BATCH, &none), 0);
  look_at_a_worker();
  ck_assert_int_eq(worker.policy, SCHED_BATCH);
  ck_assert_uint_eq(worker.slice, own_scheduling().slice);
}

TEST(a_worker_starts_under_a_filter_that_forbids_sched_setattr) {
  struct sock_filter steps[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_sched_setattr, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
  struct sock_fprog filter = {sizeof steps / sizeof *steps, steps};
  ck_assert_int_eq(prctl(PR_SET_NO_NEW_PRIVS, 1UL, 0UL, 0UL, 0UL), 0);
  ck_assert_int_eq(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter), 0);
  look_at_a_worker();
  ck_assert_int_eq(worker_slack, 1);
}
