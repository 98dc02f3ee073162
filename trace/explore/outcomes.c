#include "explore/outcomes.h"

#include <stdlib.h>
#include <string.h>

#include "messages/messages.h"

void tally_outcome(outcome_tally *tally, const run_summary *summary,
                   const schedule *taken) {
  uint64_t hash = hash_without_times(summary);
  int index = index_map_get(&tally->with_hash, hash);
  if (index < 0) {
    index = (int)tally->with_hash.count;
    index_map_put(&tally->with_hash, hash, index);
    if (index < MAX_KEPT_OUTCOMES) {
      text lines = {0};
      write_summary_without_times(summary, &lines);
      LIST_PUSH(tally->kept,
                (outcome){.hash = hash, .lines = text_take(&lines)});
    }
  }
  if (index >= MAX_KEPT_OUTCOMES)
    return;
  outcome *met = &tally->kept.items[index];
  if (!met->count++ || taken->moves.count < met->example.moves.count)
    schedule_copy(&met->example, taken);
}

bool is_outcome(const outcome *wanted, const run_summary *summary) {
  return hash_without_times(summary) == wanted->hash;
}

static bool has_line(const char *lines, const char *line, size_t length) {
  for (; *lines; lines = strchr(lines, '\n') + 1)
    if (strncmp(lines, line, length) == 0)
      return true;
  return false;
}

static bool is_shared(const outcome_tally *tally, const char *line,
                      size_t length) {
  for (size_t i = 0; i < tally->kept.count; i++)
    if (!has_line(tally->kept.items[i].lines, line, length))
      return false;
  return tally->kept.count > 1;
}

static void write_lines(const outcome_tally *tally, const char *lines,
                        text *out) {
  enum { MAX_SHOWN = 12, MAX_COMPARED = 200 };
  int shown = 0, compared = 0;
  for (; *lines && shown < MAX_SHOWN && compared < MAX_COMPARED; compared++) {
    size_t length = strcspn(lines, "\n") + 1;
    if (!is_shared(tally, lines, length)) {
      text_add(out, "  ");
      text_add_bytes(out, lines, length);
      shown++;
    }
    lines += length;
  }
  if (*lines)
    text_add(out, "  ...\n");
}

void write_outcomes(const outcome_tally *tally, size_t limit, text *out) {
  text token = {0};
  for (size_t i = 0; i < tally->kept.count && i < limit; i++) {
    const outcome *met = &tally->kept.items[i];
    text_clear(&token);
    schedule_write_token(&met->example, &token);
    text_add(out, "\n");
    SAY(out, "explore.outcome", "number", decimal((int64_t)i + 1).text, "count",
        decimal(met->count).text, "token", text_string(&token));
    text_add(out, "\n");
    write_lines(tally, met->lines, out);
  }
  text_free(&token);
}

void outcome_tally_free(outcome_tally *tally) {
  for (size_t i = 0; i < tally->kept.count; i++) {
    free(tally->kept.items[i].lines);
    schedule_free(&tally->kept.items[i].example);
  }
  free(tally->kept.items);
  free(tally->with_hash.entries);
}
