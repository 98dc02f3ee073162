#include "draw/marks.h"

#include "draw/callouts.h"

// clang-format off
const mark_look mark_looks[MARK_KINDS] = {
  [MARK_LEADING]    = {"leading", "figure.legend.leading",
                       {TONE_LEADER, SOLID, false}, 4, 0, SQUARE, true},
  [MARK_DEPOSED]    = {"deposed", "figure.legend.deposed",
                       {TONE_LEADER, DASHED, true}, 0, 0, SQUARE, false},
  [MARK_FOLLOWING]  = {"following", "figure.legend.following",
                       {TONE_QUIET, DOTTED, true}, 0, 0, SQUARE, false},
  [MARK_WAITING]    = {"waiting", "figure.legend.waiting",
                       {TONE_QUIET, DOTTED, true}, 0, 0, SQUARE, false},
  [MARK_BLOCKED]    = {"blocked", "figure.legend.blocked",
                       {TONE_COMPARED, SOLID, false}, 5, 0, SQUARE, false},
  [MARK_RUN]        = {"run", "figure.legend.run",
                       {TONE_RUNNING, SOLID, false}, BAR_HEIGHT, 0, SQUARE, false},
  [MARK_UNFINISHED] = {"run unfinished", "figure.legend.unfinished",
                       {TONE_RUNNING, DASHED, false}, BAR_HEIGHT, 0, SQUARE, false},
  [MARK_CROWD]      = {"crowd", "figure.legend.crowd",
                       {TONE_RUNNING, DOTTED, true}, BAR_HEIGHT, 0, SQUARE, false},
  [MARK_INSTANT]    = {"instant", "figure.legend.instant",
                       {TONE_RUNNING, SOLID, false}, 14, 9, DIAMOND, true},
  [MARK_FAILURE]    = {"failure", "figure.legend.failure",
                       {TONE_FAULT, SOLID, true}, 12, 12, SQUARE, false},
  [MARK_EXIT]       = {"exit", "figure.legend.exit",
                       {TONE_QUIET, SOLID, false}, BAR_HEIGHT + 6, 3, SQUARE, true},
  [MARK_LATENESS]   = {"lateness", "figure.legend.lateness",
                       {TONE_LATE, SOLID, false}, 0, 0, SQUARE, false},
  [MARK_UNSTARTED]  = {"unstarted", "figure.legend.unstarted",
                       {TONE_LATE, DASHED, false}, 0, 0, SQUARE, false},
  [MARK_ACTION]     = {"action", "figure.legend.action",
                       {TONE_QUIET, SOLID, false}, 10, 9, POINTER, true},
  [MARK_PAUSE]      = {"pause", "figure.legend.pause",
                       {TONE_PLAIN, DASHED, false}, BAR_HEIGHT, 0, SQUARE, false},
  [MARK_FAULT]      = {"fault", "figure.legend.fault",
                       {TONE_FAULT, SOLID, true}, 16, 14, POINTER, false},
};
// clang-format on

static void paint_cross(canvas *sheet, const mark_look *look, point centre) {
  double arm = look->width / 2;
  for (int side = -1; side <= 1; side += 2)
    canvas_line(sheet, (point){centre.x - arm, centre.y - side * arm},
                (point){centre.x + arm, centre.y + side * arm},
                (stroke){look->role, look->pen, false});
}

// A line from the due time. It ends in an arrow only if the task then starts.
static void paint_overdue(canvas *sheet, const mark *late, double y) {
  stroke style = {mark_looks[late->kind].role, mark_looks[late->kind].pen,
                  false};
  if (!late->begins_earlier)
    canvas_line(sheet, (point){late->left, y - 4}, (point){late->left, y + 4},
                (stroke){style.role, {.tone = TONE_LATE}, false});
  style.arrow = late->kind == MARK_LATENESS && late->right - late->left > 10;
  if (late->right - late->left > 1)
    canvas_line(sheet, (point){late->left, y}, (point){late->right, y}, style);
  if (*late->words.text)
    paint_tag(sheet, (point){late->words_left, y}, late->words.text, TONE_LATE);
}

void paint_mark(canvas *sheet, const mark *drawn, double y) {
  const mark_look *look = &mark_looks[drawn->kind];
  if (drawn->kind == MARK_FAILURE) {
    paint_cross(sheet, look, (point){drawn->left, y});
  } else if (is_overdue(drawn)) {
    paint_overdue(sheet, drawn, y);
  } else if (look->height == 0) {
    canvas_line(sheet, (point){drawn->left, y}, (point){drawn->right, y},
                (stroke){look->role, look->pen, false});
  } else {
    const char *words = *drawn->words.text ? drawn->words.text : NULL;
    canvas_shape(
        sheet,
        &(shape){.role = look->role,
                 .area = {drawn->left - look->width / 2, y - look->height / 2,
                          drawn->right - drawn->left + look->width,
                          look->height},
                 .outline = look->outline,
                 .pen = look->pen,
                 .solid = look->solid,
                 .lines = {{.words = words, .font = mark_font}}});
  }
}
