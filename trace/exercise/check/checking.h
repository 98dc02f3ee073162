// What the files of this folder share while an answer is being checked.
#ifndef EXERCISE_CHECKING_H
#define EXERCISE_CHECKING_H

#include "exercise/check/check.h"
#include "exercise/source/phrase.h"
#include "record/recorder.h"

typedef struct {
  answer_verdict verdict; // So far. It names the case that is running.
  bool is_replay;
  int line;                    // Of the statement that the answer last began.
  void (*note_schedule)(void); // Brings the verdict's up to date. May be NULL.
} checking_state;

extern checking_state checking;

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

// following.c
void start_following(void);

#endif
