#include "judge/verdict.h"

#include "messages/messages.h"

const char *invariant_name(invariant which) {
  static const char *const names[INVARIANT_COUNT] = {
      [INVARIANT_NONE] = "none",
      [INVARIANT_HEAP_ORDER] = "heap-order",
      [INVARIANT_HEAP_INDEX] = "heap-index",
      [INVARIANT_NOT_EARLY] = "not-early",
      [INVARIANT_NOT_LATE] = "not-late",
      [INVARIANT_NO_OVERLAP] = "no-overlap",
      [INVARIANT_AT_MOST_ONCE] = "at-most-once",
      [INVARIANT_NO_SKIP] = "no-skip",
      [INVARIANT_NOT_STRANDED] = "not-stranded",
      [INVARIANT_TERMINATES] = "terminates",
      [INVARIANT_INTERRUPTS] = "interrupts",
      [INVARIANT_NO_SPIN] = "no-spin",
      [INVARIANT_NO_DEADLOCK] = "no-deadlock",
      [INVARIANT_NO_LEAK] = "no-leak",
      [INVARIANT_NO_LOST_WAKE_UP] = "no-lost-wake-up",
  };
  return names[which];
}

const char *invariant_rule(invariant which) {
  char key[32];
  snprintf(key, sizeof key, "invariant.%s", invariant_name(which));
  return message(key);
}

void verdict_free(verdict *target) {
  text_free(&target->sentence);
  text_free(&target->remark);
}
