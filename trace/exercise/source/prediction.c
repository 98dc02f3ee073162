#include "exercise/source/prediction.h"

#include <stdlib.h>
#include <string.h>

#include "exercise/source/starter.h"
#include "messages/messages.h"
#include "quiz/quiz.h"

static quiz *ask(const exercise *ex, uint64_t seed) {
  const quiz_kind *kind = quiz_kind_named(ex->subject);
  if (!kind)
    GIVE_UP("exercise.stale", "name", ex->name, "text", ex->subject);
  return quiz_make(kind, seed);
}

text prediction_file(const exercise *ex, uint64_t seed, bool answered) {
  quiz *asked = ask(ex, seed);
  text preface = {0}, file = {0};
  text_format(&preface, "%s\n\n", ex->title);
  add_prefixed(&preface, "   ", text_string(&asked->scenario));
  text_format(&preface, "\n%s\n%s\n\n", text_string(&asked->question),
              text_string(&asked->form));
  SAY(&preface, "starter.predict", "name", ex->name);
  add_prefixed(&file, "#", text_string(&preface));
  text_format(&file, "\nseed %s\nanswer %s\n", decimal((int64_t)seed).text,
              answered ? text_string(&asked->answer) : "");
  text_free(&preface);
  quiz_free(asked);
  return file;
}

// What follows `word` at the start of a line, or NULL.
static const char *field(const char *work, const char *word) {
  for (const char *at = work; (at = strstr(at, word)); at++)
    if (at == work || at[-1] == '\n')
      return at + strlen(word) + strspn(at + strlen(word), ": \t\r\n");
  return NULL;
}

uint64_t prediction_seed(const char *work, uint64_t otherwise) {
  const char *written = field(work, "seed");
  return written ? strtoull(written, NULL, 10) : otherwise;
}

mark mark_prediction(const exercise *ex, const char *work) {
  mark result = {0};
  const char *seed = field(work, "seed"), *answer = field(work, "answer");
  if (!seed || !answer || !*answer) {
    REFUSE(&result, seed && answer ? "mark.unanswered" : "mark.no-fields",
           "name", ex->name);
    return result;
  }
  quiz *asked = ask(ex, strtoull(seed, NULL, 10));
  quiz_grade grade = quiz_mark(asked, answer, &result.report);
  result.passed = grade == QUIZ_RIGHT;
  if (grade == QUIZ_WRONG)
    REFUSE(&result, "mark.mispredicted", "name", ex->name);
  quiz_free(asked);
  return result;
}
