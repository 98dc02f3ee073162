// Fibers: stacks that take turns on one real thread, and only when told to.
#ifndef TRACE_FIBER_H
#define TRACE_FIBER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct fiber fiber;

// The fiber calls `entry` when first switched to, and must never return from
// it. With NULL for `entry` it stands for the caller's own stack. A
// `stack_size` of 0 is enough for the library and a scenario's tasks.
fiber *fiber_new(void (*entry)(void), size_t stack_size);
// `from` is the running fiber. Returns when somebody switches back to it.
void fiber_switch(fiber *from, fiber *to);
// Any fiber but the running one may be freed, wherever it has got to.
void fiber_free(fiber *unwanted);
// Whether the address is on the fiber's stack.
bool fiber_holds(const fiber *owner, const void *address);
// Whether the address is in the forbidden pages beyond the fiber's stack.
bool fiber_is_guard(const fiber *owner, const void *address);

#endif
