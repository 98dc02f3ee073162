#include "draw/heap_plan.h"

#include "draw/units.h"
#include "messages/messages.h"

enum {
  HEADING_HEIGHT = 26,
  NODE_HEIGHT = 51,
  NODE_GAP = 12,
  LEVEL_HEIGHT = 74,
  NARROWEST_NODE = 70,
  WIDEST_NODE = 132,
  CELL_HEIGHT = 22,
  ARRAY_ROW_HEIGHT = 40,
  WIDEST_CELL = 90,
  NARROWEST_PANEL = 280,
  WIDEST_PANEL = WIDEST_CANVAS - 2 * MARGIN,
};

const font task_font = {.size = 12, .bold = true};
const font due_font = {.size = 11};
const font cell_font = {.size = 11};

const char *name_in(const heap_plan *plan, const recorded_slot *slot) {
  return slot->task == NO_TASK ? message("figure.heap.no-task")
                               : plan->record->tasks.items[slot->task].name;
}

typedef struct {
  double node, cell;
} widths;

static widths survey(heap_plan *plan) {
  const recording *record = plan->record;
  widths widest = {0};

  for (size_t i = 0; i < record->steps.count; i++) {
    const recorded_step *step = &record->steps.items[i];
    plan->has_more |= step->size > slots_shown(plan, step);
    if (slots_shown(plan, step) > plan->slots)
      plan->slots = slots_shown(plan, step);
    plan->grows |= plan->arity == 2 && has_grown(record, step);
    if (plan->grows)
      plan->cell_count = (int)lesser(step->capacity, MOST_CELLS);
    for (int j = 0; j < slots_shown(plan, step); j++) {
      const recorded_slot *slot = &step->slots[j];
      if (i > 0 && j < slots_shown(plan, step - 1) &&
          step[-1].slots[j].task == slot->task &&
          step[-1].slots[j].due == slot->due)
        continue; // Measured already.
      const char *name = name_in(plan, slot);
      double due_width = text_width(time_phrase(slot->due).text, due_font);
      widest.node =
          greater(widest.node, greater(text_width(name, task_font), due_width));
      widest.cell = greater(widest.cell, text_width(name, cell_font));
    }
  }

  plan->cell_count = (int)greater(plan->cell_count, plan->slots);
  return (widths){widest.node + 2 * SHAPE_PADDING + 1,
                  widest.cell + 2 * SHAPE_PADDING + 1};
}

// The leaves take a column each, from left to right, and a parent stands midway
// between its children. A lone left child leaves room for its sibling.
// Returns the column after the subtree's last.
// NOLINTNEXTLINE(misc-no-recursion): the tree is four levels deep.
static int assign_columns(double *columns, int slots, int slot, int next) {
  int left = 2 * slot + 1, right = left + 1;
  if (left >= slots || left >= FIRST_STACKED) {
    columns[slot] = next;
    return next + 1;
  }
  next = assign_columns(columns, slots, left, next);
  next = assign_columns(columns, slots, right, next);
  columns[slot] = (columns[left] + columns[right]) / 2;
  return next;
}

static area stacked_under(area parent, int slot) {
  bool is_right = slot % 2 == 0;
  return (area){parent.x + (is_right ? STACK_SHIFT : 0),
                parent.y + LEVEL_HEIGHT - 4 + (is_right ? NODE_HEIGHT + 18 : 0),
                parent.width - STACK_SHIFT, NODE_HEIGHT};
}

static void plan_tree(heap_plan *plan, double wanted_width) {
  double columns[FIRST_STACKED];
  int count = assign_columns(columns, plan->slots, 0, 0);
  if (plan->slots > FIRST_STACKED)
    wanted_width = WIDEST_NODE;
  double pitch =
      lesser(greater(wanted_width, NARROWEST_NODE), WIDEST_NODE) + NODE_GAP;
  pitch = lesser(pitch, (double)WIDEST_PANEL / count);
  plan->width = greater(pitch * count, NARROWEST_PANEL);
  double left = (plan->width - pitch * count + NODE_GAP) / 2;
  double bottom = 0;
  for (int slot = 0; slot < plan->slots; slot++) {
    area *node = &plan->nodes[slot];
    const area *parent = &plan->nodes[parent_of(plan, slot)];
    if (slot >= FIRST_STACKED)
      *node = stacked_under(*parent, slot);
    else
      *node = (area){left + columns[slot] * pitch,
                     slot ? parent->y + LEVEL_HEIGHT : HEADING_HEIGHT,
                     pitch - NODE_GAP, NODE_HEIGHT};
    bottom = greater(bottom, node->y + NODE_HEIGHT);
  }
  double top = HEADING_HEIGHT - CELL_INDEX_HEIGHT;
  plan->tree = (area){left, top, pitch * count - NODE_GAP, bottom - top};
}

