#include "takers.h"

static stpe_queue the_queue;
stpe_queue *const queue = &the_queue;
stpe_delayed queued[MAX_QUEUED];
taker takers[MAX_TAKERS];

static int taker_count, in_queue;
static stpe_nanos origin, taken_at[MAX_QUEUED];

static const char *call_for(stpe_nanos timeout) {
  return timeout == NO_LIMIT ? "stpe_queue_take" : "stpe_queue_poll_within";
}

const char *taker_call(void) {
  return call_for(takers[taker_count - 1].timeout);
}

void open_queue(void) {
  stpe_queue_init(queue);
  origin = stpe_nano_time();
  taker_count = in_queue = 0;
}

void offer_task(int i, stpe_nanos due) {
  stpe_delayed_init(&queued[i], stpe_time_plus(origin, due), i);
  recorder_name_task(&queued[i], phrase_of("%c", 'a' + i).text);
  taken_at[i] = STPE_FOREVER;
  in_queue++;
  expect_status("stpe_queue_offer", STPE_OK,
                stpe_queue_offer(queue, &queued[i]));
}

static void note_taken(const stpe_delayed *task, const char *call) {
  EXPECT((uintptr_t)task - (uintptr_t)queued < sizeof queued &&
             task->heap_index == STPE_NOT_IN_HEAP,
         "test.not-taken", "call", call);
  EXPECT(stpe_time_until(task->time) <= 0, "test.taken-early", "call", call,
         "span", milliseconds(stpe_time_until(task->time)).text);
  taken_at[task - queued] = sim_elapsed();
  in_queue--;
}

stpe_status take_task(stpe_nanos timeout) {
  stpe_delayed *task = NULL;
  stpe_status status = timeout == NO_LIMIT
                           ? stpe_queue_take(queue, &task)
                           : stpe_queue_poll_within(queue, timeout, &task);
  const stpe_thread *me = stpe_current_thread();
  EXPECT(queue->leader != me, "test.stale-leader", "thread", me->name);
  if (status == STPE_OK)
    note_taken(task, call_for(timeout));
  return status;
}

static void run_taker(void *argument) {
  taker *self = argument;
  announce_call(call_for(self->timeout));
  self->status = take_task(self->timeout);
  self->has_returned = true;
  self->returned_at = sim_elapsed();
}

void start_takers(int count, stpe_nanos timeout) {
  for (int i = 0; i < count; i++) {
    taker *self = &takers[taker_count++];
    *self = (taker){.timeout = timeout};
    self->thread =
        start_thread(phrase_of("worker-%d", taker_count).text, run_taker, self);
  }
}

void expect_taken_at(int i, stpe_nanos elapsed) {
  stpe_nanos leeway = checking.run.is_late ? MILLIS(1) : 0;
  EXPECT(taken_at[i] <= elapsed + leeway, "test.taken-late", "task",
         phrase_of("%c", 'a' + i).text, "due", milliseconds(elapsed).text);
}

void close_queue(void) {
  for (taker *each = takers; each < takers + taker_count; each++) {
    bool was_waiting = !each->has_returned;
    stpe_interrupt(each->thread);
    sim_settle_at(sim_elapsed());
    EXPECT(each->has_returned, "test.deaf", "thread", each->thread->name);
    if (was_waiting)
      expect_status(call_for(each->timeout), STPE_INTERRUPTED, each->status);
  }
  for (int i = 0; i < taker_count; i++)
    stpe_host->join_thread(takers[i].thread);
  EXPECT(queue->heap.size >= in_queue, "test.task-dropped");
  stpe_queue_destroy(queue);
}
