#include "exercise/check/starts.h"

#include <string.h>

#include "scenario/scenario.h"
#include "steps/recording.h"

// Returns NO_TIME at the end of the list.
static int64_t next_start(const char **list, short_text *word) {
  int length = (int)strcspn(*list, ", \n");
  snprintf(word->text, sizeof word->text, "%.*s", length, *list);
  *list += length + ((*list)[length] == ',');
  int64_t time;
  return length && parse_duration(word->text, &time) ? time : NO_TIME;
}

starts_difference compare_starts(const char *expected, const char *got) {
  for (int run = 1;; run++) {
    starts_difference found = {.run = decimal(run)};
    int64_t planned = next_start(&expected, &found.expected);
    int64_t real = next_start(&got, &found.got);
    found.time = planned < real ? planned : real;
    if (planned != real)
      found.key = planned == NO_TIME ? "check.extra-run"
                  : real == NO_TIME  ? "check.missing-run"
                  : real < planned   ? "check.early-run"
                                     : "check.late-run";
    if (found.key || found.time == NO_TIME)
      return found;
  }
}
