// An answer may crash, or never come back to the simulator. Only a signal can
// catch that. The handlers do far more than a handler should, but the run is
// over by then, and the command has a message for a runner that dies.
#include "exercise/runner/runner.h"

#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

#include "messages/messages.h"
#include "sim/sim.h"

enum {
  TICK_MICROS = 250000, // Of processor time: a busy machine raises no alarm.
  STILL_TICKS = 2,
  TICKS_IN_ALL = 60,
  BLOCKED_SECONDS = 5,
  LAST_RESORT_SECONDS = 15, // For the report itself, which may be stuck too.
  SPARE_STACK = 256 * 1024,
};

static const int CRASHES[] = {SIGSEGV, SIGBUS,  SIGFPE,
                              SIGILL,  SIGTRAP, SIGABRT};

static void set_ticks(suseconds_t micros) {
  struct timeval period = {.tv_usec = micros};
  setitimer(ITIMER_PROF, &(struct itimerval){period, period}, NULL);
}

static void give_up_after(unsigned seconds) {
  set_ticks(0);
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
  report(verdict_after_crash(key));
}

// The answer is compiled to trap where a signed number overflows.
static void on_crash(int signal_number) {
  switch (signal_number) {
  case SIGILL:
  case SIGTRAP:
    blame("exam.overflow");
  case SIGFPE:
    blame("exam.division");
  case SIGABRT:
    // It is usually malloc that has given up, and nothing is drawn without it.
    if (runner.is_replay)
      _exit(STATUS_FAILED);
    blame("exam.abort");
  default:
    blame("exam.bad-memory");
  }
}

static void on_tick(int signal_number) {
  (void)signal_number;
  static int64_t last_pulse;
  static int still, ticks;
  still = sim_pulse() == last_pulse ? still + 1 : 0;
  last_pulse = sim_pulse();
  if (sim_pulse() && (still >= STILL_TICKS || ++ticks > TICKS_IN_ALL))
    blame("exam.endless");
}

static void on_alarm(int signal_number) {
  (void)signal_number;
  blame("exam.blocked");
}

static void handle(int signal_number, void (*handler)(int), int flags) {
  struct sigaction action = {.sa_handler = handler,
                             .sa_flags = SA_ONSTACK | SA_NODEFER | flags};
  sigaction(signal_number, &action, NULL);
}

// Each tick shows that the answer is using the processor, and not blocked.
static void on_busy_tick(int signal_number) {
  alarm(BLOCKED_SECONDS);
  on_tick(signal_number);
}

void start_catching_crashes(void) {
  static char spare_stack[SPARE_STACK];
  message("exam.endless"); // Loads the catalogue.
  sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = SPARE_STACK}, NULL);
  for (size_t i = 0; i < sizeof CRASHES / sizeof *CRASHES; i++)
    handle(CRASHES[i], on_crash, 0);
  handle(SIGALRM, on_alarm, 0);
  handle(SIGPROF, on_busy_tick, SA_RESTART);
  set_ticks(TICK_MICROS);
  alarm(BLOCKED_SECONDS);
}

void stop_catching_crashes(void) {
  give_up_after(LAST_RESORT_SECONDS);
  for (size_t i = 0; i < sizeof CRASHES / sizeof *CRASHES; i++)
    handle(CRASHES[i], SIG_DFL, 0);
}
