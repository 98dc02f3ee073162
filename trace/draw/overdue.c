#include "draw/overdue.h"

// A timer's wall clock can put a due time anywhere, so this must not overflow.
int64_t time_between(int64_t due, int64_t end) {
  if (due >= end)
    return 0;
  return due > end - INT64_MAX ? end - due : INT64_MAX;
}

// Returns MOST_LATENESS_TIERS if none is free from `left` on.
static int free_tier(const lane *planned, double left) {
  int tier = 0;
  while (tier < MOST_LATENESS_TIERS && planned->tier_ends[tier] + 3 > left)
    tier++;
  return tier;
}

// The words follow the line. With no room there, they go before it or on it.
static double place_words(double left, double right, double width) {
  if (right + 4 + width <= LAST_LETTER_X)
    return right + 4;
  return right - left >= width + 32 ? right - 16 - width : left - 4 - width;
}

bool add_overdue(lane *planned, const recording *record, mark_kind kind,
                 int64_t due, int64_t end, phrase words) {
  double left = timeline_x(record, due);
  double right = timeline_x(record, end);
  double width = text_width(words.text, mark_font);
  double words_left = place_words(left, right, width);
  int tier = free_tier(planned, lesser(left, words_left));
  if (tier == MOST_LATENESS_TIERS)
    return false;
  if (words_left < AXIS_LEFT)
    words.text[0] = '\0';
  LIST_PUSH(planned->marks, (mark){.kind = kind,
                                   .left = left,
                                   .right = right,
                                   .tier = tier,
                                   .begins_earlier = due < record->start,
                                   .words = words,
                                   .words_left = words_left});
  planned->tier_ends[tier] = greater(right, words_left + width);
  return true;
}
