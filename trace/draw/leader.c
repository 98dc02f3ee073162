// The leader's changes, a row each, from the top down. A term of office is a
// box that reaches from the row where it begins to the row where it ends, and
// an arrow shows the office passing to it from "nobody", and back.
#include <stdlib.h>

#include "draw/canvas.h"
#include "draw/draw.h"
#include "draw/units.h"
#include "messages/messages.h"

enum {
  MOST_CHANGES = 500,
  MOST_COLUMNS = 4, // Further threads share them: each box bears its name.
  HEADER_HEIGHT = 34,
  ROW_PADDING = 10,
  NOBODY_WIDTH = 64,
  TERM_WIDTH = 76,
  TERM_GAP = 8,
  TERM_OVERHANG = 9,
  NARROWEST_CANVAS = 480,
};

static const font body_font = {.size = 12};
static const font heading_font = {.size = 11};
static const font name_font = {.size = 11, .bold = true};

typedef struct {
  const recorded_step *step;
  int old_column, new_column;
  double y; // Of the row's arrow and its first line of words.
} row;

typedef struct {
  const recording *record;
  canvas sheet;
  LIST(row) rows;
  size_t left_out;
  int *columns; // For each thread. Column 0 is nobody's.
  int leaders;
  double time_width, nobody_x, cause_x, width, bottom;
} chart;

static const char *cause_of(const recorded_step *step) {
  return step->brief ? step->brief : step->sentence;
}

static int column_of(chart *figure, int thread) {
  if (thread == NOBODY)
    return 0;
  if (!figure->columns[thread])
    figure->columns[thread] = figure->leaders++ % MOST_COLUMNS + 1;
  return figure->columns[thread];
}

static void add_row(chart *figure, const recorded_step *step) {
  row added = {.step = step};
  added.old_column = column_of(figure, step->previous_leader);
  added.new_column = column_of(figure, step->leader);
  // Only a bug lets one leader follow another directly, but it is drawn too.
  if (added.new_column == added.old_column)
    added.new_column = figure->columns[step->leader] =
        added.old_column % MOST_COLUMNS + 1;
  LIST_PUSH(figure->rows, added);
}

static void collect_rows(chart *figure) {
  for (size_t i = 0; i < figure->record->steps.count; i++) {
    const recorded_step *step = &figure->record->steps.items[i];
    if (step->leader == step->previous_leader)
      continue;
    if (figure->rows.count < MOST_CHANGES)
      add_row(figure, step);
    else
      figure->left_out++;
  }
}

static paragraph cause_lines(const chart *figure, const row *change) {
  return wrap(cause_of(change->step), body_font,
              figure->width - MARGIN - figure->cause_x);
}

static void plan_chart(chart *figure) {
  double cause_width = 0;
  figure->time_width = text_width(message("figure.leader.time"), heading_font);
  for (size_t i = 0; i < figure->rows.count; i++) {
    const recorded_step *step = figure->rows.items[i].step;
    figure->time_width =
        greater(figure->time_width,
                text_width(time_phrase(step->time).text, name_font));
    cause_width = greater(cause_width, text_width(cause_of(step), body_font));
  }
  figure->nobody_x = MARGIN + figure->time_width + 8 + NOBODY_WIDTH / 2.0;
  figure->cause_x =
      figure->nobody_x + NOBODY_WIDTH / 2.0 + 12 +
      lesser(figure->leaders, MOST_COLUMNS) * (TERM_WIDTH + TERM_GAP);
  figure->width = (int)lesser(
      greater(figure->cause_x + cause_width + MARGIN + 1, NARROWEST_CANVAS),
      WIDEST_CANVAS);

  double y = HEADER_HEIGHT + 22;
  for (size_t i = 0; i < figure->rows.count; i++) {
    row *change = &figure->rows.items[i];
    change->y = y;
    y +=
        greater(cause_lines(figure, change).count, 1) * line_height(body_font) +
        ROW_PADDING;
  }
  figure->bottom = y - ROW_PADDING;
}

static double term_left(const chart *figure, int column) {
  return figure->nobody_x + NOBODY_WIDTH / 2.0 + 4 +
         (column - 1) * (TERM_WIDTH + TERM_GAP);
}

static void paint_heading(chart *figure, double x, double width,
                          const char *key, alignment aligned) {
  canvas_label(&figure->sheet, (point){x, HEADER_HEIGHT - 13}, width,
               message(key),
               (label_style){"heading", heading_font, TONE_QUIET, aligned});
}

