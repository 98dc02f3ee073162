// A hook only reports. This finds the statement beside it that acts.
#include "record/probe.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  stpe_hook kind;
  const char *function;
  int first_line, last_line; // Compilers differ on which is a macro's.
  const char *acting_function;
  int acting_line, leader_line;
} hook_site;

// The build gathers these with .make/statements.awk. A planted bug has its own.
static const hook_site sites[] = {
#include "statements.inc"
};

// How unlike `site` the hook is. A reader's answer or a demo has hooks at sites
// of its own, and is taken to lay them out as the library does.
static int distance(const hook_site *site, const stpe_event *hook) {
  enum { ANOTHER_FUNCTION = 1000000 };
  return strcmp(site->function, hook->function) == 0
             ? abs(hook->line - site->first_line)
             : ANOTHER_FUNCTION;
}

statement statement_of(const stpe_event *hook, bool sets_leader) {
  const hook_site *nearest = NULL;
  for (size_t i = 0; i < sizeof sites / sizeof *sites; i++)
    if (sites[i].kind == hook->kind &&
        (!nearest || distance(&sites[i], hook) < distance(nearest, hook)))
      nearest = &sites[i];
  if (!nearest || hook->is_at_statement)
    return (statement){hook->function, hook->line};
  int line = sets_leader ? nearest->leader_line : nearest->acting_line;
  if (distance(nearest, hook) <= nearest->last_line - nearest->first_line)
    return (statement){nearest->acting_function, line};
  return (statement){hook->function,
                     hook->line + (line < nearest->first_line ? -1 : 1)};
}
