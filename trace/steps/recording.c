#include "steps/recording.h"

#include <stdlib.h>

#include "explain/findings.h"

recorded_step impersonal_step(step_type type, int64_t time, int leader) {
  static const step_kind kinds[] = {
#define STEP(name, kind, key) STEP_##kind,
#include "steps/step_types.def"
  };
  return (recorded_step){.type = type,
                         .kind = kinds[type],
                         .pool = NO_POOL,
                         .other_task = NO_TASK,
                         .time = time,
                         .thread = NOBODY,
                         .task = NO_TASK,
                         .other_thread = NOBODY,
                         .sift_from = NO_SLOT,
                         .sift_to = NO_SLOT,
                         .compared_slot = NO_SLOT,
                         .leader = leader,
                         .previous_leader = leader,
                         .lock_owner = NOBODY};
}

void recording_free(recording *record) {
  if (!record)
    return;
  for (size_t i = 0; i < record->tasks.count; i++)
    free(record->tasks.items[i].name);
  for (size_t i = 0; i < record->threads.count; i++)
    free(record->threads.items[i].name);
  for (size_t i = 0; i < record->steps.count; i++) {
    free(record->steps.items[i].sentence);
    free(record->steps.items[i].brief);
    free(record->steps.items[i].slots);
    free(record->steps.items[i].lists);
  }
  for (size_t i = 0; i < record->pools.count; i++)
    free(record->pools.items[i].name);
  for (size_t i = 0; i < record->strings.count; i++)
    free(record->strings.items[i]);
  explanation_free(record->explained);
  free(record->pools.items);
  free(record->strings.items);
  free(record->unstarted.items);
  free(record->pauses.items);
  text_free(&record->extent);
  free(record->tasks.items);
  free(record->threads.items);
  free(record->steps.items);
  free(record->changes.items);
  free(record->runs.items);
  free(record);
}
