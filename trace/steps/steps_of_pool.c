#include "steps/steps.h"

#include "events/event_file.h"

recording *steps_of_pool(const text *events, int pool, size_t keep) {
  step_maker *maker = step_maker_new(
      (step_options){.pool = pool, .until = NO_TIME, .keep = keep});
  FILE *file = fmemopen(events->bytes, events->length, "r");
  if (file) {
    text report = {0};
    read_events(file, "", step_maker_take, maker, &report);
    text_free(&report);
    fclose(file);
  }
  return step_maker_finish(maker);
}
