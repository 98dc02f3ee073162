#include "steps/narration.h"

#include "steps/wording.h"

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
}

void narrate_step(const recording *record, const recorded_step *step,
                  void *context) {
  const narration *style = context;
  text pool = {0}, sentence = {0};
  add_pool(record, step->pool, &pool);
  say_sentence(record, step, &sentence);
  // Real times have more digits, and "delayScheduler" more letters.
  fprintf(style->out, "%*s  %s%s%-*s  %s%s\n", record->real_time ? 13 : 8,
          time_in(record, step->time).text, text_string(&pool),
          style->colour ? colour_of(step->kind) : "",
          record->subject == SUBJECT_DELAY_SCHEDULER ? 14 : 8,
          name_of_thread(record, step->thread), text_string(&sentence),
          style->colour ? "\033[0m" : "");
  text_free(&pool);
  text_free(&sentence);
}
