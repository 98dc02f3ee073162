// Paints a delay scheduler: the pending list, the tasks that its thread has
// taken from that, and beneath them the heap.
#include "draw/heap_plan.h"
#include "draw/structure.h"
#include "draw/units.h"
#include "messages/messages.h"

enum {
  HEADING_HEIGHT = 20,
  POST_HEIGHT = 36,
  ROW_HEIGHT = HEADING_HEIGHT + POST_HEIGHT + 8,
  ROW_WIDTH = 338, // That of the narrowest tree. It fits a phone.
  LINK_LENGTH = 14,
  MORE_WIDTH = 44,
  FLAG_WIDTH = 100,
};

// What there is to show before the scheduler exists.
static const recorded_lists no_lists = {.active = true};

static void *plan_delay(const recording *record, area *needed) {
  void *plan = plan_heap(record, needed);
  needed->height += LIST_KINDS * ROW_HEIGHT;
  return plan;
}

static pen post_pen(const recorded_step *step, const recorded_slot *post) {
  dash edge = post->cancelled ? DASHED : SOLID;
  if (post->task == step->task)
    return (pen){step->kind == STEP_FAULT ? TONE_FAULT : TONE_FOCUS, edge,
                 true};
  return (pen){post->cancelled ? TONE_QUIET : TONE_PLAIN, edge, false};
}

static void paint_post(const heap_plan *plan, canvas *sheet,
                       const recorded_step *step, const recorded_slot *post,
                       area place) {
  bool is_wrong = step->kind == STEP_FAULT && post->task == step->task;
  const char *name = name_in(plan, post);
  phrase detail = is_wrong          ? PHRASE("figure.heap.fault")
                  : post->cancelled ? PHRASE("figure.heap.cancelled")
                                    : due_phrase(post->due, step->time);
  canvas_shape(sheet,
               &(shape){.role = post->cancelled ? "post cancelled" : "post",
                        .area = place,
                        .pen = post_pen(step, post),
                        .lines = {{.words = name,
                                   .font = fitted(task_font, SMALLEST_LETTERS,
                                                  name, place),
                                   .struck = post->cancelled},
                                  {.words = detail.text, .font = due_font}}});
}

static void paint_list(const heap_plan *plan, canvas *sheet,
                       const recorded_step *step, list_kind kind, area row) {
  static const char *const keys[LIST_KINDS][2] = {
      [LIST_PENDING] = {"figure.delay.pending-empty", "figure.delay.pending"},
      [LIST_TAKEN] = {"figure.delay.taken-empty", "figure.delay.taken"}};
  const recorded_lists *lists = step->lists ? step->lists : &no_lists;
  int count = lists->count[kind];
  canvas_label(sheet, (point){row.x, row.y + 8}, row.width - FLAG_WIDTH,
               count_phrase(keys[kind][count > 0], (size_t)count).text,
               (label_style){"heading", due_font, TONE_QUIET, FLUSH_LEFT});
  double pitch = (row.width - MORE_WIDTH) / VISIBLE_POSTS;
  area place = {row.x, row.y + HEADING_HEIGHT, pitch - LINK_LENGTH,
                POST_HEIGHT};
  double middle = place.y + POST_HEIGHT / 2.0;
  if (count == 0)
    canvas_shape(sheet, &(shape){.role = "vacancy",
                                 .area = place,
                                 .pen = {TONE_FAINT, DASHED, false}});
  for (int k = 0; k < count && k < VISIBLE_POSTS; k++, place.x += pitch) {
    paint_post(plan, sheet, step, &lists->first[kind][k], place);
    if (k + 1 < count)
      canvas_line(sheet, (point){place.x + place.width, middle},
                  (point){place.x + pitch, middle},
                  (stroke){.role = "link", .arrow = true});
  }
  if (count > VISIBLE_POSTS)
    canvas_label(
        sheet, (point){place.x, middle}, MORE_WIDTH,
        count_phrase("figure.delay.more", (size_t)count - VISIBLE_POSTS).text,
        (label_style){"remark", due_font, TONE_QUIET, FLUSH_LEFT});
}

static void paint_flag(canvas *sheet, const recorded_step *step, area row) {
  bool active = !step->lists || step->lists->active;
  bool is_read = step->type == DID_UNPARK || step->type == DID_ALREADY_ACTIVE ||
                 step->type == DID_DEACTIVATE || step->type == DID_STAY_AWAKE;
  canvas_shape(
      sheet,
      &(shape){.role = "flag",
               .area = {row.x + row.width - FLAG_WIDTH, row.y - 2, FLAG_WIDTH,
                        HEADING_HEIGHT - 1},
               .outline = SQUARE,
               .pen = {is_read  ? TONE_FOCUS
                       : active ? TONE_PLAIN
                                : TONE_QUIET,
                       active ? SOLID : DASHED, is_read},
               .lines = {{.words = message(active ? "figure.delay.active"
                                                  : "figure.delay.inactive"),
                          .font = due_font}}});
}

static void paint_delay(const void *planned, canvas *sheet,
                        const recorded_step *step, area place) {
  const heap_plan *plan = planned;

  area row = {place.x, place.y, ROW_WIDTH, LIST_KINDS * ROW_HEIGHT - 4};
  canvas_region(sheet, "lists",
                (area){row.x, row.y - 2, row.width, row.height});
  paint_flag(sheet, step, row);
  for (int kind = 0; kind < LIST_KINDS; kind++, row.y += ROW_HEIGHT)
    paint_list(plan, sheet, step, (list_kind)kind, row);
  place.y = row.y;
  place.width = plan->width;
  heap_painter.paint(plan, sheet, step, place);
}

const structure_painter delay_painter = {plan_delay, paint_delay};
