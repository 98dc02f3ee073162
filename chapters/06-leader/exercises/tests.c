// The queue by itself, with threads that each take one task.
#include "delayed_work_queue.h"
#include "exercise/check/test.h"
#include "exercise/check/waits.h"
#include "messages/messages.h"

enum { TAKERS = 3 };

typedef struct {
  stpe_queue *queue;
  stpe_nanos timeout; // 0 for take.
  stpe_status status;
  stpe_thread *thread;
} taker;

static const char *call_of(const taker *self) {
  return self->timeout ? "stpe_queue_poll_within" : "stpe_queue_take";
}

static void take_one(void *argument) {
  taker *self = argument;
  stpe_delayed *task = NULL;
  announce_call(call_of(self));
  self->status = self->timeout
                     ? stpe_queue_poll_within(self->queue, self->timeout, &task)
                     : stpe_queue_take(self->queue, &task);
  const stpe_thread *me = stpe_current_thread();
  EXPECT(!stpe_is_held_by_current_thread(&self->queue->lock), "test.lock-kept",
         "thread", me->name);
  EXPECT(self->queue->leader != me, "test.stale-leader", "thread", me->name);
}

static void offer(stpe_queue *queue, stpe_delayed *task, const char *name,
                  int64_t due) {
  stpe_delayed_init(task, stpe_millis(due), due);
  recorder_name_task(task, name);
  expect_status("stpe_queue_offer", STPE_OK, stpe_queue_offer(queue, task));
}

static void start(taker *self, stpe_queue *queue, int number) {
  self->queue = queue;
  self->thread =
      start_thread(phrase_of("worker-%d", number).text, take_one, self);
}

static void gather(taker *takers, stpe_queue *queue, stpe_delayed *task) {
  stpe_queue_init(queue);
  offer(queue, task, "report", 100);
  waits_begun = (wait_count){0};
  for (int i = 0; i < TAKERS; i++)
    start(&takers[i], queue, i + 1);
  settle_at(10);
}

static void dismiss(taker *takers, stpe_queue *queue) {
  for (int i = 0; i < TAKERS; i++) {
    stpe_interrupt(takers[i].thread);
    settle_at(11 + i);
    expect_status(call_of(&takers[i]), STPE_INTERRUPTED, takers[i].status);
    stpe_host->join_thread(takers[i].thread);
  }
  stpe_queue_destroy(queue);
}

static void play_one_alarm(int number) {
  (void)number;
  GIVEN("given.takers");
  stpe_queue queue;
  stpe_delayed report;
  taker takers[TAKERS] = {0};
  gather(takers, &queue, &report);
  EXPECT(queue.leader, "test.no-leader");
  EXPECT(waits_begun.timed <= 1, "test.alarms", "count",
         decimal(waits_begun.timed).text);
  dismiss(takers, &queue);
}

static void play_later_offer(int number) {
  (void)number;
  GIVEN("given.later-offer");
  stpe_queue queue;
  stpe_delayed report, sweep;
  taker takers[TAKERS] = {0};
  gather(takers, &queue, &report);
  waits_begun = (wait_count){0};
  offer(&queue, &sweep, "sweep", 200);
  settle_at(10);
  EXPECT(!waits_begun.all, "test.needless-wake");
  dismiss(takers, &queue);
}

// The first to lead goes to the back of the wait list, so the second offer's
// signal wakes another thread.
static void play_old_leader(int number) {
  (void)number;
  GIVEN("given.old-leader");
  stpe_queue queue;
  stpe_delayed report, retry;
  taker takers[TAKERS] = {0};
  stpe_queue_init(&queue);
  for (int i = 0; i < TAKERS; i++)
    start(&takers[i], &queue, i + 1);
  settle_at(2);
  offer(&queue, &report, "report", 100);
  settle_at(4);
  offer(&queue, &retry, "retry", 50);
  settle_at(6);
  const stpe_thread *successor = queue.leader;
  EXPECT(successor, "test.no-leader");
  stpe_interrupt(takers[0].thread);
  settle_at(6);
  EXPECT(queue.leader == successor, "test.deposed", "thread",
         takers[0].thread->name, "leader", successor->name);
  dismiss(takers, &queue);
}

static void interrupt_leader(taker each) {
  GIVEN("given.leader-interrupted", "call", call_of(&each));
  stpe_queue queue;
  stpe_delayed report;
  taker takers[TAKERS] = {each, each, each};
  gather(takers, &queue, &report);
  stpe_interrupt(takers[0].thread);
  settle_at(10);
  EXPECT(queue.leader, "test.unwatched", "thread", takers[0].thread->name);
  dismiss(takers, &queue);
}

static void play_leaving_take(int number) {
  (void)number;
  interrupt_leader((taker){0});
}

static void play_leaving_poll(int number) {
  (void)number;
  interrupt_leader((taker){.timeout = stpe_millis(500)});
}

// The one task is due at 100 ms.
static void wait_alone(taker self, stpe_status status, int64_t millis) {
  stpe_queue queue;
  stpe_delayed report;
  stpe_queue_init(&queue);
  offer(&queue, &report, "report", 100);
  start(&self, &queue, 1);
  if (status == STPE_INTERRUPTED) {
    GIVEN("given.taker-interrupted", "call", call_of(&self));
    settle_at(millis);
    stpe_interrupt(self.thread);
  }
  stpe_host->join_thread(self.thread);
  expect_status(call_of(&self), status, self.status);
  expect_time(call_of(&self), millis);
  stpe_queue_destroy(&queue);
}

static void play_interrupted_take(int number) {
  (void)number;
  wait_alone((taker){0}, STPE_INTERRUPTED, 50);
}

static void play_interrupted_poll(int number) {
  wait_alone((taker){.timeout = stpe_millis(number ? 70 : 500)},
             STPE_INTERRUPTED, 50);
}

static void play_poll(int number) {
  static const int64_t timeouts[] = {500, 30, 100};
  int64_t millis = timeouts[number];
  GIVEN("given.poll", "timeout", milliseconds(stpe_millis(millis)).text);
  wait_alone((taker){.timeout = stpe_millis(millis)},
             millis < 100 ? STPE_TIMEOUT : STPE_OK,
             millis < 100 ? millis : 100);
}

const exercise_test one_alarm_test = {.play = play_one_alarm, .cases = 1};
const exercise_test later_offer_test = {.play = play_later_offer, .cases = 1};
const exercise_test old_leader_test = {.play = play_old_leader, .cases = 1};
const exercise_test leaving_take_test = {.play = play_leaving_take, .cases = 1};
const exercise_test leaving_poll_test = {.play = play_leaving_poll, .cases = 1};
const exercise_test interrupted_take_test = {.play = play_interrupted_take,
                                             .cases = 1};
const exercise_test interrupted_poll_test = {.play = play_interrupted_poll,
                                             .cases = 2};
const exercise_test polling_test = {.play = play_poll, .cases = 3};
