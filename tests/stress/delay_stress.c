// Eight clients flood a delay scheduler with every kind of task, and cancel
// most of them. Some rounds only trickle, so that its thread keeps falling
// asleep. Each round ends with a shutdown in mid-flight.
#include "stress/delay_stress.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "stpe_delay_scheduler.h"
#include "stress/ledger.h"

enum {
  CLIENTS = 8,
  WORKERS = 4,
  ROUNDS = 24,
  FLOOD_CALLS = 4000, // By each client, in one round.
  TRICKLE_CALLS = 100,
  RECENT = 16,
};

typedef enum { SHUT_DOWN, CANCEL_DELAYED, SHUT_DOWN_NOW, ENDINGS } ending;

typedef struct {
  pthread_t thread;
  unsigned seed;
  int calls;
  bool shuts_down;
  ending ending;
  submission recent[RECENT];
} client;

static stpe_delay_scheduler *scheduler;

static int below(client *self, int limit) {
  return rand_r(&self->seed) / 16 % limit;
}

static bool is_accepted(stpe_status status) {
  REQUIRE(status == STPE_OK ||
          (status == STPE_REJECTED && stpe_delay_is_shutdown(scheduler)));
  return status == STPE_OK;
}

static void schedule_another(void) {
  ledger_entry *entry = ledger_open_entry();
  entry->must_run =
      is_accepted(stpe_delay_schedule(scheduler, ledger_task(entry), 0, NULL));
}

static void submit(client *self, submission *slot) {
  stpe_future_release(slot->future);
  ledger_entry *entry = slot->entry = ledger_open_entry();
  int kind = below(self, 10);
  bool has_timeout = kind == 2 || kind == 3;
  entry->periodic = kind < 2;
  entry->may_be_interrupted = has_timeout;
  entry->also = kind == 4 || kind == 5 ? schedule_another : NULL;
  stpe_task task = ledger_task(entry);
  stpe_nanos delay = below(self, 3) ? stpe_micros(below(self, 3000)) : 0;
  stpe_future **future = &slot->future;
  stpe_status status;
  if (kind == 0)
    status =
        stpe_delay_schedule_at_fixed_rate(scheduler, task, delay, 1, future);
  else if (kind == 1)
    status = stpe_delay_schedule_with_fixed_delay(scheduler, task, delay,
                                                  delay + 1, future);
  else if (has_timeout)
    status = stpe_delay_submit_with_timeout(scheduler, task, delay, future);
  else if (kind % 2)
    status = stpe_delay_schedule_short(scheduler, task, delay, future);
  else
    status = stpe_delay_schedule(scheduler, task, delay, future);
  entry->must_run = is_accepted(status) && !entry->periodic && !has_timeout;
  if (below(self, 4) == 0)
    entry->kept = stpe_future_retain(slot->future);
}

// With no handle left, the scheduler's is the last reference.
static void cancel(client *self, submission *slot) {
  if (below(self, 2)) {
    ledger_cancel(slot, below(self, 2));
    stpe_future_release(slot->future);
  } else if (stpe_delay_cancel_and_release(scheduler, slot->future)) {
    slot->entry->must_run = false;
  }
  slot->future = NULL;
}

// A wait with no limit hangs if a wake-up is lost, or a task is.
static void make_a_call(client *self) {
  submission *slot = &self->recent[below(self, RECENT)];
  int dice = below(self, self->calls == FLOOD_CALLS ? 1000 : 4);
  if (dice == 0 && slot->future) {
    REQUIRE(stpe_future_get(slot->future, NULL) != STPE_TIMEOUT);
  } else if (dice % 3 == 0 && slot->future) {
    cancel(self, slot);
  } else {
    submit(self, slot);
    if (dice % 3 == 1 && slot->future)
      cancel(self, slot); // It may still be on top of the list.
  }
}

static void shut_down(ending how) {
  pool_is_stopping = how != SHUT_DOWN;
  if (how == CANCEL_DELAYED)
    REQUIRE(stpe_delay_cancel_delayed_tasks_on_shutdown(scheduler) == STPE_OK);
  REQUIRE((how == SHUT_DOWN_NOW ? stpe_delay_shutdown_now
                                : stpe_delay_shutdown)(scheduler) == STPE_OK);
}

static void *run_client(void *argument) {
  client *self = argument;
  for (int call = 0; call < self->calls; call++) {
    if (self->shuts_down && call == self->calls * 9 / 10)
      shut_down(self->ending);
    make_a_call(self);
  }
  for (int i = 0; i < RECENT; i++)
    stpe_future_release(self->recent[i].future);
  return NULL;
}

static void play_round(int round) {
  stpe_delay_scheduler_options options = {0};
  REQUIRE(stpe_executor_new(WORKERS, &options.executor) == STPE_OK);
  REQUIRE(stpe_delay_scheduler_new(&options, &scheduler) == STPE_OK);
  client clients[CLIENTS];
  int count = round % 4 ? CLIENTS : 2;
  for (int i = 0; i < count; i++) {
    clients[i] = (client){.seed = (unsigned)(round * CLIENTS + i),
                          .calls = round % 4 ? FLOOD_CALLS : TRICKLE_CALLS,
                          .shuts_down = i == count - 1,
                          .ending = (ending)(round % ENDINGS)};
    REQUIRE(pthread_create(&clients[i].thread, NULL, run_client, &clients[i]) ==
            0);
  }
  for (int i = 0; i < count; i++)
    pthread_join(clients[i].thread, NULL);
  REQUIRE(stpe_delay_await_termination(scheduler, STPE_FOREVER) == STPE_OK);
  REQUIRE(stpe_delay_get_task_count(scheduler) == 0);
  REQUIRE(stpe_close(options.executor) == STPE_OK);
  REQUIRE(stpe_delay_scheduler_destroy(scheduler) == STPE_OK);
  REQUIRE(stpe_executor_destroy(options.executor) == STPE_OK);
}

void stress_delay_scheduler(void) {
  ledger_totals totals = {0};
  for (int round = 0; round < ROUNDS; round++) {
    play_round(round);
    ledger_audit(&totals);
  }
  printf(
      "delay scheduler stress: %ld tasks, %ld runs; each task released once\n",
      totals.tasks, totals.runs);
}
