// The second pass: the lines together. The timed ones are put in the order that
// they run, and the `in` lines follow in file order.
#include <stdlib.h>
#include <string.h>

#include "scenario/draft.h"
#include "scenario/names.h"
#include "scenario/vocabulary.h"

typedef struct {
  report *error;
  scenario *script;
  draft *lines;
  int line_count, timed_count;
  int run_count;    // Of the timed lines: up to and with `end`.
  name_table names; // Of tasks and of groups.
} linker;

static int in_linking_order(const void *left, const void *right) {
  const action *a = &((const draft *)left)->action;
  const action *b = &((const draft *)right)->action;
  if (!a->owner != !b->owner)
    return a->owner ? 1 : -1;
  if (a->time != b->time)
    return a->time < b->time ? -1 : 1;
  return a->line - b->line;
}

// Also makes it the line that a report is about.
static action *visit(linker *link, int index) {
  link->error->line = link->lines[index].action.line;
  return &link->lines[index].action;
}

static short_text line_number(const linker *link, int index) {
  return decimal(link->lines[index].action.line);
}

// ---- The names that submissions bring in

static bool count_names(linker *link, int *total) {
  for (int i = 0; i < link->line_count; i++) {
    action *line = visit(link, i);
    if (!verb_submits(line->verb))
      continue;
    line->name_count = line->count ? (int)line->count : 1;
    *total += line->name_count;
    if (*total > MAX_TASKS)
      return REFUSE(link->error, "scenario.many-tasks", "limit",
                    decimal(MAX_TASKS).text);
  }
  return true;
}

static bool declare(linker *link, const char *name, int index, int member) {
  name_slot *slot = slot_for(&link->names, name);
  if (slot->name)
    return REFUSE(link->error, "scenario.repeated-name", "name", name, "line",
                  line_number(link, slot->index).text);
  *slot = (name_slot){name, index, member};
  return true;
}

static bool declare_names(linker *link, int index) {
  action *line = &link->lines[index].action;
  line->first_name = (int)link->script->names.count;
  if (!declare(link, line->name, index, WHOLE_LINE))
    return false;
  if (!line->count)
    LIST_PUSH(link->script->names,
              (task_name){copy_string(line->name), NONE, NONE});
  for (int member = 0; member < line->count; member++) {
    text numbered = {0};
    text_format(&numbered, "%s-%d", line->name, member + 1);
    task_name name = {text_take(&numbered), NONE, NONE};
    LIST_PUSH(link->script->names, name);
    if (!declare(link, name.text, index, member))
      return false;
  }
  return true;
}

// 0 for a name that stands for one task.
static int64_t group_size(const linker *link, const name_slot *slot) {
  return slot->member == WHOLE_LINE ? link->lines[slot->index].action.count : 0;
}

static int first_name_of(const linker *link, const name_slot *slot) {
  return link->lines[slot->index].action.first_name +
         (slot->member == WHOLE_LINE ? 0 : slot->member);
}

// Only an `in` line may use a name again.
static bool link_submission(linker *link, int index) {
  action *line = visit(link, index);
  const name_slot *slot = slot_for(&link->names, line->name);
  if (!slot->name || !line->owner)
    return declare_names(link, index);
  line->first_name = first_name_of(link, slot);
  link->lines[slot->index].name_is_used = true;
  return line->count == group_size(link, slot) ||
         REFUSE(link->error, "scenario.other-count", "name", line->name, "line",
                line_number(link, slot->index).text);
}

// The name that "tick@2" would be a later task of, or NULL.
static const name_slot *stem_of(const linker *link, const char *name) {
  const char *mark = strrchr(name, '@');
  if (link->timed_count == link->line_count || !mark || !mark[1] ||
      mark[1 + strspn(mark + 1, "0123456789")])
    return NULL;
  char *stem = copy_string(name);
  stem[mark - name] = '\0';
  const name_slot *slot = slot_for(&link->names, stem);
  free(stem);
  return slot->name ? slot : NULL;
}

