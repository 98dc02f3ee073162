// The queue by itself, with threads that each take one task.
#include "takers.h"

// ---- Several takers, by take and by poll_within

static const stpe_nanos TIMEOUTS[] = {NO_LIMIT, MILLIS(500)};

// Three takers, and a task that is due at 100 ms.
static void gather(stpe_nanos timeout) {
  open_queue();
  offer_task(0, MILLIS(100));
  start_takers(3, timeout);
  settle_at(10);
}

static void play_one_alarm(int number) {
  (void)number;
  GIVEN("given.takers");
  gather(NO_LIMIT);
  EXPECT(queue->leader, "test.no-leader");
  EXPECT(checking.run.timed_waits <= 1, "test.alarms", "count",
         decimal(checking.run.timed_waits).text);
  close_queue();
}

// The first to lead goes to the back of the wait list, so the second offer's
// signal wakes another thread.
static void play_old_leader(int number) {
  open_queue();
  start_takers(3, TIMEOUTS[number]);
  GIVEN("given.old-leader", "call", taker_call());
  settle_at(2);
  offer_task(0, MILLIS(100));
  settle_at(4);
  offer_task(1, MILLIS(50));
  settle_at(6);
  const stpe_thread *successor = queue->leader;
  EXPECT(successor, "test.no-leader");
  stpe_thread *other = takers[successor == takers[0].thread].thread;
  stpe_interrupt(other);
  settle_at(6);
  EXPECT(queue->leader == successor, "test.deposed", "thread", other->name,
         "leader", successor->name);
  close_queue();
}

static void play_leaving(int number) {
  gather(TIMEOUTS[number]);
  GIVEN("given.leader-interrupted", "call", taker_call());
  EXPECT(queue->leader, "test.no-leader");
  EXPECT(queue->leader == takers[0].thread, "test.post-taken");
  stpe_interrupt(takers[0].thread);
  settle_at(10);
  EXPECT(queue->leader, "test.unwatched", "thread", takers[0].thread->name);
  close_queue();
}

// The head has come due by the time that the interrupted leader wakes.
static void play_leaving_late(int number) {
  gather(TIMEOUTS[number]);
  GIVEN("given.leader-interrupted", "call", taker_call());
  GIVEN("given.stall", "time", "100ms");
  stpe_interrupt(takers[0].thread);
  sim_skip_to(MILLIS(100));
  settle_at(100);
  EXPECT(queue->heap.size == 0, "test.unwatched", "thread",
         takers[0].thread->name);
  close_queue();
}

// Two tasks, of which the second is due with the first, or later.
static void play_next_task(int number) {
  stpe_nanos second = pick(&number, 2) ? MILLIS(100) : MILLIS(200);
  open_queue();
  offer_task(0, MILLIS(100));
  offer_task(1, second);
  start_takers(2, TIMEOUTS[number]);
  GIVEN("given.two-tasks", "call", taker_call(), "time",
        milliseconds(second).text);
  settle_at(300);
  expect_taken_at(0, MILLIS(100));
  expect_taken_at(1, second);
  close_queue();
}

// The leader wakes to find that its task has gone, and has been freed.
static void play_removed_head(int number) {
  open_queue();
  stpe_delayed *head = stpe_allocate(sizeof *head);
  stpe_delayed_init(head, stpe_trigger_time(MILLIS(100)), 0);
  recorder_name_task(head, "gone");
  stpe_queue_offer(queue, head);
  offer_task(0, MILLIS(200));
  start_takers(1, TIMEOUTS[number]);
  GIVEN("given.head-removed", "call", taker_call());
  settle_at(50);
  stpe_queue_remove(queue, head);
  stpe_free(head);
  settle_at(300);
  expect_taken_at(0, MILLIS(200));
  close_queue();
}

static void play_crowd(int number) {
  open_queue();
  start_takers(2, TIMEOUTS[number]);
  GIVEN("given.crowd", "call", taker_call());
  GIVEN("given.races");
  offer_task(0, MILLIS(100));
  offer_task(1, MILLIS(50));
  settle_at(300);
  expect_taken_at(1, MILLIS(50));
  expect_taken_at(0, MILLIS(100));
  close_queue();
}

