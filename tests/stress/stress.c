// Eight clients make a million mixed calls on pools of eight workers, whose
// tasks and hooks call back in. Each round ends with a shutdown in mid-flight.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "stress/delay_stress.h"
#include "stress/ledger.h"

enum {
  CLIENTS = 8,
  WORKERS = 8,
  ROUNDS = 50,
  CALLS = 2500, // By each client, in each round.
  SHUTDOWN_CALL = 2300,
  RECENT = 16,
};

typedef struct {
  pthread_t thread;
  int round;
  bool shuts_down;
  unsigned seed;
  submission recent[RECENT];
} client;

static stpe_executor *executor;
static atomic_int terminations;

static int below(client *self, int limit) {
  return rand_r(&self->seed) / 16 % limit;
}

// A task that went in before the shutdown began has to run.
static void note_answer(ledger_entry *entry, stpe_status status) {
  bool shut_down = stpe_is_shutdown(executor);
  REQUIRE(status == STPE_OK || (status == STPE_REJECTED && shut_down));
  entry->must_run = !shut_down && !entry->periodic;
}

// ---- Calls back into the pool

static void execute_another(void) {
  ledger_entry *entry = ledger_open_entry();
  note_answer(entry, stpe_execute(executor, ledger_task(entry)));
}

static void read_counters(void) {
  REQUIRE(stpe_get_active_count(executor) >= 0);
  int64_t completed = stpe_get_completed_task_count(executor);
  REQUIRE(stpe_get_task_count(executor) >= completed);
}

static void call_back(stpe_future *task, void *context) {
  (void)context;
  int64_t chance = stpe_future_get_delay(task) % 61;
  if (chance == 0)
    read_counters();
  else if (chance == -1)
    execute_another();
}

static void run_inner(stpe_future *inner, void *context) {
  call_back(inner, context);
  stpe_future_run(inner);
}

static stpe_decoration decorate(const stpe_task *task, stpe_future *inner,
                                void *context) {
  (void)task, (void)inner, (void)context;
  return (stpe_decoration){.run = run_inner};
}

static void terminated(void *context) {
  (void)context;
  execute_another();
  REQUIRE(stpe_get_pool_size(executor) == 0);
  terminations++;
}

// ---- A client's calls

static void submit(client *self, submission *slot) {
  stpe_future_release(slot->future);
  ledger_entry *entry = slot->entry = ledger_open_entry();
  int kind = below(self, 10);
  entry->periodic = kind < 2;
  entry->also = kind == 2 ? execute_another : kind == 3 ? read_counters : NULL;
  stpe_task task = ledger_task(entry);
  stpe_nanos delay = below(self, 2) ? 0 : stpe_micros(below(self, 500));
  stpe_future **future = &slot->future;
  if (kind == 0)
    note_answer(entry,
                stpe_schedule_at_fixed_rate(executor, task, delay, 1, future));
  else if (kind == 1)
    note_answer(entry, stpe_schedule_with_fixed_delay(executor, task, delay,
                                                      delay + 1, future));
  else
    note_answer(entry, stpe_schedule(executor, task, delay, future));
  if (below(self, 2))
    entry->kept = stpe_future_retain(slot->future);
}

static void invoke(client *self) {
  stpe_task tasks[3];
  for (int i = 0; i < 3; i++) {
    ledger_entry *entry = ledger_open_entry();
    entry->may_be_interrupted = true;
    tasks[i] = ledger_task(entry);
  }
  stpe_nanos timeout = below(self, 2) ? STPE_FOREVER : stpe_micros(50);
  stpe_status status = below(self, 2)
                           ? stpe_invoke_all(executor, tasks, 3, timeout, NULL)
                           : stpe_invoke_any(executor, tasks, 3, timeout, NULL);
  REQUIRE(status == STPE_OK || status == STPE_TIMEOUT ||
          stpe_is_shutdown(executor));
}

