#include "scenario/report.h"

#include <stdlib.h>
#include <string.h>

#include "scenario/synonyms.h"
#include "support/memory.h"

// In characters.
enum { LONGEST_WORD = 80, LONGEST_LINE = 200, LONGEST_PATH = 1000 };
enum { MOST_EDITS = 3, MOST_NOTES = 10 };

// Whatever the file holds, a terminal gets a short line of plain text.
static void add_printable(text *out, span rest, int longest) {
  for (int count = 0; rest.at < rest.end && count < longest; count++) {
    const char *start = rest.at;
    int32_t character = take_character(&rest);
    if (character == NOT_UTF8 || is_control(character))
      text_add(out, "\uFFFD");
    else if (character != 0xFEFF)
      text_add_bytes(out, start, (size_t)(rest.at - start));
  }
  if (rest.at < rest.end)
    text_add(out, "...");
}

static void add_cause(text *out, const char *const *key_and_pairs) {
  LIST(char *) printable = {0};
  for (const char *const *each = key_and_pairs; *each; each++) {
    text copy = {0};
    add_printable(&copy, span_of(*each), LONGEST_WORD);
    LIST_PUSH(printable, text_take(&copy));
  }
  LIST_PUSH(printable, NULL);
  say(out, (const char *const *)printable.items);
  for (size_t i = 0; i < printable.count; i++)
    free(printable.items[i]);
  free(printable.items);
}

void report_cause(report *error, const char *const *key_and_pairs) {
  add_printable(error->out, span_of(error->file_name), LONGEST_PATH);
  if (error->line)
    text_format(error->out, ":%d", error->line);
  text_add(error->out, ": ");
  add_cause(error->out, key_and_pairs);
  if (error->line) {
    span rest = error->file;
    for (int line = 1; line < error->line; line++)
      take_line(&rest);
    text_add(error->out, "\n    ");
    add_printable(error->out, take_line(&rest), LONGEST_LINE);
  }
  text_add(error->out, "\n");
}

void report_note(report *error, const char *const *key_and_pairs) {
  report note = *error;
  note.out = error->notes;
  if (error->note_count < MOST_NOTES) {
    report_cause(&note, key_and_pairs);
  } else if (error->note_count == MOST_NOTES) {
    note.line = 0;
    REPORT(&note, "scenario.more-notes");
  }
  error->note_count++;
}

// An edit changes, drops or adds a character, or swaps two neighbours.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than MOST_EDITS.
static bool within_edits(span left, span right, int edits) {
  span left_1 = left, right_1 = right; // Past the first difference.
  int32_t mine, theirs;
  while ((mine = folded(take_character(&left_1))) ==
         (theirs = folded(take_character(&right_1)))) {
    if (mine == NO_CHARACTER)
      return true;
    left = left_1;
    right = right_1;
  }
  if (edits == 0)
    return false;
  span left_2 = left_1, right_2 = right_1;
  bool swapped = folded(take_character(&left_2)) == theirs &&
                 folded(take_character(&right_2)) == mine;
  return within_edits(left_1, right_1, edits - 1) ||
         within_edits(left_1, right, edits - 1) ||
         within_edits(left, right_1, edits - 1) ||
         (swapped && within_edits(left_2, right_2, edits - 1));
}

suggestion suggestion_for(const char *typed) {
  int length = 0;
  for (span rest = span_of(typed); rest.at < rest.end; length++)
    take_character(&rest);
  // One character is as near to "s" as to "h", so it gets no guess.
  if (length < 2 || length > LONGEST_WORD)
    return (suggestion){typed, NULL, -1};
  int edits = 1 + length / 6;
  return (suggestion){typed, NULL, edits < MOST_EDITS ? edits : MOST_EDITS};
}

void consider(suggestion *search, const char *valid) {
  while (search->edits_allowed >= 0 &&
         within_edits(span_of(search->typed), span_of(valid),
                      search->edits_allowed)) {
    search->nearest = valid;
    search->edits_allowed--; // A later word has to come closer.
  }
}

void suggest(report *error, const suggestion *search) {
  if (search->nearest)
    SAY(error->out, "scenario.nearest", "word", search->nearest);
}

void suggest_among(report *error, const char *typed, const char *const *valid) {
  const char *meant = keyword_meant_by(typed, valid);
  suggestion search =
      meant ? (suggestion){typed, meant, -1} : suggestion_for(typed);
  text all = {0};
  for (; *valid; valid++) {
    consider(&search, *valid);
    text_format(&all, "%s%s", all.length ? ", " : "", *valid);
  }
  suggest(error, &search);
  if (!search.nearest && all.length)
    SAY(error->out, "scenario.choices", "words", text_string(&all));
  text_free(&all);
}
