// Helps the kinds to read their answers off a run.
#include "quiz/rules.h"

#include <string.h>

#include "messages/messages.h"

short_text short_copy(const char *string, size_t length) {
  short_text copy;
  snprintf(copy.text, sizeof copy.text, "%.*s", (int)length, string);
  return copy;
}

short_text short_string(const char *string) {
  return short_copy(string, strlen(string));
}

bool step_is_among(const recorded_step *step, const step_type *types) {
  while (*types != STEP_TYPE_COUNT && *types != step->type)
    types++;
  return *types == step->type;
}

bool is_about_run(const recorded_step *step) {
  return STEP_IS(step, DID_RUN, DID_RUN_EARLY, DID_RUN_LATE, DID_RUN_PERIODIC,
                 DID_RUN_PERIODIC_LATE, DID_RUN_END, DID_RUN_END_AT_ONCE,
                 DID_RUN_FAIL, DID_RUN_FAIL_AT_ONCE, DID_RUN_INTERRUPTED,
                 DID_RUN_SKIP);
}

bool is_line(const quiz_key *key, const recorded_step *step, verb which) {
  for (size_t i = 0; step->type == DID_LINE && i < key->lines.count; i++)
    if (key->lines.items[i].number == step->script_line)
      return key->lines.items[i].verb == which;
  return false;
}

size_t count_steps(const quiz_key *key, step_type type) {
  const recording *record = key->run.record;
  size_t count = 0;
  for (size_t i = 0; i < record->steps.count; i++)
    count += record->steps.items[i].type == type;
  return count;
}

size_t count_different_values(const quiz_key *key) {
  const answer_part *parts = key->parts.items;
  size_t count = 0;
  for (size_t i = 0; i < key->parts.count; i++) {
    size_t first = 0;
    while (strcmp(parts[first].value.text, parts[i].value.text) != 0)
      first++;
    count += first == i;
  }
  return count;
}

void add_spelling(quiz_key *key, const char *typed, const char *value) {
  LIST_PUSH(key->spellings,
            (spelling){short_string(typed), short_string(value)});
}

short_text add_spellings(quiz_key *key, const char *message_key) {
  const char *words = message(message_key);
  short_text value = short_copy(words, strcspn(words, " "));
  while (*words) {
    size_t length = strcspn(words, " ");
    add_spelling(key, short_copy(words, length).text, value.text);
    words += length + strspn(words + length, " ");
  }
  return value;
}

void ask_at_each_show(quiz_key *key,
                      short_text (*value_at)(quiz_key *key, size_t step)) {
  const recording *record = key->run.record;
  size_t since = 0;
  for (size_t i = 0; i < record->steps.count; i++) {
    const recorded_step *step = &record->steps.items[i];
    if (!is_line(key, step, VERB_SHOW))
      continue;
    answer_part part = {value_at(key, i), milliseconds(step->time), since, i,
                        NO_TASK};
    LIST_PUSH(key->parts, part);
    since = i;
  }
}
