// Says where a run on the simulator crashed or hung, and how to repeat it.
#include "command/command.h"

#include <signal.h>
#include <unistd.h>

#include "explore/replay.h"
#include "messages/messages.h"
#include "sim/sim.h"
#include "support/watchdog.h"

// Set aside beforehand: after a crash, malloc may not work.
enum { ROOM = 64 * 1024 };
static char token_room[ROOM], report_room[2 * ROOM];

// It prints, which a handler should not do; but the program is ending anyway.
static void give_up(const char *key) {
  text token = {token_room, 0, sizeof token_room};
  text report = {report_room, 0, sizeof report_room};
  SAY(&report, key, "thread", stpe_host->current_thread()->name, "time",
      milliseconds(sim_elapsed()).text);
  if (schedule_in_progress()) {
    schedule_write_token(schedule_in_progress(), &token);
    text_add(&report, "\n");
    SAY(&report, "explore.replay", "token", text_string(&token));
  }
  fflush(stdout);
  fprintf(stderr, "stpe: %s\n", text_string(&report));
  _exit(STATUS_BROKEN);
}

// Outside a simulation it returns, and the crash takes its usual course.
static void on_crash(int signal_number) {
  if (sim_pulse())
    give_up(signal_number == SIGSEGV || signal_number == SIGBUS
                ? "watchdog.bad-memory"
                : "watchdog.crash");
}

static void on_stall(void) {
  give_up("watchdog.endless");
}

void report_crashes(void) {
  message("watchdog.crash"); // Loads the catalogue.
  watchdog_start((watchdog_options){.on_crash = on_crash,
                                    .pulse = sim_pulse,
                                    .on_stall = on_stall,
                                    .patience_millis = 1000});
}
