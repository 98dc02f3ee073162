// Holds a JVM's recording to the simulator, step by step: each move in the heap
// and each change of leader, with its thread, its tasks and its slots.
//
//   same-steps RUN.events THREAD SCENARIO...
//
// The pool is the last that THREAD made. The scenarios are one case, with times
// that differ by a hair. The status is 0 if the JVM took the only steps that
// the simulator takes, and 3 if the case has a race and it took one of the
// ways.
#include <stdlib.h>
#include <string.h>

#include "events/event_file.h"
#include "events/format.h"
#include "explore/random_walk.h"
#include "run/run.h"
#include "support/index_map.h"

enum { SAME = 0, DIFFERENT = 1, BAD_INPUT = 2, ONE_OF_THE_WAYS = 3 };
enum { ORDERS_TO_FIND_A_RACE = 200, ORDERS_TO_FIND_THE_WAY = 5000 };

static const char STOP[] = "shutdownNow\n";

// Tasks and workers are numbered afresh, in the order in which they came.
typedef struct {
  const char *maker_name; // NULL on the simulator, which has one pool.
  int64_t maker, pool;
  index_map tasks, workers;
  int task_count, worker_count;
  text steps;
} listing;

static void forget(listing *self) {
  free(self->tasks.entries);
  free(self->workers.entries);
  text_free(&self->steps);
  *self = (listing){.maker_name = self->maker_name, .maker = self->maker};
}

// A client, or nobody, is 0.
static int renumbered(const index_map *map, int64_t number) {
  int found = number ? index_map_get(map, (uint64_t)number) : 0;
  return found > 0 ? found : 0;
}

static bool is_compared(event_kind kind) {
  return (kind >= EVENT_GROW && kind <= EVENT_CLEAR) || kind == EVENT_LEADER;
}

static void add_step(listing *self, const event *step) {
  text_format(&self->steps,
              "worker %d: %s task=%d other-task=%d from=%d to=%d size=%d "
              "capacity=%d leader=%d\n",
              renumbered(&self->workers, step->thread),
              event_spellings[step->kind].word,
              renumbered(&self->tasks, step->task),
              renumbered(&self->tasks, step->other_task), (int)step->from,
              (int)step->to, (int)step->size, (int)step->capacity,
              renumbered(&self->workers, step->other_thread));
}

static void take(const event *happened, event_texts texts, void *context) {
  listing *self = context;
  event_kind kind = happened->kind;
  if (kind == EVENT_THREAD && self->maker_name && texts[0] &&
      strcmp(texts[0], self->maker_name) == 0)
    self->maker = happened->thread;
  if (kind == EVENT_SIZES && happened->pool > self->pool &&
      happened->thread == self->maker) {
    forget(self);
    self->pool = happened->pool;
  }
  if (happened->pool != self->pool)
    return;
  if (kind == EVENT_NEW_TASK)
    index_map_put(&self->tasks, (uint64_t)happened->task, ++self->task_count);
  else if (kind == EVENT_ADD_WORKER)
    index_map_put(&self->workers, (uint64_t)happened->other_thread,
                  ++self->worker_count);
  else if (kind == EVENT_SHUTDOWN_CALL && happened->run_state == RUN_STATE_STOP)
    text_add(&self->steps, STOP);
  else if (is_compared(kind))
    add_step(self, happened);
}

// The caller frees the steps.
static char *simulate(const scenario *script, sim_chooser chooser) {
  listing found = {0};
  recorder_options options = {.on_event = take, .event_context = &found};
  run_result run = run_scenario(
      script, (run_options){.record = &options, .chooser = chooser});
  run_result_free(&run);
  text_add(&found.steps, "");
  char *steps = text_take(&found.steps);
  forget(&found);
  return steps;
}

// The replay clears up with a shutdownNow of its own, after the scenario's end.
static bool agree(const char *simulated, const char *real) {
  size_t length = strlen(simulated);
  return strncmp(simulated, real, length) == 0 &&
         (!real[length] || strncmp(real + length, STOP, strlen(STOP)) == 0);
}

static void show_difference(const char *simulated, const char *real) {
  size_t line = 0;
  int number = 1;
  for (size_t i = 0; simulated[i] && simulated[i] == real[i]; i++)
    if (real[i] == '\n')
      line = i + 1, number++;
  printf("Step %d differs.\n  Simulator: %.*s\n  JVM:       %.*s\n", number,
         (int)strcspn(simulated + line, "\n"), simulated + line,
         (int)strcspn(real + line, "\n"), real + line);
}

static int compare(scenario *const *scripts, int count, const char *real) {
  char *plain = simulate(scripts[0], (sim_chooser){0});
  bool has_race = false, was_found = agree(plain, real);
  random_walk walk = {0};
  for (int i = 0; has_race ? !was_found && i < ORDERS_TO_FIND_THE_WAY
                           : i < ORDERS_TO_FIND_A_RACE;
       i++) {
    sim_chooser chooser = random_walk_begin(&walk);
    walk.disturbances_left = 0;
    char *other = simulate(scripts[i % count], chooser);
    has_race |= strcmp(other, plain) != 0;
    was_found |= agree(other, real);
    free(other);
  }
  if (!was_found)
    show_difference(plain, real);
  if (!was_found && has_race)
    printf("The case has a race, but no other order agrees either.\n");
  free(plain);
  return !was_found ? DIFFERENT : has_race ? ONE_OF_THE_WAYS : SAME;
}

static _Noreturn void refuse(const char *why) {
  fprintf(stderr, "same-steps: %s\n", why);
  exit(BAD_INPUT);
}

int main(int count, char **arguments) {
  FILE *file = count > 3 ? fopen(arguments[1], "rb") : NULL;
  if (!file)
    refuse("name a recording, a thread, and scenarios");
  listing real = {.maker_name = arguments[2], .maker = -1};
  text error = {0};
  if (read_events(file, arguments[1], take, &real, &error) == EVENTS_REFUSED)
    refuse(text_string(&error));
  fclose(file);
  if (!real.pool)
    refuse("that thread made no pool");
  LIST(scenario *) scripts = {0};
  for (int i = 3; i < count; i++) {
    scenario *script = scenario_load(arguments[i], &error);
    if (!script)
      refuse(text_string(&error));
    LIST_PUSH(scripts, script);
  }
  int status = compare(scripts.items, count - 3, text_string(&real.steps));
  for (size_t i = 0; i < scripts.count; i++)
    scenario_free(scripts.items[i]);
  free((void *)scripts.items);
  forget(&real);
  text_free(&error);
  return status;
}
