// Paints one step's timing wheel: a dial with its hand, and beside it a row for
// each slot's list. A wheel with more slots than rows shows the next few that
// hold a task.
#include <stdio.h>

#include "draw/structure.h"
#include "draw/units.h"
#include "messages/messages.h"

enum {
  HEADING_HEIGHT = 26,
  RADIUS = 46,
  DIAL_WIDTH = 126,
  MARK_HEIGHT = 20,
  ROW_HEIGHT = 40,
  TASK_HEIGHT = 34,
  NARROWEST_TASK = 128,
  WIDEST_TASK = 190,
  LINK_WIDTH = 14,
  MORE_WIDTH = 44,
  DUE_GAP = 10,
};

static const font name_font = {.size = 12, .bold = true};
static const font plain_font = {.size = 11};
static const font small_font = {.size = SMALLEST_LETTERS};

typedef struct {
  const recording *record;
  int rows, columns;
  double head_width, task_width, width, height;
} wheel_plan;

typedef struct {
  const wheel_plan *plan;
  const recorded_step *step;
  canvas *sheet;
  point origin;
  int64_t hand; // The latest tick that has come.
} wheel_view;

// One slot's list, as far as the step has it.
typedef struct {
  int slot, shown, count;
  const recorded_slot *tasks;
} chain;

static int tasks_kept(const recorded_step *step) {
  int kept = 0;
  while (kept < step->size && kept < VISIBLE_SLOTS &&
         step->slots[kept].task != NO_TASK)
    kept++;
  return kept;
}

static chain chain_in(const recorded_step *step, int slot) {
  chain found = {.slot = slot};
  for (int k = tasks_kept(step); k-- > 0;)
    if (step->slots[k].wheel.slot == slot)
      found = (chain){slot, found.shown + 1, step->slots[k].wheel.count,
                      &step->slots[k]};
  return found;
}

// Whether the step's kth task is the first of a slot's list.
static bool begins_row(const recorded_step *step, int k) {
  return step->slots[k].wheel.slot !=
         (k > 0 ? step->slots[k - 1].wheel.slot : NO_SLOT);
}

// Its tick, and how often the hand will come by before that.
static phrase note_on(const recording *record, const recorded_step *step,
                      const recorded_slot *held) {
  int64_t rounds = (held->wheel.tick - wheel_hand(record, step->time) - 1) /
                   record->wheel.slots;
  return PHRASE(rounds <= 0   ? "figure.wheel.tick"
                : rounds == 1 ? "figure.wheel.one-round"
                              : "figure.wheel.rounds",
                "tick", decimal(held->wheel.tick).text, "count",
                decimal(rounds).text);
}

static double width_of(const recording *record, const recorded_step *step,
                       const recorded_slot *held) {
  double first_line =
      text_width(record->tasks.items[held->task].name, name_font) +
      text_width(time_phrase(held->due).text, plain_font) + 2 * SHAPE_PADDING;
  double note = text_width(note_on(record, step, held).text, small_font);
  return greater(first_line, note) + 5 * SHAPE_PADDING;
}

static void *plan_wheel(const recording *record, area *needed) {
  wheel_plan *plan = allocate(1, sizeof *plan);
  int longest = 2;
  double wanted = NARROWEST_TASK;
  for (size_t i = 0; i < record->steps.count; i++) {
    const recorded_step *step = &record->steps.items[i];
    int rows = 0;
    for (int k = tasks_kept(step); k-- > 0;) {
      rows += begins_row(step, k);
      longest = (int)greater(longest, step->slots[k].wheel.count);
      wanted = greater(wanted, width_of(record, step, &step->slots[k]));
    }
    plan->rows = (int)greater(plan->rows, rows);
  }
  plan->record = record;
  if (record->wheel.slots <= WHEEL_ROWS)
    plan->rows = record->wheel.slots;
  plan->columns = (int)lesser(longest, WHEEL_COLUMNS);
  plan->head_width =
      greater(text_width(message("figure.wheel.due"), plain_font),
              text_width(decimal(record->wheel.slots).text, plain_font)) +
      2 * SHAPE_PADDING + 4;
  double fixed = DIAL_WIDTH + plan->head_width + plan->columns * LINK_WIDTH +
                 (longest > WHEEL_COLUMNS ? MORE_WIDTH : 0);
  plan->task_width =
      (int)lesser(lesser(wanted, WIDEST_TASK),
                  (WIDEST_CANVAS - 2 * MARGIN - fixed) / plan->columns);
  needed->width = plan->width = fixed + plan->columns * plan->task_width;
  needed->height = plan->height =
      HEADING_HEIGHT + 8 +
      greater((plan->rows + 1) * ROW_HEIGHT + DUE_GAP, 200);
  return plan;
}

