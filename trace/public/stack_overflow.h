// Says why a user's program dies when a simulated thread runs off its stack.
#ifndef TRACE_STACK_OVERFLOW_H
#define TRACE_STACK_OVERFLOW_H

#include <stddef.h>

// Borrows SIGSEGV. Every fault still goes on to whoever had it before.
void watch_for_stack_overflow(size_t stack_size);
void stop_watching_for_stack_overflow(void);

#endif
