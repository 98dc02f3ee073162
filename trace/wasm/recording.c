// What the playground asks of a reader's recording. It is read once, and stays
// open until the next one.
#include "wasm/exports.h"

#include <stdlib.h>

#include "explain/wording.h"
#include "messages/messages.h"
#include "steps/overview.h"
#include "steps/wording.h"
#include "view/findings_json.h"
#include "view/json.h"

static overview opened;

// Takes `words`.
static void reply_text(const char *name, text *words) {
  reply_string(name, text_string(words));
  text_free(words);
}

static void reply_pools(void) {
  size_t count = opened.whole->pools.count;
  size_t *steps = allocate(count + 1, sizeof *steps);
  for (size_t i = 0; i < opened.steps.count; i++)
    steps[opened.steps.items[i].pool]++;
  text *out = reply_member("pools");
  text_add(out, "[");
  for (size_t pool = 1; pool <= count; pool++) {
    text name = {0};
    say_pool(opened.whole, (int)pool - 1, &name);
    text_format(out, "%s{\"steps\":%zu,\"name\":", pool > 1 ? "," : "",
                steps[0] + steps[pool]);
    write_json_string(text_string(&name), out);
    text_add(out, "}");
    text_free(&name);
  }
  text_add(out, "]");
  free(steps);
}

static void reply_overview(const char *name) {
  reply_pools();
  write_findings_json(opened.whole, reply_member("findings"));
  const explanation *all = opened.whole->explained;
  text verdict = {0};
  if (!all->findings.count)
    write_explanation(all, &verdict);
  else if (all->has_gaps)
    text_add(&verdict, message("explain.gaps"));
  reply_text("verdict", &verdict);
  reply_string("cutShort", text_string(&opened.report));
  if (opened.fault.length)
    REPLY_MESSAGE("broken", "events.broken", "file", name, "time",
                  milliseconds(opened.fault_time).text, "sentence",
                  opened.fault.bytes);
}

// A file that is refused leaves the last one open.
EXPORT const text *open_recording(const text *name, const text *bytes) {
  FILE *file = fmemopen(bytes->bytes, bytes->length, "r");
  if (!file)
    out_of_memory();
  overview read = read_overview(file, text_string(name), 0, true);
  fclose(file);
  if (read.ending == EVENTS_REFUSED) {
    reply_string("failure", text_string(&read.report));
    overview_free(&read);
  } else {
    overview_free(&opened);
    opened = read;
    reply_overview(text_string(name));
  }
  return reply_end();
}

static size_t count_in(const text *digits) {
  return strtoul(text_string(digits), NULL, 10);
}

static void reply_stretch(stretch chosen) {
  reply_number("pool", chosen.pool);
  reply_number("first", (int64_t)chosen.first);
  reply_number("total", (int64_t)chosen.total);
  reply_number("focus", (int64_t)(chosen.focus - chosen.first));
  if (!chosen.count)
    return;
  text extent = {0};
  say_stretch(&opened, chosen, &extent);
  reply_text("extent", &extent);
  recording *record =
      steps_of_stretch(&opened, chosen, (step_options){.keep = chosen.count});
  reply_figures(record);
  recording_free(record);
}

// Each argument is as the command's flag takes it, or empty.
EXPORT const text *show_stretch(const text *pool, const text *finding_number,
                                const text *step, const text *from) {
  stretch_request wanted = {.pool = (int)count_in(pool),
                            .finding = count_in(finding_number),
                            .step = count_in(step),
                            .has_times = from->length > 0,
                            .until = NO_TIME,
                            .most_steps = STEPS_IN_STRETCH};
  if (wanted.has_times &&
      (!parse_duration(text_string(from), &wanted.from) || wanted.from < 0))
    REPLY_MESSAGE("failure", "recording.bad-time", "value", text_string(from));
  else
    reply_stretch(choose_stretch(&opened, wanted));
  return reply_end();
}
