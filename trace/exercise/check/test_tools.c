// The things that tests are made of.
#include "exercise/check/test.h"

#include <string.h>

#include "exercise/check/starts.h"
int pick(int *number, int count) {
  int choice = *number % count;
  *number /= count;
  return choice;
}

answer_code *answer_function(const char *name) {
  const answer_export *each = answer_exports;
  while (each->name && strcmp(each->name, name) != 0)
    each++;
  return each->code;
}

// ---- Saying what the case does

void give(const char *const *key_and_pairs) {
  text *given = &checking.verdict.given;
  text_add(given, given->length ? "\n" : "");
  say(given, key_and_pairs);
}

static const char *truth(bool value) {
  return value ? "true" : "false";
}

void give_number(const char *what, int64_t value) {
  GIVEN("given.value", "what", what, "value", decimal(value).text);
}

void give_bool(const char *what, bool value) {
  GIVEN("given.value", "what", what, "value", truth(value));
}

// ---- Expecting

static void expect_word(const char *call, const char *expected,
                        const char *got) {
  EXPECT(strcmp(expected, got) == 0, "check.wrong-result", "call", call,
         "expected", expected, "got", got);
}

void expect_number(const char *call, int64_t expected, int64_t got) {
  expect_word(call, decimal(expected).text, decimal(got).text);
}

void expect_bool(const char *call, bool expected, bool got) {
  expect_word(call, truth(expected), truth(got));
}

void expect_status(const char *call, stpe_status expected, stpe_status got) {
  expect_word(call, stpe_status_name(expected), stpe_status_name(got));
}

void expect_value(const char *what, const char *expected, const char *got) {
  EXPECT(strcmp(expected, got) == 0, "check.wrong-value", "what", what,
         "expected", expected, "got", got);
}

void expect_count(const char *what, int64_t expected, int64_t got) {
  if (expected != got)
    expect_value(what, decimal(expected).text, decimal(got).text);
}

void expect_flag(const char *what, bool expected, bool got) {
  expect_value(what, truth(expected), truth(got));
}

void expect_task_state(const char *what, int expected, int got) {
  static const char *const names[] = {"TASK_NEW",        "TASK_COMPLETING",
                                      "TASK_NORMAL",     "TASK_EXCEPTIONAL",
                                      "TASK_CANCELLED",  "TASK_INTERRUPTING",
                                      "TASK_INTERRUPTED"};
  bool is_state = got >= 0 && got < COUNT_OF(names);
  expect_value(what, names[expected],
               is_state ? names[got] : decimal(got).text);
}

void expect_time(const char *call, stpe_nanos elapsed) {
  stpe_nanos lateness = sim_elapsed() - elapsed;
  EXPECT(lateness >= 0 && lateness <= (checking.run.is_late ? MILLIS(1) : 0),
         lateness < 0 ? "check.returns-early" : "check.returns-late", "call",
         call, "expected", milliseconds(elapsed).text, "got",
         milliseconds(sim_elapsed()).text);
}

void log_call(const char *name) {
  text *calls = &checking.run.calls;
  text_format(calls, "%s%s", calls->length ? ", " : "", name);
}

void expect_calls(const char *names) {
  const text *calls = &checking.run.calls;
  const char *got = calls->length ? text_string(calls) : "-";
  EXPECT(strcmp(names, got) == 0, "check.wrong-calls", "expected", names, "got",
         got);
}

// ---- Threads

void announce_call(const char *call) {
  RECORDER_NOTE(STEP_ACTION, NULL, "check.calls", "call", call);
}

void settle_at(int64_t millis) {
  sim_settle_at(MILLIS(millis));
}

stpe_thread *start_thread(const char *name, void (*entry)(void *),
                          void *argument) {
  stpe_thread_options options = {0};
  snprintf(options.name, sizeof options.name, "%s", name);
  return stpe_host->start_thread(&options, entry, argument);
}

void race(void (*alice)(void *), void (*bob)(void *), void *argument) {
  stpe_thread *first = start_thread("alice", alice, argument);
  stpe_thread *second = start_thread("bob", bob, argument);
  stpe_host->join_thread(first);
  stpe_host->join_thread(second);
}

stpe_executor *new_executor(int workers) {
  stpe_executor *executor = NULL;
  stpe_executor_new(workers, &executor);
  return executor;
}
