// What each thread is doing as a run's steps go by, and which of them have a
// card in the frame. A thread keeps its card until a more interesting one needs
// it, so cards do not jump about.
#ifndef TRACE_DRAW_THREAD_STATES_H
#define TRACE_DRAW_THREAD_STATES_H

#include "steps/recording.h"

enum { MOST_CARDS = 12 };

typedef struct {
  const recording *record;
  const recorded_step *step;
  size_t changes_taken;
  const thread_change **latest; // For each thread; NULL before its first.
  int64_t *run_start;           // Of the run that each is in, if it is.
  bool *needs_card;             // Workers, and others that block at some time.
  int cards[MOST_CARDS];        // A thread each.
  int card_count;
  bool has_leaders;
  bool crowded; // More threads need a card than there are cards.
} thread_states;

// Not a timer or a wheel, nor a queue that somebody built with no leader.
bool has_leaders(const recording *record);

thread_states thread_states_new(const recording *record);
void thread_states_free(thread_states *threads);

// Steps must come in order.
void thread_states_advance(thread_states *threads, size_t step);

thread_activity activity_of(const thread_states *threads, int thread);
bool has_card(const thread_states *threads, int thread);
// The thread behind `thread` on the wait list; behind NOBODY stands the first.
int next_waiter(const thread_states *threads, int thread);

#endif
