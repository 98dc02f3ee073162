// What each thread is doing as a run's steps go by, and which of them have a
// seat in the frame. A thread keeps its seat until a more interesting one needs
// it, so cards do not jump about.
#ifndef TRACE_DRAW_ROSTER_H
#define TRACE_DRAW_ROSTER_H

#include "steps/recording.h"

enum { MOST_SEATS = 12 };

typedef struct {
  const recording *record;
  const recorded_step *step;
  size_t changes_taken;
  const thread_change **latest; // For each thread; NULL before its first.
  int64_t *run_start;           // Of the run that each is in, if it is.
  bool *has_card;               // Workers, and others that block at some time.
  int seats[MOST_SEATS];        // A thread each.
  int seat_count;
  bool has_leaders;
  bool crowded; // There are more cards than seats.
} roster;

// Not a timer or a wheel, nor a queue that somebody built with no leader.
bool has_leaders(const recording *record);

roster roster_new(const recording *record);
void roster_free(roster *threads);

// Steps must come in order.
void roster_advance(roster *threads, size_t step);

thread_activity activity_of(const roster *threads, int thread);
bool is_seated(const roster *threads, int thread);
// The thread behind `thread` on the wait list; behind NOBODY stands the first.
int next_waiter(const roster *threads, int thread);

#endif
