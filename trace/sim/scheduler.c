#include "sim/scheduler.h"

#include <stdlib.h>
#include <string.h>

#include "nano_time.h"

simulator sim;
static volatile int64_t pulse;

void line_join(sim_line *line, sim_thread *thread) {
  thread->next_in_line = NULL;
  *(line->first ? &line->last->next_in_line : &line->first) = thread;
  line->last = thread;
}

sim_thread *line_leave(sim_line *line) {
  sim_thread *thread = line->first;
  if (thread)
    line->first = thread->next_in_line;
  return thread;
}

void line_remove(sim_line *line, sim_thread *thread) {
  sim_thread *before = NULL, **link = &line->first;
  for (; *link != thread; link = &before->next_in_line)
    before = *link;
  *link = thread->next_in_line;
  if (line->last == thread)
    line->last = before;
}

void sim_make_ready(sim_thread *thread) {
  alarm_cancel(thread);
  if (thread == sim.spinner)
    sim.spinner = NULL;
  thread->state = SIM_READY;
  line_join(&sim.ready, thread);
}

void sim_note_rest(void) {
  const sim_thread *sleeper = alarm_first();
  bool has_expired = sleeper && sleeper->alarm.time <= sim_elapsed();
  if (!sim.options.observer.on_rest ||
      (has_expired && sleeper->alarm.rank != RINGS_LAST))
    return;
  sim.options.observer.on_rest(!sleeper || alarm_rings_early(sleeper)
                                   ? STPE_FOREVER
                                   : sleeper->alarm.time);
}

// Time stops with the first thread: a forgotten periodic task ends the run too.
static sim_thread *pick_next(sim_occasion occasion) {
  if (sim.main->state == SIM_ENDED)
    return line_leave(&sim.ready);
  if (sim.choosing)
    return sim_choose_next(occasion);
  if (!sim.ready.first) {
    sim_note_rest();
    sim_thread *sleeper = alarm_ring_next();
    if (sleeper)
      sim_make_ready(sleeper);
  }
  return line_leave(&sim.ready);
}

static void free_ended_stack(void) {
  if (sim.just_ended) {
    fiber_free(sim.just_ended->fiber);
    sim.just_ended->fiber = NULL;
    sim.just_ended = NULL;
  }
}

// Never returns: sim_run frees every fiber where it stands.
static void end_run(sim_ending ending) {
  sim.result.ending = ending;
  sim_lift_budget(); // The observer may look at the clock.
  if (sim.options.observer.on_end)
    sim.options.observer.on_end();
  fiber_switch(sim.current->fiber, sim.outside);
}

static void switch_to(sim_thread *next) {
  sim_thread *self = sim.current;
  if (next == self)
    return;
  sim.current = next;
  sim.spun_alone = false;
  fiber_switch(self->fiber, next->fiber);
  free_ended_stack();
}

void sim_offer_switch(sim_occasion occasion) {
  if (sim.choosing && sim.main->state != SIM_ENDED)
    switch_to(sim_choose_next(occasion));
}

void sim_block(sim_thread_state state) {
  sim_thread *self = sim.current;
  self->state = state;
  if (sim.spinner && sim.spinner != self)
    sim_make_ready(sim.spinner);
  if (state == SIM_READY)
    line_join(&sim.ready, self);

  sim_thread *next = pick_next(state == SIM_READY ? SIM_AT_YIELD : SIM_AT_WAIT);
  if (next)
    switch_to(next);
  else
    end_run(sim.main->state == SIM_ENDED ? SIM_FINISHED : SIM_DEADLOCK);
}

static void run_thread(void) {
  free_ended_stack();
  sim_thread *self = sim.current;
  self->entry(self->argument);
  self->thread.finished = true;
  if (self->joiner)
    sim_make_ready(self->joiner);
  sim.just_ended = self;
  sim_block(SIM_ENDED);
}

sim_thread *sim_start(const char *name, void (*entry)(void *), void *argument) {
  sim_thread *thread = allocate(1, sizeof *thread);
  strncpy(thread->thread.name, name, sizeof thread->thread.name - 1);
  thread->thread.id = ++sim.threads_started;
  thread->fiber = fiber_new(run_thread, sim.options.stack_size);
  thread->entry = entry;
  thread->argument = argument;
  thread->index = sim.threads.count;
  LIST_PUSH(sim.threads, thread);
  sim_make_ready(thread);
  return thread;
}

