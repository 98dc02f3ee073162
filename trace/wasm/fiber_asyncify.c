// WebAssembly cannot switch stacks. So `wasm-opt --asyncify` teaches every
// function to save its locals and return at once, and later to come back to
// where it was. A fiber unwinds in that way as far as `host`, which rewinds the
// next. Variables whose address is taken live on a second stack, in memory, and
// each fiber has one of those to itself.
#include "sim/fiber.h"

#include <stdbool.h>
#include <stdlib.h>

#include "support/memory.h"

enum { STACK_SIZE = 64 * 1024, LOCALS_SIZE = 16 * 1024 };

// Asyncify's own layout. It traps if the room runs out.
typedef struct {
  char *next, *end;
} saved_locals;

#define ASYNCIFY(name)                                                         \
  __attribute__((import_module("asyncify"), import_name(#name))) void name

ASYNCIFY(start_unwind)(saved_locals *locals);
ASYNCIFY(stop_unwind)(void);
ASYNCIFY(start_rewind)(saved_locals *locals);
ASYNCIFY(stop_rewind)(void);

char *get_stack_pointer(void);
void set_stack_pointer(char *top);

struct fiber {
  void (*entry)(void); // NULL for the caller's own stack.
  char *memory;        // The stack, which grows down, and then the locals.
  size_t stack_size;
  char *stack_pointer;
  saved_locals locals;
  bool suspended;
};

static fiber *arriving;

// WebAssembly has no forbidden pages.
bool fiber_is_guard(const fiber *owner, const void *address) {
  (void)owner, (void)address;
  return false;
}

fiber *fiber_new(void (*entry)(void), size_t stack_size) {
  if (!stack_size)
    stack_size = STACK_SIZE;
  fiber *made = allocate(1, sizeof *made);
  if (!entry)
    return made;
  size_t size = 0;
  made->entry = entry;
  made->memory = reserve(NULL, &size, stack_size + LOCALS_SIZE, 1);
  made->stack_size = stack_size;
  made->stack_pointer = made->memory + stack_size;
  made->locals = (saved_locals){made->stack_pointer, made->memory + size};
  return made;
}

// Asyncify knows these two by their calls and leaves them as they are, so
// neither may be inlined.

__attribute__((noinline)) static void host(const fiber *outside) {
  char *own_stack = get_stack_pointer();
  while (arriving != outside) {
    void (*entry)(void) = arriving->entry;
    set_stack_pointer(arriving->stack_pointer);
    if (arriving->suspended)
      start_rewind(&arriving->locals);
    entry();
    stop_unwind();
  }
  set_stack_pointer(own_stack);
}

// It is called twice for each switch: on the way out, and on the way back.
__attribute__((noinline)) static void suspend_or_resume(fiber *self) {
  self->suspended = !self->suspended;
  if (self->suspended) {
    self->stack_pointer = get_stack_pointer();
    start_unwind(&self->locals);
  } else {
    stop_rewind();
  }
}

void fiber_switch(fiber *from, fiber *to) {
  arriving = to;
  if (from->entry)
    suspend_or_resume(from);
  else
    host(from);
}

void fiber_free(fiber *unwanted) {
  if (unwanted)
    free(unwanted->memory);
  free(unwanted);
}

bool fiber_holds(const fiber *owner, const void *address) {
  return (size_t)address - (size_t)owner->memory < owner->stack_size;
}
