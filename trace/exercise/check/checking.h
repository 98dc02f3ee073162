// What the files of this folder share while an answer is being checked.
#ifndef EXERCISE_CHECKING_H
#define EXERCISE_CHECKING_H

#include "exercise/check/check.h"
#include "exercise/source/phrase.h"
#include "record/recorder.h"

// What one run of a test counts and asks for. Each starts with all zeros.
typedef struct {
  int waits, timed_waits; // On a condition.
  int unlocks;
  int64_t pulse_at_last_call, calls_since_pulse; // See following.c.
  text calls;                                    // See log_call.
  bool is_late, own_allocation_failed, is_excused;

  stpe_listener *on_hook;
  // Called as the answer is about to write to shared memory, or to try a
  // compare-and-set. Here a test can do what a rival thread might.
  void (*before_write)(const void *address);
} test_run_state;

typedef struct {
  answer_verdict verdict; // So far. It names the case that is running.
  bool is_replay;
  // The key of a message for an answer that is right, and could be better.
  const char *remark;
  test_run_state run;
  int statements; // Since the answer was called, or last locked or waited.
  void (*note_schedule)(void); // Brings the verdict's up to date. May be NULL.
} checking_state;

extern checking_state checking;

void begin_run(void);

// These take SAY's arguments, and only the first fault counts. FAULT is for a
// simulated thread: it ends the run, and in the replay marks the last frame.
#define NOTE_FAULT(...) note_fault((const char *const[]){__VA_ARGS__, NULL})
#define FAULT_AT(place, ...)                                                   \
  raise_fault(place, (const char *const[]){__VA_ARGS__, NULL})
#define FAULT(...) FAULT_AT(NOWHERE, __VA_ARGS__)
#define NOWHERE ((fault_place){.compared_slot = NO_SLOT})

void note_fault(const char *const *key_and_pairs);
_Noreturn void raise_fault(fault_place place, const char *const *key_and_pairs);

// test.c and scenario_check.c
void search_test(const struct exercise_test *chosen);
recording *replay_test(const struct exercise_test *chosen,
                       const recorder_options *record);
void search_scenario(const answer_check *check);
recording *replay_scenario(const answer_check *check,
                           const recorder_options *record);

// following.c. These are about the calling thread, and may return NULL.
answer_frame *innermost_frame(void);
answer_frame *innermost_answer_frame(void);
const void *guarded_object(const answer_frame *frame);
// A fault if a wait has told the answer of an interrupt, and it has gone on.
void check_status_was_heeded(void);

// listening.c. A recorder makes itself the listener when it starts.
void listen_before_recorder(void);

#endif
