// What a worker asks of Linux, so that it runs soon after its alarm.
#define _GNU_SOURCE // NOLINT: it asks libc for syscall.
#include "platform_posix.h"

#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

// The kernel's own is at least 700 microseconds.
enum { SHORT_SLICE = 400000 };

// A thread that wakes may take the core from one with a longer time slice. Its
// share of the core stays the same. Before Linux 6.12 the slice reads as 0.
static void shorten_time_slice(void) {
  scheduling_attributes attributes = {0};
  syscall(SYS_sched_getattr, 0, &attributes, sizeof attributes, 0);
  if (attributes.policy != SCHED_OTHER || attributes.slice <= SHORT_SLICE)
    return;
  attributes.slice = SHORT_SLICE;
  syscall(SYS_sched_setattr, 0, &attributes, 0);
}

void stpe_posix_ask_for_prompt_wake_ups(void) {
  // Or Linux may put each alarm off by 50 microseconds, to ring several at
  // once.
  prctl(PR_SET_TIMERSLACK, 1UL);
  // A seccomp filter may kill a process that changes its scheduling.
  if (prctl(PR_GET_SECCOMP) <= 0)
    shorten_time_slice();
}
