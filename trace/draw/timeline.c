// The timeline, from the top: a lane for each thread, the axis, and a legend of
// the marks that were used.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "draw/draw.h"
#include "draw/lane.h"
#include "draw/units.h"
#include "messages/messages.h"

enum {
  MOST_LANES = 16,
  MOST_TICKS = 10,
  LANE_PADDING = 7,
  SAMPLE_WIDTH = 24,
  LEGEND_ROW_HEIGHT = 22,
};

static const font name_font = {.size = 11, .bold = true};
static const font note_font = {.size = 11};

typedef struct {
  const char *words;
  double y;
} lane_name;

typedef struct {
  const recording *record;
  canvas sheet;
  double y; // How far down the sheet is used.
  int64_t tick_step;
  int lanes;
  LIST(lane_name) names; // Of the lanes that are painted.
  size_t lanes_left_out, waits_left_out;
  bool used[MARK_KINDS], has_omissions;
} timeline;

double timeline_position(const recording *record, int64_t time) {
  return timeline_x(record, time) / WIDEST_CANVAS;
}

// Returns false once the axis has no tick of that number.
static bool tick_time(const timeline *figure, int number, int64_t *time) {
  int64_t step = figure->tick_step, start = figure->record->start;
  int64_t multiple = start / step + (start % step != 0) + number;
  if (multiple > figure->record->end / step)
    return false;
  *time = multiple * step;
  return true;
}

static double tier_offset(int tier) {
  return BAR_HEIGHT / 2.0 + 1 + (tier + 0.5) * TIER_HEIGHT;
}

// How far below the lane's line a mark stands.
static double drop_of(const mark *drawn) {
  if (drawn->kind == MARK_LATENESS)
    return tier_offset(drawn->tier);
  if (drawn->kind == MARK_UNSTARTED)
    return drawn->tier * TIER_HEIGHT;
  if (drawn->is_raised)
    return 2 - BAR_HEIGHT / 2.0;
  return drawn->kind == MARK_BLOCKED ? BAR_HEIGHT / 2.0 : 0;
}

static void paint_grid(timeline *figure, double top, double bottom) {
  int64_t time;
  for (int i = 0; tick_time(figure, i, &time); i++) {
    double x = timeline_x(figure->record, time);
    canvas_line(&figure->sheet, (point){x, top}, (point){x, bottom},
                (stroke){.role = "grid", .pen = {.tone = TONE_FAINT}});
  }
}

static void paint_lane(timeline *figure, const lane *planned,
                       const char *name) {
  canvas *sheet = &figure->sheet;
  double half = LANE_PADDING + BAR_HEIGHT / 2.0;
  double y = figure->y + half + planned->callouts.tiers * TIER_HEIGHT;
  double bottom = y + half;
  for (size_t i = 0; i < planned->marks.count; i++)
    if (is_overdue(&planned->marks.items[i]))
      bottom = greater(bottom, y + drop_of(&planned->marks.items[i]) +
                                   TIER_HEIGHT / 2.0 + LANE_PADDING - 1);
  paint_grid(figure, figure->y, bottom);
  canvas_rule(sheet, bottom, WIDEST_CANVAS);
  LIST_PUSH(figure->names, (lane_name){name, y});
  paint_callouts(sheet, &planned->callouts, y, y - tier_offset(0));
  for (mark_kind kind = 0; kind < MARK_KINDS; kind++)
    for (size_t i = 0; i < planned->marks.count; i++) {
      const mark *drawn = &planned->marks.items[i];
      if (drawn->kind != kind)
        continue;
      figure->used[kind] = true;
      paint_mark(sheet, drawn, y + drop_of(drawn));
    }
  figure->has_omissions |=
      planned->has_omissions || planned->callouts.has_omissions;
  figure->y = bottom;
}

static void add_lane(timeline *figure, int thread, const char *name) {
  lane planned = plan_lane(figure->record, thread);
  if (planned.marks.count > 0 ||
      (thread != NOBODY && figure->record->threads.items[thread].is_worker))
    paint_lane(figure, &planned, name);
  lane_free(&planned);
}

static void add_lanes(timeline *figure, bool workers, int most) {
  for (size_t i = 0; i < figure->record->threads.count; i++) {
    const recorded_thread *thread = &figure->record->threads.items[i];
    if (thread->is_worker != workers)
      continue;
    if (figure->lanes < most) {
      figure->lanes++;
      add_lane(figure, (int)i, thread->name);
    } else {
      figure->lanes_left_out++;
    }
  }
}

static void add_unstarted_lane(timeline *figure) {
  lane planned = plan_unstarted_lane(figure->record);
  if (planned.marks.count > 0)
    paint_lane(figure, &planned, message("figure.timeline.unstarted"));
  figure->waits_left_out = planned.unstarted_left_out;
  lane_free(&planned);
}

