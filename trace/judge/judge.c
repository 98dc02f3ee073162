// Begins and ends the checking, and decides when each rule is looked at.
#include "judge/checker.h"

#include <stdlib.h>

#include "messages/messages.h"

// Up to this many tasks, every look is taken. Of N tasks beyond it, one in N.
enum { ALWAYS_AFFORDABLE = 64 };
// More ticks than honest work can take between two things getting done.
enum {
  SPIN_TICKS = 300,
  SPIN_TICKS_PER_THREAD = 100,
  SPIN_TICKS_PER_TASK = 20
};

checker_state checker;

thread_facts *facts_of_thread(const stpe_thread *thread) {
  while (checker.threads.count <= (size_t)thread->id)
    LIST_PUSH(checker.threads, (thread_facts){NONE, NONE});
  return &checker.threads.items[thread->id];
}

const char *name_of(int task) {
  return task == NONE ? "?" : checker.tasks.items[task].name;
}

fault_place place_of(int task, const stpe_thread *thread) {
  if (task != NONE && checker.tasks.items[task].timeout)
    return (fault_place){checker.tasks.items[task].timeout, thread, NO_SLOT};
  const stpe_future *future =
      task == NONE ? NULL : checker.tasks.items[task].future;
  return (fault_place){future ? &future->delayed : NULL, thread, NO_SLOT};
}

static void record_violation(invariant broken, fault_place place,
                             const char *const *key_and_pairs) {
  checker.verdict.broken = broken;
  say(&checker.verdict.sentence, key_and_pairs);
  recorder_fault(place, key_and_pairs);
}

void report_violation(invariant broken, fault_place place,
                      const char *const *key_and_pairs) {
  record_violation(broken, place, key_and_pairs);
  sim_abandon();
}

// ---- What the simulator reports

void note_progress(void) {
  checker.idle_ticks = 0;
}

// Nobody takes a lock on a delay scheduler, however many tasks there are. The
// budget must feel that work, and the watchdog must see it.
static void charge_for_lock_free_work(void) {
  enum { TICKS_PER_STEP = 64 };
  if (checker.delay_scheduler && ++checker.ticks % TICKS_PER_STEP == 0)
    sim_spend(1);
}

static void on_tick(void) {
  charge_for_lock_free_work();
  if (checker.idle_at != sim_elapsed()) {
    checker.idle_at = sim_elapsed();
    note_progress();
  }
  if (++checker.idle_ticks < SPIN_TICKS || !checker.checks_spinning)
    return;
  const stpe_thread *self = stpe_host->current_thread();
  facts_of_thread(self);
  if ((size_t)checker.idle_ticks >
      SPIN_TICKS + SPIN_TICKS_PER_THREAD * checker.threads.count +
          SPIN_TICKS_PER_TASK * checker.tasks.count)
    REPORT_VIOLATION(INVARIANT_NO_SPIN, place_of(NONE, self), "fault.spin",
                     "thread", self->name);
}

static bool can_afford(int64_t *credit, int64_t price) {
  if (price > ALWAYS_AFFORDABLE && ++*credit < price)
    return false;
  *credit = 0;
  return true;
}

static void on_queue_unlock(void) {
  int size = checker.pool->work_queue.heap.size;
  int submitting = facts_of_thread(stpe_host->current_thread())->submitting;
  if (size > checker.heap_size && submitting != NONE)
    identify_newcomer(submitting);
  if (size != checker.heap_size)
    note_progress();
  checker.heap_size = size;
  if (can_afford(&checker.unlock_credit, size))
    check_heap();
}

static void on_unlock(const stpe_mutex *mutex) {
  if (checker.pool && mutex == &checker.pool->work_queue.lock.mutex)
    on_queue_unlock();
  else if (checker.timer && mutex == &checker.timer->lock.mutex &&
           can_afford(&checker.unlock_credit, checker.timer->queue.size))
    check_timer_heap();
}

static void on_rest(stpe_nanos until) {
  const stpe_thread *stuck = sim_stuck_on_mutex();
  if (stuck)
    REPORT_VIOLATION(INVARIANT_NO_DEADLOCK, place_of(NONE, stuck),
                     "fault.deadlock", "thread", stuck->name);
  if (!can_afford(&checker.rest_credit, (int64_t)checker.tasks.count))
    return;
  if (checker.pool)
    check_rest(until);
  else if (checker.wheel)
    check_wheel_rest(until);
  else if (checker.delay_scheduler)
    check_delay_rest(until);
}

// A task's own sleep would just go back to sleep.
static bool may_wake(const stpe_thread *thread) {
  return facts_of_thread(thread)->running == NONE;
}

// ---- The beginning and the end

void judge_begin(const scenario *script, sim_options *options) {
  checker = (checker_state){.script = script, .origin = options->origin};
  checker.tasks.count = checker.tasks.capacity = script->names.count;
  checker.tasks.items = allocate(script->names.count, sizeof(task_facts));
  options->observer = (sim_observer){.on_unlock = on_unlock,
                                     .on_tick = on_tick,
                                     .on_rest = on_rest,
                                     .on_end = recorder_stop,
                                     .may_wake = may_wake};
}

void judge_watch_executor(const stpe_executor *executor) {
  if (!checker.script)
    return;
  checker.pool = &executor->pool;
  checker.checks_spinning = true;
}

void judge_watch_timer(const stpe_timer *timer) {
  if (checker.script)
    checker.timer = timer;
}

void judge_watch_wheel(const stpe_wheel *wheel) {
  if (!checker.script)
    return;
  checker.wheel = wheel;
  checker.checks_spinning = true;
}

void judge_watch_delay_scheduler(const stpe_delay_scheduler *scheduler) {
  if (!checker.script)
    return;
  checker.delay_scheduler = scheduler;
  checker.checks_spinning = true;
}

void judge_last_look(void) {
  if (!checker.script)
    return;
  if (checker.delay_scheduler)
    check_delay_rest(sim_elapsed());
  checker.delay_scheduler = NULL;
  checker.wheel = NULL;
  checker.timer = NULL;
  if (!checker.pool)
    return;
  check_heap();
  check_rest(sim_elapsed());
  look_for_own_deadlock();
  checker.pool = NULL;
}

#define RECORD_VIOLATION(broken, ...)                                          \
  record_violation(broken, place_of(NONE, NULL),                               \
                   (const char *const[]){__VA_ARGS__, NULL})

static void check_leftovers(sim_result simulated) {
  if (simulated.allocations_left || simulated.threads_left) {
    RECORD_VIOLATION(INVARIANT_NO_LEAK, "fault.leak", "blocks",
                     decimal((int64_t)simulated.allocations_left).text,
                     "threads", decimal((int64_t)simulated.threads_left).text);
    return;
  }
  for (int task = 0; task < (int)checker.tasks.count; task++) {
    if (checker.tasks.items[task].accepted &&
        !checker.tasks.items[task].released) {
      RECORD_VIOLATION(INVARIANT_NO_LEAK, "fault.never-released", "task",
                       name_of(task));
      return;
    }
  }
}

verdict judge_end(sim_result simulated) {
  if (simulated.ending == SIM_DEADLOCK)
    RECORD_VIOLATION(INVARIANT_NO_DEADLOCK, "fault.never-ends");
  else if (simulated.ending == SIM_FINISHED)
    check_leftovers(simulated);
  verdict reached = checker.verdict;
  free(checker.tasks.items);
  free(checker.threads.items);
  free((void *)checker.posted.items);
  free(checker.task_with_future.entries);
  checker = (checker_state){0};
  return reached;
}
