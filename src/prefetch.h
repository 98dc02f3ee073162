// Hints that ask for memory before it is needed, so that the waits for several
// cache lines overlap. They change no result.
#ifndef STPE_PREFETCH_H
#define STPE_PREFETCH_H

#include <stdint.h>

// Two processors that write within this many bytes slow each other down.
enum { CACHE_LINE = 64 };

static inline void stpe_prefetch(const void *address) {
  __builtin_prefetch(address);
}

// On x86 the compiler's own hint for a write fetches only a copy to read.
static inline void stpe_prefetch_for_write(const void *address) {
#ifdef __x86_64__
  __asm__("prefetchw (%0)" : : "r"(address));
#else
  __builtin_prefetch(address, 1);
#endif
}

// A hint never faults, so it may point outside any object.
static inline void stpe_prefetch_beside(const void *address, int offset) {
  uintptr_t beside = (uintptr_t)address + (uintptr_t)offset;
  stpe_prefetch_for_write((void *)beside); // NOLINT: it is in no object.
}

// A task lies across two or three lines.
static inline void stpe_prefetch_task(const void *task) {
  stpe_prefetch_beside(task, 0);
  stpe_prefetch_beside(task, 56);
  stpe_prefetch_beside(task, 112);
}

// Malloc cuts each fresh block from the memory after the last. Those that it
// uses again come in no order, but often from the same stretch of memory.
static inline void stpe_prefetch_nearby_blocks(const void *block) {
  stpe_prefetch_beside(block, 8 * CACHE_LINE);
  stpe_prefetch_beside(block, 9 * CACHE_LINE);
  stpe_prefetch_beside(block, -8 * CACHE_LINE);
  stpe_prefetch_beside(block, -9 * CACHE_LINE);
}

#endif
