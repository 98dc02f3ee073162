// Marks an answer, and explains a wrong one with the steps of the run.
#include "quiz/rules.h"

#include <stdlib.h>
#include <string.h>

#include "messages/messages.h"

#define SAY_LINE(out, ...) (SAY(out, __VA_ARGS__), text_add(out, "\n"))

static bool step_matters(const quiz *asked, const answer_part *part,
                         const recorded_step *step) {
  if (part->task != NO_TASK && step->task != NO_TASK &&
      step->task != part->task)
    return false;
  return asked->kind->rules->matters(asked->key, step);
}

static void tell_steps(const quiz *asked, const answer_part *part, text *out) {
  const recording *record = asked->key->run.record;
  for (size_t i = part->first_step; i <= part->last_step; i++) {
    const recorded_step *step = &record->steps.items[i];
    if (step->thread != NOBODY && step_matters(asked, part, step))
      text_format(out, "%8s  %-8s  %s\n", milliseconds(step->time).text,
                  record->threads.items[step->thread].name, step->sentence);
  }
}

static size_t count_agreeing(const quiz_key *key, const value_list *values) {
  size_t i = 0;
  while (i < values->count && i < key->parts.count &&
         strcmp(values->items[i].text, key->parts.items[i].value.text) == 0)
    i++;
  return i;
}

static void explain(const quiz *asked, const value_list *values, text *out) {
  const quiz_key *key = asked->key;
  size_t first = count_agreeing(key, values);
  SAY_LINE(out, "quiz.wrong", "answer", text_string(&asked->answer));
  if (first < values->count && first < key->parts.count) {
    const answer_part *part = &key->parts.items[first];
    SAY_LINE(out, kind_message(asked->kind, "differs").text, "place",
             part->place.text, "yours", values->items[first].text, "right",
             part->value.text);
    text_add(out, "\n");
    tell_steps(asked, part, out);
  } else {
    SAY_LINE(out, kind_message(asked->kind, "length").text, "yours",
             decimal((int64_t)values->count).text, "right",
             decimal((int64_t)key->parts.count).text);
  }
  if (asked->kind->rules->show_working)
    asked->kind->rules->show_working(key, out);
  text_add(out, "\n");
  SAY_LINE(out, kind_message(asked->kind, "rule").text);
}

// Says why, if the answer cannot be marked.
static bool is_readable(const quiz *asked, const char *typed,
                        value_list *values, text *out) {
  size_t wanted = asked->key->parts.count;
  size_t said = out->length;
  text stray = {0};
  if (!read_answer(asked, typed, values, &stray))
    SAY_LINE(out, "quiz.stray-word", "word", text_string(&stray));
  else if (!values->count)
    SAY_LINE(out, "quiz.no-answer");
  else if (values->count != wanted && !asked->kind->rules->length_is_asked)
    SAY_LINE(out, "quiz.miscounted", "yours",
             decimal((int64_t)values->count).text, "wanted",
             decimal((int64_t)wanted).text);
  text_free(&stray);
  return out->length == said;
}

quiz_grade quiz_mark(const quiz *asked, const char *typed, text *explanation) {
  value_list values = {0};
  quiz_grade grade = QUIZ_WRONG;
  if (!is_readable(asked, typed, &values, explanation)) {
    grade = QUIZ_UNREADABLE;
    text_format(explanation, "%s\n", text_string(&asked->form));
  } else if (values.count == asked->key->parts.count &&
             count_agreeing(asked->key, &values) == values.count) {
    grade = QUIZ_RIGHT;
    SAY_LINE(explanation, "quiz.right", "answer", text_string(&asked->answer));
  } else {
    explain(asked, &values, explanation);
  }
  free(values.items);
  return grade;
}
