// Paints one step's heap in the places that heap_plan chose.
#include <stdio.h>

#include "draw/heap_plan.h"
#include "draw/structure.h"
#include "draw/units.h"
#include "messages/messages.h"

static const font small_font = {.size = SMALLEST_LETTERS};

typedef struct {
  const heap_plan *plan;
  const recorded_step *step;
  canvas *sheet;
  point origin;
} heap_view;

static area placed(const heap_view *view, area planned) {
  planned.x += view->origin.x;
  planned.y += view->origin.y;
  return planned;
}

// A broken heap may hold a task twice, or none. Such a slot goes by its index.
static short_text node_id(const recorded_step *step, int slot) {
  int task = step->slots[slot].task;
  for (int earlier = 0; earlier < slot; earlier++)
    if (step->slots[earlier].task == task)
      task = NO_TASK;
  short_text id;
  snprintf(id.text, sizeof id.text, task == NO_TASK ? "slot-%d" : "task-%d",
           task == NO_TASK ? slot : task);
  return id;
}

static bool is_subject(const recorded_step *step, int slot) {
  return step->task != NO_TASK && step->slots[slot].task == step->task;
}

static pen slot_pen(const recorded_step *step, int slot) {
  const recorded_slot *held = &step->slots[slot];
  dash edge = held->cancelled ? DASHED : SOLID;
  bool is_fault = step->kind == STEP_FAULT;
  if (is_subject(step, slot))
    return (pen){is_fault ? TONE_FAULT : TONE_FOCUS, edge, true};
  if (slot == step->compared_slot)
    return (pen){is_fault ? TONE_FAULT : TONE_COMPARED, edge, true};
  if (held->cancelled)
    return (pen){TONE_QUIET, edge, false};
  return (pen){is_ahead(held->due, step->time) ? TONE_PLAIN : TONE_LATE, edge,
               false};
}

// Says in a word what the colour says.
static const char *slot_note(const recorded_step *step, int slot) {
  const recorded_slot *held = &step->slots[slot];
  if (step->kind == STEP_FAULT && is_subject(step, slot))
    return message("figure.heap.fault");
  if (slot == step->compared_slot)
    return message("figure.heap.compared");
  if (held->cancelled)
    return message("figure.heap.cancelled");
  if (is_ahead(held->due, step->time))
    return NULL;
  return message(held->due == step->time ? "figure.heap.due"
                                         : "figure.heap.overdue");
}

static void paint_index(const heap_view *view, int slot, point left,
                        double width, alignment aligned) {
  int first = view->plan->record->subject == SUBJECT_TIMER ? 1 : 0;
  canvas_label(view->sheet, left, width, decimal(first + slot).text,
               (label_style){"index", small_font, TONE_QUIET, aligned});
}

font fitted(font face, int smallest, const char *words, area place) {
  while (face.size > smallest &&
         text_width(words, face) > place.width - 2 * SHAPE_PADDING)
    face.size--;
  return face;
}

static void paint_node(const heap_view *view, int slot) {
  const recorded_slot *held = &view->step->slots[slot];
  area place = placed(view, view->plan->nodes[slot]);
  const char *name = name_in(view->plan, held);
  phrase due = due_phrase(held->due, view->step->time);
  canvas_shape(
      view->sheet,
      &(shape){
          .id = node_id(view->step, slot).text,
          .role = held->cancelled ? "task cancelled" : "task",
          .area = place,
          .pen = slot_pen(view->step, slot),
          .lines = {{.words = name,
                     .font = fitted(task_font, SMALLEST_LETTERS, name, place),
                     .struck = held->cancelled},
                    {.words = due.text,
                     .font = fitted(due_font, 7, due.text, place)},
                    {.words = slot_note(view->step, slot), .font = small_font}},
      });
  // On the side away from the parent, where no edge arrives.
  bool on_right = view->plan->arity == 2 && slot > 0 && slot % 2 == 0 &&
                  slot < FIRST_STACKED;
  point left = {on_right ? place.x + place.width - 17 : place.x + 2,
                place.y - 7};

  paint_index(view, slot, left, 15, on_right ? FLUSH_RIGHT : FLUSH_LEFT);
}