static bool check_not_numbered(linker *link, const char *name) {
  const name_slot *stem = stem_of(link, name);
  return !stem || REFUSE(link->error, "scenario.numbered-name", "name", name,
                         "stem", stem->name);
}

// ---- The names that lines refer to

// A group's last member stands for the rest, of which there may be a million.
static void suggest_task(linker *link, const char *typed) {
  suggestion search = suggestion_for(typed);
  for (int i = 0; i < link->line_count; i++) {
    const action *line = &link->lines[i].action;
    if (!verb_submits(line->verb))
      continue;
    consider(&search, line->name);
    int last = line->first_name + line->name_count - 1;
    if (line->count)
      consider(&search, link->script->names.items[last].text);
  }
  suggest(link->error, &search);
}

// For the line at `index`. Returns NULL, having reported why, if the name won't
// do.
static const name_slot *look_up(linker *link, int index, const char *name,
                                bool may_be_group) {
  const name_slot *slot = slot_for(&link->names, name);
  if (!slot->name) {
    if (check_not_numbered(link, name)) {
      REPORT(link->error, "scenario.unknown-name", "name", name);
      suggest_task(link, name);
    }
    return NULL;
  }
  if (group_size(link, slot) && !may_be_group) {
    REPORT(link->error, "scenario.group-name", "name", name);
    return NULL;
  }
  if (index < link->run_count || index >= link->timed_count)
    link->lines[slot->index].name_is_used = true;
  return slot;
}

// Without `in` lines, a `cancel` or a `get` that comes too soon can only be a
// slip. Any other line is left to answer `missing`.
static bool link_named_tasks(linker *link, int index) {
  action *line = &link->lines[index].action;
  const name_slot *slot =
      look_up(link, index, line->name, verbs[line->verb].name == TASK_OR_GROUP);
  if (!slot)
    return false;
  line->first_name = first_name_of(link, slot);
  line->name_count = group_size(link, slot) ? (int)group_size(link, slot) : 1;
  line->follows_submission = !line->owner && slot->index < index;
  return line->follows_submission || link->timed_count < link->line_count ||
         (line->verb != VERB_CANCEL && line->verb != VERB_GET) ||
         REFUSE(link->error, "scenario.not-yet", "name", line->name, "line",
                line_number(link, slot->index).text);
}

static bool link_references(linker *link, int index) {
  action *line = visit(link, index);
  if (line->owner && !look_up(link, index, line->owner, true))
    return false;
  if (line->name &&
      !(verb_submits(line->verb) ? check_not_numbered(link, line->name)
                                 : link_named_tasks(link, index)))
    return false;
  const char *awaited = link->lines[index].awaited;
  const name_slot *slot = awaited ? look_up(link, index, awaited, false) : NULL;
  if (slot)
    line->waits_for = first_name_of(link, slot);
  return slot || !awaited;
}

// Each owner's lines become a list, built from the back.
static void link_owners(linker *link) {
  task_name *names = link->script->names.items;
  for (int i = link->line_count; i-- > link->timed_count;) {
    action *line = &link->lines[i].action;
    const name_slot *slot = slot_for(&link->names, line->owner);
    task_name *first = &names[first_name_of(link, slot)];
    int *head =
        group_size(link, slot) ? &first->group_lines : &first->own_lines;
    line->next_of_owner = *head;
    *head = i - link->timed_count;
  }
  for (int i = 0; i < link->line_count; i++) {
    const action *line = &link->lines[i].action;
    for (int member = 1; member < line->count; member++)
      names[line->first_name + member].group_lines =
          names[line->first_name].group_lines;
  }
}

// ---- Settings

