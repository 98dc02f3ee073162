#include "steps/wording.h"

#include <string.h>

#include "messages/messages.h"
#include "support/utf8.h"

// A note's texts.
enum { NOTE_BRIEF, NOTE_KEY, NOTE_PAIRS };

const char *name_of_task(const recording *record, int task) {
  return task == NO_TASK ? "" : record->tasks.items[task].name;
}

const char *name_of_thread(const recording *record, int thread) {
  return thread == NOBODY ? "" : record->threads.items[thread].name;
}

short_text time_in(const recording *record, int64_t nanos) {
  return milliseconds(record->real_time ? nanos - nanos % 1000 : nanos);
}

static short_text number_in(const recording *record, int64_t number) {
  (void)record;
  return decimal(number);
}

void say_pool(const recording *record, int pool, text *out) {
  const char *name = record->pools.items[pool].name;
  if (name)
    text_add(out, name);
  else
    SAY(out, "events.pool", "number", decimal(pool + 1).text);
}

const char *key_of_step(const recorded_step *step) {
  static const char *const keys[] = {
#define STEP(name, kind, key) key,
#include "steps/step_types.def"
  };
  return step->note ? step->note[NOTE_KEY] : keys[step->type];
}

typedef struct {
  const recording *record;
  const recorded_step *step;
} subject;

static const char *name_for(const char *blank, const subject *of) {
  const recorded_step *step = of->step;
  if (strcmp(blank, "task") == 0)
    return name_of_task(of->record, step->task);
  if (strcmp(blank, "thread") == 0)
    return name_of_thread(of->record, step->thread);
  if (strcmp(blank, "leader") == 0)
    return name_of_thread(of->record, step->leader);
  if (strcmp(blank, "head") == 0)
    return name_of_task(of->record, step->other_task);
  if (strcmp(blank, "other") != 0)
    return NULL;
  return step->other_task != NO_TASK
             ? name_of_task(of->record, step->other_task)
             : name_of_thread(of->record, step->other_thread);
}

static bool fill_from_step(const char *blank, text *out, const void *context) {
  const subject *of = context;
  const step_numbers *has = &of->step->numbers;
  const struct {
    const char *blank;
    short_text (*write)(const recording *, int64_t);
    int64_t value;
  } numbers[] = {
      {"due", time_in, has->due},
      {"other_due", time_in, has->other_due},
      {"period", time_in, has->period},
      {"span", time_in, has->span},
      {"until", time_in, has->until},
      {"time", time_in, has->until},
      {"from", number_in, has->from},
      {"old", number_in, has->from},
      {"slot", number_in, has->to},
      {"new", number_in, has->to},
      {"number", number_in, has->number},
      {"count", number_in, has->number},
      {"tick", number_in, has->number},
  };
  const char *name = name_for(blank, of);
  if (name) {
    text_add(out, name);
    return true;
  }
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
    if (strcmp(numbers[i].blank, blank) == 0) {
      text_add(out, numbers[i].write(of->record, numbers[i].value).text);
      return true;
    }
  }
  return false;
}

static bool fill_from_note(const char *blank, text *out, const void *pairs) {
  const char *value = value_in(pairs, blank);
  text_add_printable(out, value ? value : "?");
  return true;
}

// Another version's file may have a note that this one has no words for.
void say_note(event_texts note, text *out) {
  if (has_message(note[NOTE_KEY])) {
    say_filling(out, note[NOTE_KEY], fill_from_note, note + NOTE_PAIRS);
    return;
  }
  for (event_texts word = note + NOTE_KEY; *word; word++) {
    text_add_printable(out, *word);
    text_add(out, word[1] ? " " : "");
  }
}

void say_sentence(const recording *record, const recorded_step *step,
                  text *out) {
  if (step->sentence)
    text_add(out, step->sentence);
  else if (step->note)
    say_note(step->note, out);
  else
    say_filling(out, key_of_step(step), fill_from_step,
                &(subject){record, step});
}

static const char *key_of_resignation(int64_t cause) {
  return cause == CAUSE_TIMEOUT     ? "cause.timeout"
         : cause == CAUSE_SIGNAL    ? "cause.signalled"
         : cause == CAUSE_INTERRUPT ? "cause.interrupted"
                                    : "cause.spurious";
}

void say_brief(const recording *record, const recorded_step *step, text *out) {
  static const char *const keys[STEP_TYPE_COUNT] = {
      [DID_LEAD] = "cause.unwatched",
      [DID_CLEAR_LEADER] = "cause.new-head",
      [DID_THROW_OUT_LEADER] = "cause.thrown-out",
      [DID_RESIGN_UNSLEPT] = "cause.interrupted",
      [DID_CALL_CANCEL] = "brief.cancel",
      [DID_CALL_CANCEL_INTERRUPT] = "brief.cancel",
      [DID_CALL_SHUTDOWN] = "brief.shutdown",
      [DID_CALL_SHUTDOWN_NOW] = "brief.shutdown-now",
      [DID_CALL_TIMER_CANCEL] = "brief.shutdown",
      [DID_SCHEDULE] = "brief.schedule",
      [DID_SCHEDULE_TIMED] = "brief.schedule",
      [DID_FIXED_RATE] = "brief.schedule",
      [DID_FIXED_DELAY] = "brief.schedule",
      [DID_FIXED_DELAY_TIMER] = "brief.schedule",
  };
  const char *key = step->type == DID_RESIGN
                        ? key_of_resignation(step->numbers.cause)
                        : keys[step->type];
  if (step->note)
    text_add_printable(out, step->note[NOTE_BRIEF]);
  else if (key)
    say_filling(out, key, fill_from_step, &(subject){record, step});
}