// Whether the sift has crossed the edge between `slot` and its parent.
static bool on_sift_path(const heap_view *view, int slot) {
  const recorded_step *step = view->step;
  if (step->sift_from == NO_SLOT || step->sift_to == NO_SLOT)
    return false;
  bool rises = step->sift_to < step->sift_from;
  int top = rises ? step->sift_to : step->sift_from;
  for (int at = rises ? step->sift_from : step->sift_to; at > top;
       at = parent_of(view->plan, at))
    if (at == slot)
      return true;
  return false;
}

static stroke branch_stroke(const heap_view *view, int slot) {
  const recorded_step *step = view->step;
  int parent = parent_of(view->plan, slot);
  if (on_sift_path(view, slot))
    return (stroke){"branch sift", {TONE_FOCUS, SOLID, true}, true};
  if ((slot == step->compared_slot && is_subject(step, parent)) ||
      (parent == step->compared_slot && is_subject(step, slot))) {
    tone colour = step->kind == STEP_FAULT ? TONE_FAULT : TONE_COMPARED;
    return (stroke){"branch comparison", {colour, DASHED, true}, false};
  }
  return (stroke){.role = "branch"};
}

// Four children share a rail: beneath their parent, or beside them if they
// hang.
static void paint_elbow(const heap_view *view, int slot, stroke style,
                        bool rises) {
  area parent = placed(view, view->plan->nodes[parent_of(view->plan, slot)]);
  area child = placed(view, view->plan->nodes[slot]);
  double foot = parent.y + parent.height, rail = foot + 14;
  double from_x = parent.x + parent.width / 2, to_x = child.x + child.width / 2;
  point path[] = {
      {from_x, foot}, {from_x, rail}, {to_x, rail}, {to_x, child.y}};
  int last = 3;
  if (hangs(view->plan, slot)) {
    path[0] = (point){parent.x + 3, foot};
    path[1] = (point){path[0].x, child.y + child.height / 2};
    path[last = 2] = (point){child.x, path[1].y};
  }
  bool has_arrow = style.arrow;
  for (int k = 0; k < last; k++) {
    style.arrow = has_arrow && k == (rises ? 0 : last - 1);
    canvas_line(view->sheet, path[k + rises], path[k + !rises], style);
  }
}

static void paint_branch(const heap_view *view, int slot) {
  const recorded_step *step = view->step;
  stroke style = branch_stroke(view, slot);
  bool rises = style.arrow && step->sift_to < step->sift_from;
  if (view->plan->arity > 2) {
    paint_elbow(view, slot, style, rises);
    return;
  }
  if (slot < FIRST_STACKED || slot % 2 == 1) {
    canvas_edge(view->sheet,
                node_id(step, rises ? slot : parent_of(view->plan, slot)).text,
                node_id(step, rises ? parent_of(view->plan, slot) : slot).text,
                style);
    return;
  }
  // Straight down, past the sibling.
  area parent = placed(view, view->plan->nodes[parent_of(view->plan, slot)]);
  area child = placed(view, view->plan->nodes[slot]);
  double x = parent.x + parent.width - STACK_SHIFT + 6;
  point top = {x, parent.y + parent.height}, bottom = {x, child.y};
  canvas_line(view->sheet, rises ? bottom : top, rises ? top : bottom, style);
}

