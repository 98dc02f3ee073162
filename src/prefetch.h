// Hints that ask for memory before it is needed, so that the waits for several
// cache lines overlap. They change no result.
#ifndef STPE_PREFETCH_H
#define STPE_PREFETCH_H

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

#endif
