// Where each slot of the heap stands, in the tree and in the array beneath it.
// A slot keeps its place for the whole run, so only the tasks move.
#ifndef TRACE_DRAW_HEAP_PLAN_H
#define TRACE_DRAW_HEAP_PLAN_H

#include "draw/canvas.h"
#include "steps/recording.h"

// Sixteen nodes cannot stand in a row. From this slot on, each right child
// stands lower than its sibling, and the two share their parent's column.
enum { FIRST_STACKED = 15, STACK_SHIFT = 14 };

// A 4-ary heap shows three levels, in four columns. While only slot 1 has
// children they stand in a row. Beyond that, each family hangs in its column.
enum { FAMILY_ROW_SLOTS = 9, FOUR_ARY_SLOTS = 21, FAMILY_INDENT = 10 };

// The array is drawn up to its third growth: 16, 24, 36, 54.
enum { MOST_CELLS = 54, CELL_INDEX_HEIGHT = 16 };

extern const font task_font, due_font, cell_font;

typedef struct {
  const recording *record;
  int arity;
  int slots;      // The most that any step shows.
  bool has_more;  // Some step holds more than it shows.
  bool grows;     // Some step replaces the array.
  int cell_count; // As many as `slots`, or the whole array if it grows.
  area nodes[VISIBLE_SLOTS], cells[MOST_CELLS];
  area tree; // Around the nodes.
  double width;
} heap_plan;

// Returns a heap_plan, as a structure_painter's `plan`.
void *plan_heap(const recording *record, area *needed);

// Smaller letters are better than shortened words.
font fitted(font face, int smallest, const char *words, area place);
const char *name_in(const heap_plan *plan, const recorded_slot *slot);

static inline int parent_of(const heap_plan *plan, int slot) {
  return (slot - 1) / plan->arity;
}

// Whether it stands in a 4-ary parent's own column.
static inline bool hangs(const heap_plan *plan, int slot) {
  return plan->arity > 2 && plan->slots > FAMILY_ROW_SLOTS &&
         slot > plan->arity;
}

// Whether this is the step in which the array was replaced by a longer one.
static inline bool has_grown(const recording *record,
                             const recorded_step *step) {
  return step > record->steps.items && step[-1].capacity > 0 &&
         step->capacity > step[-1].capacity;
}

static inline int slots_shown(const heap_plan *plan,
                              const recorded_step *step) {
  int most = plan->arity > 2 ? FOUR_ARY_SLOTS : VISIBLE_SLOTS;
  return step->size < most ? step->size : most;
}

#endif
