// What the events so far have shown of a queue. The probe and the steps each
// keep one, so the probe can tell what it has yet to report.
#ifndef TRACE_QUEUE_IMAGE_H
#define TRACE_QUEUE_IMAGE_H

#include "events/event.h"

// An image keeps the heap's top five levels, and counts the rest.
enum { VISIBLE_SLOTS = 31 };
// Of a wheel, it keeps the first tasks of the due list and of the next few
// slots in use, list by list. Places that are left over hold no task.
enum { WHEEL_ROWS = 8, WHEEL_COLUMNS = 3 };

// A slot of a delay scheduler's heap has this many children, and of others two.
enum { DELAY_ARITY = 4 };

typedef struct {
  int task; // Its number, or 0.
  // In a wheel:
  int list;  // The slot, or -1 for the due list.
  int count; // Of the whole list.
  int64_t tick;
} image_slot;

typedef struct {
  int size;
  image_slot slots[VISIBLE_SLOTS];
} queue_image;

// Does nothing for an event that moves no task. Twice is the same as once.
void image_apply(queue_image *image, const event *happened);

// Where a task stands in a heap's order.
typedef struct {
  int64_t due, order;
} task_rank;

static inline bool ranks_before(task_rank task, task_rank other) {
  return task.due == other.due ? task.order < other.order
                               : nanos_from(other.due, task.due) < 0;
}

#endif
