// What a delay scheduler does only while it is busy.
#define SUITE "delay-flood"
#include "support/delay_probe.h"

#include "delay_scheduler.h"

static const stpe_task nothing = {.run = stpe_success};

// More than enough tasks at once to count as a busy spell.
TEST_SIMULATED(a_task_that_follows_a_flood_starts_at_its_exact_time) {
  enum { FLOOD = 500 };
  static const stpe_nanos delays[] = {0,      1,      20000,   299999,
                                      300000, 999999, 1000000, 5000000};
  open_scheduler(0);
  for (size_t i = 0; i < COUNT_OF(delays); i++) {
    for (int k = 0; k < 2 * FLOOD; k++) {
      assert_ok(stpe_delay_schedule(the_scheduler, nothing, stpe_millis(FAR_MS),
                                    NULL));
      if (k % FLOOD == FLOOD - 1)
        sim_settle_at(sim_elapsed() + 1000);
    }
    stpe_nanos start = sim_elapsed();
    stpe_future *future;
    assert_ok(stpe_delay_schedule(the_scheduler, task_of(PLAIN_PROBE()),
                                  delays[i], &future));
    assert_get(release_later(future), STPE_OK);
    ck_assert_int_eq(sim_elapsed() - start, delays[i]);
  }
  close_scheduler();
}

// ---- The spin, and the head start

static void end_nap_soon(void *busy) {
  stpe_sleep(stpe_micros(50));
  stpe_delay_end_nap_within(busy, 0);
}

// How long a busy thread spins for a short head that is due in `delay`.
static stpe_nanos spin(stpe_nanos delay, bool has_news, bool is_called_away) {
  stpe_nanos start = stpe_nano_time();
  stpe_delay_task posted = {.is_short = true};
  stpe_slot head = {stpe_time_plus(start, delay), &posted.scheduled.delayed};
  stpe_delay_scheduler busy = {.pending = has_news ? &posted : NULL,
                               .is_busy = true,
                               .may_nap = true,
                               .heap = {&head, 1, 1},
                               .round_start = start,
                               .early_time = start};
  stpe_thread *client =
      is_called_away ? start_test_thread(end_nap_soon, &busy) : NULL;
  stpe_delay_spin_if_busy(&busy);
  stpe_nanos spun = stpe_time_minus(stpe_nano_time(), start);
  if (client)
    stpe_host->join_thread(client);
  return spun;
}

TEST_SIMULATED(the_thread_spins_only_in_a_flood_and_for_a_head_that_is_near) {
  ck_assert_int_eq(spin(stpe_micros(200), true, false), stpe_micros(200));
  ck_assert_int_eq(spin(stpe_micros(200), true, true), stpe_micros(50));
  ck_assert_int_eq(spin(stpe_micros(200), false, false), 0);
  ck_assert_int_eq(spin(stpe_micros(900), true, false), 0);
}

static stpe_outcome note_start(void *start) {
  *(stpe_nanos *)start = sim_elapsed();
  return stpe_success(NULL);
}

// The test stands in for the thread of this one.
static stpe_delay_scheduler flooded;

// Lends the handle.
static stpe_future *queue_after(int micros, stpe_nanos *start) {
  stpe_delay_task *task = stpe_allocate(sizeof *task);
  stpe_delay_task_init(task, &flooded,
                       (stpe_task){.run = note_start, .context = start},
                       stpe_micros(micros), 0);
  stpe_delay_reference_owner(&flooded);
  assert_ok(stpe_delay_heap_insert(&flooded.heap, &task->scheduled));
  return release_later(stpe_future_retain(&task->scheduled));
}

TEST_SIMULATED(one_task_at_a_time_is_handed_off_early_and_none_starts_early) {
  static stpe_delay_task posted;
  open_executor(2);
  flooded = (stpe_delay_scheduler){.executor = the_executor,
                                   .pending = &posted,
                                   .is_busy = true,
                                   .may_nap = true,
                                   .round_start = stpe_nano_time(),
                                   .early_time = stpe_nano_time()};
  stpe_delay_owner_init(&flooded.owner);
  stpe_nanos first_start = 0, second_start = 0;
  stpe_future *first = queue_after(100, &first_start);
  stpe_future *second = queue_after(105, &second_start);

  stpe_delay_spin_if_busy(&flooded);
  stpe_delay_spin_if_busy(&flooded);
  ck_assert_int_eq(sim_elapsed(), stpe_micros(80));
  ck_assert_int_eq(flooded.heap.size, 1);
  assert_get(first, STPE_OK);
  ck_assert_int_eq(first_start, stpe_micros(100));

  stpe_delay_spin_if_busy(&flooded);
  sim_settle_at(stpe_micros(104));
  ck_assert_int_eq(flooded.heap.size, 0);
  ck_assert(stpe_future_cancel(second, false));
  settle_at_ms(1);
  ck_assert_int_eq(second_start, 0);
  stpe_free(flooded.heap.slots);
}

// ---- Dead tasks

// Twice as many die in one round as the ring can hold.
TEST_SIMULATED(the_dead_are_freed_by_new_tasks_or_when_the_flood_ends) {
  static stpe_future *futures[2 * DEAD_CAPACITY];
  open_scheduler(0);
  const stpe_dead_tasks *dead = &the_scheduler->dead;
  for (size_t i = 0; i < COUNT_OF(futures); i++)
    assert_ok(stpe_delay_schedule(the_scheduler, nothing, stpe_millis(FAR_MS),
                                  &futures[i]));
  sim_settle_at(1);
  for (size_t i = 0; i < COUNT_OF(futures); i++)
    ck_assert(stpe_delay_cancel_and_release(the_scheduler, futures[i]));
  sim_settle_at(2);
  ck_assert_uint_eq(dead->top - dead->base, DEAD_CAPACITY);

  assert_ok(
      stpe_delay_schedule(the_scheduler, nothing, stpe_hours(1), futures));
  ck_assert_uint_eq(dead->top - dead->base, DEAD_CAPACITY - 1);
  ck_assert(stpe_delay_cancel_and_release(the_scheduler, futures[0]));
  assert_ok(stpe_delay_schedule(the_scheduler, nothing, stpe_hours(1), NULL));
  ck_assert_uint_eq(dead->top - dead->base, DEAD_CAPACITY - 2);
  settle_at_ms(10);
  ck_assert_uint_eq(dead->top - dead->base, 0);
  close_scheduler();
}
