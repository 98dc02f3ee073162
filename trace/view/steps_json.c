#include "view/steps_json.h"

#include "draw/draw.h"
#include "steps/wording.h"
#include "view/json.h"

static const char *const KIND_NAMES[] = {
    [STEP_ACTION] = "action", [STEP_HEAP] = "heap",   [STEP_SIFT] = "sift",
    [STEP_LEADER] = "leader", [STEP_WAIT] = "wait",   [STEP_TASK] = "task",
    [STEP_POOL] = "pool",     [STEP_FAULT] = "fault",
};

static void write_field(const char *name, const char *value, text *out) {
  if (!value)
    return;
  text_format(out, ",\"%s\":", name);
  write_json_string(value, out);
}

static void write_step(const recording *record, const recorded_step *step,
                       text *out) {
  text_format(out, "{\"time\":\"%s\",\"position\":%.5f",
              time_in(record, step->time).text,
              timeline_position(record, step->time));
  write_field("kind", KIND_NAMES[step->kind], out);
  if (step->thread != NOBODY)
    write_field("thread", record->threads.items[step->thread].name, out);
  write_field("key", step->key, out);
  write_field("sentence", step->sentence, out);
  write_field("file", step->file, out);
  if (step->file)
    text_format(out, ",\"line\":%d", step->line);
  write_field("function", step->function, out);
  write_field("java", step->java, out);
  write_field("jdk", step->jdk, out);
  text_add(out, "}");
}

void write_steps_json(const recording *record, text *out) {
  text_add(out, "[");
  for (size_t i = 0; i < record->steps.count; i++) {
    text_add(out, i ? ",\n" : "\n");
    write_step(record, &record->steps.items[i], out);
  }
  text_add(out, "\n]\n");
}
