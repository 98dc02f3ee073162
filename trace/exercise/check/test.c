// Plays a test's cases, on each of its clocks. For one that races it tries
// their schedules too: those with the fewest preemptions first.
#include "exercise/check/test.h"

#include <stdlib.h>

#include "explore/depth_first.h"
#include "explore/random_walk.h"

enum {
  MAX_TICKS = 200000,
  PREEMPTIONS = 2,
  SCHEDULES = 1000,
  RANDOM_SCHEDULES = 500, // If those were too few to try them all.
  MAX_MOVES = 26,
};

static const struct {
  int flag;
  stpe_nanos origin, lateness;
  const char *given;
} CLOCKS[] = {
    {0},
    {CLOCK_WRAPS, INT64_MAX - MILLIS(50), 0, "given.clock-wraps"},
    {CLOCK_NEGATIVE, -MILLIS(130), 0, "given.clock-negative"},
    {CLOCK_LATE, 0, 1000, "given.clock-late"},
};

typedef struct {
  const exercise_test *chosen;
  const recorder_options *record;
  sim_chooser search; // None in the replay.
  size_t choices;
} test_run;

static int64_t ticks;

static void on_tick(void) {
  EXPECT(++ticks < MAX_TICKS, "check.endless");
}

static void on_rest(stpe_nanos until) {
  (void)until;
  const stpe_thread *stuck = sim_stuck_on_mutex();
  if (stuck)
    FAULT("check.deadlock", "thread", stuck->name);
}

// A test expects exact times, so its clock never moves early. Its schedule is a
// letter for each choice.
static size_t search_move(const sim_chooser *search, const sim_choice *choice) {
  size_t offered[MAX_MOVES] = {0};
  sim_move moves[MAX_MOVES];
  sim_choice narrowed = *choice;
  narrowed.moves = moves;
  narrowed.count = 0;
  for (size_t i = 0; i < choice->count && i < MAX_MOVES; i++) {
    if (i < choice->free_count || choice->moves[i].kind != SIM_MOVE_CLOCK) {
      moves[narrowed.count] = choice->moves[i];
      offered[narrowed.count++] = i;
    }
  }
  size_t picked = offered[search->choose(&narrowed, search->context)];
  text_add_bytes(&checking.verdict.schedule, &(char){(char)('a' + picked)}, 1);
  return picked;
}

static size_t choose(const sim_choice *choice, void *context) {
  test_run *self = context;
  if (self->search.choose)
    return search_move(&self->search, choice);
  if (self->choices == checking.verdict.schedule.length)
    return 0;
  size_t picked =
      (size_t)(checking.verdict.schedule.bytes[self->choices++] - 'a');
  if (picked && sim_could_go_on(choice->occasion))
    RECORDER_NOTE(STEP_WAIT, NULL,
                  choice->occasion == SIM_AT_LOCK
                      ? "schedule.paused-at-lock"
                      : "schedule.paused-at-shared");
  return picked;
}

// A verdict numbers the cases on through the clocks.
static int clock_of(const exercise_test *chosen) {
  return checking.verdict.number / chosen->cases;
}

static void begin(void *argument) {
  const test_run *self = argument;
  if (self->record)
    recorder_start(self->record);
  listen_before_recorder();
  if (CLOCKS[clock_of(self->chosen)].given)
    GIVEN(CLOCKS[clock_of(self->chosen)].given);
  self->chosen->play(checking.verdict.number % self->chosen->cases);
}

static sim_result run_case(test_run *self) {
  sim_options options = {.origin = CLOCKS[clock_of(self->chosen)].origin,
                         .lateness = CLOCKS[clock_of(self->chosen)].lateness,
                         .observer = {.on_tick = on_tick,
                                      .on_rest = on_rest,
                                      .on_end = recorder_stop}};
  if (self->search.choose || checking.verdict.schedule.length)
    options.chooser = (sim_chooser){choose, self};
  ticks = 0;
  begin_run();
  checking.run.is_late = options.lateness != 0;
  text_clear(&checking.verdict.given);
  return sim_run(options, begin, self);
}

static bool passes(const exercise_test *chosen, sim_chooser search) {
  text_clear(&checking.verdict.schedule);
  sim_result result = run_case(&(test_run){.chosen = chosen, .search = search});
  if (checking.run.is_excused)
    return true;
  if (result.ending != SIM_FINISHED)
    NOTE_FAULT("check.never-wakes");
  else if (result.allocations_left)
    NOTE_FAULT("check.leak", "blocks",
               decimal((int64_t)result.allocations_left).text);
  return !checking.verdict.cause;
}

static void search_schedules(const exercise_test *chosen) {
  const char *const *cause = &checking.verdict.cause;
  int budget = SCHEDULES;
  for (int bound = 0; bound <= PREEMPTIONS && budget > 0 && !*cause; bound++) {
    depth_first search = {.bound = bound};
    while (passes(chosen, depth_first_begin(&search)) && --budget > 0 &&
           depth_first_advance(&search))
      continue;
    free(search.path.items);
  }
  random_walk walk = {.state = 1};
  for (int i = 0; budget == 0 && i < RANDOM_SCHEDULES && !*cause; i++)
    passes(chosen, random_walk_begin(&walk));
}

void search_test(const exercise_test *chosen) {
  answer_verdict *found = &checking.verdict;
  for (found->number = 0; clock_of(chosen) < COUNT_OF(CLOCKS);
       found->number++) {
    if (CLOCKS[clock_of(chosen)].flag & ~chosen->clocks)
      continue;
    if (passes(chosen, (sim_chooser){0}) && chosen->races)
      search_schedules(chosen);
    if (found->cause)
      return;
  }
  found->number = chosen->shown;
}

recording *replay_test(const exercise_test *chosen,
                       const recorder_options *record) {
  run_case(
      &(test_run){.chosen = chosen, .record = chosen->undrawn ? NULL : record});
  return chosen->undrawn ? NULL : recorder_finish();
}
