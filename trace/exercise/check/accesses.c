// Sees every access that the answer makes to memory, however it is spelt.
//
// The answer is compiled with -fsanitize=thread, so the compiler calls one of
// these functions for each. It is not linked with that sanitizer: this file
// takes its place.
#include "exercise/check/checking.h"

#include <string.h>

#include "exercise/check/guards.h"
#include "sim/sim.h"

// A field of a NULL pointer is below this. In WebAssembly nothing else would
// stop an access to it.
enum { NULL_PAGE = 1024 };

// Java would have thrown OutOfMemoryError, so an answer that does not look at
// what malloc returned is let off. One that does must go on to do right.
static void excuse_if_out_of_memory(void) {
  if (checking.run.own_allocation_failed) {
    checking.run.is_excused = true;
    sim_abandon();
  }
}

static void check_is_there(const void *address, size_t size) {
  if ((uintptr_t)address < NULL_PAGE) {
    excuse_if_out_of_memory();
    FAULT("check.null");
  }
  sim_memory found = sim_memory_at(address, size);
  if (found != SIM_MEMORY_FINE)
    FAULT(found == SIM_MEMORY_FREED ? "check.freed" : "check.out-of-bounds");
}

static bool is_constant(const void *address) {
  return address == &stpe_host || address == &stpe_trace_listener ||
         (uintptr_t)address - (uintptr_t)stpe_host < sizeof *stpe_host;
}

// The module's functions are held to the rules too, since it may be the answer
// that has called them wrongly. They have switch points of their own.
static void touch(const void *address, size_t size, bool writes) {
  const answer_frame *frame = innermost_frame();
  if (!frame || !size || is_constant(address))
    return;
  const stpe_thread *owner = sim_stack_owner(address);
  if (!owner)
    check_is_there(address, size);
  // While its lock is held, no other thread can tell when it is touched.
  if (check_field_is_locked(guarded_object(frame), address) ||
      !frame->is_answer || owner == stpe_host->current_thread())
    return;
  if (owner && answer_info.is_built && !*sim_thread_slot(owner))
    FAULT("check.local-gone");
  if (writes && checking.run.before_write)
    checking.run.before_write(address);
  sim_offer_preemption();
}

void *answer_uses(const void *future) {
  if (future)
    check_is_there(future, 1);
  return (void *)future;
}

// ---- Memory of the answer's own

void answer_aborts(void) {
  excuse_if_out_of_memory();
  FAULT("check.abort");
}

size_t answer_bytes(int64_t size) {
  if (size < 0)
    FAULT("check.negative-size", "bytes", decimal(size).text);
  return (size_t)size;
}

void *answer_realloc(void *memory, int64_t size) {
  void *block = stpe_host->reallocate(memory, answer_bytes(size));
  checking.run.own_allocation_failed |= !block && answer_info.is_built;
  return block;
}

void answer_free(void *memory) {
  if (sim_stack_owner(memory))
    FAULT("check.frees-local");
  if (sim_memory_at(memory, 0) == SIM_MEMORY_FREED)
    FAULT("check.freed-twice");
  stpe_free(memory);
}

// ---- What gcc and clang call. One simulated thread runs at a time, so an
// atomic step is a plain one that no switch point divides.

// NOLINTBEGIN: the compilers choose these names and parameters.
#pragma GCC diagnostic ignored "-Wmissing-prototypes"
#pragma GCC diagnostic ignored "-Wunused-parameter"

// clang-format off
#define PLAIN(kind, size)                                                      \
  void __tsan_##kind##read##size(void *at) { touch(at, size, false); }         \
  void __tsan_##kind##write##size(void *at) { touch(at, size, true); }

#define UPDATE(bits, name, result)                                             \
  uint##bits##_t __tsan_atomic##bits##_##name(                                 \
      uint##bits##_t *at, uint##bits##_t value, int order) {                   \
    touch(at, sizeof *at, true);                                               \
    uint##bits##_t old = *at;                                                  \
    *at = (uint##bits##_t)(result);                                            \
    return old;                                                                \
  }

#define COMPARE(bits, name)                                                    \
  int __tsan_atomic##bits##_compare_exchange_##name(                           \
      uint##bits##_t *at, uint##bits##_t *expected, uint##bits##_t value,      \
      int order, int failure_order) {                                          \
    uint##bits##_t wanted = *expected;                                         \
    *expected =                                                                \
        __tsan_atomic##bits##_compare_exchange_val(at, wanted, value, 0, 0);   \
    return *expected == wanted;                                                \
  }

#define ATOMIC(bits)                                                           \
  uint##bits##_t __tsan_atomic##bits##_load(uint##bits##_t *at, int order) {   \
    touch(at, sizeof *at, false);                                              \
    return *at;                                                                \
  }                                                                            \
  void __tsan_atomic##bits##_store(uint##bits##_t *at, uint##bits##_t value,   \
                                   int order) {                                \
    touch(at, sizeof *at, true);                                               \
    *at = value;                                                               \
  }                                                                            \
  uint##bits##_t __tsan_atomic##bits##_compare_exchange_val(                   \
      uint##bits##_t *at, uint##bits##_t expected, uint##bits##_t value,       \
      int order, int failure_order) {                                          \
    touch(at, sizeof *at, true);                                               \
    uint##bits##_t old = *at;                                                  \
    *at = old == expected ? value : old;                                       \
    return old;                                                                \
  }                                                                            \
  COMPARE(bits, strong) COMPARE(bits, weak)                                    \
  UPDATE(bits, exchange, value)                                                \
  UPDATE(bits, fetch_add, old + value) UPDATE(bits, fetch_sub, old - value)    \
  UPDATE(bits, fetch_and, old & value) UPDATE(bits, fetch_or, old | value)     \
  UPDATE(bits, fetch_xor, old ^ value)

PLAIN(, 1) PLAIN(, 2) PLAIN(, 4) PLAIN(, 8) PLAIN(, 16)
PLAIN(unaligned_, 2) PLAIN(unaligned_, 4) PLAIN(unaligned_, 8)
PLAIN(unaligned_, 16)
ATOMIC(8) ATOMIC(16) ATOMIC(32) ATOMIC(64)

void __tsan_init(void) {}
void __tsan_func_entry(void *caller) {}
void __tsan_func_exit(void) {}
void __tsan_atomic_thread_fence(int order) {}
void __tsan_atomic_signal_fence(int order) {}
void __tsan_read_range(void *at, size_t size) { touch(at, size, false); }
void __tsan_write_range(void *at, size_t size) { touch(at, size, true); }
// clang-format on

void *__tsan_memset(void *to, int byte, size_t size) {
  touch(to, size, true);
  return memset(to, byte, size);
}

void *__tsan_memmove(void *to, const void *from, size_t size) {
  touch(from, size, false);
  touch(to, size, true);
  return memmove(to, from, size);
}

void *__tsan_memcpy(void *to, const void *from, size_t size) {
  return __tsan_memmove(to, from, size);
}
// NOLINTEND
