// Keeps a list of what the library allocates, so that a leak can be counted and
// a run can be dropped half-way without leaking.
#include "sim/scheduler.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct header {
  _Alignas(max_align_t) struct header *previous;
  struct header *next;
  size_t size;
  bool freed;
} header;

enum { POISON = 0xDD, MARGIN = 64 };

static bool is_watched;
static header ring = {.previous = &ring, .next = &ring};

static void *link_in(header *block, size_t size) {
  *block = (header){.previous = &ring, .next = ring.next, .size = size};
  ring.next->previous = block;
  ring.next = block;
  return block + 1;
}

static header *link_out(void *memory) {
  if (!memory)
    return NULL;
  header *block = (header *)memory - 1;
  block->previous->next = block->next;
  block->next->previous = block->previous;
  return block;
}

// A watched block always moves, so that a pointer to the old one shows.
static void *reallocate_watched(void *memory, size_t size) {
  size_t extra = sizeof(header) + MARGIN;
  header *block = size <= SIZE_MAX - extra ? malloc(size + extra) : NULL;
  if (!block)
    return NULL;
  void *moved = memset(link_in(block, size), POISON, size + MARGIN);
  if (memory) {
    size_t old_size = ((header *)memory - 1)->size;
    memcpy(moved, memory, old_size < size ? old_size : size);
    sim_deallocate(memory);
  }
  return moved;
}

void *sim_reallocate(void *memory, size_t size) {
  if (sim.allocations_to_failure && --sim.allocations_to_failure == 0)
    return NULL;
  if (is_watched)
    return reallocate_watched(memory, size);
  header *old = link_out(memory);
  header *block = realloc(old, sizeof *block + size);
  if (block)
    return link_in(block, size);
  if (old)
    link_in(old, old->size);
  return NULL;
}

// Under a chooser, freed memory is spoilt and kept. A use after free then goes
// wrong at once, and in the same way whenever the schedule is replayed.
void sim_deallocate(void *memory) {
  if (memory && (is_watched || sim.options.chooser.choose)) {
    header *block = (header *)memory - 1;
    memset(memory, POISON, block->size);
    block->freed = true;
  } else {
    free(link_out(memory));
  }
}

size_t sim_free_leftovers(void) {
  size_t count = 0;
  for (header *block = ring.next, *next; block != &ring; block = next) {
    next = block->next;
    count += !block->freed;
    free(block);
  }
  ring = (header){.previous = &ring, .next = &ring};
  return count;
}

void sim_watch_memory(void) {
  is_watched = true;
}

sim_memory sim_memory_at(const void *address, size_t size) {
  for (header *block = ring.next; block != &ring; block = block->next) {
    size_t offset = (uintptr_t)address - (uintptr_t)block;
    size_t end = sizeof *block + block->size;
    if (offset >= end + MARGIN)
      continue;
    if (offset < sizeof *block || offset + size > end)
      return SIM_MEMORY_BESIDE;
    return block->freed ? SIM_MEMORY_FREED : SIM_MEMORY_FINE;
  }
  return SIM_MEMORY_FINE;
}

void sim_fail_allocation(int nth) {
  sim.allocations_to_failure = nth;
}
