// Words for the timeline's marks that have no room for them. Each hangs from a
// pole above its mark, in the lowest tier where it touches no other.
#ifndef TRACE_DRAW_CALLOUTS_H
#define TRACE_DRAW_CALLOUTS_H

#include "draw/canvas.h"
#include "support/memory.h"

enum { TIER_HEIGHT = 14, LAST_LETTER_X = WIDEST_CANVAS - 6 };

extern const font mark_font;

typedef struct {
  double x; // Of the pole.
  double left, width;
  int tier;
  tone tone;
  phrase words;
} callout;

typedef struct {
  LIST(callout) list;
  int tiers;
  bool has_omissions;
} callout_set;

void add_callout(callout_set *callouts, double x, const char *words,
                 tone colour);
// Gives each callout its tier, and drops those for which there is none.
void stack_callouts(callout_set *callouts);
// The poles stand at `foot_y`, and the lowest words at `lowest_y`.
void paint_callouts(canvas *sheet, const callout_set *callouts, double foot_y,
                    double lowest_y);

// Words that hide the poles and grid lines behind them.
void paint_tag(canvas *sheet, point left, const char *words, tone colour);

#endif
