// What each kind of quiz supplies, and what the kinds share.
#ifndef TRACE_QUIZ_RULES_H
#define TRACE_QUIZ_RULES_H

#include "quiz/quiz.h"
#include "run/run.h"
#include "support/dice.h"

// An answer is a list: a task for each slot, a time for each run, and so on.
typedef struct {
  short_text value;
  short_text place; // Which slot, run, moment or task.
  // The steps that explain it lie in this stretch, both ends included.
  size_t first_step, last_step;
  int task; // They are about this task or about none. NO_TASK: about any.
} answer_part;

typedef struct {
  short_text typed, value;
} spelling;

typedef struct {
  int number;
  verb verb;
} scenario_line;

typedef struct quiz_key {
  LIST(scenario_line) lines;
  run_result run;
  LIST(answer_part) parts;
  LIST(spelling) spellings; // The words that an answer may hold.
} quiz_key;

typedef enum { ONLY_WORDS, COUNTS, TIMES } number_meaning;

// The kind's sentences are the messages quiz.NAME.*.
typedef struct quiz_rules {
  void (*write_scenario)(uint64_t *dice, text *out);
  // Fills in the key from its run.
  void (*find_answer)(quiz_key *key);
  bool (*is_worth_asking)(const quiz_key *key);
  // A case that chance seldom brings, and every third seed has. May be NULL.
  bool (*has_twist)(const quiz_key *key);
  // Adds working to the explanation. May be NULL.
  void (*show_working)(const quiz_key *key, text *out);
  // Whether the step helps to explain an answer.
  bool (*matters)(const quiz_key *key, const recorded_step *step);
  number_meaning numbers;
  bool length_is_asked; // Otherwise the question says how many parts.
} quiz_rules;

extern const quiz_rules heap_quiz, timer_quiz, leader_quiz, starts_quiz,
    workers_quiz, shutdown_quiz;

// key.c
short_text short_copy(const char *string, size_t length);
short_text short_string(const char *string);
#define STEP_IS(step, ...)                                                     \
  step_is_among(step, (const step_type[]){__VA_ARGS__, STEP_TYPE_COUNT})
bool step_is_among(const recorded_step *step, const step_type *types);
// Its start, its end, or that it is skipped.
bool is_about_run(const recorded_step *step);
// Whether the step is a line with this verb, or that line's answer.
bool is_line(const quiz_key *key, const recorded_step *step, verb which);
size_t count_steps(const quiz_key *key, step_type type);
size_t count_different_values(const quiz_key *key);
void add_spelling(quiz_key *key, const char *typed, const char *value);
// The message lists the spellings of one value, which is the first of them.
short_text add_spellings(quiz_key *key, const char *message_key);
// Adds a part for each `show` line, explained by the steps since the last.
void ask_at_each_show(quiz_key *key,
                      short_text (*value_at)(quiz_key *key, size_t step));

// reading.c
typedef LIST(short_text) value_list;
// Returns false, with the word in `stray`, if a word means nothing here.
bool read_answer(const quiz *asked, const char *typed, value_list *values,
                 text *stray);

// A kind's own message, such as quiz.heap.form.
short_text kind_message(const quiz_kind *kind, const char *name);

#endif
