// Inside the simulator: who runs next, and when the clock moves.
#ifndef TRACE_SIM_SCHEDULER_H
#define TRACE_SIM_SCHEDULER_H

#include "platform.h"
#include "sim/fiber.h"
#include "sim/sim.h"
#include "support/memory.h"

typedef enum {
  SIM_READY, // Or running.
  SIM_PARKED,
  SIM_SPINNING, // Until its alarm, or until another thread has run.
  SIM_LOCKING,
  SIM_BLOCKED, // On a join, or settling: unpark does not wake it.
  SIM_ENDED,
} sim_thread_state;

// The order in which the alarms of one instant ring.
typedef enum { RINGS_FIRST, RINGS_LATE, RINGS_IN_TURN, RINGS_LAST } alarm_rank;

typedef struct sim_thread {
  stpe_thread thread;
  fiber *fiber;
  void (*entry)(void *);
  void *argument;

  sim_thread_state state;
  bool permit, woken_spuriously;
  const void *monitor;             // The object whose monitor it holds.
  int64_t choices;                 // How many it has come to.
  struct sim_thread *next_in_line; // To run, or for a mutex.
  struct sim_thread *joiner;
  void *slot;
  size_t index; // In the simulator's threads.

  struct {
    stpe_nanos time; // Elapsed.
    alarm_rank rank;
    int64_t ticket;
    size_t place;        // In the heap of alarms, from 1. 0: not set.
    bool rings_if_alone; // And then the clock does not move.
  } alarm;
  alarm_rank usual_rank;
} sim_thread;

typedef struct {
  sim_thread *first, *last;
} sim_line;

// Good for SIM_MAX_RUNNABLE + 1 steps.
typedef struct {
  size_t places[SIM_MAX_RUNNABLE + 2], count;
} alarm_walk;

typedef struct {
  sim_options options;
  sim_result result;
  stpe_nanos wall_offset;
  int64_t threads_started;
  size_t locking; // How many threads are waiting for a mutex.
  size_t monitors_held;
  int64_t looks_since_step;
  int allocations_to_failure;
  bool choosing;
  bool spun_alone; // No other thread has run since the last on_spin_wait.

  fiber *outside; // The caller of sim_run.
  sim_thread *main, *current, *spinner;
  sim_thread *just_ended; // Its stack is freed by the next thread to run.
  sim_line ready;
  LIST(sim_thread *) threads; // Until they are joined.
} simulator;

extern simulator sim;
extern const stpe_platform sim_platform;

// scheduler.c
void line_join(sim_line *line, sim_thread *thread);
sim_thread *line_leave(sim_line *line);
void line_remove(sim_line *line, sim_thread *thread);
sim_thread *sim_start(const char *name, void (*entry)(void *), void *argument);
void sim_forget(sim_thread *thread);
void sim_make_ready(sim_thread *thread);
// Lets others run. Returns once the caller has been made ready, and picked.
void sim_block(sim_thread_state state);
// The running thread could go on, but a chooser may preempt it.
void sim_offer_switch(sim_occasion occasion);
// Tells the observer that no thread can run.
void sim_note_rest(void);

// choice.c. Returns NULL if nothing can happen any more.
sim_thread *sim_choose_next(sim_occasion occasion);

// alarms.c
void alarm_set(sim_thread *thread, stpe_nanos elapsed, alarm_rank rank);
void alarm_set_in_turn(sim_thread *thread, stpe_nanos elapsed, int64_t turn);
// These give the sleepers in the order of their alarms, and NULL after the
// last.
sim_thread *alarm_first(void);
void alarm_walk_begin(alarm_walk *walk);
sim_thread *alarm_walk_next(alarm_walk *walk);
// Whether it rings at once, for want of any other alarm.
bool alarm_rings_early(const sim_thread *sleeper);
void alarm_cancel(sim_thread *thread);
// Moves the clock to the next alarm, and returns its thread; NULL if none.
sim_thread *alarm_ring_next(void);
void alarms_free(void);

// allocations.c
void *sim_reallocate(void *memory, size_t size);
void sim_deallocate(void *memory);
// Returns how many there were.
size_t sim_free_leftovers(void);

#endif
