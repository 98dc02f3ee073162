// Takes the answer that this program was linked with to a verdict. It uses no
// file, process or signal, so it runs natively and in WebAssembly alike.
//
// The answer runs twice. check_answer searches, unrecorded, until a check
// fails. The answer may have wrecked the program by then, so a fresh copy of it
// is given the case's token, and replay_case plays that one case to draw it.
#ifndef EXERCISE_CHECK_H
#define EXERCISE_CHECK_H

#include "exercise/check/answer.h"
#include "steps/recording.h"
#include "support/text.h"

typedef struct {
  // A key of the catalogue, or an invariant's name. NULL for a pass.
  const char *cause;
  text sentence;    // A pass may have one too: a remark.
  const char *rule; // That was broken. May be NULL.
  int line;         // Of the answer, or 0 if no one line is at fault.
  text given;       // The case's input, in words.

  // The case that failed. For a pass, one that is worth drawing.
  bool can_be_drawn;
  int check, number;
  text schedule; // Empty for the plain one.
  int64_t until; // Nothing later bears on the fault.
} answer_verdict;

// Call it once. The verdict lasts as long as the program.
const answer_verdict *check_answer(void);
// For a caller that has stopped check_answer at a crash, a trap or a loop
// without end. `key` is the message that says which.
const answer_verdict *verdict_after_crash(const char *key);

// All that the reader is told, with a newline after it.
void describe_verdict(const answer_verdict *found, text *out);
void write_case_token(const answer_verdict *found, text *out);

// If the case failed, its last step is the fault. NULL if it has no steps, as
// with arithmetic. The caller frees the recording.
recording *replay_case(const char *token);
// The replay crashes where the search did. From a signal handler, this makes
// replay_case return.
_Noreturn void end_replay_with(const char *key);
// Once a trap has unwound replay_case, this gives what it would have returned.
recording *recording_after_crash(const char *key);

#endif