// A long name such as delayScheduler breaks before its capital.
static void paint_name(canvas *sheet, lane_name name, double room) {
  label_style style = {"lane", name_font, TONE_PLAIN, FLUSH_LEFT};
  int stem = (int)strspn(name.words, "abcdefghijklmnopqrstuvwxyz");
  if (stem && isupper((unsigned char)name.words[stem]) &&
      text_width(name.words, name_font) > room) {
    phrase first;
    snprintf(first.text, sizeof first.text, "%.*s", stem, name.words);
    canvas_label(sheet, (point){MARGIN, name.y - 6}, room, first.text, style);
    name = (lane_name){name.words + stem, name.y + 6};
  }
  canvas_label(sheet, (point){MARGIN, name.y}, room, name.words, style);
}

static void paint_names(timeline *figure) {
  double room = AXIS_LEFT - MARGIN - 9, widest = 0;
  const lane_name *names = figure->names.items;
  for (size_t i = 0; i < figure->names.count; i++)
    widest = greater(widest, text_width(names[i].words, name_font));
  canvas_region(&figure->sheet, "names",
                (area){MARGIN, 0, lesser(widest, room) + 2, figure->y});
  for (size_t i = 0; i < figure->names.count; i++)
    paint_name(&figure->sheet, names[i], room);
  free(figure->names.items);
}

static void paint_axis(timeline *figure) {
  int64_t time;
  paint_grid(figure, figure->y, figure->y + 5);
  for (int i = 0; tick_time(figure, i, &time); i++) {
    phrase words = tick_phrase(time, figure->tick_step);
    double width = text_width(words.text, mark_font);
    double left = lesser(timeline_x(figure->record, time) - width / 2,
                         LAST_LETTER_X - width);
    canvas_label(&figure->sheet, (point){left, figure->y + 13}, width,
                 words.text,
                 (label_style){"tick", mark_font, TONE_QUIET, CENTRED});
  }
  figure->y += 22;
}

static void paint_legend(timeline *figure) {
  double x = WIDEST_CANVAS;
  for (mark_kind kind = 0; kind < MARK_KINDS; kind++) {
    if (!figure->used[kind])
      continue;
    const char *words = message(mark_looks[kind].legend);
    double width = text_width(words, mark_font);
    double sample =
        mark_looks[kind].width > 0 ? mark_looks[kind].width : SAMPLE_WIDTH;
    if (x + sample + 6 + width > WIDEST_CANVAS - MARGIN) {
      x = MARGIN;
      figure->y += LEGEND_ROW_HEIGHT;
    }
    canvas_region(&figure->sheet, "key",
                  (area){x, figure->y - LEGEND_ROW_HEIGHT / 2.0,
                         sample + 6 + width, LEGEND_ROW_HEIGHT});
    double inset = mark_looks[kind].width / 2;
    paint_mark(
        &figure->sheet,
        &(mark){.kind = kind, .left = x + inset, .right = x + sample - inset},
        figure->y);
    canvas_label(&figure->sheet, (point){x + sample + 6, figure->y}, width,
                 words,
                 (label_style){"legend", mark_font, TONE_QUIET, FLUSH_LEFT});
    x += sample + 6 + width + 12;
  }
}

static void paint_remark(timeline *figure, const char *words) {
  figure->y += LEGEND_ROW_HEIGHT;
  canvas_heading(&figure->sheet, (point){MARGIN, figure->y},
                 WIDEST_CANVAS - 2 * MARGIN, words,
                 (label_style){"remark", note_font, TONE_QUIET, FLUSH_LEFT});
}

// Late in a long run the times have many digits, and fewer of them fit.
static int64_t tick_step(const recording *record) {
  int64_t span = record->end - record->start;
  if (span <= 0)
    return record->start % 1000000 == 0 ? 1000000 : 1;
  int64_t step = round_step(span, MOST_TICKS);
  double widest = text_width(tick_phrase(record->end, step).text, mark_font);
  int fitting = (int)((AXIS_RIGHT - AXIS_LEFT) / (widest + 8));
  return fitting < MOST_TICKS ? round_step(span, fitting) : step;
}

// A region precedes what it holds, and this one's height is known only after.
static void paint_lanes(timeline *figure) {
  text *out = figure->sheet.out, lanes = {0};
  figure->sheet.out = &lanes;
  add_lanes(figure, false, MOST_LANES / 2);
  add_lanes(figure, true, MOST_LANES);
  add_unstarted_lane(figure);
  add_lane(figure, NOBODY, "");
  paint_axis(figure);
  figure->sheet.out = out;
  canvas_region(&figure->sheet, "lanes",
                (area){0, 0, WIDEST_CANVAS, figure->y});
  text_add(out, text_string(&lanes));
  text_free(&lanes);
}

void draw_timeline(const recording *record, text *out) {
  timeline figure = {.record = record,
                     .sheet = canvas_begin(out, "timeline"),
                     .y = 8,
                     .tick_step = tick_step(record)};
  paint_lanes(&figure);
  paint_names(&figure);
  paint_legend(&figure);
  if (figure.lanes_left_out)
    paint_remark(
        &figure,
        count_phrase("figure.timeline.more-lanes", figure.lanes_left_out).text);
  if (figure.waits_left_out)
    paint_remark(
        &figure,
        count_phrase("figure.timeline.more-waits", figure.waits_left_out).text);
  if (figure.has_omissions)
    paint_remark(&figure, message("figure.timeline.omissions"));
  canvas_end(&figure.sheet, WIDEST_CANVAS, figure.y + 18);
}
