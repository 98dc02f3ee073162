#include "thread_container.h"

void stpe_container_init(stpe_thread_container *container) {
  stpe_lock_init(&container->lock);
  container->threads = NULL;
  container->id_being_joined = 0;
}

void stpe_container_destroy(stpe_thread_container *container) {
  stpe_lock_destroy(&container->lock);
}

// Holds the lock. Keeps a pool whose workers come and go from hoarding stacks.
// It must not wait: a thread on its way out may be slow, or may be this one.
static void join_ended(stpe_thread_container *container) {
  stpe_thread **link = &container->threads;
  while (*link) {
    stpe_thread *thread = *link;
    stpe_thread *next = thread->next;
    if (stpe_host->try_join_thread(thread))
      *link = next;
    else
      link = &thread->next;
  }
}

bool stpe_container_start(stpe_thread_container *container,
                          const stpe_thread_options *options,
                          void (*entry)(void *), void *argument) {
  stpe_lock(&container->lock);
  join_ended(container);
  stpe_thread *thread = stpe_host->start_thread(options, entry, argument);
  if (thread) {
    thread->next = container->threads;
    container->threads = thread;
  }
  stpe_unlock(&container->lock);
  return thread != NULL;
}

static stpe_thread *take_any(stpe_thread_container *container) {
  stpe_lock(&container->lock);
  stpe_thread *thread = container->threads;
  if (thread) {
    container->threads = thread->next;
    container->id_being_joined = thread->id;
  }
  stpe_unlock(&container->lock);
  return thread;
}

void stpe_container_join_all(stpe_thread_container *container) {
  for (stpe_thread *thread; (thread = take_any(container));)
    stpe_host->join_thread(thread);
}

bool stpe_container_has_current_thread(stpe_thread_container *container) {
  const stpe_thread *self = stpe_current_thread();
  stpe_lock(&container->lock);
  bool found = self->id == container->id_being_joined;
  for (stpe_thread *t = container->threads; t && !found; t = t->next)
    found = t == self;
  stpe_unlock(&container->lock);
  return found;
}