// ---- The dial

// Bhaskara's approximation, good to a fifth of a point on this dial.
static double sine(double turns) {
  double halves = 2 * (turns - (int)turns);
  double x = halves - (int)halves, bulge = x * (1 - x);
  return (halves < 1 ? 16 : -16) * bulge / (5 - 4 * bulge);
}

static point on_dial(const wheel_view *view, double turns, double radius) {
  return (point){view->origin.x + DIAL_WIDTH / 2.0 - 6 + radius * sine(turns),
                 view->origin.y + view->plan->height / 2 - 10 -
                     radius * sine(turns + 0.25)};
}

static pen slot_pen(const wheel_view *view, chain list) {
  if (list.slot != NO_SLOT && list.slot == view->step->compared_slot)
    return (pen){TONE_FOCUS, SOLID, true};
  if (list.slot == view->hand % view->plan->record->wheel.slots)
    return (pen){TONE_LEADER, SOLID, true};
  return (pen){list.count ? TONE_PLAIN : TONE_FAINT, SOLID, false};
}

static void paint_mark(const wheel_view *view, int slot) {
  int slots = view->plan->record->wheel.slots;
  point at = on_dial(view, (double)slot / slots, RADIUS);
  short_text number = decimal(slot);
  double width = greater(MARK_HEIGHT, text_width(number.text, small_font) +
                                          2 * SHAPE_PADDING + 1);
  canvas_shape(view->sheet,
               &(shape){.role = "mark",
                        .area = {at.x - width / 2, at.y - MARK_HEIGHT / 2.0,
                                 width, MARK_HEIGHT},
                        .pen = slot_pen(view, chain_in(view->step, slot)),
                        .lines = {{.words = number.text, .font = small_font}}});
}

static void paint_dial(const wheel_view *view) {
  int slots = view->plan->record->wheel.slots;
  int marks = slots <= WHEEL_ROWS ? slots : 4;
  canvas_region(view->sheet, "dial",
                (area){view->origin.x - 6, on_dial(view, 0, RADIUS).y - 14,
                       DIAL_WIDTH, 2 * RADIUS + 68});
  // The rim goes from mark to mark, and stops short of each.
  for (int piece = 0; piece < 64; piece++) {
    double from = piece / 64.0, to = (piece + 1) / 64.0;
    double past = (from + to) / 2 * marks - (int)((from + to) / 2 * marks);
    if (lesser(past, 1 - past) / marks > (marks < slots ? 0.06 : 0.04))
      canvas_line(view->sheet, on_dial(view, from, RADIUS),
                  on_dial(view, to, RADIUS), (stroke){.role = "rim"});
  }
  for (int mark = 0; mark < marks; mark++)
    paint_mark(view, (int)((int64_t)mark * slots / marks));
  canvas_line(view->sheet, on_dial(view, 0, 0),
              on_dial(view, (double)(view->hand % slots) / slots, RADIUS - 14),
              (stroke){"hand", {TONE_LEADER, SOLID, true}, true});

  phrase lines[] = {
      PHRASE("figure.wheel.tick", "tick", decimal(view->hand).text),
      PHRASE("figure.wheel.hand", "slot", decimal(view->hand % slots).text)};
  double y = on_dial(view, 0.5, RADIUS).y + 28;
  for (int i = 0; i < 2; i++)
    canvas_label(view->sheet, (point){view->origin.x, y + i * 16},
                 DIAL_WIDTH - 12, lines[i].text,
                 (label_style){"remark", plain_font, TONE_QUIET, CENTRED});
}

// ---- The lists

