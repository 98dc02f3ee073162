// Folds the cases of one kind and cause into one finding, which tells of the
// worst and counts them all.
#include "explain/explainer.h"

#include <ctype.h>
#include <string.h>

// Of one kind in one pool. Any further causes are folded into the last.
enum { MOST_CAUSES = 5 };

// job-7 and job@7 are of the family job.
static size_t length_of_family(const char *name) {
  size_t length = strlen(name);
  for (;;) {
    size_t end = length;
    while (end > 0 && isdigit((unsigned char)name[end - 1]))
      end--;
    if (end == length || end < 2 || !strchr("-@", name[end - 1]))
      return length;
    length = end - 1;
  }
}

static bool are_one_family(const explainer *self, int task, int other) {
  const char *name = self->found->task_names.items[task];
  const char *other_name = self->found->task_names.items[other];
  if (!name || !other_name)
    return task == other;
  size_t length = length_of_family(name);
  return length == length_of_family(other_name) &&
         memcmp(name, other_name, length) == 0;
}

void mention_task(const explainer *self, finding *into, int task) {
  for (int i = 0; task && i < NAMED_TASKS; i++) {
    if (!into->tasks[i])
      into->tasks[i] = task;
    if (are_one_family(self, into->tasks[i], task))
      return;
  }
  into->has_more_tasks |= task != 0;
}

void count_case(const explainer *self, finding *into, int task) {
  into->cases++;
  mention_task(self, into, task);
}

static bool is_worse(const finding *one, const finding *other) {
  if (!one->blocked_thread != !other->blocked_thread)
    return one->blocked_thread;
  return one->span > other->span;
}

static void fold(const explainer *self, finding *into, finding made) {
  if (is_worse(&made, into)) {
    made.cases = into->cases;
    made.has_more_tasks = into->has_more_tasks;
    memcpy(made.tasks, into->tasks, sizeof made.tasks);
    *into = made;
  }
  count_case(self, into, made.task);
}

finding *add_finding(explainer *self, finding made) {
  explanation *found = self->found;
  made.cause = made.cause ? made.cause : made.task;
  uint64_t group = (uint64_t)made.pool * FINDING_KIND_COUNT + made.kind;
  for (int place = 1;; place++) {
    uint64_t key = group * MOST_CAUSES + (uint64_t)place;
    int index = index_map_get(&self->finding_at, key);
    if (index < 0) {
      index = (int)found->findings.count;
      index_map_put(&self->finding_at, key, index);
      LIST_PUSH(found->findings, made);
    }
    finding *known = &found->findings.items[index];
    if (place == MOST_CAUSES ||
        are_one_family(self, known->cause, made.cause)) {
      fold(self, known, made);
      return known;
    }
  }
}
