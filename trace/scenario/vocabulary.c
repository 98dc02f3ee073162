#include "scenario/vocabulary.h"

#include <stdio.h>

const char *const target_words[] = {"executor", "timer", "wheel",
                                    "delay-scheduler", NULL};

_Static_assert(KEY_COUNT <= 32, "a word_set holds every key");

#define WHEEL_SETTINGS (WORD(SETTING_TICK) | WORD(SETTING_SLOTS))
#define POOL_SETTINGS ((WORD(SETTING_COUNT) - 1) & ~WHEEL_SETTINGS)
#define TASK_OPTIONS                                                           \
  (WORD(OPTION_AFTER) | WORD(OPTION_AT) | WORD(OPTION_TAKES) |                 \
   WORD(OPTION_FAILS) | WORD(OPTION_GUARDED) | WORD(OPTION_WAITS_FOR) |        \
   WORD(OPTION_COUNT) | WORD(OPTION_SPREAD) | WORD(OPTION_STUBBORN))
#define DELAY_OPTIONS (WORD(OPTION_SHORT) | WORD(OPTION_TIMEOUT))

const verb_syntax verbs[] = {
#define VERB(id, word, function, ...) {__VA_ARGS__},
#include "scenario/verbs.def"
};

const char *const verb_words[] = {
#define VERB(id, word, ...) word,
#include "scenario/verbs.def"
    NULL};

const char *const key_words[] = {
    [SETTING_WORKERS] = "workers",
    [SETTING_MAX_WORKERS] = "max-workers",
    [SETTING_REMOVE_ON_CANCEL] = "remove-on-cancel",
    [SETTING_DELAYED_AFTER_SHUTDOWN] = "delayed-after-shutdown",
    [SETTING_PERIODIC_AFTER_SHUTDOWN] = "periodic-after-shutdown",
    [SETTING_KEEP_ALIVE] = "keep-alive",
    [SETTING_CORE_TIMEOUT] = "core-timeout",
    [SETTING_ON_REJECT] = "on-reject",
    [SETTING_TICK] = "tick",
    [SETTING_SLOTS] = "slots",
    [OPTION_AFTER] = "after",
    [OPTION_AT] = "at",
    [OPTION_EVERY] = "every",
    [OPTION_TAKES] = "takes",
    [OPTION_FAILS] = "fails",
    [OPTION_GUARDED] = "guarded",
    [OPTION_WAITS_FOR] = "waits-for",
    [OPTION_COUNT] = "count",
    [OPTION_SPREAD] = "spread",
    [OPTION_STUBBORN] = "stubborn",
    [OPTION_SHORT] = "short",
    [OPTION_INTERRUPT] = "interrupt",
    [OPTION_TIMEOUT] = "timeout",
    [OPTION_JUMP] = "jump",
    [OPTION_FOR] = "for",
    [OPTION_RUN] = "run",
    [OPTION_BY] = "by",
    [OPTION_SETTLE] = "settle",
    [KEY_COUNT] = NULL,
};

const char *const on_reject_words[] = {"abort", "caller-runs", "discard",
                                       "discard-oldest", NULL};

word_set verbs_of(scenario_target target, int place) {
  word_set found = 0;
  for (int i = 0; verb_words[i]; i++)
    if (verbs[i].targets & 1 << target && verbs[i].traits & place)
      found |= WORD(i);
  return found;
}

word_set settings_of(scenario_target target) {
  if (target == TARGET_EXECUTOR)
    return POOL_SETTINGS;
  if (target == TARGET_DELAY_SCHEDULER)
    return WORD(SETTING_WORKERS) | WORD(SETTING_DELAYED_AFTER_SHUTDOWN);
  return target == TARGET_WHEEL ? WHEEL_SETTINGS : 0;
}

word_set keys_of(scenario_target target, const action *line) {
  const verb_syntax *syntax = &verbs[line->verb];
  word_set keys = syntax->options;
  if (syntax->needed_option != NONE)
    keys |= WORD(syntax->needed_option);
  if (!line->owner)
    keys |= WORD(OPTION_BY) | WORD(OPTION_SETTLE);
  if (!(ANY_POOL & 1 << target)) // These two need a future.
    keys &= ~(WORD(OPTION_WAITS_FOR) | WORD(OPTION_INTERRUPT));
  if (target != TARGET_TIMER)
    keys &= ~WORD(OPTION_AT);
  if (target != TARGET_DELAY_SCHEDULER && verb_submits(line->verb))
    keys &= ~DELAY_OPTIONS;
  if (target == TARGET_DELAY_SCHEDULER)
    keys &= ~POOL_SETTINGS | WORD(SETTING_DELAYED_AFTER_SHUTDOWN);
  return keys;
}

bool verb_submits(verb which) {
  return verbs[which].name == NEW_NAME;
}

bool verb_only_looks(verb which) {
  return verbs[which].traits & ONLY_LOOKS;
}

const char *target_name(scenario_target which) {
  return target_words[which];
}

const char *verb_name(verb which) {
  return verb_words[which];
}

const char *setting_name(setting which) {
  return key_words[which];
}

short_text setting_value(setting which, int64_t value) {
  if (which == SETTING_WORKERS || which == SETTING_MAX_WORKERS ||
      which == SETTING_SLOTS)
    return decimal(value);
  if (which == SETTING_KEEP_ALIVE || which == SETTING_TICK)
    return value == INT64_MAX ? (short_text){"max"} : milliseconds(value);
  if (which != SETTING_ON_REJECT)
    return value ? (short_text){"yes"} : (short_text){"no"};
  short_text policy;
  snprintf(policy.text, sizeof policy.text, "%s", on_reject_words[value]);
  return policy;
}
