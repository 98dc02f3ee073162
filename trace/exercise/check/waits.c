#include "exercise/check/waits.h"

#include <string.h>

#include "delayed_work_queue.h"
#include "exercise/check/test.h"

wait_count waits_begun;

static const stpe_queue *queue;

static void expect_held(const stpe_reentrant_lock *lock, const char *call) {
  EXPECT(stpe_is_held_by_current_thread(lock), "check.not-locked", "thread",
         stpe_host->current_thread()->name, "call", call);
}

void mind_locks(const stpe_event *event) {
  const stpe_condition *condition = event->source;
  switch (event->kind) {
  case HOOK_QUEUE_INIT:
    queue = event->source;
    break;
  case HOOK_HEAP_DESTROY:
    queue = NULL;
    break;
  case HOOK_UNLOCK:
    expect_held(event->source, "stpe_unlock");
    break;
  case HOOK_AWAIT:
    waits_begun.all++;
    waits_begun.timed += event->deadline.timed;
    expect_held(condition->lock, "stpe_await");
    break;
  case HOOK_SIGNAL:
    expect_held(condition->lock, "stpe_signal");
    break;
  default:
    break;
  }
}

void mind_call(const char *callee) {
  // In the replay, only the recorder hears that a queue is made.
  if (recorder_queue())
    queue = recorder_queue();
  if (queue && strstr(callee, "stpe_heap_") == callee)
    expect_held(&queue->lock, callee);
}
