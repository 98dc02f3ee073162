#include "wasm/lookahead.h"

#include <stdlib.h>
#include <string.h>

#include "steps/wording.h"
#include "support/hash.h"

code_place place_of_switch;

typedef struct {
  const position *at;
  size_t move;
  const schedule *advice;
  int64_t choices;
  LIST(code_place) places; // By thread id.
  bool awaits_step;
  lookahead found;
} observer;

static code_place *place_of(observer *self, const stpe_thread *thread) {
  while (self->places.count <= (size_t)thread->id)
    LIST_PUSH(self->places, (code_place){0});
  return &self->places.items[thread->id];
}

static void note_move(observer *self, const sim_choice *choice) {
  const sim_move *move = &choice->moves[self->move];
  lookahead *found = &self->found;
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
  observer *self = context;
  *place_of(self, choice->thread) =
      sim_could_go_on(choice->occasion) ? place_of_switch : (code_place){0};
  leave_place();
  if (self->choices++ != self->at->depth)
    return planned_choice(&self->at->plan, choice);
  note_move(self, choice);
  return self->move;
}

// By name, since another schedule may number tasks and threads otherwise.
static uint64_t hash_of_step(const recording *record,
                             const recorded_step *step) {
  uint64_t hash = hash_number(EMPTY_HASH, step->type);
  hash = hash_bytes(hash, &step->numbers, sizeof step->numbers);
  const char *names[] = {name_of_thread(record, step->thread),
                         name_of_thread(record, step->other_thread),
                         name_of_task(record, step->task),
                         name_of_task(record, step->other_task)};
  for (size_t i = 0; i < sizeof names / sizeof *names; i++)
    hash = hash_bytes(hash, names[i], strlen(names[i]) + 1);
  for (event_texts word = step->note; word && *word; word++)
    hash = hash_string(hash, *word);
  return hash;
}

static void note_step(const recording *record, const recorded_step *step,
                      void *context) {
  observer *self = context;
  if (step->type == DID_SWITCH || step->thread == NOBODY)
    return;
  self->found.steps_hash += hash_of_step(record, step);
  if (self->awaits_step && strcmp(name_of_thread(record, step->thread),
                                  text_string(&self->found.thread)) == 0)
    say_sentence(record, step, &self->found.next_step);
  self->awaits_step = false;
}

lookahead try_move(const scenario *script, const position *at, size_t move,
                   const schedule *advice) {
  observer self = {.at = at, .move = move, .advice = advice};
  recorder_options record = {.on_step = note_step, .context = &self};
  run_options options = {.max_steps = GAME_MAX_STEPS,
                         .record = &record,
                         .chooser = {choose, &self}};
  run_result result = play_on(script, &(position){0}, options, NULL);
  self.found.broken = result.verdict.broken;
  self.found.steps_hash += result.verdict.broken;
  run_result_free(&result);
  free(self.places.items);
  return self.found;
}

void lookahead_free(lookahead *tried) {
  text_free(&tried->thread);
  text_free(&tried->next_step);
  text_free(&tried->token);
}
