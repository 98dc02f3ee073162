// The value on the right of each key=.
#include <stdlib.h>
#include <string.h>

#include "scenario/draft.h"
#include "scenario/vocabulary.h"

static bool read_not_negative(scanner *in, int key, int64_t *nanos) {
  return scan_duration(in, nanos) &&
         (*nanos >= 0 ||
          REFUSE(in->error, "scenario.negative", "key", key_words[key]));
}

static bool read_period(scanner *in, int key, int64_t *nanos) {
  return scan_duration(in, nanos) &&
         (*nanos > 0 ||
          REFUSE(in->error, "scenario.not-positive", "key", key_words[key]));
}

static bool read_takes(scanner *in, action *line) {
  do {
    int64_t nanos;
    if (!read_not_negative(in, OPTION_TAKES, &nanos))
      return false;
    LIST_PUSH(line->takes, nanos);
  } while (skip_mark(in, ','));
  return true;
}

static int ascending(const void *left, const void *right) {
  int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
  return (a > b) - (a < b);
}

static bool read_run_numbers(scanner *in, run_numbers *numbers) {
  do {
    int64_t run;
    if (!scan_integer(in, 1, INT64_MAX, &run))
      return false;
    LIST_PUSH(*numbers, run);
  } while (skip_mark(in, ','));
  qsort(numbers->items, numbers->count, sizeof(int64_t), ascending);
  return true;
}

static bool read_name(scanner *in, char **name) {
  *name = copy_string(scan_name(in));
  return **name || REFUSE(in->error, "scenario.no-value");
}

bool check_new_name(report *error, const char *name) {
  const char *mark = full_width_mark_in(name);
  if (mark)
    NOTE(error, "scenario.mark-in-name", "name", name, "mark", mark);
  return strlen(name) <= MAX_NAME_BYTES ||
         REFUSE(error, "scenario.long-name", "bytes",
                decimal((int64_t)strlen(name)).text, "limit",
                decimal(MAX_NAME_BYTES).text);
}

static bool read_flag(scanner *in, int64_t *value) {
  bool yes = false;
  bool read = scan_yes_or_no(in, &yes);
  *value = yes;
  return read;
}

static bool read_setting(scanner *in, setting which, int64_t *value) {
  switch (which) {
  case SETTING_WORKERS:
    return scan_integer(in, 0, MAX_WORKERS, value);
  case SETTING_MAX_WORKERS: // It is for the executor to refuse one below 1.
    return scan_integer(in, INT32_MIN, INT32_MAX, value);
  case SETTING_SLOTS:
    return scan_integer(in, 1, MAX_SLOTS, value);
  case SETTING_KEEP_ALIVE:
    return read_not_negative(in, SETTING_KEEP_ALIVE, value);
  case SETTING_TICK:
    return read_period(in, SETTING_TICK, value);
  case SETTING_ON_REJECT:
    return scan_choice(in, on_reject_words, value);
  case SETTING_REMOVE_ON_CANCEL:
  case SETTING_DELAYED_AFTER_SHUTDOWN:
  case SETTING_PERIODIC_AFTER_SHUTDOWN:
  case SETTING_CORE_TIMEOUT:
    return read_flag(in, value);
  }
  return false;
}

static bool read_change(scanner *in, setting which, action *line) {
  setting_change change = {.which = which};
  if (!read_setting(in, which, &change.value))
    return false;
  LIST_PUSH(line->changes, change);
  return true;
}

bool sizes_agree(const int64_t *settings) {
  int64_t maximum = settings[SETTING_MAX_WORKERS];
  return maximum >= 1 && maximum >= settings[SETTING_WORKERS];
}

bool check_settings(report *error, const int64_t *settings) {
  return !settings[SETTING_CORE_TIMEOUT] || settings[SETTING_KEEP_ALIVE] > 0 ||
         REFUSE(error, "scenario.zero-keep-alive");
}

bool read_option(scanner *in, int key, draft *line) {
  if (key < SETTING_COUNT)
    return read_change(in, (setting)key, &line->action);
  switch ((option)key) {
  case OPTION_AFTER:
  case OPTION_AT:
    line->action.dated = key == OPTION_AT;
    return scan_duration(in, &line->action.after);
  case OPTION_EVERY:
    return read_period(in, key, &line->action.every);
  case OPTION_TAKES:
    return read_takes(in, &line->action);
  case OPTION_FAILS:
    return read_run_numbers(in, &line->action.fails);
  case OPTION_GUARDED:
    return scan_yes_or_no(in, &line->action.guarded);
  case OPTION_WAITS_FOR:
    return read_name(in, &line->awaited);
  case OPTION_COUNT:
    return scan_integer(in, 1, MAX_TASKS, &line->action.count);
  case OPTION_SPREAD:
    return read_not_negative(in, key, &line->action.spread);
  case OPTION_STUBBORN:
    return scan_yes_or_no(in, &line->action.stubborn);
  case OPTION_SHORT:
    return scan_yes_or_no(in, &line->action.is_short);
  case OPTION_INTERRUPT:
    return scan_yes_or_no(in, &line->action.interrupt);
  case OPTION_TIMEOUT:
    line->action.has_timeout = true;
    return scan_duration(in, &line->action.timeout);
  case OPTION_JUMP:
    return scan_duration(in, &line->action.jump);
  case OPTION_FOR:
    return read_not_negative(in, key, &line->action.duration);
  case OPTION_RUN:
    return read_run_numbers(in, &line->action.runs);
  case OPTION_BY:
    return read_name(in, &line->client) &&
           check_new_name(in->error, line->client);
  case OPTION_SETTLE:
    return scan_yes_or_no(in, &line->action.settle);
  }
  return false;
}
