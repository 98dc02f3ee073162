// The platform that the library sees inside a simulation.
#include "sim/scheduler.h"

#include <string.h>

#include "nano_time.h"

// Starting a thread costs about as much as this many locks.
enum { STEPS_PER_THREAD = 20 };
enum { FREE_LOOKS = 10000000 };

static sim_thread *simulated(stpe_thread *thread) {
  return container_of(thread, sim_thread, thread);
}

// A look at the clock or at a field is free, unless the looking goes on and on.
// Then the thread is polling for what cannot happen until it sleeps.
static void count_look(void) {
  if (++sim.looks_since_step > FREE_LOOKS)
    sim_spend(1);
}

static stpe_nanos nano_time(void) {
  count_look();
  sim.result.elapsed += sim.options.lateness != 0;
  return stpe_time_plus(sim.options.origin, sim_elapsed());
}

// The two are added in milliseconds, where the longest jump cannot overflow.
static int64_t current_time_millis(void) {
  count_look();
  stpe_nanos milli = stpe_millis(1);
  stpe_nanos rest = sim_elapsed() % milli + sim.wall_offset % milli;
  return SIM_EPOCH_MILLIS + sim_elapsed() / milli + sim.wall_offset / milli +
         rest / milli - (rest % milli < 0);
}

static stpe_thread *start_thread(const stpe_thread_options *options,
                                 void (*entry)(void *), void *argument) {
  sim_spend(STEPS_PER_THREAD);
  return &sim_start(options->name, entry, argument)->thread;
}

static void join_thread(stpe_thread *thread) {
  sim_thread *joined = simulated(thread);
  if (joined->state != SIM_ENDED) {
    joined->joiner = sim.current;
    sim_block(SIM_BLOCKED);
  }
  sim_forget(joined);
}

static bool try_join_thread(stpe_thread *thread) {
  bool has_ended = simulated(thread)->state == SIM_ENDED;
  if (has_ended)
    sim_forget(simulated(thread));
  return has_ended;
}

static stpe_thread *current_thread(void) {
  return &sim.current->thread;
}

typedef struct {
  sim_thread *holder;
  sim_line waiting;
} sim_mutex;

static sim_mutex *native(stpe_mutex *mutex) {
  _Static_assert(sizeof(sim_mutex) <= sizeof *mutex, "it must fit");
  return (sim_mutex *)(void *)mutex->storage;
}

static void mutex_reset(stpe_mutex *mutex) {
  memset(mutex, 0, sizeof *mutex);
}

static void tick(void) {
  if (sim.options.observer.on_tick)
    sim.options.observer.on_tick();
}

static void step(void) {
  sim.looks_since_step = 0;
  sim_spend(1);
  tick();
}

static void switch_point(void) {
  count_look();
  tick();
  sim_offer_switch(SIM_AT_SHARED);
}

static void mutex_lock(stpe_mutex *mutex) {
  step();
  sim_offer_switch(SIM_AT_LOCK);
  while (native(mutex)->holder) {
    line_join(&native(mutex)->waiting, sim.current);
    sim.locking++;
    sim_block(SIM_LOCKING);
    sim.locking--;
  }
  native(mutex)->holder = sim.current;
}

static void mutex_unlock(stpe_mutex *mutex) {
  native(mutex)->holder = NULL;
  sim_thread *waiter = line_leave(&native(mutex)->waiting);
  if (waiter)
    sim_make_ready(waiter);
  if (sim.options.observer.on_unlock)
    sim.options.observer.on_unlock(mutex);
}

// An alarm for after the end of time, 292 years on, is no alarm.
static void sleep_until(stpe_deadline deadline, sim_thread_state state) {
  stpe_nanos left = stpe_time_minus(deadline.time, nano_time());
  stpe_nanos from = sim_elapsed() + sim.options.lateness;
  if (deadline.timed && left <= INT64_MAX - from)
    alarm_set(sim.current, from + left, sim.current->usual_rank);
  sim_block(state);
}

static bool park(stpe_deadline deadline) {
  step();
  sim.current->woken_spuriously = false;
  if (!sim.current->permit)
    sleep_until(deadline, SIM_PARKED);
  sim.current->permit = false;
  return !sim.current->woken_spuriously;
}

static void unpark(stpe_thread *thread) {
  simulated(thread)->permit = true;
  if (simulated(thread)->state == SIM_PARKED)
    sim_make_ready(simulated(thread));
}

static void unpark_on_unlock(stpe_mutex *mutex, stpe_thread *thread) {
  (void)mutex;
  unpark(thread);
}

static void yield(void) {
  step();
  sim_block(SIM_READY);
}

static bool is_monitor_held(const void *object) {
  for (size_t i = 0; sim.monitors_held && i < sim.threads.count; i++)
    if (sim.threads.items[i]->monitor == object)
      return true;
  return false;
}

static void monitor_enter(const void *object) {
  for (switch_point(); is_monitor_held(object); switch_point())
    yield();
  sim.current->monitor = object;
  sim.monitors_held++;
}

static void monitor_exit(const void *object) {
  if (sim_holds_monitor(object)) {
    sim.current->monitor = NULL;
    sim.monitors_held--;
  }
}

bool sim_holds_monitor(const void *object) {
  return sim.current->monitor == object;
}

// A preempted spinner may have missed news, so it goes round once more first.
static void on_spin_wait(stpe_deadline deadline) {
  bool may_be_stale = sim.choosing && !sim.spun_alone;
  sim.spun_alone = true;
  if (sim.spinner || may_be_stale)
    return;
  sim.spinner = sim.current;
  sleep_until(deadline, SIM_SPINNING);
}

const stpe_platform sim_platform = {
    .nano_time = nano_time,
    .current_time_millis = current_time_millis,
    .reallocate = sim_reallocate,
    .deallocate = sim_deallocate,
    .start_thread = start_thread,
    .join_thread = join_thread,
    .try_join_thread = try_join_thread,
    .current_thread = current_thread,
    .mutex_init = mutex_reset,
    .mutex_destroy = mutex_reset,
    .mutex_lock = mutex_lock,
    .mutex_unlock = mutex_unlock,
    .monitor_enter = monitor_enter,
    .monitor_exit = monitor_exit,
    .park = park,
    .unpark = unpark,
    .unpark_on_unlock = unpark_on_unlock,
    .yield = yield,
    .switch_point = switch_point,
    .on_spin_wait = on_spin_wait,
};