static void paint_task(const wheel_view *view, const recorded_slot *held,
                       area place) {
  pen edge = {.tone = held->due <= view->step->time ? TONE_LATE : TONE_PLAIN};
  if (held->task == view->step->task)
    edge = (pen){view->step->kind == STEP_FAULT ? TONE_FAULT : TONE_FOCUS,
                 SOLID, true};
  short_text id;
  snprintf(id.text, sizeof id.text, "task-%d", held->task);
  phrase due = time_phrase(held->due),
         note = note_on(view->plan->record, view->step, held);
  canvas_shape(
      view->sheet,
      &(shape){
          .id = id.text,
          .role = "task",
          .area = place,
          .pen = edge,
          .alignment = FLUSH_LEFT,
          .lines = {{.words = view->plan->record->tasks.items[held->task].name,
                     .font = name_font,
                     .aside = due.text},
                    {.words = note.text, .font = small_font}},
      });
}

static void paint_row(const wheel_view *view, int slot, double top) {
  chain list = chain_in(view->step, slot);
  double x = view->origin.x + DIAL_WIDTH, y = view->origin.y + top;
  double middle = y + TASK_HEIGHT / 2.0;
  short_text number = decimal(slot);
  const char *label =
      slot == NO_SLOT ? message("figure.wheel.due") : number.text;
  canvas_shape(view->sheet,
               &(shape){.role = "cell",
                        .area = {x, y, view->plan->head_width, TASK_HEIGHT},
                        .outline = SQUARE,
                        .pen = slot_pen(view, list),
                        .lines = {{.words = label, .font = plain_font}}});
  x += view->plan->head_width;
  for (int k = 0; k < list.shown; k++) {
    canvas_line(view->sheet, (point){x, middle},
                (point){x + LINK_WIDTH, middle}, (stroke){.role = "link"});
    paint_task(view, &list.tasks[k],
               (area){x + LINK_WIDTH, y, view->plan->task_width, TASK_HEIGHT});
    x += LINK_WIDTH + view->plan->task_width;
  }
  if (list.count > list.shown)
    canvas_label(
        view->sheet, (point){x + 4, middle}, MORE_WIDTH - 4,
        count_phrase("figure.wheel.more", (size_t)(list.count - list.shown))
            .text,
        (label_style){"remark", small_font, TONE_QUIET, FLUSH_LEFT});
}

static void paint_rows(const wheel_view *view) {
  const recorded_step *step = view->step;
  int rows = view->plan->rows;
  canvas_region(view->sheet, "lists",
                (area){view->origin.x + DIAL_WIDTH,
                       view->origin.y + HEADING_HEIGHT,
                       view->plan->width - DIAL_WIDTH,
                       rows * ROW_HEIGHT + DUE_GAP + TASK_HEIGHT});
  if (view->plan->record->wheel.slots <= WHEEL_ROWS) {
    for (int slot = 0; slot < rows; slot++)
      paint_row(view, slot, HEADING_HEIGHT + slot * ROW_HEIGHT);
  } else {
    for (int k = 0, row = 0; k < tasks_kept(step); k++)
      if (begins_row(step, k))
        paint_row(view, step->slots[k].wheel.slot,
                  HEADING_HEIGHT + row++ * ROW_HEIGHT);
  }
  paint_row(view, NO_SLOT, HEADING_HEIGHT + rows * ROW_HEIGHT + DUE_GAP);
}

static void paint_wheel(const void *planned, canvas *sheet,
                        const recorded_step *step, area place) {
  const wheel_plan *plan = planned;
  const recorded_wheel *wheel = &plan->record->wheel;
  wheel_view view = {plan,
                     step,
                     sheet,
                     {place.x + (place.width - plan->width) / 2, place.y},
                     wheel_hand(plan->record, step->time)};
  phrase heading =
      PHRASE(wheel->slots <= WHEEL_ROWS ? "figure.wheel.heading"
                                        : "figure.wheel.heading-large",
             "slots", decimal(wheel->slots).text, "tick",
             time_phrase(wheel->tick).text, "count", decimal(step->size).text);
  canvas_heading(sheet, (point){place.x, place.y + 8}, place.width,
                 heading.text,
                 (label_style){"heading", plain_font, TONE_QUIET, FLUSH_LEFT});
  paint_dial(&view);
  paint_rows(&view);
}

const structure_painter wheel_painter = {plan_wheel, paint_wheel};
