#include "draw/callouts.h"

enum { WIDEST_CALLOUT = 240, CALLOUT_GAP = 5, MOST_TIERS = 10, NO_TIER = -1 };

const font mark_font = {.size = 10};

void add_callout(callout_set *callouts, double x, const char *words,
                 tone colour) {
  callout added = {.x = x,
                   .tone = colour,
                   .words = shorten(words, mark_font, WIDEST_CALLOUT)};
  added.width = text_width(added.words.text, mark_font);
  added.left = lesser(x + 3, LAST_LETTER_X - added.width);
  LIST_PUSH(callouts->list, added);
}

static bool is_taken(const callout_set *callouts, size_t index, int tier) {
  const callout *wanted = &callouts->list.items[index];
  for (size_t i = index + 1; i < callouts->list.count; i++) {
    const callout *other = &callouts->list.items[i];
    if (other->x == wanted->x && other->tier > tier)
      return true;
    if (other->tier == tier &&
        other->left < wanted->left + wanted->width + CALLOUT_GAP &&
        wanted->left < other->left + other->width + CALLOUT_GAP)
      return true;
  }
  return false;
}

// From the last to the first. So the callouts of one instant read downwards,
// and few poles have to pass behind another's words.
void stack_callouts(callout_set *callouts) {
  callout *all = callouts->list.items;
  for (size_t i = callouts->list.count; i-- > 0;) {
    int tier = 0;
    while (tier < MOST_TIERS && is_taken(callouts, i, tier))
      tier++;
    all[i].tier = tier < MOST_TIERS ? tier : NO_TIER;
    if (all[i].tier >= callouts->tiers)
      callouts->tiers = tier + 1;
  }
  size_t kept = 0;
  for (size_t i = 0; i < callouts->list.count; i++)
    if (all[i].tier != NO_TIER)
      all[kept++] = all[i];
  callouts->has_omissions = kept < callouts->list.count;
  callouts->list.count = kept;
}

void paint_tag(canvas *sheet, point left, const char *words, tone colour) {
  double width = text_width(words, mark_font);
  canvas_shape(sheet, &(shape){.role = "backing",
                               .area = {left.x - 1, left.y - 6, width + 1, 12},
                               .outline = NO_OUTLINE,
                               .pen = {.tone = TONE_FAINT}});
  canvas_label(sheet, left, width, words,
               (label_style){"tag", mark_font, colour, FLUSH_LEFT});
}

void paint_callouts(canvas *sheet, const callout_set *callouts, double foot_y,
                    double lowest_y) {
  const callout *all = callouts->list.items;
  for (size_t i = 0; i < callouts->list.count; i++)
    if (i == 0 || all[i].x != all[i - 1].x)
      canvas_line(sheet,
                  (point){all[i].x, lowest_y - all[i].tier * TIER_HEIGHT - 5},
                  (point){all[i].x, foot_y},
                  (stroke){.role = "pole", .pen = {.tone = TONE_QUIET}});
  for (size_t i = 0; i < callouts->list.count; i++)
    paint_tag(sheet, (point){all[i].left, lowest_y - all[i].tier * TIER_HEIGHT},
              all[i].words.text, all[i].tone);
}
