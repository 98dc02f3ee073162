// A scenario is read in two passes. The first turns each line into a draft.
// The second puts the drafts in order of time and works out what names mean.
#ifndef TRACE_DRAFT_H
#define TRACE_DRAFT_H

#include "scenario/scanner.h"
#include "scenario/scenario.h"

enum {
  MAX_FILE_BYTES = 16 * 1024 * 1024,
  MAX_ACTIONS = 200000,
  MAX_NAME_BYTES = 64,
  MAX_WORKERS = 1024,
  MAX_SLOTS = 1024 * 1024,
};

typedef struct {
  action action;
  char *client, *awaited; // From by= and waits-for=, or NULL.
  bool name_is_used;      // It brings in a name, and a line that runs uses it.
} draft;

typedef LIST(draft) draft_list;

// Sets the scenario's target and settings, and adds a draft for each action.
bool read_lines(report *error, scenario *script, draft_list *drafts);
// Reads the value of `key`, and puts it in the draft.
bool read_option(scanner *in, int key, draft *line);
// Checks a name that a line brings in.
bool check_new_name(report *error, const char *name);
// Whether the maximum is at least 1, and at least the core size.
bool sizes_agree(const int64_t *settings);
// Refuses the one mix of settings that makes Java throw, sizes apart.
bool check_settings(report *error, const int64_t *settings);

// Fills in the rest of the scenario, and moves the actions there.
bool link_drafts(report *error, scenario *script, draft_list *drafts);

#endif
