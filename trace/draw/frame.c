// A frame, from the top: the caption; the structure, with the threads' cards
// beside or beneath it; and a few facts. The whole run is measured first, so
// that every frame has the same canvas and each part the same place.
#include <stdlib.h>

#include "draw/cards.h"
#include "draw/draw.h"
#include "draw/structure.h"
#include "draw/units.h"
#include "messages/messages.h"

enum {
  NARROWEST_CANVAS = 600,
  PANEL_GAP = 24,
  MOST_CARDS_BESIDE = 6,
  CAPTION_TOP = 10,
  FACT_HEIGHT = 18,
  FIRST_FACT_WIDTH = 190,
};

static const font caption_font = {.size = 14};
static const font fact_font = {.size = 11};

static const structure_painter *const structure_painters[] = {
    [SUBJECT_EXECUTOR] = &heap_painter,
    [SUBJECT_TIMER] = &heap_painter,
    [SUBJECT_WHEEL] = &wheel_painter,
    [SUBJECT_DELAY_SCHEDULER] = &delay_painter,
};

struct frame_painter {
  const recording *record;
  size_t next_step;
  thread_states threads;
  const structure_painter *structure;
  void *structure_plan;
  double width, time_width;
  double caption_bottom, facts_top;
  area structure_place, cards_place;
};

static const char *thread_name(const frame_painter *painter, int thread) {
  return painter->record->threads.items[thread].name;
}

static paragraph caption_of(const frame_painter *painter,
                            const recorded_step *step) {
  text words = {0};
  if (step->thread == NOBODY)
    text_add(&words, step->sentence);
  else
    SAY(&words, "figure.caption", "thread", thread_name(painter, step->thread),
        "sentence", step->sentence);
  paragraph lines =
      wrap(text_string(&words), caption_font,
           (int)(painter->width - 2 * MARGIN - painter->time_width));
  text_free(&words);
  return lines;
}

static void plan_caption(frame_painter *painter) {
  const recorded_step *steps = painter->record->steps.items;
  size_t count = painter->record->steps.count;
  font bold = {caption_font.size, true};
  for (size_t i = 0; i < count; i++)
    if (i == 0 || steps[i].time != steps[i - 1].time)
      painter->time_width =
          greater(painter->time_width,
                  (int)text_width(time_phrase(steps[i].time).text, bold) + 8);
  double lines = 1;
  for (size_t i = 0; i < count; i++)
    lines = greater(lines, caption_of(painter, &steps[i]).count);
  painter->caption_bottom = 2 * CAPTION_TOP + lines * line_height(caption_font);
}

static void plan_frames(frame_painter *painter, area structure) {
  double width_beside = 2 * MARGIN + structure.width + PANEL_GAP + CARD_WIDTH;
  bool beside = width_beside <= WIDEST_CANVAS &&
                painter->threads.card_count <= MOST_CARDS_BESIDE;
  painter->width =
      beside ? (int)greater(width_beside, NARROWEST_CANVAS) : WIDEST_CANVAS;
  plan_caption(painter);

  double inside = painter->width - 2 * MARGIN;
  structure.x = MARGIN;
  structure.y = painter->caption_bottom + 8;
  structure.width = beside ? inside - PANEL_GAP - CARD_WIDTH : inside;
  area cards = {MARGIN, structure.y + structure.height + 4, inside, 0};
  if (beside)
    cards = (area){MARGIN + inside - CARD_WIDTH, structure.y, CARD_WIDTH, 0};
  cards.height = cards_height(&painter->threads, cards.width);

  painter->structure_place = structure;
  painter->cards_place = cards;
  painter->facts_top =
      greater(structure.y + structure.height, cards.y + cards.height) + 4;
}

frame_painter *frame_painter_new(const recording *record) {
  frame_painter *painter = allocate(1, sizeof *painter);
  painter->record = record;
  painter->threads = thread_states_new(record);
  painter->structure = structure_painters[record->subject];
  area needed = {0};
  painter->structure_plan = painter->structure->plan(record, &needed);
  plan_frames(painter, needed);
  return painter;
}

void frame_painter_free(frame_painter *painter) {
  thread_states_free(&painter->threads);
  free(painter->structure_plan);
  free(painter);
}

static void paint_caption(const frame_painter *painter, canvas *sheet,
                          const recorded_step *step) {
  paragraph lines = caption_of(painter, step);
  area place = {MARGIN, CAPTION_TOP, painter->width - 2 * MARGIN,
                greater(lines.count, 1) * line_height(caption_font)};
  canvas_region(sheet, "caption",
                (area){0, 0, painter->width, painter->caption_bottom + 1});
  if (step->kind == STEP_FAULT)
    canvas_shape(sheet, &(shape){.role = "alarm",
                                 .area = {4, 4, painter->width - 8,
                                          painter->caption_bottom - 6},
                                 .outline = SQUARE,
                                 .pen = {TONE_FAULT, SOLID, true}});
  else
    canvas_rule(sheet, painter->caption_bottom, painter->width);
  canvas_passage(sheet, "caption", place, time_phrase(step->time).text,
                 painter->time_width, &lines, caption_font);
}

