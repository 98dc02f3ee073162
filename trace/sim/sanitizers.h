// Tells ASan, TSan and Valgrind about stacks that they did not make. A user's
// program may have a sanitizer though this code was built without one, so their
// functions are weak: NULL unless the program brings them.
#ifndef TRACE_SIM_SANITIZERS_H
#define TRACE_SIM_SANITIZERS_H

#include <stdbool.h>
#include <stddef.h>

#if __has_include(<valgrind/valgrind.h>)
#include <valgrind/valgrind.h>
#else
#define VALGRIND_STACK_REGISTER(start, end) 0
#define VALGRIND_STACK_DEREGISTER(id) ((void)0)
#endif

// NOLINTBEGIN: these are the sanitizers' names.
#define WEAK __attribute__((weak))
WEAK void __sanitizer_start_switch_fiber(void **fake_stack, const void *bottom,
                                         size_t size);
WEAK void __sanitizer_finish_switch_fiber(void *fake_stack, const void **bottom,
                                          size_t *size);
WEAK void __asan_unpoison_memory_region(const volatile void *start,
                                        size_t size);
WEAK void *__tsan_get_current_fiber(void);
WEAK void *__tsan_create_fiber(unsigned flags);
WEAK void __tsan_switch_to_fiber(void *fiber, unsigned flags);
WEAK void __tsan_destroy_fiber(void *fiber);
// NOLINTEND

// All zeros stands for a real thread's own stack, until it is first left.
typedef struct {
  const void *bottom;
  size_t size;
  unsigned valgrind_id;
  void *asan_fake_stack, *tsan_fiber;
} watched_stack;

static inline bool is_sanitized(void) {
  return __sanitizer_start_switch_fiber || __tsan_switch_to_fiber;
}

static inline watched_stack sanitizers_watch(const char *bottom, size_t size) {
  return (watched_stack){
      .bottom = bottom,
      .size = size,
      .valgrind_id = VALGRIND_STACK_REGISTER(bottom, bottom + size),
      .tsan_fiber = __tsan_create_fiber ? __tsan_create_fiber(0) : NULL};
}

// TSan must not see a function return between this and the switch itself.
__attribute__((always_inline)) static inline void
sanitizers_leave(watched_stack *from, const watched_stack *to) {
  if (__sanitizer_start_switch_fiber)
    __sanitizer_start_switch_fiber(&from->asan_fake_stack, to->bottom,
                                   to->size);
  if (__tsan_switch_to_fiber) {
    from->tsan_fiber = __tsan_get_current_fiber();
    __tsan_switch_to_fiber(to->tsan_fiber, 0);
  }
}

static inline void sanitizers_arrive(watched_stack *from,
                                     const watched_stack *to) {
  if (__sanitizer_finish_switch_fiber)
    __sanitizer_finish_switch_fiber(to->asan_fake_stack, &from->bottom,
                                    &from->size);
}

// A fiber that stopped half-way leaves ASan's marks round its variables, where
// they would accuse the next user of those addresses.
static inline void sanitizers_forget(const watched_stack *stack) {
  VALGRIND_STACK_DEREGISTER(stack->valgrind_id);
  if (__asan_unpoison_memory_region)
    __asan_unpoison_memory_region(stack->bottom, stack->size);
  if (__tsan_destroy_fiber)
    __tsan_destroy_fiber(stack->tsan_fiber);
}

#endif