// Follows the `set` lines in order, each up to a size that it will be refused.
// Once a task changes settings too, only a run can tell what they are.
static bool check_changes(linker *link) {
  for (int i = link->timed_count; i < link->line_count; i++)
    if (link->lines[i].action.changes.count)
      return true;
  int64_t settings[SETTING_COUNT];
  memcpy(settings, link->script->settings, sizeof settings);
  for (int i = 0; i < link->timed_count; i++) {
    const action *line = visit(link, i);
    for (size_t k = 0; k < line->changes.count; k++) {
      setting_change change = line->changes.items[k];
      int64_t before = settings[change.which];
      settings[change.which] = change.value;
      if (!sizes_agree(settings)) {
        settings[change.which] = before;
        break;
      }
      if (!check_settings(link->error, settings))
        return false;
    }
  }
  return true;
}

// ---- Moving the lines into the scenario

// As the narration and Java's thread dumps name them.
static bool is_worker_name(const char *name) {
  static const char *const stems[] = {"worker-", "Timer-", "pool-1-thread-",
                                      NULL};
  for (const char *const *stem = stems; *stem; stem++) {
    size_t length = strlen(*stem);
    if (strncmp(name, *stem, length) == 0 && name[length] &&
        !name[length + strspn(name + length, "0123456789")])
      return true;
  }
  return false;
}

static int client_index(linker *link, name_table *clients, const char *name) {
  scenario *script = link->script;
  name_slot *slot = slot_for(clients, name);
  if (slot->name)
    return slot->index;
  *slot = (name_slot){.name = name, .index = (int)script->clients.count};
  LIST_PUSH(script->clients, copy_string(name));
  if (slot->index && slot_for(&link->names, name)->name)
    NOTE(link->error, "scenario.by-task", "name", name);
  else if (is_worker_name(name) ||
           (script->target == TARGET_WHEEL && strcmp(name, "wheel") == 0) ||
           (script->target == TARGET_DELAY_SCHEDULER &&
            strcmp(name, "delayScheduler") == 0))
    NOTE(link->error, "scenario.by-worker", "name", name);
  return slot->index;
}

static void move_action(draft *from, action_list *to) {
  LIST_PUSH(*to, from->action);
  from->action = (action){0};
}

static void move_actions(linker *link) {
  scenario *script = link->script;
  name_table clients = name_table_for((size_t)link->line_count + 1);
  client_index(link, &clients, "main");
  for (int i = 0; i < link->run_count; i++) {
    action *line = visit(link, i);
    if (link->lines[i].client)
      line->client = client_index(link, &clients, link->lines[i].client);
    move_action(&link->lines[i], &script->actions);
  }
  free(clients.slots);
  for (int i = link->run_count; i < link->timed_count; i++) {
    visit(link, i);
    NOTE(link->error, "scenario.after-end", "line",
         decimal(script->actions.items[link->run_count - 1].line).text);
    if (link->lines[i].name_is_used)
      move_action(&link->lines[i], &script->too_late);
  }
  for (int i = link->timed_count; i < link->line_count; i++)
    move_action(&link->lines[i], &script->in_lines);
}

static bool link_lines(linker *link) {
  for (int i = 0; i < link->line_count; i++)
    if (verb_submits(link->lines[i].action.verb) && !link_submission(link, i))
      return false;
  for (int i = 0; i < link->line_count; i++)
    if (!link_references(link, i))
      return false;
  if (!check_changes(link))
    return false;
  link_owners(link);
  move_actions(link);
  return true;
}

bool link_drafts(report *error, scenario *script, draft_list *drafts) {
  if (drafts->count)
    qsort(drafts->items, drafts->count, sizeof(draft), in_linking_order);
  linker link = {.error = error,
                 .script = script,
                 .lines = drafts->items,
                 .line_count = (int)drafts->count};
  for (bool ended = false; link.timed_count < link.line_count &&
                           !link.lines[link.timed_count].action.owner;) {
    link.run_count += !ended;
    ended |= link.lines[link.timed_count++].action.verb == VERB_END;
  }
  int name_count = 0;
  if (!count_names(&link, &name_count))
    return false;
  link.names = name_table_for((size_t)name_count + drafts->count);
  bool sound = link_lines(&link);
  free(link.names.slots);
  return sound;
}
