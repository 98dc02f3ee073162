// The first pass: each line by itself.
//
//   first line:  TARGET [key=value ...]
//   timed line:  TIME VERB [NAME] [key=value ...]
//   `in` line:   in NAME [run=N,...] VERB [NAME] [key=value ...]
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scenario/draft.h"
#include "scenario/synonyms.h"
#include "scenario/vocabulary.h"

static bool check_characters(report *error, span line) {
  while (line.at < line.end) {
    int32_t character = take_character(&line);
    if (character == NOT_UTF8)
      return REFUSE(error, "scenario.not-utf8");
    if (character == 0)
      return REFUSE(error, "scenario.nul");
    if (is_control(character)) {
      short_text code;
      snprintf(code.text, sizeof code.text, "U+%04X", (unsigned)character);
      return REFUSE(error, "scenario.control", "code", code.text);
    }
  }
  return true;
}

// Completes a refusal of the word just read.
static bool suggest_from(scanner *in, const char *const *words,
                         word_set allowed) {
  const char *valid[KEY_COUNT + 1] = {0};
  for (int i = 0, count = 0; words[i]; i++)
    if (allowed & WORD(i))
      valid[count++] = words[i];
  suggest_among(in->error, text_string(&in->word), valid);
  return false;
}

// `owner` is the verb or target that the options belong to.
static bool read_key(scanner *in, const char *owner, word_set allowed,
                     const action *line, int *key) {
  const char *word = scan_keyword(in);
  if (!*word)
    return REFUSE(in->error, "scenario.stray-mark", "mark",
                  skip_mark(in, ',') ? "," : "=");
  *key = index_of(word, key_words);
  bool has_value = skip_mark(in, '=');
  if (*key >= 0 && allowed & WORD(*key))
    return has_value || REFUSE(in->error, "scenario.no-equals", "key", word);
  if (has_value && line->owner && *key >= OPTION_RUN)
    return REFUSE(in->error,
                  *key == OPTION_RUN ? "scenario.late-run"
                                     : "scenario.timed-option",
                  "key", word);
  if (line->verb == VERB_FIXED_DELAY && strcmp(word, "delay") == 0)
    allowed = WORD(OPTION_EVERY); // Here it is Java's word for the period.
  REPORT(in->error, has_value ? "scenario.bad-option" : "scenario.stray-word",
         "word", word, "owner", owner);
  return suggest_from(in, key_words, allowed);
}

static bool read_options(scanner *in, const char *owner, word_set allowed,
                         draft *line, word_set *given) {
  while (!at_line_end(in)) {
    int key;
    if (!read_key(in, owner, allowed, &line->action, &key))
      return false;
    if (*given & WORD(key))
      return REFUSE(in->error, "scenario.repeated-option", "key",
                    key_words[key]);
    *given |= WORD(key);
    if (!read_option(in, key, line))
      return false;
  }
  return true;
}

static bool read_first_line(scanner *in, scenario *script) {
  draft line = {0};
  word_set given = 0;
  bool read = read_options(in, target_name(script->target),
                           settings_of(script->target), &line, &given);
  for (size_t i = 0; i < line.action.changes.count; i++) {
    setting_change change = line.action.changes.items[i];
    script->settings[change.which] = change.value;
  }
  free(line.action.changes.items);
  if (read && script->target == TARGET_DELAY_SCHEDULER &&
      !script->settings[SETTING_WORKERS])
    return REFUSE(in->error, "scenario.no-workers");
  if (read && !sizes_agree(script->settings))
    return REFUSE(in->error, "scenario.small-maximum");
  return read && check_settings(in->error, script->settings);
}

// The word just read stands where a time should.
static bool refuse_untimed(scanner *in, bool first_line) {
  const char *word = text_string(&in->word);
  const char *meant = keyword_meant_by(word, key_words);
  int key = index_of(meant ? meant : word, key_words);
  if (key >= 0 && key < SETTING_COUNT) {
    bool of_wheel = settings_of(TARGET_WHEEL) & WORD(key);
    return REFUSE(in->error,
                  first_line || of_wheel ? "scenario.no-target"
                                         : "scenario.no-set",
                  "key", key_words[key], "target",
                  target_name(of_wheel ? TARGET_WHEEL : TARGET_EXECUTOR));
  }
  REPORT(in->error, "scenario.no-time");
  suggestion search = suggestion_for(word);
  for (int i = 0; first_line && target_words[i]; i++)
    consider(&search, target_words[i]);
  if (first_line && !search.nearest)
    search.nearest = keyword_meant_by(word, target_words);
  suggest(in->error, &search);
  return false;
}

static bool read_time(scanner *in, bool first_line, int64_t *time) {
  span start = in->rest;
  const char *word = scan_keyword(in);
  if (index_of(word, target_words) >= 0)
    return REFUSE(in->error, "scenario.late-target", "word", word);
  if (strspn(word, "0123456789+-.") == 0 && strcmp(word, "max") != 0)
    return refuse_untimed(in, first_line);
  in->rest = start;
  return scan_duration(in, time) &&
         (*time >= 0 || REFUSE(in->error, "scenario.negative-time"));
}

static bool read_verb(scanner *in, scenario_target target, action *line) {
  const char *word = scan_keyword(in);
  int index = index_of(word, verb_words);
  word_set allowed = verbs_of(target, line->owner ? IN_LINE : TIMED_LINE);
  if (index >= 0 && allowed & WORD(index)) {
    line->verb = (verb)index;
    return true;
  }
  if (index >= 0 && verbs_of(target, ANY_LINE) & WORD(index))
    return REFUSE(in->error,
                  line->owner ? "scenario.timed-verb" : "scenario.in-verb",
                  "word", word);
  if (!line->owner && strcmp(word, "in") == 0)
    return REFUSE(in->error, "scenario.timed-in");
  if (index >= 0)
    REPORT(in->error, "scenario.foreign-verb", "word", word, "target",
           target_name(target));
  else if (*word)
    REPORT(in->error, "scenario.bad-verb", "word", word);
  else
    REPORT(in->error, line->owner ? "scenario.no-in-verb" : "scenario.no-verb");
  return suggest_from(in, verb_words, allowed);
}

