#include "support/watchdog.h"

#include <signal.h>
#include <stddef.h>
#include <sys/time.h>

enum { SPARE_STACK = 256 * 1024 };

static watchdog_options watching;
static int64_t last_pulse;
static int still_millis;

static void handle(int signal_number, void (*handler)(int)) {
  struct sigaction action = {.sa_handler = handler,
                             .sa_flags = SA_ONSTACK | SA_NODEFER | SA_RESTART};
  sigaction(signal_number, &action, NULL);
}

static void handle_crashes(void (*handler)(int)) {
  static const int crashes[] = {SIGSEGV, SIGBUS,  SIGFPE,
                                SIGILL,  SIGTRAP, SIGABRT};
  for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++)
    handle(crashes[i], handler);
}

static void set_ticks(int millis) {
  struct timeval period = {.tv_usec = (suseconds_t)millis * 1000};
  setitimer(ITIMER_PROF, &(struct itimerval){period, period}, NULL);
}

static void on_crash(int signal_number) {
  watching.on_crash(signal_number);
  watchdog_stop();
  raise(signal_number);
}

static void on_tick(int signal_number) {
  (void)signal_number;
  if (watching.on_tick)
    watching.on_tick();
  int64_t pulse = watching.pulse();
  still_millis = pulse == last_pulse ? still_millis + WATCHDOG_TICK_MILLIS : 0;
  last_pulse = pulse;
  if (pulse && still_millis >= watching.patience_millis)
    watching.on_stall();
}

void watchdog_start(watchdog_options options) {
  static char spare_stack[SPARE_STACK];
  watching = options;
  last_pulse = still_millis = 0;
  sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = SPARE_STACK}, NULL);
  handle_crashes(on_crash);
  handle(SIGPROF, on_tick);
  set_ticks(WATCHDOG_TICK_MILLIS);
}

void watchdog_stop_ticking(void) {
  set_ticks(0);
}

void watchdog_stop(void) {
  watchdog_stop_ticking();
  handle_crashes(SIG_DFL);
}
