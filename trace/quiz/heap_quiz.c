// The heap's array after some inserts, a removal and a take.
#include "quiz/rules.h"

#include "messages/messages.h"

enum { MOST_TASKS = 8 };

// Tasks are due on the hundreds, and later lines come between them.
static void write_scenario(uint64_t *dice, text *out) {
  int due[MOST_TASKS];
  for (int i = 0; i < MOST_TASKS; i++) {
    int other = roll(dice, 0, i);
    due[i] = other < i ? due[other] : 0;
    due[other] = 100 * (i + 2);
  }
  int count = roll(dice, 6, 7);
  text_add(out, "executor remove-on-cancel=yes\n");
  for (int i = 0; i < count; i++)
    text_format(out, "0ms   schedule %c after=%dms\n", 'a' + i, due[i]);
  int cancel_at = roll(dice, 0, 1) ? 150 : 250;
  int victim = roll(dice, 0, count - 1);
  text_format(out, "%dms cancel   %c\n", cancel_at, 'a' + victim);
  if (due[count] > 300 && roll(dice, 0, 1))
    text_format(out, "280ms schedule %c after=%dms\n", 'a' + count,
                due[count] - 280);
  int show_at = roll(dice, 0, 1) ? 290 : 350;
  text_format(out, "%dms show\n%dms end\n", show_at, show_at);
}

static bool is_insert(const recorded_step *step) {
  return STEP_IS(step, DID_INSERT_FIRST, DID_INSERT);
}

static bool begins_operation(const recorded_step *step) {
  return is_insert(step) || STEP_IS(step, DID_TAKE_DUE, DID_REMOVE);
}

// The last step before the next operation: by then the heap is at rest.
static size_t end_of_operation(const recording *record, size_t first) {
  size_t last = first;
  while (last + 1 < record->steps.count &&
         !begins_operation(&record->steps.items[last + 1]))
    last++;
  return last;
}

static const char *name_in(const recording *record, const recorded_step *step,
                           int slot) {
  return record->tasks.items[step->slots[slot].task].name;
}

// A slot is explained by the last operation that changed it.
static answer_part part_for_slot(const recording *record, int slot) {
  answer_part part = {.place = decimal(slot), .task = NO_TASK};
  int holder = NO_TASK;
  for (size_t first = 0, last; first < record->steps.count; first = last + 1) {
    last = end_of_operation(record, first);
    const recorded_step *rest = &record->steps.items[last];
    int now = slot < rest->size ? rest->slots[slot].task : NO_TASK;
    if (now != holder && now != NO_TASK) {
      part.value = short_string(name_in(record, rest, slot));
      part.first_step = first;
      part.last_step = last;
    }
    holder = now;
  }
  return part;
}

static const recorded_step *last_step(const quiz_key *key) {
  return &key->run.record->steps.items[key->run.record->steps.count - 1];
}

// A task may be given by its name or by the time at which it is due.
static void spell_tasks(quiz_key *key, const recorded_step *step) {
  for (int slot = 0; slot < step->size; slot++) {
    const char *name = name_in(key->run.record, step, slot);
    add_spelling(key, name, name);
    add_spelling(key, decimal(step->slots[slot].due / 1000000).text, name);
  }
}

static void find_answer(quiz_key *key) {
  const recording *record = key->run.record;
  for (int slot = 0; slot < last_step(key)->size; slot++)
    LIST_PUSH(key->parts, part_for_slot(record, slot));
  for (size_t i = 0; i < record->steps.count; i++)
    if (is_insert(&record->steps.items[i]))
      spell_tasks(key, &record->steps.items[i]);
}

// Sorting the tasks must not give the answer.
static bool is_worth_asking(const quiz_key *key) {
  const recorded_step *end = last_step(key);
  bool sorted = true;
  for (int slot = 1; slot < end->size; slot++)
    sorted &= end->slots[slot - 1].due < end->slots[slot].due;
  return !sorted && count_steps(key, DID_REMOVE) &&
         count_steps(key, DID_TAKE_DUE) &&
         count_steps(key, DID_FILL_HOLE) >= 2 &&
         count_steps(key, DID_SIFT_UP) >= 2 &&
         count_steps(key, DID_SIFT_DOWN) >= 1;
}

// The task that fills a hole has to go up, not down.
static bool filler_climbs(const quiz_key *key) {
  const recording *record = key->run.record;
  bool removing = false;
  for (size_t i = 0; i < record->steps.count; i++) {
    const recorded_step *step = &record->steps.items[i];
    if (begins_operation(step))
      removing = step->type == DID_REMOVE;
    if (removing && step->type == DID_SIFT_UP)
      return true;
  }
  return false;
}

static void show_operation(const recording *record, size_t first, text *out) {
  const recorded_step *step = &record->steps.items[first];
  const recorded_step *rest =
      &record->steps.items[end_of_operation(record, first)];
  text operation = {0};
  SAY(&operation,
      is_insert(step)              ? "quiz.heap.insert"
      : step->type == DID_TAKE_DUE ? "quiz.heap.take"
                                   : "quiz.heap.remove",
      "task", record->tasks.items[step->task].name);
  text_format(out, "%8s  %-9s", milliseconds(step->time).text, operation.bytes);
  for (int slot = 0; slot < rest->size; slot++)
    text_format(out, " %s", name_in(record, rest, slot));
  text_add(out, "\n");
  text_free(&operation);
}

static void show_working(const quiz_key *key, text *out) {
  const recording *record = key->run.record;
  text_format(out, "\n%s\n\n", message("quiz.heap.working"));
  for (size_t i = 0; i < record->steps.count; i++)
    if (begins_operation(&record->steps.items[i]))
      show_operation(record, i, out);
}

static bool matters(const quiz_key *key, const recorded_step *step) {
  (void)key;
  return step->kind == STEP_HEAP || step->kind == STEP_SIFT;
}

const quiz_rules heap_quiz = {
    .write_scenario = write_scenario,
    .find_answer = find_answer,
    .is_worth_asking = is_worth_asking,
    .has_twist = filler_climbs,
    .show_working = show_working,
    .matters = matters,
    .length_is_asked = true,
};