const exercise_test one_alarm_test = {.play = play_one_alarm, .cases = 1};
const exercise_test old_leader_test = {.play = play_old_leader, .cases = 2};
const exercise_test leaving_test = {.play = play_leaving, .cases = 2};
const exercise_test leaving_late_test = {.play = play_leaving_late, .cases = 2};
const exercise_test next_task_test = {
    .play = play_next_task, .cases = 4, .clocks = EVERY_CLOCK};
const exercise_test removed_head_test = {.play = play_removed_head, .cases = 2};
const exercise_test crowd_test = {
    .play = play_crowd, .cases = 2, .races = true};

// ---- stpe_queue_offer

// It wakes, leads again and joins the list anew. The next signal finds a
// follower.
static void send_leader_to_back(void) {
  stpe_lock(&queue->lock);
  stpe_signal(&queue->available);
  stpe_unlock(&queue->lock);
  settle_at(0);
}

static void play_offer(int number) {
  static const struct {
    stpe_nanos due;
    int task; // The head is task 1, so task 0 wins a tie and task 2 loses it.
    bool is_new_head;
  } cases[] = {{MILLIS(200), 2, false},
               {MILLIS(20), 2, true},
               {MILLIS(100), 2, false},
               {MILLIS(100) + 1, 0, false},
               {MILLIS(100) - 1, 2, true},
               {MILLIS(100), 0, true},
               {0, 2, true}};
  GIVEN("given.offer", "time", milliseconds(cases[number].due).text);
  if (cases[number].due == MILLIS(100))
    GIVEN(cases[number].task ? "given.loses-tie" : "given.wins-tie");
  open_queue();
  offer_task(1, MILLIS(100));
  start_takers(3, NO_LIMIT);
  settle_at(0);
  send_leader_to_back();
  const stpe_thread *leader = queue->leader;
  checking.run.waits = 0;
  offer_task(cases[number].task, cases[number].due);
  settle_at(0);
  if (!cases[number].is_new_head) {
    EXPECT(!checking.run.waits, "test.needless-wake");
    EXPECT(queue->leader == leader, "test.post-cleared");
  }
  // At once, so that the last frame shows the task that is overdue.
  sim_settle_at(cases[number].due);
  expect_taken_at(cases[number].task, cases[number].due);
  settle_at(300);
  expect_taken_at(1, MILLIS(100));
  close_queue();
}

// A thread waits and nobody leads, since it will give up before the old head.
static void play_leaderless_offer(int number) {
  (void)number;
  GIVEN("given.poll", "timeout", "80ms");
  GIVEN("given.new-head");
  open_queue();
  offer_task(0, MILLIS(100));
  start_takers(1, MILLIS(80));
  settle_at(10);
  offer_task(1, MILLIS(50));
  settle_at(90);
  expect_taken_at(1, MILLIS(50));
  close_queue();
}

static void play_full_queue(int number) {
  enum { FULL = 16 };
  GIVEN("given.no-memory");
  open_queue();
  for (int i = 0; i < FULL; i++)
    offer_task(i, MILLIS(100));
  start_takers(2, NO_LIMIT);
  settle_at(0);
  checking.run.waits = 0;
  stpe_delayed last;
  stpe_delayed_init(&last, number ? 0 : MILLIS(200), FULL);
  sim_fail_allocation(1);
  expect_status("stpe_queue_offer", STPE_NO_MEMORY,
                stpe_queue_offer(queue, &last));
  settle_at(0);
  EXPECT(!checking.run.waits, "test.needless-wake");
  close_queue();
}

// The heap must not be let go of between the insert and the signal.
static void play_one_hold(int number) {
  (void)number;
  GIVEN("given.call", "call", "stpe_queue_offer");
  open_queue();
  offer_task(0, MILLIS(100));
  EXPECT(checking.run.unlocks == 1, "test.lock-let-go", "call",
         "stpe_queue_offer");
  close_queue();
}

