// The keywords of a scenario, and where each may stand.
#ifndef TRACE_VOCABULARY_H
#define TRACE_VOCABULARY_H

#include "scenario/scenario.h"

// The keys of key=value. They carry on from the settings, which are keys too.
typedef enum {
  OPTION_AFTER = SETTING_COUNT,
  OPTION_AT,
  OPTION_EVERY,
  OPTION_TAKES,
  OPTION_FAILS,
  OPTION_GUARDED,
  OPTION_WAITS_FOR,
  OPTION_COUNT,
  OPTION_SPREAD,
  OPTION_STUBBORN,
  OPTION_SHORT,
  OPTION_INTERRUPT,
  OPTION_TIMEOUT,
  OPTION_JUMP,
  OPTION_FOR,
  OPTION_RUN,
  OPTION_BY,
  OPTION_SETTLE,
} option;

enum { KEY_COUNT = OPTION_SETTLE + 1 };

// A set of verbs, or of keys.
typedef uint32_t word_set;
#define WORD(index) ((word_set)1 << (index))

// The columns of verbs.def.
typedef struct {
  enum {
    // These two have workers and futures.
    ANY_POOL = 1 << TARGET_EXECUTOR | 1 << TARGET_DELAY_SCHEDULER,
    EXECUTOR_OR_TIMER = 1 << TARGET_EXECUTOR | 1 << TARGET_TIMER,
    ANY_TARGET = ANY_POOL | 1 << TARGET_TIMER | 1 << TARGET_WHEEL,
  } targets;
  enum { NO_NAME, NEW_NAME, ONE_TASK, TASK_OR_GROUP } name;
  word_set options;
  int needed_option; // One that it cannot do without, or NONE.
  int traits;
} verb_syntax;

// The traits: where a verb may stand, and whether it changes anything.
enum {
  TIMED_LINE = 1,
  IN_LINE = 2,
  ANY_LINE = TIMED_LINE | IN_LINE,
  ONLY_LOOKS = 4,
};

// In the order of their enums. NULL ends each list of words.
extern const verb_syntax verbs[];
extern const char *const target_words[];
extern const char *const verb_words[];
extern const char *const key_words[];
extern const char *const on_reject_words[];

// `place` is TIMED_LINE, IN_LINE or ANY_LINE.
word_set verbs_of(scenario_target target, int place);
word_set settings_of(scenario_target target);
word_set keys_of(scenario_target target, const action *line);

#endif
