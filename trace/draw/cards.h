// The part of a frame that shows the threads, a card each, under a heading that
// names the leader.
#ifndef TRACE_DRAW_CARDS_H
#define TRACE_DRAW_CARDS_H

#include "draw/canvas.h"
#include "draw/thread_states.h"

enum { CARD_WIDTH = 236, CARD_GAP = 10 };

// The cards stand in as many columns as the width allows.
double cards_height(const thread_states *threads, double width);
void paint_cards(canvas *sheet, const thread_states *threads, area place);

#endif