const exercise_test offering_test = {
    .play = play_offer, .cases = 7, .clocks = CLOCK_WRAPS};
const exercise_test leaderless_offer_test = {.play = play_leaderless_offer,
                                             .cases = 1};
const exercise_test full_queue_test = {.play = play_full_queue, .cases = 2};
const exercise_test one_hold_test = {.play = play_one_hold, .cases = 1};

// ---- lead and hand_over, called by themselves

enum { TIME_COMES, SIGNALLED, INTERRUPTED, FLAG_SET, LEAD_FATES };

static void lead_once(void *argument) {
  int fate = *(const int *)argument;
  stpe_lock(&queue->lock);
  announce_call("lead");
  stpe_status status = ANSWER(stpe_status, lead, stpe_queue *,
                              const stpe_delayed *)(queue, &queued[0]);
  expect_status("lead", fate < INTERRUPTED ? STPE_OK : STPE_INTERRUPTED,
                status);
  expect_time("lead", fate == TIME_COMES ? MILLIS(3000) + 1
                      : fate == FLAG_SET ? 0
                                         : MILLIS(40));
  EXPECT(checking.run.waits <= 1, "test.waits-again");
  EXPECT(queue->leader != stpe_current_thread(), "test.stale-leader", "thread",
         stpe_current_thread()->name);
  EXPECT(!stpe_interrupted(), "test.flag-kept");
  stpe_unlock(&queue->lock);
}

static void play_lead(int fate) {
  static const char *const fates[] = {NULL, "given.signal-at",
                                      "given.interrupt-at", "given.flag-set"};
  GIVEN("given.lead");
  if (fates[fate])
    GIVEN(fates[fate], "time", "40ms");
  open_queue();
  offer_task(0, MILLIS(3000) + 1);
  stpe_thread *leader = start_thread("worker-1", lead_once, &fate);
  if (fate != FLAG_SET) {
    settle_at(40);
    EXPECT(queue->leader == leader, "test.no-leader");
  }
  if (fate == SIGNALLED)
    signal_all_locked(&queue->available);
  else if (fate != TIME_COMES)
    stpe_interrupt(leader);
  stpe_host->join_thread(leader);
  close_queue();
}

static void follow(void *woken) {
  stpe_lock(&queue->lock);
  stpe_await(&queue->available);
  *(bool *)woken = true;
  stpe_unlock(&queue->lock);
}

static void play_hand_over(int number) {
  int size = pick(&number, 3);
  bool is_due = pick(&number, 2), has_leader = number, woken = false;
  open_queue();
  for (int i = 0; i < size; i++)
    offer_task(i, is_due ? 0 : MILLIS(100));
  GIVEN(has_leader ? "given.hand-over-led" : "given.hand-over", "count",
        decimal(size).text, "time", is_due ? "0ms" : "100ms");
  stpe_thread *follower = start_thread("worker-1", follow, &woken);
  settle_at(0);
  stpe_lock(&queue->lock);
  queue->leader = has_leader ? follower : NULL;
  announce_call("hand_over");
  ANSWER(void, hand_over, stpe_queue *)(queue);
  EXPECT(queue->leader == (has_leader ? follower : NULL), "test.post-changed");
  expect_count("queue->heap.size", size, queue->heap.size);
  queue->leader = NULL;
  stpe_unlock(&queue->lock);
  settle_at(0);
  if (size && !has_leader)
    EXPECT(woken, "test.unwatched", "thread", "main");
  else if (woken)
    checking.remark = "remark.needless-hand-over";
  signal_all_locked(&queue->available);
  stpe_host->join_thread(follower);
  close_queue();
}

const exercise_test leading_test = {
    .play = play_lead, .cases = LEAD_FATES, .clocks = EVERY_CLOCK};
const exercise_test handing_over_test = {.play = play_hand_over,
                                         .cases = 3 * 2 * 2};
