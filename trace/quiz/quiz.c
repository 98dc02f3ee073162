// Makes a quiz: writes scenarios until one is fair and worth asking about.
#include "quiz/rules.h"

#include <stdlib.h>
#include <string.h>

#include "explore/random_walk.h"
#include "messages/messages.h"

enum { MOST_DRAFTS = 10000, MOST_STEPS = 10000, OTHER_ORDERS = 40 };

static const quiz_kind kinds[] = {
    {"heap", 3, &heap_quiz},       {"timer", 5, &timer_quiz},
    {"leader", 6, &leader_quiz},   {"starts", 8, &starts_quiz},
    {"workers", 9, &workers_quiz}, {"shutdown", 11, &shutdown_quiz},
};

const quiz_kind *quiz_kind_at(size_t index) {
  return index < sizeof kinds / sizeof *kinds ? &kinds[index] : NULL;
}

const quiz_kind *quiz_kind_named(const char *name) {
  const quiz_kind *kind;
  for (size_t i = 0; (kind = quiz_kind_at(i)); i++)
    if (strcmp(kind->name, name) == 0)
      break;
  return kind;
}

short_text kind_message(const quiz_kind *kind, const char *name) {
  short_text key;
  snprintf(key.text, sizeof key.text, "quiz.%s.%s", kind->name, name);
  return key;
}

const char *quiz_title(const quiz_kind *kind) {
  return message(kind_message(kind, "title").text);
}

static quiz_key *run_for_key(const quiz_rules *rules, const scenario *script,
                             sim_chooser chooser) {
  recorder_options everything = {.until = stpe_deadline_at(NO_TIME),
                                 .keep = MOST_STEPS};
  quiz_key *key = allocate(1, sizeof *key);
  for (size_t i = 0; i < script->actions.count; i++) {
    const action *line = &script->actions.items[i];
    LIST_PUSH(key->lines, (scenario_line){line->line, line->verb});
  }
  key->run = run_scenario(
      script, (run_options){.record = &everything, .chooser = chooser});
  if (key->run.outcome == RUN_ENDED)
    rules->find_answer(key);
  return key;
}

static void key_free(quiz_key *key) {
  run_result_free(&key->run);
  free(key->lines.items);
  free(key->parts.items);
  free(key->spellings.items);
  free(key);
}

static bool same_answer(const quiz_key *one, const quiz_key *other) {
  bool same = one->parts.count == other->parts.count;
  for (size_t i = 0; same && i < one->parts.count; i++)
    same = strcmp(one->parts.items[i].value.text,
                  other->parts.items[i].value.text) == 0;
  return same;
}

// On a real clock, microseconds would decide which of the two comes first.
static bool two_tasks_tie(const recording *record) {
  for (size_t i = 0; i < record->steps.count; i++) {
    const recorded_step *step = &record->steps.items[i];
    for (int a = 0; a < step->size && a < VISIBLE_SLOTS; a++)
      for (int b = 0; b < a; b++)
        if (step->slots[a].due == step->slots[b].due &&
            step->slots[a].task != step->slots[b].task)
          return true;
  }
  return false;
}

// The reader cannot know which of two threads moves first, so it must not
// matter. Nor may a line race with an alarm that rings at the same instant.
static bool order_matters(const quiz *draft, const scenario *script) {
  random_walk walk = {0};
  bool matters = false;
  for (int i = 0; i < OTHER_ORDERS && !matters; i++) {
    sim_chooser chooser = random_walk_begin(&walk);
    walk.disturbances_left = 0;
    quiz_key *other = run_for_key(draft->kind->rules, script, chooser);
    matters = !same_answer(draft->key, other);
    key_free(other);
  }
  return matters;
}

static bool is_interesting(const quiz *draft, bool with_twist) {
  const quiz_rules *rules = draft->kind->rules;
  return draft->key->parts.count && rules->is_worth_asking(draft->key) &&
         (!with_twist || !rules->has_twist || rules->has_twist(draft->key));
}

// Returns NULL if the scenario that the dice give will not do.
static quiz *try_draft(const quiz_kind *kind, uint64_t *dice, bool with_twist) {
  quiz *draft = allocate(1, sizeof *draft);
  draft->kind = kind;
  kind->rules->write_scenario(dice, &draft->scenario);
  text error = {0};
  scenario *script = scenario_parse(kind->name, draft->scenario.bytes,
                                    draft->scenario.length, &error);
  if (!script)
    abort(); // A bug in the kind.
  draft->key = run_for_key(kind->rules, script, (sim_chooser){0});
  bool good = is_interesting(draft, with_twist) &&
              !two_tasks_tie(draft->key->run.record) &&
              !order_matters(draft, script);
  scenario_free(script);
  if (good)
    return draft;
  quiz_free(draft);
  return NULL;
}

static void put_into_words(quiz *made) {
  const quiz_key *key = made->key;
  SAY(&made->question, kind_message(made->kind, "question").text, "count",
      decimal((int64_t)key->parts.count).text);
  SAY(&made->form, kind_message(made->kind, "form").text);
  for (size_t i = 0; i < key->parts.count; i++)
    text_format(&made->answer, "%s%s", i ? " " : "",
                key->parts.items[i].value.text);
}

quiz *quiz_make(const quiz_kind *kind, uint64_t seed) {
  uint64_t dice = seed;
  for (int i = 0; i < MOST_DRAFTS; i++) {
    quiz *made = try_draft(kind, &dice, seed % 3 == 0);
    if (made) {
      put_into_words(made);
      return made;
    }
  }
  abort(); // Only a broken library spoils so many.
}

void quiz_free(quiz *asked) {
  text_free(&asked->scenario);
  text_free(&asked->question);
  text_free(&asked->form);
  text_free(&asked->answer);
  key_free(asked->key);
  free(asked);
}
