#include "support/parsing.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

scenario *accepted(const char *source) {
  text error = {0};
  scenario *script = scenario_parse("x.scn", source, strlen(source), &error);
  ck_assert_msg(script && !error.length, "%s", text_string(&error));
  return script;
}

static char *meaning_of(const char *source) {
  scenario *script = accepted(source);
  text meaning = {0};
  scenario_expand(script, &meaning);
  scenario_free(script);
  return text_take(&meaning);
}

void assert_same_meaning(const char *source, const char *clean_source) {
  char *meaning = meaning_of(source), *clean_meaning = meaning_of(clean_source);
  ck_assert_str_eq(meaning, clean_meaning);
  free(meaning);
  free(clean_meaning);
}

char *refusal_of(const char *source, size_t length) {
  text error = {0};
  ck_assert_msg(!scenario_parse("x.scn", source, length, &error),
                "accepted: %.200s", source);
  return text_take(&error);
}

void assert_refused(const char *source, int line, const char *part_of_report) {
  char *report = refusal_of(source, strlen(source));
  text place = {0};
  text_format(&place, "x.scn:%d: ", line);
  ck_assert_msg(
      strstr(report, place.bytes) == report && strstr(report, part_of_report),
      "wanted line %d and \"%s\" in: %s", line, part_of_report, report);
  text_free(&place);
  free(report);
}

const char *summary_of(const run_result *result) {
  static text worded[2];
  static int turn;
  text *out = &worded[turn++ % 2];
  text_clear(out);
  write_summary(&result->summary, out);
  return text_string(out);
}
