// What every demo shares: where it runs, and how it prints.
#ifndef CHAPTERS_DEMO_MAIN_H
#define CHAPTERS_DEMO_MAIN_H

#include "stpe.h"
#include "support/demo_output.h"

// Runs `demo` on the simulator, so that it is instant and prints what the book
// does. Returns the exit status, which is 1 if it hangs or leaks. The flags:
//
//   --real         use real threads and real time
//   --narrate      tell each step too, as `stpe run` does
//   --draw DIR     write the figures, as `stpe draw` does
//   --record FILE  write the events, as `stpe record` does
//   --pool N       narrate or draw the Nth pool that is made
int demo_main(int argc, char **argv, void (*demo)(void));

// The word on the command line that is not a flag, or "".
const char *demo_argument(void);
bool demo_is_real(void);

// Whole milliseconds since the demo began.
long long demo_millis(void);
// Prints a line after the time and the thread's name.
__attribute__((format(printf, 1, 2))) void demo_log(const char *format, ...);

// For the chapters before there is a pool to start threads. Joining frees one.
stpe_thread *demo_start_thread(const char *name, void (*entry)(void *),
                               void *argument);
void demo_join_thread(stpe_thread *thread);

// A demo has no way to carry on after an error: this reports it and exits.
void demo_check(stpe_status status);
// Likewise for an allocation that gave NULL. Otherwise returns it.
void *demo_check_memory(void *memory);

#endif
