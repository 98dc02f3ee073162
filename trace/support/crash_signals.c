#include "support/crash_signals.h"

#include <stddef.h>

enum { SPARE_STACK = 256 * 1024 };

static const int crash_signals[CRASH_SIGNAL_COUNT] = {
    SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};

static crash_catcher *innermost;

static int signal_count(const crash_catcher *catcher) {
  return catcher->only_bad_memory ? 1 : CRASH_SIGNAL_COUNT;
}

// After a bad access the same instruction faults again, so the next handler
// gets its true address. Any other signal has to be raised anew.
static void on_signal(int signal_number, siginfo_t *about, void *unused) {
  (void)unused;
  bool is_bad_access = signal_number == SIGSEGV && about->si_code > 0;
  crash_catcher *catcher = innermost;
  while (signal_number != SIGSEGV && catcher->only_bad_memory)
    catcher = catcher->outer;
  catcher->on_crash(signal_number, is_bad_access ? about->si_addr : NULL);
  stop_catcher(catcher);
  if (!is_bad_access)
    raise(signal_number);
}

void catch_crashes(crash_catcher *catcher) {
  static char spare_stack[SPARE_STACK];
  stop_catcher(catcher);
  catcher->is_catching = true;
  catcher->outer = innermost;
  innermost = catcher;
  sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = SPARE_STACK},
              &catcher->earlier_stack);
  struct sigaction action = {.sa_sigaction = on_signal,
                             .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
  for (int i = 0; i < signal_count(catcher); i++)
    sigaction(crash_signals[i], &action, &catcher->earlier_actions[i]);
}

// Any that are inside it stop too.
void stop_catcher(crash_catcher *catcher) {
  for (; catcher->is_catching; innermost = innermost->outer) {
    for (int i = 0; i < signal_count(innermost); i++)
      sigaction(crash_signals[i], &innermost->earlier_actions[i], NULL);
    sigaltstack(&innermost->earlier_stack, NULL);
    innermost->is_catching = false;
  }
}
