// An answer may crash, or never come back to the simulator. The handlers do far
// more than a handler should, but the run is over by then, and the command has
// a message for a runner that dies.
#include "exercise/runner/runner.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "messages/messages.h"
#include "sim/sim.h"
#include "support/watchdog.h"

enum {
  PATIENCE_MILLIS = 500,
  MILLIS_IN_ALL = 15000,
  BLOCKED_SECONDS = 5,
  // For the report itself, which may be stuck too. It includes the drawing,
  // which is slow on a busy machine.
  LAST_RESORT_SECONDS = 60,
};

static void give_up_after(unsigned seconds) {
  watchdog_stop_ticking();
  signal(SIGALRM, SIG_DFL);
  alarm(seconds);
}

static _Noreturn void blame(const char *key) {
  // Whatever follows may hang in its turn, on a lock that was left held.
  give_up_after(BLOCKED_SECONDS);
  if (runner.is_replay && !sim_pulse())
    _exit(STATUS_FAILED);
  if (runner.is_replay)
    end_replay_with(key);
  stop_catching_crashes();
  report_verdict(verdict_after_crash(key));
}

// The answer is compiled to trap where a signed number overflows.
static void on_crash(int signal_number) {
  switch (signal_number) {
  case SIGILL:
  case SIGTRAP:
    blame("check.overflow");
  case SIGFPE:
    blame("check.division");
  case SIGABRT:
    // It is usually malloc that has given up, and nothing is drawn without it.
    if (runner.is_replay)
      _exit(STATUS_FAILED);
    blame("check.abort");
  default:
    blame("check.bad-memory");
  }
}

// A cause of its own, since a clock has decided it, and not a count.
static void on_stall(void) {
  blame("check.timed-out");
}

static long sleeps_when_armed;

static long count_sleeps(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_nvcsw;
}

static void arm_alarm(void) {
  sleeps_when_armed = count_sleeps();
  alarm(BLOCKED_SECONDS);
}

// Each tick shows that the answer is using the processor, and not blocked.
static void on_tick(void) {
  static int millis;
  arm_alarm();
  millis += WATCHDOG_TICK_MILLIS;
  if (millis > MILLIS_IN_ALL && sim_pulse())
    on_stall();
}

static void on_alarm(int signal_number) {
  (void)signal_number;
  // If it has never slept, the machine was only too busy to run it.
  if (count_sleeps() == sleeps_when_armed)
    arm_alarm();
  else
    blame("check.blocked");
}

void start_catching_crashes(void) {
  message("check.timed-out"); // Loads the catalogue.
  watchdog_start((watchdog_options){.on_crash = on_crash,
                                    .pulse = sim_pulse,
                                    .on_stall = on_stall,
                                    .patience_millis = PATIENCE_MILLIS,
                                    .on_tick = on_tick});
  struct sigaction action = {.sa_handler = on_alarm,
                             .sa_flags = SA_ONSTACK | SA_NODEFER};
  sigaction(SIGALRM, &action, NULL);
  arm_alarm();
}

void stop_catching_crashes(void) {
  give_up_after(LAST_RESORT_SECONDS);
  watchdog_stop();
}