static void paint_header(chart *figure) {
  double terms_x = figure->nobody_x + NOBODY_WIDTH / 2.0;
  paint_heading(figure, MARGIN, figure->time_width, "figure.leader.time",
                FLUSH_RIGHT);
  paint_heading(figure, terms_x - NOBODY_WIDTH, NOBODY_WIDTH,
                "figure.leader.nobody", CENTRED);
  paint_heading(figure, terms_x, figure->cause_x - terms_x - 12,
                "figure.leader.leader", CENTRED);
  paint_heading(figure, figure->cause_x,
                figure->width - MARGIN - figure->cause_x, "figure.leader.cause",
                FLUSH_LEFT);
  canvas_rule(&figure->sheet, HEADER_HEIGHT, figure->width);
}

// The time between two changes, when `thread` leads or nobody does.
static void paint_term(chart *figure, int thread, int column, double top,
                       double bottom) {
  if (thread == NOBODY) {
    canvas_line(&figure->sheet, (point){figure->nobody_x, top},
                (point){figure->nobody_x, bottom},
                (stroke){"vacancy", {TONE_QUIET, DOTTED, true}, false});
    return;
  }
  top = greater(top - TERM_OVERHANG, HEADER_HEIGHT + 2);
  canvas_shape(
      &figure->sheet,
      &(shape){.role = "term",
               .area = {term_left(figure, column), top, TERM_WIDTH,
                        bottom + TERM_OVERHANG - top},
               .pen = {.tone = TONE_LEADER},
               .lines = {{.words = figure->record->threads.items[thread].name,
                          .font = name_font}}});
}

// Where an arrow meets a column, on the side that faces the `other`.
static double arrow_end(const chart *figure, int column, int other) {
  if (column == 0)
    return figure->nobody_x;
  return term_left(figure, column) + (other > column ? TERM_WIDTH : 0);
}

static void paint_change(chart *figure, size_t index) {
  const row *change = &figure->rows.items[index];
  int old = change->old_column, new = change->new_column;
  canvas *sheet = &figure->sheet;
  bool is_later = index == 0 || change[-1].step->time != change->step->time;
  canvas_label(sheet, (point){MARGIN, change->y}, figure->time_width,
               time_phrase(change->step->time).text,
               (label_style){"time", is_later ? name_font : heading_font,
                             is_later ? TONE_PLAIN : TONE_QUIET, FLUSH_RIGHT});
  pen ink = {.tone = new == 0 ? TONE_QUIET : TONE_LEADER};
  canvas_line(sheet, (point){arrow_end(figure, old, new), change->y},
              (point){arrow_end(figure, new, old), change->y},
              (stroke){"change", ink, true});
  paragraph cause = cause_lines(figure, change);
  for (int i = 0; i < cause.count; i++)
    canvas_label(
        sheet, (point){figure->cause_x, change->y + i * line_height(body_font)},
        figure->width - MARGIN - figure->cause_x, cause.lines[i].text,
        (label_style){"cause", body_font, TONE_PLAIN, FLUSH_LEFT});
}

static void paint_rows(chart *figure) {
  const row *rows = figure->rows.items;
  paint_header(figure);
  // Lines that lead the eye from each arrow to its cause.
  for (size_t i = 0; i < figure->rows.count; i++)
    canvas_line(&figure->sheet, (point){figure->nobody_x, rows[i].y},
                (point){figure->cause_x - 6, rows[i].y},
                (stroke){.role = "guide", .pen = {.tone = TONE_FAINT}});
  paint_term(figure, rows[0].step->previous_leader, rows[0].old_column,
             HEADER_HEIGHT + 4, rows[0].y);
  for (size_t i = 0; i < figure->rows.count; i++) {
    bool is_last = i + 1 == figure->rows.count;
    paint_term(figure, rows[i].step->leader, rows[i].new_column, rows[i].y,
               is_last ? figure->bottom : rows[i + 1].y);
    paint_change(figure, i);
  }
}

static void paint_remark(chart *figure, const char *words) {
  figure->bottom += 24;
  canvas_label(&figure->sheet, (point){MARGIN, figure->bottom},
               figure->width - 2 * MARGIN, words,
               (label_style){"remark", body_font, TONE_QUIET, CENTRED});
}

void draw_leader(const recording *record, text *out) {
  chart figure = {
      .record = record,
      .sheet = canvas_begin(out, "leader"),
      .columns = allocate(record->threads.count + 1, sizeof(int)),
      .width = NARROWEST_CANVAS,
  };
  collect_rows(&figure);
  if (figure.rows.count > 0) {
    plan_chart(&figure);
    paint_rows(&figure);
  } else {
    paint_remark(&figure, message(record->subject == SUBJECT_EXECUTOR
                                      ? "figure.leader.unchanged"
                                  : record->subject == SUBJECT_DELAY_SCHEDULER
                                      ? "figure.leader.not-needed"
                                      : "figure.leader.not-used"));
  }
  if (figure.left_out)
    paint_remark(&figure,
                 count_phrase("figure.leader.more", figure.left_out).text);
  canvas_end(&figure.sheet, figure.width, figure.bottom + 24);
  free(figure.rows.items);
  free(figure.columns);
}
