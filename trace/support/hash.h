// FNV-1a, in 64 bits.
#ifndef TRACE_HASH_H
#define TRACE_HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define EMPTY_HASH UINT64_C(0xCBF29CE484222325)

// Each returns `hash` with more added to it. Begin with EMPTY_HASH.

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes,
                                  size_t length) {
  for (size_t i = 0; i < length; i++)
    hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001B3);
  return hash;
}

static inline uint64_t hash_string(uint64_t hash, const char *string) {
  return hash_bytes(hash, string, strlen(string));
}

static inline uint64_t hash_number(uint64_t hash, int64_t number) {
  return hash_bytes(hash, &number, sizeof number);
}

#endif
