#include "support/watchdog.h"

#include <signal.h>
#include <stddef.h>
#include <sys/time.h>

#include "support/crash_signals.h"

static watchdog_options watching;
static int64_t last_pulse;
static int still_millis;

static void set_ticks(int millis) {
  struct timeval period = {.tv_usec = (suseconds_t)millis * 1000};
  setitimer(ITIMER_PROF, &(struct itimerval){period, period}, NULL);
}

static void on_crash(int signal_number, const void *address) {
  (void)address;
  watching.on_crash(signal_number);
  watchdog_stop_ticking();
}

static crash_catcher catcher = {.on_crash = on_crash};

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
  watching = options;
  last_pulse = still_millis = 0;
  catch_crashes(&catcher);
  struct sigaction tick = {.sa_handler = on_tick,
                           .sa_flags = SA_ONSTACK | SA_NODEFER | SA_RESTART};
  sigaction(SIGPROF, &tick, NULL);
  set_ticks(WATCHDOG_TICK_MILLIS);
}

void watchdog_stop_ticking(void) {
  set_ticks(0);
}

void watchdog_stop(void) {
  watchdog_stop_ticking();
  stop_catcher(&catcher);
}
