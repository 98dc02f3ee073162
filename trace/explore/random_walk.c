// Some races need two threads to alternate closely, and a uniform pick finds
// those. Others need one thread to stand still for long. For those each thread
// has a priority, and a preempted thread drops to the bottom.
#include "explore/random_walk.h"

#include "support/dice.h"

static uint32_t draw(random_walk *walk) {
  return next_random(&walk->state);
}

static size_t pick_between(random_walk *walk, size_t first, size_t end) {
  return first + draw(walk) % (end - first);
}

static int64_t *priority_of(random_walk *walk, const stpe_thread *thread) {
  return &walk->priorities[thread->id % PRIORITY_SLOTS];
}

static size_t pick_by_priority(random_walk *walk, const sim_choice *choice,
                               size_t runnable) {
  size_t best = 0;
  for (size_t i = 1; i < runnable; i++)
    if (*priority_of(walk, choice->moves[i].thread) >
        *priority_of(walk, choice->moves[best].thread))
      best = i;
  return best;
}

static size_t count_ordinary(const sim_choice *choice) {
  size_t count = 1;
  while (count < choice->count && choice->moves[count].kind == SIM_MOVE_RUN)
    count++;
  return count;
}

static size_t choose(const sim_choice *choice, void *context) {
  random_walk *walk = context;
  uint32_t dice = draw(walk);
  size_t ordinary = count_ordinary(choice);
  if (walk->disturbances_left && ordinary < choice->count &&
      !(dice >> 16 & walk->disturbance_mask)) {
    walk->disturbances_left--;
    return pick_between(walk, ordinary, choice->count);
  }
  bool could_go_on = sim_could_go_on(choice->occasion);
  if (ordinary == 1 || (could_go_on && (dice & walk->switch_mask)))
    return 0;
  if (choice->occasion != SIM_AT_WAIT)
    *priority_of(walk, choice->thread) = --walk->lowest;
  // Taking turns after a yield lets the thread that is waited for get there.
  if (choice->occasion == SIM_AT_YIELD)
    return 0;
  return walk->by_priority ? pick_by_priority(walk, choice, ordinary)
                           : pick_between(walk, could_go_on, ordinary);
}

sim_chooser random_walk_begin(random_walk *walk) {
  walk->switch_mask = (2U << draw(walk) % 6) - 1;
  walk->disturbance_mask = (8U << draw(walk) % 6) - 1;
  walk->disturbances_left = draw(walk) % 2 ? 0 : 1 + (int)(draw(walk) % 4);
  walk->by_priority = draw(walk) % 2;
  walk->lowest = 0;
  for (int i = 0; i < PRIORITY_SLOTS; i++)
    walk->priorities[i] = draw(walk);
  return (sim_chooser){choose, walk};
}
