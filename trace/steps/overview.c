#include "steps/overview.h"

#include <stdlib.h>

#include "explain/findings.h"
#include "messages/messages.h"
#include "steps/wording.h"

// ---- Reading

typedef struct {
  overview *made;
  step_maker *steps;
  bool for_stretches;
} reading;

static void take_event(const event *happened, event_texts texts,
                       void *context) {
  const reading *self = context;
  overview *made = self->made;
  step_maker_take(happened, texts, self->steps);
  if (self->for_stretches)
    store_event(&made->events, happened, texts);
  if (happened->kind == EVENT_NOTE && happened->topic == TOPIC_FAULT &&
      !made->fault.length && text_at(texts, 1)) {
    say_note(texts, &made->fault);
    made->fault_time = happened->time;
  }
}

static void place_step(const recording *record, const recorded_step *step,
                       void *context) {
  (void)record;
  overview *made = context;
  LIST_PUSH(made->steps, (step_place){step->time, step->pool + 1});
}

overview read_overview(FILE *file, const char *name, int only_pool,
                       bool for_stretches) {
  overview made = {0};
  step_options options = {.pool = only_pool,
                          .until = NO_TIME,
                          .on_step = for_stretches ? place_step : NULL,
                          .context = &made,
                          .explains = true};
  reading self = {&made, step_maker_new(options), for_stretches};
  made.ending = read_events(file, name, take_event, &self, &made.report);
  made.whole = step_maker_finish(self.steps);
  made.whole->is_from_file = true;
  return made;
}

void overview_free(overview *read) {
  recording_free(read->whole);
  text_free(&read->report);
  text_free(&read->fault);
  event_store_free(&read->events);
  free(read->steps.items);
  *read = (overview){0};
}

// ---- Where a pool's steps are

static bool is_in_pool(step_place step, int pool) {
  return !pool || !step.pool || step.pool == pool;
}

// How many of the first `count` steps are the pool's, and no later than `time`.
static size_t count_steps(const overview *read, int pool, size_t count,
                          int64_t time) {
  size_t found = 0;
  for (size_t i = 0; i < count && i < read->steps.count; i++)
    found += is_in_pool(read->steps.items[i], pool) &&
             read->steps.items[i].time <= time;
  return found;
}

size_t steps_in_pool(const overview *read, int pool) {
  return count_steps(read, pool, SIZE_MAX, NO_TIME);
}

static int64_t time_of_step(const overview *read, int pool, size_t index) {
  const step_place *step = read->steps.items;
  while (!is_in_pool(*step, pool) || index-- > 0)
    step++;
  return step->time;
}

// What is found at the very end has no step after it, and gets the last.
static size_t step_of_finding(const overview *read, const stretch *within,
                              const finding *one) {
  size_t step = count_steps(read, within->pool, (size_t)one->at.step, NO_TIME);
  return step < within->total || !step ? step : step - 1;
}

// ---- Choosing a stretch

static const finding *wanted_finding(const overview *read,
                                     stretch_request wanted) {
  const explanation *all = read->whole->explained;
  for (size_t i = 0; i < all->findings.count; i++) {
    const finding *one = &all->findings.items[i];
    if (wanted.finding ? i + 1 == wanted.finding
                       : !wanted.pool || one->pool == wanted.pool)
      return one;
  }
  return NULL;
}

static size_t smaller(size_t one, size_t other) {
  return one < other ? one : other;
}

// What led to a finding is worth as much room as what came of it.
static size_t first_around(size_t focus, size_t total, size_t most_steps) {
  return smaller(focus - smaller(focus, most_steps / 2),
                 total - smaller(total, most_steps));
}

stretch choose_stretch(const overview *read, stretch_request wanted) {
  const finding *one = wanted_finding(read, wanted);
  int pool = wanted.pool ? wanted.pool : one && one->pool ? one->pool : 1;
  stretch chosen = {pool, .total = steps_in_pool(read, pool), .until = NO_TIME};
  size_t begin = 0, end = chosen.total;
  if (wanted.has_times) {
    chosen.from = wanted.from;
    chosen.until = wanted.until;
    begin = count_steps(read, pool, SIZE_MAX, wanted.from - 1);
    end = count_steps(read, pool, SIZE_MAX, wanted.until);
    chosen.first = chosen.focus = begin;
  } else if (wanted.step) {
    chosen.first = chosen.focus = smaller(wanted.step - 1, end);
  } else if (one) {
    chosen.focus = step_of_finding(read, &chosen, one);
    chosen.first = first_around(chosen.focus, end, wanted.most_steps);
  }
  chosen.count = smaller(end - chosen.first, wanted.most_steps);
  chosen.is_clipped = chosen.count < end - begin;
  if (chosen.count && chosen.first > begin)
    chosen.from = time_of_step(read, pool, chosen.first);
  if (chosen.first + chosen.count < end)
    chosen.until = time_of_step(read, pool, chosen.first + chosen.count - 1);
  return chosen;
}

// ---- Making it

recording *steps_of_stretch(const overview *read, stretch chosen,
                            step_options options) {
  options.pool = chosen.pool;
  options.from = chosen.from;
  options.until = chosen.until;
  options.skip = chosen.first;
  options.stop_after = chosen.first + chosen.count;
  options.is_explained = true;
  step_maker *maker = step_maker_new(options);
  replay_events(&read->events, chosen.is_clipped ? chosen.until : NO_TIME,
                step_maker_take, maker);
  recording *record = step_maker_finish(maker);
  record->is_from_file = true;
  return record;
}

void move_findings(overview *read, stretch chosen, recording *record) {
  explanation *all = record->explained = read->whole->explained;
  read->whole->explained = NULL;
  for (size_t i = 0; i < all->findings.count; i++) {
    finding *one = &all->findings.items[i];
    size_t step = !one->pool || one->pool == chosen.pool
                      ? step_of_finding(read, &chosen, one)
                      : SIZE_MAX;
    bool is_within = step >= chosen.first && step - chosen.first < chosen.count;
    one->at.step = is_within ? (int64_t)(step - chosen.first) : NO_STEP;
  }
}

void say_stretch(const overview *read, stretch chosen, text *out) {
  size_t last = chosen.first + chosen.count;
  text steps = {0}, pool = {0};
  SAY(&steps, "events.stretch", "first",
      decimal((int64_t)chosen.first + 1).text, "last",
      decimal((int64_t)last).text, "total", decimal((int64_t)chosen.total).text,
      "from",
      time_in(read->whole, time_of_step(read, chosen.pool, chosen.first)).text,
      "until",
      time_in(read->whole, time_of_step(read, chosen.pool, last - 1)).text);
  if (read->whole->pools.count > 1) {
    say_pool(read->whole, chosen.pool - 1, &pool);
    SAY(out, "events.pool-stretch", "pool", text_string(&pool), "stretch",
        steps.bytes);
  } else {
    text_add(out, steps.bytes);
  }
  text_free(&steps);
  text_free(&pool);
}