static void reconfigure(client *self) {
  int size = below(self, 2) ? WORKERS : below(self, WORKERS);
  REQUIRE(stpe_set_core_pool_size(executor, size) == STPE_OK);
  stpe_set_remove_on_cancel(executor, below(self, 2));
  stpe_allow_core_thread_time_out(executor, below(self, 2));
  stpe_set_keep_alive_time(executor, stpe_micros(1 + below(self, 2000)));
  REQUIRE(stpe_purge(executor) == STPE_OK);
}

// A task that is taken out of the queue is the client's to run. But the pool
// may end first, and then the run cancels it, as in Java.
static void run_by_hand(submission *slot) {
  if (!stpe_remove(executor, slot->future))
    return;
  stpe_future_run(slot->future);
  if (stpe_future_is_cancelled(slot->future) && stpe_is_shutdown(executor) &&
      stpe_get_pool_size(executor) == 0)
    slot->entry->must_run = false;
}

static void make_a_call(client *self) {
  submission *slot = &self->recent[below(self, RECENT)];
  int dice = below(self, 200);
  if (dice < 120 || !slot->future)
    submit(self, slot);
  else if (dice < 160)
    ledger_cancel(slot, below(self, 2));
  else if (dice < 175)
    run_by_hand(slot);
  else if (dice < 185)
    stpe_future_get_within(slot->future, stpe_micros(20), NULL);
  else if (dice < 187)
    stpe_future_get(slot->future, NULL);
  else if (dice < 197)
    read_counters();
  else if (dice < 199)
    invoke(self);
  else
    reconfigure(self);
}

static void shut_down(int round) {
  if (round % 2) {
    REQUIRE(stpe_shutdown(executor) == STPE_OK);
    return;
  }
  pool_is_stopping = true;
  stpe_future_list handed_back;
  REQUIRE(stpe_shutdown_now(executor, &handed_back) == STPE_OK);
  for (size_t i = 0; i < handed_back.count; i++)
    stpe_future_cancel(handed_back.futures[i], false);
  stpe_future_list_free(&handed_back);
}

static void *run_client(void *argument) {
  client *self = argument;
  for (int call = 0; call < CALLS; call++) {
    if (self->shuts_down && call == SHUTDOWN_CALL)
      shut_down(self->round);
    make_a_call(self);
  }
  for (int i = 0; i < RECENT; i++)
    stpe_future_release(self->recent[i].future);
  return NULL;
}

static void play_round(int round) {
  stpe_executor_options options = {.core_pool_size = WORKERS,
                                   .hooks = {round % 3 ? NULL : decorate,
                                             call_back, call_back, terminated,
                                             NULL}};
  REQUIRE(stpe_executor_new_with(&options, &executor) == STPE_OK);
  stpe_set_periodic_after_shutdown(executor, round % 4 == 1);
  client clients[CLIENTS];
  for (int i = 0; i < CLIENTS; i++) {
    client *c = &clients[i];
    *c = (client){.round = round,
                  .shuts_down = i == CLIENTS - 1,
                  .seed = (unsigned)(round * CLIENTS + i)};
    REQUIRE(pthread_create(&c->thread, NULL, run_client, c) == 0);
  }
  for (int i = 0; i < CLIENTS; i++)
    pthread_join(clients[i].thread, NULL);
  REQUIRE(stpe_await_termination(executor, STPE_FOREVER) == STPE_OK);
  REQUIRE(stpe_executor_destroy(executor) == STPE_OK);
  REQUIRE(terminations == round + 1);
}

int main(void) {
  ledger_totals totals = {0};
  for (int round = 0; round < ROUNDS; round++) {
    play_round(round);
    ledger_audit(&totals);
  }
  printf("stress: %d calls, %ld tasks, %ld runs; each task released once\n",
         ROUNDS * CLIENTS * CALLS, totals.tasks, totals.runs);
  stress_delay_scheduler();
  return EXIT_SUCCESS;
}
