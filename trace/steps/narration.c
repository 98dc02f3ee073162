#include "steps/narration.h"

#include <string.h>

#include "steps/wording.h"

enum { REAL_POOL_WIDTH = 12 };

static const char *colour_of(step_kind kind) {
  switch (kind) {
  case STEP_ACTION:
    return "\033[1m";
  case STEP_HEAP:
  case STEP_SIFT:
    return "\033[2m";
  case STEP_LEADER:
    return "\033[35m";
  case STEP_TASK:
    return "\033[32m";
  case STEP_FAULT:
    return "\033[1;31m";
  default:
    return "";
  }
}

static void add_pool(const recording *record, int pool, text *out) {
  if (pool == NO_POOL || record->only_pool || record->pools.count < 2)
    return;
  say_pool(record, pool, out);
  text_add(out, "  ");
  while (record->real_time && strlen(text_string(out)) < REAL_POOL_WIDTH)
    text_add(out, " ");
}

// Room for "pool-1-thread-1", "delayScheduler" or "worker-1".
static int thread_width(const recording *record) {
  if (record->real_time && record->pools.count > 1)
    return 15;
  return record->subject == SUBJECT_DELAY_SCHEDULER ? 14 : 8;
}

void narrate_step(const recording *record, const recorded_step *step,
                  void *context) {
  const narration *style = context;
  text pool = {0}, sentence = {0};
  add_pool(record, step->pool, &pool);
  say_sentence(record, step, &sentence);
  fprintf(style->out, "%*s  %s%s%-*s  %s%s\n", record->real_time ? 11 : 8,
          time_in(record, step->time).text, text_string(&pool),
          style->colour ? colour_of(step->kind) : "", thread_width(record),
          name_of_thread(record, step->thread), text_string(&sentence),
          style->colour ? "\033[0m" : "");
  text_free(&pool);
  text_free(&sentence);
}