// A step does not say which tasks are in the slots past the visible ones.
static shape cell_of(const heap_view *view, int slot) {
  const recorded_step *step = view->step;
  shape cell = {.role = "cell",
                .area = placed(view, view->plan->cells[slot]),
                .outline = SQUARE,
                .pen = {.tone = TONE_QUIET}};
  if (slot < slots_shown(view->plan, step)) {
    const recorded_slot *held = &step->slots[slot];
    cell.pen = slot_pen(step, slot);
    cell.pen.dash = SOLID;
    cell.lines[0] = (inscription){.words = name_in(view->plan, held),
                                  .font = cell_font,
                                  .struck = held->cancelled};
  } else if (slot < step->size) {
    cell.pen.tone = TONE_PLAIN;
    cell.lines[0] = (inscription){.words = "…", .font = cell_font};
  } else if (view->plan->grows && has_grown(view->plan->record, step) &&
             slot >= step[-1].capacity) {
    cell.pen = (pen){TONE_FOCUS, SOLID, true};
    cell.lines[0] =
        (inscription){.words = message("figure.heap.new"), .font = cell_font};
  }
  return cell;
}

static void paint_cell(const heap_view *view, int slot, const shape *cell) {
  area place = cell->area;
  canvas_region(
      view->sheet, "cell",
      (area){place.x, place.y, place.width, place.height + CELL_INDEX_HEIGHT});
  if (view->step->capacity > 0 && slot >= view->step->capacity)
    return; // The array has yet to grow so far.
  canvas_shape(view->sheet, cell);
  paint_index(view, slot, (point){place.x, place.y + place.height + 8},
              place.width, CENTRED);
}

// Neighbours share a border, so the cells that matter most go on last.
static void paint_array(const heap_view *view) {
  for (int heavy = 0; heavy <= 1; heavy++)
    for (int slot = 0; slot < view->plan->cell_count; slot++) {
      shape cell = cell_of(view, slot);
      if (cell.pen.heavy == heavy)
        paint_cell(view, slot, &cell);
    }
}

static void paint_heading(const heap_view *view, area place) {
  const recorded_step *step = view->step;
  const char *key = step->size == 0   ? "figure.heap.empty"
                    : step->size == 1 ? "figure.heap.one"
                                      : "figure.heap.many";
  phrase heading = count_phrase(key, (size_t)step->size);
  if (view->plan->arity > 2)
    heading = PHRASE("figure.delay.heap", "heap", heading.text);
  if (view->plan->grows)
    heading = PHRASE("figure.heap.capacity", "heap", heading.text, "count",
                     decimal(step->capacity).text);
  canvas_heading(view->sheet, (point){place.x, place.y + 8},
                 text_width(heading.text, due_font), heading.text,
                 (label_style){"heading", due_font, TONE_QUIET, FLUSH_LEFT});
}

static void paint_tree(const heap_view *view) {
  const recorded_step *step = view->step;
  area tree = placed(view, view->plan->tree);
  canvas_region(view->sheet, "tree", tree);
  if (step->size == 0)
    canvas_shape(view->sheet,
                 &(shape){.role = "vacancy",
                          .area = placed(view, view->plan->nodes[0]),
                          .pen = {TONE_FAINT, DASHED, false}});
  for (int slot = 0; slot < slots_shown(view->plan, step); slot++)
    paint_node(view, slot);
  // Where branches share a rail, those that matter most go on last.
  for (int heavy = 0; heavy <= 1; heavy++)
    for (int slot = 1; slot < slots_shown(view->plan, step); slot++)
      if (branch_stroke(view, slot).pen.heavy == heavy)
        paint_branch(view, slot);
  if (!view->plan->has_more)
    return;
  phrase more = {0};
  int hidden = step->size - slots_shown(view->plan, step);
  if (hidden > 0)
    more = count_phrase("figure.heap.more", (size_t)hidden);
  canvas_heading(view->sheet, (point){tree.x, tree.y + tree.height + 16},
                 tree.width, more.text,
                 (label_style){"remark", due_font, TONE_QUIET, CENTRED});
}

static void paint_heap(const void *planned, canvas *sheet,
                       const recorded_step *step, area place) {
  const heap_plan *plan = planned;
  heap_view view = {
      plan, step, sheet, {place.x + (place.width - plan->width) / 2, place.y}};
  paint_heading(&view, place);
  if (plan->grows)
    paint_array(&view);
  paint_tree(&view);
  if (!plan->grows)
    paint_array(&view);
}

const structure_painter heap_painter = {plan_heap, paint_heap};
