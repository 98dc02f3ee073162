#include "wasm/trial.h"

#include <stdlib.h>
#include <string.h>

code_place place_of_switch;

typedef struct {
  const position *at;
  size_t move;
  const schedule *advice;
  int64_t choices;
  LIST(code_place) places; // By thread id.
  bool awaits_step;
  trial found;
} scout;

static code_place *place_of(scout *self, const stpe_thread *thread) {
  while (self->places.count <= (size_t)thread->id)
    LIST_PUSH(self->places, (code_place){0});
  return &self->places.items[thread->id];
}

static void note_move(scout *self, const sim_choice *choice) {
  const sim_move *move = &choice->moves[self->move];
  trial *found = &self->found;
  found->move_count = choice->count;
  found->occasion = choice->occasion;
  found->advised = planned_choice(self->advice, choice);
  found->kind = move->kind;
  found->time = move->time;
  if (move->thread) {
    text_add(&found->thread, move->thread->name);
    found->ends_run = move->thread->id == MAIN_THREAD;
    found->goes_on =
        sim_could_go_on(choice->occasion) && move->thread == choice->thread;
    found->place = *place_of(self, move->thread);
    self->awaits_step = true;
  }
  schedule plan = {0};
  schedule_copy(&plan, &self->at->plan);
  schedule_add(&plan, choice, self->move);
  schedule_write_token(&plan, &found->token);
  schedule_free(&plan);
}

// It follows the position itself, to see where each thread is left on the way.
static size_t choose(const sim_choice *choice, void *context) {
  scout *self = context;
  *place_of(self, choice->thread) =
      sim_could_go_on(choice->occasion) ? place_of_switch : (code_place){0};
  leave_place();
  if (self->choices++ != self->at->depth)
    return planned_choice(&self->at->plan, choice);
  note_move(self, choice);
  return self->move;
}

// FNV-1a.
static uint64_t hash_in(uint64_t hash, const char *string) {
  while (*string)
    hash = (hash ^ (unsigned char)*string++) * UINT64_C(0x100000001b3);
  return hash;
}

static void note_step(const recording *record, const recorded_step *step,
                      void *context) {
  scout *self = context;
  bool tells_of_move = strstr(step->key, "schedule.") == step->key;
  if (tells_of_move || step->thread == NOBODY)
    return;
  const char *thread = record->threads.items[step->thread].name;
  self->found.story += hash_in(hash_in(1, thread), step->sentence);
  if (self->awaits_step && !strcmp(thread, text_string(&self->found.thread)))
    text_add(&self->found.next_step, step->sentence);
  self->awaits_step = false;
}

trial try_move(const scenario *script, const position *at, size_t move,
               const schedule *advice) {
  scout self = {.at = at, .move = move, .advice = advice};
  recorder_options record = {.on_step = note_step, .context = &self};
  run_options options = {.max_steps = GAME_MAX_STEPS,
                         .record = &record,
                         .chooser = {choose, &self}};
  run_result result = play_on(script, &(position){0}, options, NULL);
  self.found.broken = result.verdict.broken;
  self.found.story += result.verdict.broken;
  run_result_free(&result);
  free(self.places.items);
  return self.found;
}

void trial_free(trial *tried) {
  text_free(&tried->thread);
  text_free(&tried->next_step);
  text_free(&tried->token);
}