// As many names as fit, and a count of the others.
static phrase wait_list(const thread_states *threads, double width) {
  size_t left = 0;
  for (size_t i = 0; i < threads->record->threads.count; i++)
    left += activity_of(threads, (int)i) == THREAD_WAITING;
  phrase list = PHRASE("figure.fact.no-waiters"), best = list;
  int thread = NOBODY;
  for (bool first = true; left-- > 0; first = false) {
    thread = next_waiter(threads, thread);
    phrase name = shorten(threads->record->threads.items[thread].name,
                          fact_font, width / 2);
    list = first ? name
                 : PHRASE("figure.list", "list", list.text, "next", name.text);
    phrase whole = left ? PHRASE("figure.list.more", "list", list.text, "count",
                                 decimal((int64_t)left).text)
                        : list;
    if (text_width(list.text, fact_font) > width)
      break;
    if (first || text_width(whole.text, fact_font) <= width)
      best = whole;
  }
  return best;
}

// A column of two facts: their names, and beside those their values.
typedef struct {
  double x, width;
  const char *keys[2];
  const char *regions[2];
} fact_column;

static double names_width(const fact_column *column) {
  return greater(text_width(message(column->keys[0]), fact_font),
                 text_width(message(column->keys[1]), fact_font)) +
         6;
}

static void paint_fact(const frame_painter *painter, canvas *sheet,
                       const fact_column *column, int row, const char *value) {
  if (!value)
    return;
  double y = painter->facts_top + 15 + row * FACT_HEIGHT;
  double indent = names_width(column);
  canvas_region(sheet, column->regions[row],
                (area){column->x, y - 9, column->width, FACT_HEIGHT});
  canvas_label(sheet, (point){column->x, y}, indent, message(column->keys[row]),
               (label_style){"heading", fact_font, TONE_QUIET, FLUSH_LEFT});
  canvas_label(sheet, (point){column->x + indent, y}, column->width - indent,
               value, (label_style){"fact", fact_font, TONE_PLAIN, FLUSH_LEFT});
}

static void paint_facts(const frame_painter *painter, canvas *sheet,
                        const recorded_step *step) {
  fact_column left = {MARGIN,
                      FIRST_FACT_WIDTH - 10,
                      {"figure.fact.lock", "figure.fact.pool"},
                      {"fact", "fact"}};
  fact_column right = {MARGIN + FIRST_FACT_WIDTH,
                       painter->width - 2 * MARGIN - FIRST_FACT_WIDTH,
                       {"figure.fact.wait-list", "figure.fact.java"},
                       {"fact wait-list", "fact java"}};
  phrase lock = step->lock_owner == NOBODY
                    ? PHRASE("figure.fact.lock-free")
                    : PHRASE("figure.fact.lock-held", "thread",
                             shorten(thread_name(painter, step->lock_owner),
                                     fact_font, 96)
                                 .text);
  phrase waiters =
      wait_list(&painter->threads, right.width - names_width(&right));
  bool has_lock = painter->record->subject != SUBJECT_DELAY_SCHEDULER;
  if (!has_lock)
    left.keys[1] = "figure.fact.scheduler";
  paint_fact(painter, sheet, &left, 0,
             has_lock ? lock.text : message("figure.fact.no-lock"));
  paint_fact(painter, sheet, &left, 1, step->run_state);
  paint_fact(painter, sheet, &right, 0, has_lock ? waiters.text : NULL);
  paint_fact(painter, sheet, &right, 1, step->java);
  canvas_rule(sheet, painter->facts_top, painter->width);
}

bool draw_next_frame(frame_painter *painter, text *out) {
  if (painter->next_step == painter->record->steps.count)
    return false;
  thread_states_advance(&painter->threads, painter->next_step++);
  const recorded_step *step = painter->threads.step;
  canvas sheet = canvas_begin(out, "frame");
  paint_caption(painter, &sheet, step);
  painter->structure->paint(painter->structure_plan, &sheet, step,
                            painter->structure_place);
  paint_cards(&sheet, &painter->threads, painter->cards_place);
  paint_facts(painter, &sheet, step);
  canvas_end(&sheet, painter->width, painter->facts_top + 2 * FACT_HEIGHT + 14);
  return true;
}
