#include "draw/thread_states.h"

#include <stdlib.h>

static int thread_count(const thread_states *threads) {
  return (int)threads->record->threads.count;
}

static bool is_blocked(thread_activity activity) {
  return activity == THREAD_WAITING || activity == THREAD_RUNNING ||
         activity == THREAD_GETTING || activity == THREAD_AWAITING_TERMINATION;
}

static void find_who_needs_cards(thread_states *threads) {
  const recording *record = threads->record;
  for (int thread = 0; thread < thread_count(threads); thread++)
    threads->needs_card[thread] = record->threads.items[thread].is_worker;
  for (size_t i = 0; i < record->changes.count; i++)
    if (is_blocked(record->changes.items[i].activity))
      threads->needs_card[record->changes.items[i].thread] = true;
  for (size_t i = 0; i < record->steps.count; i++) {
    const recorded_step *step = &record->steps.items[i];
    if (step->kind == STEP_FAULT && step->other_thread != NOBODY)
      threads->needs_card[step->other_thread] = true;
  }
}

static void give_first_cards(thread_states *threads, bool workers) {
  for (int thread = 0; thread < thread_count(threads); thread++) {
    if (!threads->needs_card[thread] ||
        threads->record->threads.items[thread].is_worker != workers)
      continue;
    if (threads->card_count < MOST_CARDS)
      threads->cards[threads->card_count++] = thread;
    else
      threads->crowded = true;
  }
}

bool has_leaders(const recording *record) {
  for (size_t i = 0; i < record->steps.count; i++) {
    const recorded_step *step = &record->steps.items[i];
    if (step->leader != NOBODY || step->run_state)
      return record->subject == SUBJECT_EXECUTOR;
  }
  return false;
}

thread_states thread_states_new(const recording *record) {
  thread_states threads = {
      .record = record,
      .has_leaders = has_leaders(record),
      .latest = allocate(record->threads.count + 1, sizeof *threads.latest),
      .run_start = allocate(record->threads.count + 1, sizeof(int64_t)),
      .needs_card = allocate(record->threads.count + 1, sizeof(bool)),
  };
  find_who_needs_cards(&threads);
  give_first_cards(&threads, true);
  give_first_cards(&threads, false);
  return threads;
}

void thread_states_free(thread_states *threads) {
  free(threads->latest);
  free(threads->run_start);
  free(threads->needs_card);
}

thread_activity activity_of(const thread_states *threads, int thread) {
  const thread_change *latest = threads->latest[thread];
  return latest ? latest->activity : THREAD_ABSENT;
}

bool has_card(const thread_states *threads, int thread) {
  for (int card = 0; card < threads->card_count; card++)
    if (threads->cards[card] == thread)
      return true;
  return false;
}

int next_waiter(const thread_states *threads, int thread) {
  const thread_change *next = NULL;
  for (int other = 0; other < thread_count(threads); other++) {
    const thread_change *change = threads->latest[other];
    if (activity_of(threads, other) == THREAD_WAITING &&
        (thread == NOBODY || change > threads->latest[thread]) &&
        (!next || change < next))
      next = change;
  }
  return next ? next->thread : NOBODY;
}

static int interest_in(const thread_states *threads, int thread) {
  const recorded_step *step = threads->step;
  if (thread == step->thread || thread == step->other_thread)
    return 6;
  if (thread == step->leader || thread == step->previous_leader ||
      thread == step->lock_owner)
    return 5;
  switch (activity_of(threads, thread)) {
  case THREAD_ABSENT:
    return 0;
  case THREAD_EXITED:
    return 1;
  case THREAD_WAITING:
    return threads->latest[thread]->as_leader ? 4 : 2;
  case THREAD_SIGNALLED:
  case THREAD_INTERRUPTED:
    return 4;
  default:
    return 3;
  }
}

static int *least_interesting_card(thread_states *threads) {
  int *least = &threads->cards[threads->card_count - 1];
  for (int *card = least; card-- > threads->cards;)
    if (interest_in(threads, *card) < interest_in(threads, *least))
      least = card;
  return least;
}

static void replace_cards(thread_states *threads) {
  int *least = least_interesting_card(threads);
  for (int thread = 0; thread < thread_count(threads); thread++)
    if (threads->needs_card[thread] &&
        interest_in(threads, thread) > interest_in(threads, *least) &&
        !has_card(threads, thread)) {
      *least = thread;
      least = least_interesting_card(threads);
    }
}

void thread_states_advance(thread_states *threads, size_t step) {
  const recording *record = threads->record;
  threads->step = &record->steps.items[step];
  while (threads->changes_taken < record->changes.count &&
         record->changes.items[threads->changes_taken].step <= step) {
    const thread_change *change =
        &record->changes.items[threads->changes_taken++];
    // A task that waits in the middle of its run keeps its thread.
    const thread_change *before = threads->latest[change->thread];
    if (!before || before->task != change->task)
      threads->run_start[change->thread] = change->since;
    threads->latest[change->thread] = change;
  }
  if (threads->crowded)
    replace_cards(threads);
}
