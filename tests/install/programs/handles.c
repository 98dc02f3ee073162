// A user's mistakes with a handle, for the user's tools to find.
// usage: handles none|stale|twice|leak
#include <stpe.h>
#include <string.h>

static stpe_outcome do_nothing(void *unused) {
  return stpe_success(unused);
}

// It comes back with the only reference.
static stpe_future *cancelled_future(stpe_executor *executor) {
  stpe_future *future;
  stpe_schedule(executor, (stpe_task){.run = do_nothing}, stpe_days(1),
                &future);
  stpe_future_cancel(future, false);
  return future;
}

int main(int argc, char **argv) {
  const char *mistake = argv[argc - 1];
  stpe_executor *executor;
  stpe_executor_new(1, &executor);
  stpe_set_remove_on_cancel(executor, true);
  // More than one, since a leak checker may find a stale copy of the last.
  for (int i = 0; i < 10; i++) {
    stpe_future *future = cancelled_future(executor);
    if (strcmp(mistake, "leak") != 0)
      stpe_future_release(future);
    if (strcmp(mistake, "stale") == 0)
      stpe_future_cancel(future, false);
    if (strcmp(mistake, "twice") == 0)
      stpe_future_release(future);
  }
  stpe_executor_destroy(executor);
}
