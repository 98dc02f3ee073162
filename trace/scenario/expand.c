// The canonical form of a scenario. Another program can read it by splitting
// at spaces and equals signs, and so needs no parser of its own.
#include <inttypes.h>

#include "scenario/vocabulary.h"

static void add_word(text *out, int key, const char *word) {
  text_format(out, " %s=%s", key_words[key], word);
}

static void add_flag(text *out, int key, bool flag) {
  add_word(out, key, flag ? "yes" : "no");
}

static void add_numbers(text *out, int key, const int64_t *numbers,
                        size_t count, const char *unit) {
  if (count)
    add_word(out, key, "");
  for (size_t i = 0; i < count; i++)
    text_format(out, "%s%" PRId64 "%s", i ? "," : "", numbers[i], unit);
}

static void add_duration(text *out, int key, int64_t nanos) {
  add_numbers(out, key, &nanos, 1, "ns");
}

static void add_setting(text *out, setting which, int64_t value) {
  if (which == SETTING_KEEP_ALIVE || which == SETTING_TICK)
    add_duration(out, (int)which, value);
  else
    add_word(out, (int)which, setting_value(which, value).text);
}

static void add_task_options(text *out, const scenario *script,
                             const action *line) {
  add_duration(out, line->dated ? OPTION_AT : OPTION_AFTER, line->after);
  if (line->every)
    add_duration(out, OPTION_EVERY, line->every);
  add_numbers(out, OPTION_TAKES, line->takes.items, line->takes.count, "ns");
  if (!line->takes.count)
    add_duration(out, OPTION_TAKES, 0);
  add_numbers(out, OPTION_FAILS, line->fails.items, line->fails.count, "");
  add_flag(out, OPTION_GUARDED, line->guarded);
  add_flag(out, OPTION_STUBBORN, line->stubborn);
  if (line->waits_for != NONE)
    add_word(out, OPTION_WAITS_FOR, script->names.items[line->waits_for].text);
  if (line->count) {
    add_word(out, OPTION_COUNT, decimal(line->count).text);
    add_duration(out, OPTION_SPREAD, line->spread);
  }
}

static void add_action(text *out, const scenario *script, const action *line) {
  if (line->owner) {
    text_format(out, "in %s", line->owner);
    add_numbers(out, OPTION_RUN, line->runs.items, line->runs.count, "");
  } else {
    text_format(out, "%" PRId64 "ns", line->time);
  }
  text_format(out, " %s", verb_name(line->verb));
  word_set keys = keys_of(script->target, line);
  if (line->name)
    text_format(out, " %s", line->name);
  if (verb_submits(line->verb))
    add_task_options(out, script, line);
  if (keys & WORD(OPTION_SHORT))
    add_flag(out, OPTION_SHORT, line->is_short);
  if (keys & WORD(OPTION_INTERRUPT))
    add_flag(out, OPTION_INTERRUPT, line->interrupt);
  if (line->has_timeout)
    add_duration(out, OPTION_TIMEOUT, line->timeout);
  if (keys & WORD(OPTION_FOR))
    add_duration(out, OPTION_FOR, line->duration);
  if (keys & WORD(OPTION_JUMP))
    add_duration(out, OPTION_JUMP, line->jump);
  for (size_t i = 0; i < line->changes.count; i++)
    add_setting(out, line->changes.items[i].which,
                line->changes.items[i].value);
  if (!line->owner) {
    add_word(out, OPTION_BY, script->clients.items[line->client]);
    add_flag(out, OPTION_SETTLE, line->settle);
  }
  text_add(out, "\n");
}

// The line never runs, but other lines use its name.
static void add_name_alone(text *out, const action *line) {
  text_format(out, "%" PRId64 "ns schedule %s", INT64_MAX, line->name);
  add_duration(out, OPTION_AFTER, 0);
  if (line->count)
    add_word(out, OPTION_COUNT, decimal(line->count).text);
  text_add(out, "\n");
}

void scenario_expand(const scenario *script, text *out) {
  text_add(out, target_name(script->target));
  word_set settings = settings_of(script->target);
  if (script->settings[SETTING_MAX_WORKERS] == NO_MAXIMUM)
    settings &= ~WORD(SETTING_MAX_WORKERS);
  for (int which = 0; which < SETTING_COUNT; which++)
    if (settings & WORD(which))
      add_setting(out, (setting)which, script->settings[which]);
  text_add(out, "\n");
  for (size_t i = 0; i < script->actions.count; i++)
    add_action(out, script, &script->actions.items[i]);
  for (size_t i = 0; i < script->too_late.count; i++)
    add_name_alone(out, &script->too_late.items[i]);
  for (size_t i = 0; i < script->in_lines.count; i++)
    add_action(out, script, &script->in_lines.items[i]);
}
