// The sleeping threads' alarms. This heap shares no code with the library's,
// which a reader may have replaced with one that does not work.
#include "sim/scheduler.h"

#include <stdlib.h>

static LIST(sim_thread *) alarms;
static int64_t tickets;

static sim_thread **at(size_t place) {
  return &alarms.items[place - 1];
}

static bool is_sooner(const sim_thread *a, const sim_thread *b) {
  if (a->alarm.time != b->alarm.time)
    return a->alarm.time < b->alarm.time;
  if (a->alarm.rank != b->alarm.rank)
    return a->alarm.rank < b->alarm.rank;
  return a->alarm.ticket < b->alarm.ticket;
}

static bool rings_before(size_t place, size_t other) {
  return is_sooner(*at(place), *at(other));
}

static void swap(size_t place, size_t other) {
  sim_thread *moved = *at(place);
  *at(place) = *at(other);
  *at(other) = moved;
  (*at(place))->alarm.place = place;
  moved->alarm.place = other;
}

static void restore_order(size_t place) {
  for (; place > 1 && rings_before(place, place / 2); place /= 2)
    swap(place, place / 2);
  for (size_t child; (child = 2 * place) <= alarms.count; place = child) {
    if (child < alarms.count && rings_before(child + 1, child))
      child++;
    if (!rings_before(child, place))
      break;
    swap(place, child);
  }
}

static void add(sim_thread *thread, stpe_nanos elapsed, alarm_rank rank,
                int64_t ticket) {
  LIST_PUSH(alarms, thread);
  thread->alarm.time = elapsed;
  thread->alarm.rank = rank;
  thread->alarm.ticket = ticket;
  thread->alarm.place = alarms.count;
  restore_order(alarms.count);
}

void alarm_set(sim_thread *thread, stpe_nanos elapsed, alarm_rank rank) {
  add(thread, elapsed, rank, tickets++);
}

void alarm_set_in_turn(sim_thread *thread, stpe_nanos elapsed, int64_t turn) {
  add(thread, elapsed, RINGS_IN_TURN, turn);
}

sim_thread *alarm_first(void) {
  return alarms.count ? *at(1) : NULL;
}

void alarm_walk_begin(alarm_walk *walk) {
  walk->places[0] = 1;
  walk->count = alarms.count > 0;
}

// The next to ring is a child of one that has been passed.
sim_thread *alarm_walk_next(alarm_walk *walk) {
  if (!walk->count)
    return NULL;
  size_t best = 0;
  for (size_t i = 1; i < walk->count; i++)
    if (rings_before(walk->places[i], walk->places[best]))
      best = i;
  size_t place = walk->places[best];
  walk->places[best] = walk->places[--walk->count];
  for (size_t child = 2 * place; child <= 2 * place + 1; child++)
    if (child <= alarms.count)
      walk->places[walk->count++] = child;
  return *at(place);
}

bool alarm_rings_early(const sim_thread *sleeper) {
  return sleeper->alarm.rings_if_alone && alarms.count == 1;
}

void alarm_cancel(sim_thread *thread) {
  size_t place = thread->alarm.place;
  if (!place)
    return;
  swap(place, alarms.count);
  alarms.count--;
  if (place <= alarms.count)
    restore_order(place);
  thread->alarm.place = 0;
}

sim_thread *alarm_ring_next(void) {
  if (!alarms.count)
    return NULL;
  sim_thread *thread = *at(1);
  thread->alarm.rings_if_alone = alarm_rings_early(thread);
  alarm_cancel(thread);
  if (!thread->alarm.rings_if_alone && thread->alarm.time > sim.result.elapsed)
    sim.result.elapsed = thread->alarm.time;
  return thread;
}

void sim_pause_until(stpe_nanos elapsed) {
  sim_skip_to(elapsed);
  size_t count = alarms.count;
  // The heap is built again in place, an alarm at a time.
  for (alarms.count = 0; alarms.count < count;) {
    sim_thread *sleeper = *at(++alarms.count);
    if (sleeper->alarm.rank >= RINGS_IN_TURN && sleeper->alarm.time < elapsed)
      sleeper->alarm.time = elapsed;
    restore_order(alarms.count);
  }
}

void alarms_free(void) {
  free(alarms.items);
  alarms.items = NULL;
  alarms.count = alarms.capacity = 0;
}
