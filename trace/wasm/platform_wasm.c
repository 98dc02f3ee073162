// Takes the place of the POSIX platform and real_environment.c. A browser has
// no real threads to give, so outside a simulation there is only memory.
#include <stdlib.h>

#include "platform.h"
#include "run/environment.h"

static const stpe_platform memory_alone = {.reallocate = realloc,
                                           .deallocate = free};

const stpe_platform *stpe_host = &memory_alone;

const environment real_environment = {0};

// No export asks for a real run.
void run_on_real_threads(stpe_nanos grace, void (*entry)(void *),
                         void *argument) {
  (void)grace, (void)entry, (void)argument;
  abort();
}
