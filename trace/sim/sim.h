// The simulator: the library's own code, on make-believe threads and time.
//
// One thread runs at a time, until it blocks. When none can run, the clock
// jumps to the next deadline. So code takes no time, a day passes in an
// instant, and a run is the same on every machine. Given a chooser, it lets
// that decide wherever a real machine could go another way: see choice.h.
#ifndef TRACE_SIM_H
#define TRACE_SIM_H

#include "sim/choice.h"

// The simulated wall clock starts at midnight UTC on 1 January 2026.
#define SIM_EPOCH_MILLIS INT64_C(1767225600000)

// An onlooker, called on the simulated threads. Any function may be NULL.
typedef struct {
  void (*on_unlock)(const stpe_mutex *mutex);
  // At each lock, park, yield and access to a shared field.
  void (*on_tick)(void);
  // No thread can run, and none will before `until`.
  void (*on_rest)(stpe_nanos until);
  // The run is over, however it ended. Its memory is still there.
  void (*on_end)(void);
  // Whether a spurious wake-up of this parked thread is worth offering.
  bool (*may_wake)(const stpe_thread *thread);
} sim_observer;

// Zeros stand for the defaults.
typedef struct {
  stpe_nanos origin; // The monotonic clock's first reading.
  int64_t max_steps; // A step is a lock, a park or a yield. 0: no limit.
  size_t stack_size; // Of each thread. The default suits the library alone.
  // As on a real machine, a timed park ends this much too late, and no two
  // readings of the clock are the same. 0: time is exact.
  stpe_nanos lateness;
  sim_chooser chooser;
  sim_observer observer;
} sim_options;

typedef enum {
  SIM_FINISHED,     // The first thread returned, and the rest came to rest.
  SIM_DEADLOCK,     // The first thread is blocked, and nothing can wake it.
  SIM_OUT_OF_STEPS, //
  SIM_ABANDONED,    // By sim_abandon, or by the chooser.
} sim_ending;

typedef struct {
  sim_ending ending;
  stpe_nanos elapsed;
  int64_t steps;
  // Left over at the end. The simulator has freed them.
  size_t threads_left, allocations_left;
} sim_result;

// Runs `entry` on a thread named main. Whatever the library allocates in the
// meantime is gone afterwards. Only one simulation can run at a time.
sim_result sim_run(sim_options options, void (*entry)(void *), void *argument);

// For a watchdog: changes with every step, and is 0 outside a simulation.
int64_t sim_pulse(void);

// For a handler of SIGSEGV: the running thread, if `address` is just past the
// end of its stack. Otherwise NULL.
const stpe_thread *sim_overflowed_thread(const void *address);

// The rest are for the simulated threads.

stpe_nanos sim_elapsed(void);
bool sim_holds_monitor(const void *object);
void sim_jump_wall_clock(stpe_nanos jump);

// Returns at `elapsed`, once every other thread has done all that it can do by
// then. It ignores interrupts.
void sim_settle_at(stpe_nanos elapsed);
// Likewise, but returns true, and early, if nothing is left to happen.
bool sim_settle_until_idle(stpe_nanos limit);
// Returns at `elapsed` or later. Unless a chooser says otherwise, callers go
// after the other threads of that instant, and by `turn` among themselves.
void sim_take_turn(stpe_nanos elapsed, int64_t turn);

// Moves the clock on while every other thread stands still. Those that are
// settling or taking turns then come after the rest.
void sim_pause_until(stpe_nanos elapsed);

// From now on the caller's alarms ring after the others of the same instant.
void sim_wake_late(void);
// Charges the budget for work that grows with the input.
void sim_spend(int64_t steps);
int64_t sim_steps(void);
void sim_lift_budget(void);
// Whether the chooser, if there is one, is asked. At first it is.
void sim_ask_chooser(bool asking);

// For a checker of code that it cannot trust.

// The chooser, if there is one, may preempt the caller here.
void sim_offer_preemption(void);
// A pointer that the thread keeps for the checker. It is NULL at first.
void **sim_thread_slot(const stpe_thread *thread);
// NULL if the address is on no simulated thread's stack.
const stpe_thread *sim_stack_owner(const void *address);

typedef enum {
  SIM_MEMORY_FINE, // Or none of the simulator's.
  SIM_MEMORY_FREED,
  SIM_MEMORY_BESIDE, // Just before the start of a block, or just past its end.
} sim_memory;

// From now on, in every run, keeps what sim_memory_at needs to know.
void sim_watch_memory(void);
sim_memory sim_memory_at(const void *address, size_t size);
// The `nth` allocation from now fails, if this run gets so far. 0: none does.
void sim_fail_allocation(int nth);

// For an observer.

// A thread that is waiting for a mutex, or NULL.
const stpe_thread *sim_stuck_on_mutex(void);
bool sim_is_parked(const stpe_thread *thread);
// Moves the clock on, no further than the `until` of on_rest.
void sim_skip_to(stpe_nanos elapsed);
// Ends the run where it stands, and so never returns.
void sim_abandon(void);

#endif
