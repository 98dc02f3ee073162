// The quizzes: how they are made, and how answers are read and marked.
#define SUITE "quiz"
#include "support/suite.h"

#include <string.h>

#include "quiz/rules.h"

enum { KINDS = 6, SEEDS = 25 };

static quiz *make(const char *kind, uint64_t seed) {
  return quiz_make(quiz_kind_named(kind), seed);
}

static void check_mark(const quiz *asked, const char *typed, quiz_grade grade,
                       const char *phrase) {
  text said = {0};
  ck_assert_msg(quiz_mark(asked, typed, &said) == grade &&
                    strstr(said.bytes, phrase),
                "%s\"%s\" gets: %s", asked->scenario.bytes, typed, said.bytes);
  if (grade == QUIZ_UNREADABLE) {
    ck_assert_ptr_nonnull(strstr(said.bytes, asked->form.bytes));
    ck_assert_ptr_null(strstr(said.bytes, asked->answer.bytes));
  }
  text_free(&said);
}

// The right answer, with one part changed to the value of another.
static void check_spoilt_part(const quiz *asked, size_t spoilt) {
  const answer_part *parts = asked->key->parts.items;
  const answer_part *other = parts;
  while (strcmp(other->value.text, parts[spoilt].value.text) == 0)
    other++;
  text typed = {0};
  for (size_t i = 0; i < asked->key->parts.count; i++)
    text_format(&typed, "%s ", (i == spoilt ? other : &parts[i])->value.text);
  text phrase = {0};
  text_format(&phrase, " %s, not %s", parts[spoilt].value.text,
              other->value.text);
  check_mark(asked, typed.bytes, QUIZ_WRONG, phrase.bytes);
  check_mark(asked, typed.bytes, QUIZ_WRONG, ":\n\n  "); // Steps follow.
  text_free(&typed);
  text_free(&phrase);
}

TEST(every_kind_is_listed_and_found_by_name) {
  for (size_t i = 0; i < KINDS; i++)
    ck_assert_ptr_eq(quiz_kind_named(quiz_kind_at(i)->name), quiz_kind_at(i));
  ck_assert_ptr_null(quiz_kind_at(KINDS));
  ck_assert_ptr_null(quiz_kind_named("hep"));
}

TEST_LOOP(seeds_differ_and_only_the_runs_answer_is_right, KINDS) {
  quiz *asked[SEEDS];
  for (int seed = 0; seed < SEEDS; seed++) {
    quiz *made = asked[seed] = quiz_make(quiz_kind_at(_i), seed);
    check_mark(made, made->answer.bytes, QUIZ_RIGHT, "Right");
    for (size_t part = 0; part < made->key->parts.count; part++)
      check_spoilt_part(made, part);
    for (int earlier = 0; earlier < seed; earlier++)
      ck_assert_str_ne(asked[earlier]->scenario.bytes, made->scenario.bytes);
  }
  for (int seed = 0; seed < SEEDS; seed++)
    quiz_free(asked[seed]);
}

TEST_LOOP(every_third_heap_has_a_removal_that_sifts_up, 5) {
  quiz *asked = make("heap", 3 * (uint64_t)_i);
  const recorded_step *step = asked->key->run.record->steps.items;
  while (step->type != DID_REMOVE)
    step++;
  while (STEP_IS(step, DID_REMOVE, DID_FILL_HOLE, DID_END_LEAF, DID_END_DOWN))
    step++;
  ck_assert_str_eq(step->key, "heap.sift-up");
  quiz_free(asked);
}

static const struct {
  const char *kind, *typed;
  quiz_grade grade;
  const char *phrase;
} answers_to_seed_1[] = {
    {"heap", "d g e a", QUIZ_RIGHT, "d g e a"},
    {"heap", "[D，G、E；ａ]。\r\n", QUIZ_RIGHT, ""},
    {"heap", "queue=d,g,e,a", QUIZ_RIGHT, ""},
    {"heap", "400 600ms 500 800", QUIZ_RIGHT, ""},
    {"heap", "d e g a", QUIZ_WRONG, "slot 1, which holds g, not e"},
    {"heap", "d e g a", QUIZ_WRONG, "sifts g down to slot 1"},
    {"heap", "d g e", QUIZ_WRONG, "is 4, not 3"},
    {"heap", "d g e a b", QUIZ_WRONG, "remove b  f d e a\n"},
    {"heap", "d g e z", QUIZ_UNREADABLE, "\"z\""},
    {"heap", "d g \xff", QUIZ_UNREADABLE, "\"?\""},
    {"heap", " \n", QUIZ_UNREADABLE, "no answer"},
    {"timer", "150 350 620 820 1020", QUIZ_RIGHT, ""},
    {"timer", "150 350 620 750 950", QUIZ_WRONG, "200ms from now"},
    {"starts", "200,400,620,800,1000", QUIZ_RIGHT, ""},
    {"starts", "200 MS → .4s，６２０毫秒, 800ms and 1 s.", QUIZ_RIGHT, ""},
    {"starts", "200 400 600 800 1000", QUIZ_WRONG, "run 3 of beat, 20ms late"},
    {"starts", "200-400 - 620->800ms-1000", QUIZ_RIGHT, ""},
    {"starts", "-200 400 620 800 1000", QUIZ_WRONG, "not -200ms"},
    {"starts", "200，－400 620 800 1000", QUIZ_WRONG, "not -400ms"},
    {"starts", "200 400 620", QUIZ_UNREADABLE, "asks for 5"},
    {"starts", "200 400 620 800 1h", QUIZ_UNREADABLE, "\"h\""},
    {"starts", "1 2 3 4 99999999999999999999", QUIZ_UNREADABLE, "\"999"},
    {"leader", "2 3 1", QUIZ_RIGHT, ""},
    {"leader", "Worker-2, worker 3, w1", QUIZ_RIGHT, ""},
    {"leader", "2 None 1", QUIZ_WRONG, "580ms, when the leader is worker-3"},
    {"leader", "2 3 4", QUIZ_UNREADABLE, "\"4\""},
    {"workers", "1, 1, 2 workers", QUIZ_RIGHT, ""},
    {"workers", "1 -1 2", QUIZ_WRONG, "-1"},
    {"workers", "1 1 3", QUIZ_WRONG, "sets workers to 3"},
    {"workers", "1 1 2.5", QUIZ_UNREADABLE, "\"2.5\""},
    {"shutdown", "PENDING failed done failed", QUIZ_RIGHT, ""},
    {"shutdown", "a: new, b=failed, c done, d failed", QUIZ_RIGHT, ""},
    {"shutdown", "canceled failed done failed", QUIZ_WRONG, "not cancelled"},
    {"shutdown", "b failed a pending c done d failed", QUIZ_UNREADABLE,
     "\"b\""},
};

// These also hold a seed to one question, whatever the compiler.
TEST_LOOP(answers_are_read_as_people_type_them, COUNT_OF(answers_to_seed_1)) {
  quiz *asked = make(answers_to_seed_1[_i].kind, 1);
  check_mark(asked, answers_to_seed_1[_i].typed, answers_to_seed_1[_i].grade,
             answers_to_seed_1[_i].phrase);
  quiz_free(asked);
}