static void plan_four_ary_tree(heap_plan *plan, double wanted_width) {
  enum {
    GAP = 6,
    HANGING_PITCH = NODE_HEIGHT + 16,
    NARROWEST = 80,
    WIDEST = 104
  };
  bool has_families = hangs(plan, plan->slots - 1);
  double indent = has_families ? FAMILY_INDENT : 0;
  // Four of the narrowest fit a phone, which is worth smaller letters.
  double needed = wanted_width * SMALLEST_LETTERS / task_font.size + 2 + indent;
  double width = lesser(greater(needed, NARROWEST), WIDEST);
  plan->width = plan->arity * (width + GAP) - GAP;
  area *nodes = plan->nodes;
  nodes[0] =
      (area){(plan->width - width) / 2, HEADING_HEIGHT, width, NODE_HEIGHT};
  double bottom = HEADING_HEIGHT + NODE_HEIGHT;
  for (int slot = 1; slot < plan->slots; slot++) {
    area parent = nodes[parent_of(plan, slot)];
    int rank = (slot - 1) % plan->arity;
    nodes[slot] =
        hangs(plan, slot)
            ? (area){parent.x + indent, parent.y + (rank + 1) * HANGING_PITCH,
                     width - indent, NODE_HEIGHT}
            : (area){rank * (width + GAP), parent.y + LEVEL_HEIGHT + 12, width,
                     NODE_HEIGHT};
    bottom = greater(bottom, nodes[slot].y + NODE_HEIGHT);
  }
  double top = HEADING_HEIGHT - CELL_INDEX_HEIGHT;
  plan->tree = (area){0, top, plan->width, bottom - top};
}

static void plan_array(heap_plan *plan, double wanted_width) {
  double width = lesser(greater(wanted_width, 40), WIDEST_CELL);
  int count = plan->cell_count;
  // One row is easier to read, and worth a somewhat wider panel.
  if (width * count <= lesser(plan->width * 1.35, WIDEST_PANEL)) {
    double extra = greater(width * count - plan->width, 0);
    plan->width += extra;
    plan->tree.x += extra / 2;
    for (int slot = 0; slot < plan->slots; slot++)
      plan->nodes[slot].x += extra / 2;
  }
  int most = (int)(plan->width / width + 0.001);
  int rows = (count + most - 1) / most;
  int per_row = (count + rows - 1) / rows;
  double left = (plan->width - per_row * width) / 2;
  double top = plan->tree.y + plan->tree.height + (plan->has_more ? 36 : 20);
  for (int slot = 0; slot < count; slot++) {
    int row = slot / per_row, column = slot % per_row;
    plan->cells[slot] =
        (area){left + column * width, top + row * ARRAY_ROW_HEIGHT, width,
               CELL_HEIGHT};
  }
}

// In a run that grows it, the array is the news, and goes above the tree.
static void raise_array(heap_plan *plan) {
  double top = plan->cells[0].y;
  double height = plan->cells[plan->cell_count - 1].y + ARRAY_ROW_HEIGHT - top;
  for (int slot = 0; slot < plan->cell_count; slot++)
    plan->cells[slot].y += HEADING_HEIGHT - top;
  for (int slot = 0; slot < plan->slots; slot++)
    plan->nodes[slot].y += height + CELL_INDEX_HEIGHT;
  plan->tree.y += height + CELL_INDEX_HEIGHT;
}

void *plan_heap(const recording *record, area *needed) {
  heap_plan *plan = allocate(1, sizeof *plan);
  *plan = (heap_plan){
      .record = record,
      .slots = 1,
      .arity = record->subject == SUBJECT_DELAY_SCHEDULER ? DELAY_ARITY : 2};
  widths wanted = survey(plan);
  (plan->arity == 2 ? plan_tree : plan_four_ary_tree)(plan, wanted.node);
  plan_array(plan, wanted.cell);
  needed->width = plan->width;
  needed->height = plan->cells[plan->cell_count - 1].y + ARRAY_ROW_HEIGHT;
  if (plan->grows)
    raise_array(plan);
  return plan;
}