// The key of the option that comes next, or NONE. It reads nothing.
static int peek_option(scanner *in) {
  span start = in->rest;
  int key = index_of(scan_keyword(in), key_words);
  bool found = key >= 0 && skip_mark(in, '=');
  in->rest = start;
  return found ? key : NONE;
}

// What follows `in`, up to the verb.
static bool read_owner(scanner *in, draft *line) {
  if (peek_option(in) != NONE || !*scan_name(in))
    return REFUSE(in->error, "scenario.no-in-verb");
  line->action.owner = copy_string(text_string(&in->word));
  span start = in->rest;
  const char *word = scan_keyword(in);
  bool is_run = strcmp(word, key_words[OPTION_RUN]) == 0;
  if (!skip_mark(in, '=')) {
    in->rest = start;
    return !is_run || REFUSE(in->error, "scenario.no-equals", "key", word);
  }
  if (is_run)
    return read_option(in, OPTION_RUN, line);
  REPORT(in->error, "scenario.bad-option", "word", word, "owner", "in");
  return suggest_from(in, key_words, WORD(OPTION_RUN));
}

static bool read_task_name(scanner *in, action *line) {
  if (peek_option(in) != NONE || !*scan_name(in))
    return REFUSE(in->error, "scenario.no-name", "verb", verb_name(line->verb));
  line->name = copy_string(text_string(&in->word));
  return !verb_submits(line->verb) || check_new_name(in->error, line->name);
}

static bool check_complete(report *error, const action *line, word_set given) {
  int needed = verbs[line->verb].needed_option;
  if (needed != NONE && !(given & WORD(needed)))
    return REFUSE(error, "scenario.needs-option", "verb", verb_name(line->verb),
                  "key", key_words[needed]);
  if (given & WORD(OPTION_SPREAD) && !(given & WORD(OPTION_COUNT)))
    return REFUSE(error, "scenario.spread-alone");
  if (given & WORD(OPTION_AT) && given & WORD(OPTION_AFTER))
    return REFUSE(error, "scenario.at-and-after");
  if (line->verb == VERB_SCHEDULE && line->has_timeout &&
      (line->after || line->spread || line->is_short))
    return REFUSE(error, "scenario.timeout-alone");
  if (line->verb == VERB_SET && !line->changes.count)
    return REFUSE(error, "scenario.empty-set");
  return true;
}

static bool read_action(scanner *in, scenario_target target, bool first_line,
                        draft *line) {
  action *act = &line->action;
  span start = in->rest;
  bool timed = strcmp(scan_keyword(in), "in") != 0;
  if (timed)
    in->rest = start;
  if (!(timed ? read_time(in, first_line, &act->time) : read_owner(in, line)) ||
      !read_verb(in, target, act) ||
      (verbs[act->verb].name != NO_NAME && !read_task_name(in, act)))
    return false;
  text owner = {0};
  if (target != TARGET_EXECUTOR)
    text_format(&owner, "%s ", target_name(target));
  text_add(&owner, verb_name(act->verb));
  word_set given = 0;
  bool read =
      read_options(in, text_string(&owner), keys_of(target, act), line, &given);
  text_free(&owner);
  return read && check_complete(in->error, act, given);
}

static bool read_line(scanner *in, bool first_line, scenario *script,
                      draft_list *drafts) {
  span start = in->rest;
  int target = first_line ? index_of(scan_keyword(in), target_words) : NONE;
  if (target >= 0) {
    script->target = (scenario_target)target;
    return read_first_line(in, script);
  }
  in->rest = start;
  if (drafts->count == MAX_ACTIONS)
    return REFUSE(in->error, "scenario.many-actions", "limit",
                  decimal(MAX_ACTIONS).text);
  action blank = {.line = in->error->line,
                  .settle = true,
                  .next_of_owner = NONE,
                  .first_name = NONE,
                  .waits_for = NONE};
  LIST_PUSH(*drafts, (draft){.action = blank});
  return read_action(in, script->target, first_line,
                     &drafts->items[drafts->count - 1]);
}

// In "task#1 after=1s" the comment was not meant as one.
static void note_touching_comment(scanner *in, span line) {
  at_line_end(in);
  int32_t before = ' ';
  for (line.end = in->rest.at; line.at < line.end;)
    before = take_character(&line);
  span comment = in->rest;
  take_character(&comment);
  span ahead = comment;
  int32_t first = folded(take_character(&ahead));
  if (!is_space(before) &&
      ((first >= '0' && first <= '9') || holds_option(comment)))
    NOTE(in->error, "scenario.touching-comment");
}

bool read_lines(report *error, scenario *script, draft_list *drafts) {
  scanner in = {.error = error};
  bool read = true, first_line = true;
  for (span rest = error->file; read && rest.at < rest.end;) {
    error->line++;
    span line = in.rest = take_line(&rest);
    read = check_characters(error, line);
    if (read && !at_line_end(&in)) {
      read = read_line(&in, first_line, script, drafts);
      if (read)
        note_touching_comment(&in, line);
      first_line = false;
    }
  }
  text_free(&in.word);
  free(in.names_with_hash_mark.entries);
  return read;
}
