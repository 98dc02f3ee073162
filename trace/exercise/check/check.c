#include "exercise/check/checking.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "exercise/check/test.h"
#include "messages/messages.h"
#include "sim/sim.h"

enum { MAX_STEPS_DRAWN = 300 };

checking_state checking;

void begin_run(void) {
  text_free(&checking.run.calls);
  checking.run = (test_run_state){0};
}

// ---- The search

void note_fault(const char *const *key_and_pairs) {
  if (checking.verdict.cause)
    return;
  checking.verdict.cause = key_and_pairs[0];
  say(&checking.verdict.sentence, key_and_pairs);
  const answer_frame *frame = innermost_answer_frame();
  checking.verdict.line = frame ? frame->line : 0;
  if (checking.note_schedule)
    checking.note_schedule();
}

static void mark_fault(fault_place place, const char *const *key_and_pairs) {
  static bool is_marked; // Looking at a wrecked heap may crash in its turn.
  if (!is_marked) {
    is_marked = true;
    recorder_fault(place, key_and_pairs);
  }
}

void raise_fault(fault_place place, const char *const *key_and_pairs) {
  if (checking.is_replay)
    mark_fault(place, key_and_pairs);
  else
    note_fault(key_and_pairs);
  sim_abandon();
  abort();
}

void answer_not_written(const char *function) {
  checking.verdict.can_be_drawn = false;
  text_clear(&checking.verdict.given);
  FAULT("check.not-written", "function", function);
}

static void search(int index) {
  answer_verdict *found = &checking.verdict;
  text_free(&found->given);
  text_free(&found->schedule);
  *found =
      (answer_verdict){.can_be_drawn = true, .check = index, .until = NO_TIME};
  begin_run();
  if (answer_checks[index].test)
    search_test(answer_checks[index].test);
  else
    search_scenario(&answer_checks[index]);
}

static bool is_worth_showing(const answer_check *check) {
  return check->test ? check->test->shown : !check->schedules;
}

const answer_verdict *check_answer(void) {
  answer_verdict *found = &checking.verdict;
  answer_verdict pass = {.can_be_drawn = true, .until = NO_TIME};
  sim_watch_memory();
  listen_before_recorder();
  for (int i = 0; answer_checks[i].test || answer_checks[i].scenario; i++) {
    search(i);
    if (found->cause)
      return found;
    if (is_worth_showing(&answer_checks[i])) {
      pass.check = i;
      pass.number = found->number;
    }
  }
  text_free(&found->given);
  text_free(&found->schedule);
  *found = pass;
  if (checking.remark)
    SAY(&found->sentence, checking.remark);
  return found;
}

const answer_verdict *verdict_after_crash(const char *key) {
  NOTE_FAULT(key);
  return &checking.verdict;
}

void describe_verdict(const answer_verdict *found, text *out) {
  if (found->sentence.length)
    text_format(out, "%s\n", text_string(&found->sentence));
  if (!found->cause)
    return;
  if (found->line) {
    SAY(out, "check.place", "place",
        phrase_of("%s:%d", answer_info.file, found->line).text);
    text_add(out, "\n");
  }
  if (found->rule) {
    SAY(out, "check.rule", "rule", found->rule);
    text_add(out, "\n");
  }
  if (found->given.length)
    text_format(out, "\n%s\n", text_string(&found->given));
}

// ---- The replay

void write_case_token(const answer_verdict *found, text *out) {
  text_format(out, "%d %d %" PRId64 " %s %s", found->check, found->number,
              found->until, text_string(&found->schedule),
              found->cause ? text_string(&found->sentence) : "");
}

static void read_case_token(const char *token, answer_verdict *found) {
  char *rest;
  found->check = (int)strtol(token, &rest, 10);
  found->number = (int)strtol(rest, &rest, 10);
  found->until = strtoll(rest, &rest, 10);
  size_t length = strcspn(++rest, " ");
  text_add_bytes(&found->schedule, rest, length);
  text_add(&found->sentence, rest + length + 1);
}

// Some faults are found only once the run is over, in its summary.
static void mark_fault_at_end(recording *record) {
  if (!record->steps.count)
    return;
  recorded_step last = record->steps.items[record->steps.count - 1];
  if (last.kind == STEP_FAULT)
    return;
  LIST_PUSH(
      record->steps,
      (recorded_step){.kind = STEP_FAULT,
                      .time = record->steps_dropped ? last.time : record->end,
                      .thread = NOBODY,
                      .key = "check.rule",
                      .sentence = checking.verdict.sentence.bytes,
                      .task = NO_TASK,
                      .other_thread = NOBODY,
                      .sift_from = NO_SLOT,
                      .sift_to = NO_SLOT,
                      .compared_slot = NO_SLOT,
                      .size = last.size,
                      .slots = last.slots,
                      .leader = last.leader,
                      .previous_leader = last.leader,
                      .lock_owner = NOBODY,
                      .run_state = last.run_state});
}

static recording *if_worth_drawing(recording *record) {
  if (!record)
    return NULL;
  if (checking.verdict.sentence.length)
    mark_fault_at_end(record);
  if (record->steps.count > 1)
    return record;
  recording_free(record);
  return NULL;
}

recording *replay_case(const char *token) {
  checking.is_replay = true;
  read_case_token(token, &checking.verdict);
  sim_watch_memory();
  const answer_check *check = &answer_checks[checking.verdict.check];
  recorder_options options = {.until = stpe_deadline_at(checking.verdict.until),
                              .keep = MAX_STEPS_DRAWN};
  return if_worth_drawing(check->test ? replay_test(check->test, &options)
                                      : replay_scenario(check, &options));
}

void end_replay_with(const char *key) {
  FAULT(key);
}

recording *recording_after_crash(const char *key) {
  const exercise_test *test = answer_checks[checking.verdict.check].test;
  if (test && test->undrawn)
    return NULL;
  mark_fault(NOWHERE, (const char *const[]){key, NULL});
  recorder_stop();
  return if_worth_drawing(recorder_finish());
}
