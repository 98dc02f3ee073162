// A libFuzzer target. Whatever the bytes, the reader either refuses them in a
// short report, or gives events that can be told, drawn and written again.
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "draw/draw.h"
#include "events/event_file.h"
#include "steps/overview.h"
#include "view/steps_json.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

enum { MOST_STEPS = 12 };

static events_ending read_into(const void *bytes, size_t length, text *copy) {
  FILE *file = fmemopen((void *)bytes, length, "r");
  text report = {0};
  events_ending ending =
      read_events(file, "x.events", add_event_to_text, copy, &report);
  assert(ending == EVENTS_WHOLE || strncmp(report.bytes, "x.events:", 9) == 0);
  assert(report.length < 400);
  text_free(&report);
  fclose(file);
  return ending;
}

// Frees the recording.
static void draw(recording *record) {
  if (record->steps.count && (size_t)record->only_pool <= record->pools.count) {
    text out = {0};
    frame_painter *painter = frame_painter_new(record);
    while (draw_next_frame(painter, &out))
      text_clear(&out);
    frame_painter_free(painter);
    draw_leader(record, &out);
    draw_timeline(record, &out);
    write_steps_json(record, &out);
    text_free(&out);
  }
  recording_free(record);
}

// The packed events must be the file's, and a stretch no longer than was asked.
static void draw_stretch(const text *events, stretch_request wanted) {
  FILE *file = fmemopen(events->bytes, events->length, "r");
  overview read = read_overview(file, "x.events", 0, true);
  fclose(file);
  text replayed = {0};
  replay_events(&read.events, NO_TIME, add_event_to_text, &replayed);
  assert(strcmp(replayed.bytes, events->bytes) == 0);
  text_free(&replayed);
  stretch chosen = choose_stretch(&read, wanted);
  recording *record =
      steps_of_stretch(&read, chosen, (step_options){.keep = chosen.count});
  assert(record->steps.count <= chosen.count);
  move_findings(&read, chosen, record);
  draw(record);
  overview_free(&read);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  text first = {0}, second = {0};
  if (length && read_into(bytes, length, &first) != EVENTS_REFUSED &&
      first.length) {
    assert(read_into(first.bytes, first.length, &second) != EVENTS_REFUSED);
    assert(strcmp(first.bytes, second.bytes) == 0);
    draw(steps_of_pool(&first, 2, MOST_STEPS));
    draw_stretch(&first, (stretch_request){.step = length % 3 * MOST_STEPS,
                                           .most_steps = MOST_STEPS});
  }
  text_free(&first);
  text_free(&second);
  return 0;
}
