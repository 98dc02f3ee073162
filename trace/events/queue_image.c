#include "events/queue_image.h"

static void put(queue_image *image, int64_t slot, image_slot held) {
  if (slot >= 0 && slot < VISIBLE_SLOTS)
    image->slots[slot] = held;
}

static void put_task(queue_image *image, int64_t slot, int64_t task) {
  put(image, slot, (image_slot){.task = (int)task});
}

static void resize(queue_image *image, int64_t size) {
  for (int64_t k = size; k < image->size && k < VISIBLE_SLOTS; k++)
    put_task(image, k, 0);
  image->size = (int)size;
}

// The task in a sift's hand is shown in the hole.
void image_apply(queue_image *image, const event *happened) {
  event_kind kind = happened->kind;
  if (kind == EVENT_SIZE) {
    resize(image, happened->size);
  } else if (kind == EVENT_CLEAR) {
    resize(image, 0);
  } else if (kind == EVENT_INSERT || kind == EVENT_FILL_HOLE ||
             kind == EVENT_HEAPIFY) {
    resize(image, happened->size);
    put_task(image, happened->to, happened->task);
  } else if (kind == EVENT_SIFT_UP || kind == EVENT_SIFT_DOWN) {
    put_task(image, happened->from, happened->other_task);
    put_task(image, happened->to, happened->task);
  } else if (kind == EVENT_SLOT) {
    put(image, happened->to,
        (image_slot){(int)happened->task, (int)happened->from,
                     (int)happened->count, happened->tick});
  }
}
