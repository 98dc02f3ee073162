#include "view/findings_json.h"

#include "explain/wording.h"
#include "messages/messages.h"
#include "view/json.h"

// Clears `words`.
static void write_words(const char *name, text *words, text *out) {
  text_format(out, ",\"%s\":", name);
  write_json_string(text_string(words), out);
  text_clear(words);
}

// What is found at the very end has no step after it, and gets the last.
static int64_t kept_step(const recording *record, int64_t step) {
  int64_t kept = (int64_t)record->steps.count;
  if (step < kept)
    return step;
  return record->steps_dropped ? NO_STEP : kept - 1;
}

static void write_finding(const recording *record, const finding *one,
                          text *out) {
  text words = {0};
  text_format(out, "{\"kind\":\"%s\"", word_for_finding(one->kind));
  say_finding(record->explained, one, &words);
  write_words("sentence", &words, out);
  say_evidence(record->explained, one, &words);
  write_words("evidence", &words, out);
  say_cure(one, &words);
  write_words("cure", &words, out);

  text_format(out, ",\"time\":\"%s\"", milliseconds(one->at.time).text);
  int64_t step = kept_step(record, one->at.step);
  if (step != NO_STEP)
    text_format(out, ",\"step\":%s", decimal(step).text);
  SAY(&words, step == NO_STEP ? "explain.not-drawn" : "explain.go-to-step",
      "time", milliseconds(one->at.time).text);
  write_words("when", &words, out);

  book_section section = section_for(one->advice);
  text_format(out, ",\"link\":\"%s.html#%s\"", section.page, section.anchor);
  SAY(&words, "explain.chapter", "chapter", chapter_of(section).text);
  write_words("chapter", &words, out);
  say_section(one, &words);
  write_words("section", &words, out);
  text_add(out, "}");
  text_free(&words);
}

void write_findings_json(const recording *record, text *out) {
  size_t count = record->explained ? record->explained->findings.count : 0;
  text_add(out, "{\"list\":[");
  for (size_t i = 0; i < count; i++) {
    text_add(out, i ? ",\n" : "\n");
    write_finding(record, &record->explained->findings.items[i], out);
  }
  text_add(out, "\n]");
  text heading = {0};
  SAY(&heading, "explain.heading", "count", decimal((int64_t)count).text);
  write_words("heading", &heading, out);
  text_add(out, "}\n");
  text_free(&heading);
}
