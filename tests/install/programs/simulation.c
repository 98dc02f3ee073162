// Simulates a task with a large buffer under many seeds. Each run is dropped
// half-way, with its threads asleep.
// usage: simulation BUFFER_KIB STACK_KIB
#include <stdlib.h>
#include <stpe_trace.h>

static size_t buffer_size;

static stpe_outcome use_buffer(void *unused) {
  char buffer[buffer_size];
  snprintf(buffer, sizeof buffer, "%zu", buffer_size);
  stpe_sleep(stpe_seconds(buffer[0]));
  return stpe_success(unused);
}

static void start_and_leave(void *unused) {
  (void)unused;
  stpe_executor *executor;
  stpe_executor_new(3, &executor);
  for (int i = 0; i < 3; i++)
    stpe_schedule_at_fixed_rate(executor, (stpe_task){.run = use_buffer}, 0, 1,
                                NULL);
  stpe_sleep(stpe_minutes(5));
}

int main(int argc, char **argv) {
  if (argc != 3)
    return 2;
  buffer_size = strtoul(argv[1], NULL, 10) * 1024;
  stpe_simulation_options options = {.stack_size =
                                         strtoul(argv[2], NULL, 10) * 1024};
  for (options.seed = 0; options.seed < 50; options.seed++)
    if (stpe_simulate(start_and_leave, NULL, &options, NULL) != STPE_OK)
      return 1;
}
