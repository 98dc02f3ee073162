#include "run/run.h"

#include <stdlib.h>

static int64_t gcd(int64_t grid, int64_t duration) {
  if (duration <= 0 || duration == INT64_MAX)
    return grid;
  while (duration) {
    int64_t rest = grid % duration;
    grid = duration;
    duration = rest;
  }
  return grid;
}

static int64_t with_line(int64_t grid, const action *line) {
  grid = gcd(gcd(gcd(grid, line->time), line->every), line->timeout);
  grid = gcd(grid, line->duration);
  for (int k = 0; verb_submits(line->verb) && k < line->name_count; k++)
    grid =
        gcd(grid, line->dated ? llabs(delay_of(line, k)) : delay_of(line, k));
  for (size_t i = 0; i < line->takes.count; i++)
    grid = gcd(grid, line->takes.items[i]);
  return grid;
}

int64_t scenario_grid(const scenario *script) {
  int64_t grid = 0;
  bool workers_may_leave = !script->settings[SETTING_WORKERS] ||
                           script->settings[SETTING_CORE_TIMEOUT];
  size_t timed = script->actions.count;
  for (size_t i = 0; i < timed + script->in_lines.count; i++) {
    const action *line = i < timed ? &script->actions.items[i]
                                   : &script->in_lines.items[i - timed];
    grid = with_line(grid, line);
    for (size_t k = 0; k < line->changes.count; k++) {
      workers_may_leave = true;
      if (line->changes.items[k].which == SETTING_KEEP_ALIVE)
        grid = gcd(grid, line->changes.items[k].value);
    }
  }
  if (script->target == TARGET_WHEEL)
    grid = gcd(grid, script->settings[SETTING_TICK]);
  if (workers_may_leave)
    grid = gcd(grid, script->settings[SETTING_KEEP_ALIVE]);
  return grid ? grid : INT64_MAX;
}