void sim_forget(sim_thread *thread) {
  sim_thread *moved = sim.threads.items[--sim.threads.count];
  sim.threads.items[thread->index] = moved;
  moved->index = thread->index;
  fiber_free(thread->fiber);
  free(thread);
}

sim_result sim_run(sim_options options, void (*entry)(void *), void *argument) {
  const stpe_platform *outer_platform = stpe_host;
  stpe_host = &sim_platform;
  sim = (simulator){.options = options, .outside = fiber_new(NULL, 0)};
  sim_ask_chooser(true);
  pulse++;
  sim.main = sim_start("main", entry, argument);
  sim.current = line_leave(&sim.ready);
  fiber_switch(sim.outside, sim.current->fiber);

  sim.result.threads_left = sim.threads.count - (sim.main->state == SIM_ENDED);
  sim.result.allocations_left = sim_free_leftovers();
  for (size_t i = sim.threads.count; i-- > 0;)
    sim_forget(sim.threads.items[i]);
  free(sim.threads.items);
  alarms_free();
  fiber_free(sim.outside);
  stpe_host = outer_platform;
  return sim.result;
}

int64_t sim_pulse(void) {
  return stpe_host == &sim_platform ? pulse : 0;
}

const stpe_thread *sim_overflowed_thread(const void *address) {
  bool overflowed = sim_pulse() && fiber_is_guard(sim.current->fiber, address);
  return overflowed ? &sim.current->thread : NULL;
}

stpe_nanos sim_elapsed(void) {
  return sim.result.elapsed;
}

void sim_jump_wall_clock(stpe_nanos jump) {
  sim.wall_offset = stpe_time_plus(sim.wall_offset, jump);
}

static bool settle(stpe_nanos elapsed, bool early_if_idle) {
  sim_thread *self = sim.current;
  self->alarm.rings_if_alone = early_if_idle;
  alarm_set(self, elapsed, RINGS_LAST);
  sim_block(SIM_BLOCKED);
  bool idle = self->alarm.rings_if_alone;
  self->alarm.rings_if_alone = false;
  return idle;
}

void sim_settle_at(stpe_nanos elapsed) {
  settle(elapsed, false);
}

bool sim_settle_until_idle(stpe_nanos limit) {
  return settle(limit, true);
}

void sim_take_turn(stpe_nanos elapsed, int64_t turn) {
  alarm_set_in_turn(sim.current, elapsed, turn);
  sim_block(SIM_BLOCKED);
}

void sim_wake_late(void) {
  sim.current->usual_rank = RINGS_LATE;
}

void sim_spend(int64_t steps) {
  pulse++;
  sim.result.steps += steps;
  if (sim.options.max_steps && sim.result.steps > sim.options.max_steps)
    end_run(SIM_OUT_OF_STEPS);
}

int64_t sim_steps(void) {
  return sim.result.steps;
}

void sim_lift_budget(void) {
  sim.options.max_steps = 0;
}

void sim_ask_chooser(bool asking) {
  sim.choosing = asking && sim.options.chooser.choose;
}

const stpe_thread *sim_stuck_on_mutex(void) {
  for (size_t i = 0; sim.locking && i < sim.threads.count; i++)
    if (sim.threads.items[i]->state == SIM_LOCKING)
      return &sim.threads.items[i]->thread;
  return NULL;
}

bool sim_is_parked(const stpe_thread *thread) {
  return container_of(thread, sim_thread, thread)->state == SIM_PARKED;
}

void sim_skip_to(stpe_nanos elapsed) {
  if (elapsed > sim.result.elapsed)
    sim.result.elapsed = elapsed;
}

void sim_abandon(void) {
  end_run(SIM_ABANDONED);
}

void sim_offer_preemption(void) {
  sim_offer_switch(SIM_AT_SHARED);
}

void **sim_thread_slot(const stpe_thread *thread) {
  return &container_of(thread, sim_thread, thread)->slot;
}

const stpe_thread *sim_stack_owner(const void *address) {
  for (size_t i = 0; i < sim.threads.count; i++) {
    const sim_thread *each = sim.threads.items[i];
    if (each->fiber && fiber_holds(each->fiber, address))
      return &each->thread;
  }
  return NULL;
}
