// ucontext makes each stack. It also makes a system call at every switch, so
// after that _longjmp does the switching, and a freed fiber is used again.
#undef _FORTIFY_SOURCE  // Its _longjmp refuses to go to another stack.
#define _DEFAULT_SOURCE // NOLINT: it asks libc for MAP_ANONYMOUS.
#include "sim/fiber.h"

#include <setjmp.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "sim/sanitizers.h"
#include "support/memory.h"

enum { DEFAULT_STACK_SIZE = 128 * 1024, MAX_SPARES = 32 };
// A function with a large buffer steps a long way past the end of its stack.
// The guard only takes addresses, so it can be wide enough to catch that.
enum { GUARD_SIZE = 16 * 1024 * 1024 };

struct fiber {
  ucontext_t context;
  jmp_buf start, pause;
  jmp_buf *resume; // One of those two, or NULL before its first run.
  void (*entry)(void);
  char *guard; // The stack lies above it. NULL for the real thread's own.
  watched_stack stack;
};

static fiber *leaving, *arriving;
static fiber *spares[MAX_SPARES];
static int spare_count;

static void begin(void) {
  if (!is_sanitized())
    (void)_setjmp(arriving->start);
  sanitizers_arrive(&leaving->stack, &arriving->stack);
  arriving->entry();
}

// A page that is never touched costs nothing.
static void give_stack(fiber *made, size_t size) {
  made->guard = mmap(NULL, GUARD_SIZE + size, PROT_NONE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (size > SIZE_MAX / 2 || made->guard == MAP_FAILED ||
      mprotect(made->guard + GUARD_SIZE, size, PROT_READ | PROT_WRITE) != 0)
    out_of_memory();
  getcontext(&made->context);
  made->context.uc_stack.ss_sp = made->guard + GUARD_SIZE;
  made->context.uc_stack.ss_size = size;
  makecontext(&made->context, begin, 0);
  made->stack = sanitizers_watch(made->guard + GUARD_SIZE, size);
}

fiber *fiber_new(void (*entry)(void), size_t stack_size) {
  size_t size = stack_size ? stack_size : DEFAULT_STACK_SIZE;
  bool has_spare =
      entry && spare_count && spares[spare_count - 1]->stack.size == size;
  fiber *made = has_spare ? spares[--spare_count] : allocate(1, sizeof *made);
  made->entry = entry;
  if (has_spare)
    made->resume = &made->start;
  else if (entry)
    give_stack(made, size);
  return made;
}

static void switch_by_longjmp(fiber *from, fiber *to) {
  from->resume = &from->pause;
  if (_setjmp(from->pause))
    return;
  if (to->resume)
    _longjmp(*to->resume, 1);
  setcontext(&to->context);
}

// The sanitizers take over _longjmp and swapcontext, and leave these two alone.
static void switch_by_context(fiber *from, fiber *to) {
  volatile bool has_left = false;
  getcontext(&from->context);
  if (!has_left) {
    has_left = true;
    sanitizers_leave(&from->stack, &to->stack);
    setcontext(&to->context);
  }
  sanitizers_arrive(&leaving->stack, &arriving->stack);
}

void fiber_switch(fiber *from, fiber *to) {
  leaving = from;
  arriving = to;
  if (is_sanitized())
    switch_by_context(from, to);
  else
    switch_by_longjmp(from, to);
}

void fiber_free(fiber *unwanted) {
  if (unwanted && unwanted->guard) {
    if (unwanted->resume && spare_count < MAX_SPARES) {
      spares[spare_count++] = unwanted;
      return;
    }
    sanitizers_forget(&unwanted->stack);
    munmap(unwanted->guard, GUARD_SIZE + unwanted->stack.size);
  }
  free(unwanted);
}

bool fiber_is_guard(const fiber *owner, const void *address) {
  return owner->guard &&
         (uintptr_t)address - (uintptr_t)owner->guard < GUARD_SIZE;
}

bool fiber_holds(const fiber *owner, const void *address) {
  return (uintptr_t)address - (uintptr_t)owner->stack.bottom <
         owner->stack.size;
}
