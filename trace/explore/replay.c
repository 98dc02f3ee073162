#include "explore/replay.h"

#include <stdlib.h>

#include "messages/messages.h"
#include "support/index_map.h"

typedef struct {
  const position *opening;
  index_map move_at; // Into the opening's moves.
  sim_chooser afterwards;
  choice_log *log;
} replayer;

static const schedule *in_progress;

const schedule *schedule_in_progress(void) {
  return in_progress;
}

static uint64_t key_of(int64_t thread, int64_t number) {
  return (uint64_t)thread << 32 | (uint64_t)number;
}

// The simulator's own move, if the planned one is not on offer.
static size_t find_move(planned_move wanted, const sim_choice *choice) {
  for (size_t i = 0; i < choice->count; i++) {
    const sim_move *move = &choice->moves[i];
    if (move->kind == wanted.kind &&
        (!move->thread || move->thread->id == wanted.target))
      return i;
  }
  return 0;
}

size_t planned_choice(const schedule *plan, const sim_choice *choice) {
  for (size_t i = 0; i < plan->moves.count; i++) {
    planned_move move = plan->moves.items[i];
    if (move.thread == choice->thread->id && move.number == choice->number)
      return find_move(move, choice);
  }
  return 0;
}

static size_t follow_opening(const replayer *self, const sim_choice *choice) {
  int at =
      index_map_get(&self->move_at, key_of(choice->thread->id, choice->number));
  return at < 0 ? 0 : find_move(self->opening->plan.moves.items[at], choice);
}

// A reader cannot follow a race without being told where a thread was held up.
static void narrate_move(const sim_choice *choice, size_t picked) {
  const sim_move *move = &choice->moves[picked];
  bool preempts = sim_could_go_on(choice->occasion);
  if (move->kind == SIM_MOVE_CLOCK)
    RECORDER_REMARK("schedule.clock", "time", milliseconds(move->time).text);
  else if (preempts)
    RECORDER_NOTE(STEP_WAIT, NULL,
                  choice->occasion == SIM_AT_LOCK
                      ? "schedule.paused-at-lock"
                      : "schedule.paused-at-shared");
}

static size_t choose(const sim_choice *choice, void *context) {
  replayer *self = context;
  size_t picked = 0;
  if (self->log->choices < self->opening->depth)
    picked = follow_opening(self, choice);
  else if (self->afterwards.choose)
    picked = self->afterwards.choose(choice, self->afterwards.context);
  if (picked >= choice->count)
    return SIM_STOP;
  self->log->choices++;
  self->log->moves_offered += (int64_t)choice->count;
  schedule_add(&self->log->taken, choice, picked);
  if (picked && recorder_is_listening())
    narrate_move(choice, picked);
  return picked;
}

run_result play_on(const scenario *script, const position *opening,
                   run_options options, choice_log *log) {
  choice_log unwanted = {0};
  replayer self = {.opening = opening,
                   .afterwards = options.chooser,
                   .log = log ? log : &unwanted};
  self.log->taken.moves.count = 0;
  self.log->taken.clock_wraps = options.clock_wraps = opening->plan.clock_wraps;
  self.log->choices = self.log->moves_offered = 0;
  for (size_t i = 0; i < opening->plan.moves.count; i++) {
    planned_move move = opening->plan.moves.items[i];
    index_map_put(&self.move_at, key_of(move.thread, move.number), (int)i);
  }
  options.chooser = (sim_chooser){choose, &self};
  in_progress = &self.log->taken;
  run_result result = run_scenario(script, options);
  in_progress = NULL;
  free(self.move_at.entries);
  schedule_free(&unwanted.taken);
  return result;
}

run_result replay(const scenario *script, const schedule *plan,
                  run_options options, choice_log *log) {
  return play_on(script, &(position){*plan, INT64_MAX}, options, log);
}

static const char *key_for(const sim_choice *choice, const sim_move *move) {
  if (move->kind == SIM_MOVE_CLOCK)
    return "move.clock";
  if (move->kind == SIM_MOVE_WAKE)
    return "move.wake";
  if (move->thread->id == MAIN_THREAD)
    return "move.end";
  if (!sim_could_go_on(choice->occasion))
    return "move.run";
  if (move->thread != choice->thread)
    return "move.preempt";
  return choice->occasion == SIM_AT_LOCK ? "move.on-to-lock"
                                         : "move.on-to-shared";
}

void describe_move(const sim_choice *choice, size_t move, text *out) {
  const sim_move *described = &choice->moves[move];
  SAY(out, key_for(choice, described), "thread",
      described->thread ? described->thread->name : "", "other",
      choice->thread->name, "time", milliseconds(described->time).text);
}
