// A libFuzzer target. Whatever the bytes, the parser either refuses them in a
// short, printable report, or gives a scenario whose canonical form it reads
// back unchanged.
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "scenario/draft.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static void check_report(const text *error, size_t most) {
  if (!error->length)
    return;
  assert(strncmp(text_string(error), "x.scn:", 6) == 0);
  assert(error->length < 2000 * most);
  for (span rest = {error->bytes, error->bytes + error->length};
       rest.at < rest.end;) {
    int32_t character = take_character(&rest);
    assert(character == '\n' || (character > 0 && !is_control(character)));
  }
}

static void check_round_trip(const scenario *script) {
  text first = {0}, second = {0}, error = {0};
  scenario_expand(script, &first);
  scenario *again = scenario_parse("x.scn", first.bytes, first.length, &error);
  assert(again && again->in_lines.count == script->in_lines.count);
  scenario_expand(again, &second);
  assert(strcmp(first.bytes, second.bytes) == 0);
  scenario_free(again);
  text_free(&first);
  text_free(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  text error = {0};
  scenario *script =
      scenario_parse("x.scn", (const char *)bytes, length, &error);
  check_report(script ? &script->notes : &error, script ? 12 : 1);
  assert(script || error.length);
  if (script)
    check_round_trip(script);
  scenario_free(script);
  text_free(&error);
  return 0;
}
