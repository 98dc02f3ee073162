// Results without futures: each job writes to a variable, and the caller
// guesses how long to wait.
#include "support/demo_main.h"
#include "support/queue_workers.h"

typedef struct {
  stpe_delayed delayed;
  const char *name;
  stpe_nanos takes;
  bool fails;
  atomic_int overdue_loans; // The answer.
} job;

static void count_overdue_loans(stpe_delayed *task) {
  job *self = container_of(task, job, delayed);
  stpe_sleep(self->takes);
  if (!self->fails)
    self->overdue_loans = 42;
}

static void demo(void) {
  job jobs[] = {
      {.name = "quick", .takes = stpe_millis(100)},
      {.name = "slow", .takes = stpe_millis(300)},
      {.name = "broken", .fails = true},
  };
  queue_workers workers;
  queue_workers_start(&workers, 3, count_overdue_loans);
  for (int i = 0; i < 3; i++) {
    stpe_delayed_init(&jobs[i].delayed, stpe_trigger_time(0), i);
    demo_check(stpe_queue_offer(&workers.queue, &jobs[i].delayed));
  }

  stpe_sleep(stpe_millis(200)); // That ought to be enough.
  for (int i = 0; i < 3; i++)
    demo_log("%s counted %d overdue loans", jobs[i].name,
             jobs[i].overdue_loans);
  queue_workers_stop(&workers);
  stpe_queue_destroy(&workers.queue);
}

int main(int argc, char **argv) {
  return demo_main(argc, argv, demo);
}
