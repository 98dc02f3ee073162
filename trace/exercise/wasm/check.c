// The program round check/ in a browser, as runner/ is natively. A crash is a
// trap, which the page catches; it then asks the same instance what it knows.
#include "exercise/check/check.h"

#include <stdlib.h>

#include "wasm/exports.h"

static bool has_aborted;

// It ends in the same trap as an overflow.
void abort(void) {
  has_aborted = true;
  __builtin_trap();
}

static const char *cause_of_crash(const text *key) {
  return has_aborted ? "check.abort" : text_string(key);
}

static const text *reply_verdict(const answer_verdict *found) {
  text words = {0};
  describe_verdict(found, &words);
  reply_string("report", text_string(&words));
  reply_string("cause", found->cause ? found->cause : "");
  reply_number("line", found->line);
  text_clear(&words);
  if (found->can_be_drawn)
    write_case_token(found, &words);
  reply_string("token", text_string(&words));
  text_free(&words);
  return reply_end();
}

static const text *reply_recording(const recording *record) {
  reply_number("drawn", record != NULL);
  if (record)
    reply_figures(record);
  return reply_end();
}

EXPORT const text *search(void) {
  return reply_verdict(check_answer());
}

EXPORT const text *search_crashed(const text *key) {
  return reply_verdict(verdict_after_crash(cause_of_crash(key)));
}

EXPORT const text *show_case(const text *token) {
  // What was printed before a crash must not stay in a buffer.
  setvbuf(stdout, NULL, _IONBF, 0);
  return reply_recording(replay_case(text_string(token)));
}

EXPORT const text *show_case_crashed(const text *key) {
  return reply_recording(recording_after_crash(cause_of_crash(key)));
}
