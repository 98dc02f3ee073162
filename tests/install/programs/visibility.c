// A correct program that shares plain memory in each way that the manual
// promises is safe. With an argument it has a real race instead.
#include <stdatomic.h>
#include <stdlib.h>
#include <stpe.h>

enum { ROUNDS = 300 };

static stpe_outcome add_one(void *number) {
  ++*(int *)number;
  return stpe_success(number);
}

static stpe_outcome fail_on_tenth_run(void *runs) {
  return ++*(int *)runs == 10 ? stpe_failure(1) : stpe_success(NULL);
}

// The last to let go frees the number, on either thread.
static bool sees_result(stpe_executor *executor, bool polls) {
  stpe_task task = {add_one, calloc(1, sizeof(int)), free, NULL};
  stpe_future *future;
  stpe_outcome outcome;
  stpe_submit(executor, task, &future);
  while (polls && !stpe_future_is_done(future))
    continue;
  stpe_future_get(future, &outcome);
  bool seen = *(int *)outcome.result == 1;
  stpe_future_release(future);
  return seen;
}

static bool sees_earlier_runs(stpe_executor *executor) {
  static int runs;
  stpe_future *future;
  stpe_task task = {.run = fail_on_tenth_run, .context = &runs};
  stpe_schedule_at_fixed_rate(executor, task, 0, 1, &future);
  stpe_future_get(future, NULL);
  stpe_future_release(future);
  return runs == 10;
}

// Relaxed, so the threads take turns and yet nothing is ordered.
static atomic_int turn;

static void take_turn(int mine) {
  int expected = mine;
  while (!atomic_compare_exchange_strong_explicit(
      &turn, &expected, mine + 1, memory_order_relaxed, memory_order_relaxed))
    expected = mine;
}

static stpe_outcome add_one_in_turn(void *number) {
  take_turn(1);
  stpe_outcome outcome = add_one(number);
  take_turn(2);
  return outcome;
}

int main(int argc, char **argv) {
  (void)argv;
  stpe_executor *executor;
  stpe_executor_new(2, &executor);
  bool right = sees_earlier_runs(executor);
  for (int i = 0; i < ROUNDS; i++)
    right &= sees_result(executor, i % 2);

  static int last;
  stpe_execute(executor, (stpe_task){.run = add_one_in_turn, .context = &last});
  take_turn(0);
  take_turn(3);
  if (argc > 1)
    last++;
  stpe_shutdown(executor);
  while (!stpe_is_terminated(executor))
    continue;
  right &= last > 0;
  stpe_executor_destroy(executor);
  return !right;
}
