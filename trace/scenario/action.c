// Questions that a run asks of a scenario's lines.
#include "scenario/scenario.h"

// after + spread * member / count, and no more than max.
int64_t delay_of(const action *line, int member) {
  if (!line->count)
    return line->after;
  int64_t share = line->spread / line->count * member +
                  line->spread % line->count * member / line->count;
  return line->after > INT64_MAX - share ? INT64_MAX : line->after + share;
}

int64_t next_run_number(const run_numbers *numbers, int64_t least) {
  size_t low = 0, high = numbers->count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (numbers->items[middle] < least)
      low = middle + 1;
    else
      high = middle;
  }
  return low < numbers->count ? numbers->items[low] : 0;
}

in_line_iterator in_lines_of(const scenario *script, int name) {
  const task_name *owner = &script->names.items[name];
  return (in_line_iterator){script, owner->own_lines, owner->group_lines};
}

const action *next_in_line(in_line_iterator *lines) {
  bool own_is_next =
      lines->group == NONE || (lines->own != NONE && lines->own < lines->group);
  int *next = own_is_next ? &lines->own : &lines->group;
  if (*next == NONE)
    return NULL;
  const action *line = &lines->script->in_lines.items[*next];
  *next = line->next_of_owner;
  return line;
}
