#include "public/stack_overflow.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "messages/messages.h"
#include "sim/sim.h"

// The handler can use neither the full stack nor malloc, so all is made ready.
static char handler_stack[256 * 1024];
static text explanation;

static struct sigaction earlier_action;
static stack_t earlier_stack;

static bool write_error(const char *words) {
  return write(STDERR_FILENO, words, strlen(words)) >= 0;
}

// On return the same instruction faults again, and the earlier action has it.
static void on_fault(int signal_number, siginfo_t *fault, void *unused) {
  (void)unused;
  const stpe_thread *thread = sim_overflowed_thread(fault->si_addr);
  if (thread && write_error(thread->name))
    write_error(text_string(&explanation));
  sigaction(signal_number, &earlier_action, NULL);
}

void watch_for_stack_overflow(size_t stack_size) {
  SAY(&explanation, "trace.stack-overflow", "size",
      decimal((int64_t)(stack_size / 1024)).text);
  text_add(&explanation, "\n");
  stack_t own_stack = {.ss_sp = handler_stack, .ss_size = sizeof handler_stack};
  sigaltstack(&own_stack, &earlier_stack);
  struct sigaction action = {.sa_sigaction = on_fault,
                             .sa_flags = SA_SIGINFO | SA_ONSTACK};
  sigaction(SIGSEGV, &action, &earlier_action);
}

void stop_watching_for_stack_overflow(void) {
  sigaction(SIGSEGV, &earlier_action, NULL);
  sigaltstack(&earlier_stack, NULL);
  text_free(&explanation);
}
