// Works out which variables the program needs, and which checks it can do
// without. It errs towards a check, since a real clock may go another way than
// the simulator.
#include "java/writer.h"

// A timer refuses a date before 1970, and no clock is within a year of that.
#define YEAR (MILLISECOND * 1000 * 3600 * 24 * 365)

static size_t line_count(const scenario *script) {
  return script->actions.count + script->in_lines.count;
}

// The timed lines come first.
static const action *line_at(const scenario *script, size_t index) {
  size_t timed = script->actions.count;
  return index < timed ? &script->actions.items[index]
                       : &script->in_lines.items[index - timed];
}

bool has_verb(const scenario *script, verb which) {
  for (size_t i = 0; i < line_count(script); i++)
    if (line_at(script, i)->verb == which)
      return true;
  return false;
}

bool has_timeouts(const scenario *script) {
  for (size_t i = 0; i < line_count(script); i++)
    if (verb_submits(line_at(script, i)->verb) &&
        line_at(script, i)->has_timeout)
      return true;
  return false;
}

bool ever_sets(const scenario *script, setting which) {
  for (size_t i = 0; i < line_count(script); i++)
    for (size_t k = 0; k < line_at(script, i)->changes.count; k++)
      if (line_at(script, i)->changes.items[k].which == which)
        return true;
  return false;
}

variable *variable_of(const java_writer *self, int name) {
  for (size_t i = 0; i < self->variables.count; i++) {
    const action *line = self->variables.items[i].declared_by;
    if (name >= line->first_name && name < line->first_name + line->name_count)
      return &self->variables.items[i];
  }
  return NULL;
}

variable *owner_of(const java_writer *self, const action *line) {
  if (!line->owner)
    return NULL;
  line_owner owner = self->owners[line - self->script->in_lines.items];
  return &self->variables.items[owner.variable];
}

int member_of(const java_writer *self, int name) {
  const action *line = variable_of(self, name)->declared_by;
  return line->count ? name - line->first_name + 1 : 0;
}

// ---- What can go wrong

// A task that throws ends a timer's thread.
static bool may_stop_scheduler(const scenario *script, const action *line) {
  if (script->target == TARGET_TIMER && verb_submits(line->verb))
    return line->owner || (line->fails.count && !line->guarded);
  return line->verb == VERB_SHUTDOWN || line->verb == VERB_SHUTDOWN_NOW ||
         line->verb == VERB_CLOSE;
}

// Both are timed lines.
static bool may_have_started(const action *submission, const action *line) {
  return submission < line &&
         (submission->dated ||
          submission->after <= line->time - submission->time);
}

static bool may_have_happened(const java_writer *self, const action *earlier,
                              const action *line) {
  if (line->owner)
    return true;
  if (!earlier->owner)
    return verb_submits(earlier->verb) ? may_have_started(earlier, line)
                                       : earlier < line;
  for (const action *at = self->script->actions.items; at < line; at++)
    if (verb_submits(at->verb) && variable_of(self, at->first_name)->acts &&
        may_have_started(at, line))
      return true;
  return false;
}

bool may_be_refused(const java_writer *self, const action *submission) {
  const scenario *script = self->script;
  if (script->target == TARGET_TIMER &&
      (submission->after < (submission->dated ? -YEAR : 0) ||
       (submission->every && submission->every < MILLISECOND)))
    return true;
  if (script->settings[SETTING_ON_REJECT] != ON_REJECT_ABORT &&
      !ever_sets(script, SETTING_ON_REJECT))
    return false;
  for (size_t i = 0; i < line_count(script); i++)
    if (may_stop_scheduler(script, line_at(script, i)) &&
        may_have_happened(self, line_at(script, i), submission))
      return true;
  return false;
}

// As in a parent that schedules a child, and then waits for it.
static bool is_submitted_by_same_run(const java_writer *self,
                                     const action *line,
                                     const action *submitter) {
  const variable *owner = owner_of(self, line);
  return submitter->owner && owner == owner_of(self, submitter) &&
         submitter < line && !submitter->runs.count && !owner->has_member_lines;
}

bool is_sure_to_exist(const java_writer *self, const action *line, int name) {
  const variable *named = variable_of(self, name);
  const action *submitter = named->declared_by;
  if (named->may_be_refused)
    return false;
  if (is_submitted_by_same_run(self, line, submitter))
    return true;
  // A task acts no earlier than its first submission.
  const action *user = line->owner ? owner_of(self, line)->declared_by : line;
  if (line->owner && owner_of(self, line)->is_repeated)
    return false;
  return !submitter->owner && !user->owner && submitter->time <= user->time &&
         submitter->line != user->line &&
         (submitter->time < user->time || submitter->line < user->line);
}

// ---- The variables

static void declare(java_writer *self, const action *line) {
  if (verb_submits(line->verb) && !variable_of(self, line->first_name))
    LIST_PUSH(self->variables, (variable){.declared_by = line});
}

static void own_lines(java_writer *self, int first_line, line_owner owner) {
  variable *owning = &self->variables.items[owner.variable];
  for (int i = first_line; i != NONE;) {
    const action *line = &self->script->in_lines.items[i];
    self->owners[i] = owner;
    owning->acts = true;
    owning->counts_runs |= line->runs.count > 0;
    owning->has_member_lines |= owner.member > 0;
    i = line->next_of_owner;
  }
}

static void find_owners(java_writer *self) {
  self->owners = allocate(self->script->in_lines.count, sizeof *self->owners);
  for (int i = 0; i < (int)self->variables.count; i++) {
    const action *line = self->variables.items[i].declared_by;
    const task_name *names = &self->script->names.items[line->first_name];
    own_lines(self, names->group_lines, (line_owner){i, 0});
    for (int k = 0; k < line->name_count; k++)
      own_lines(self, names[k].own_lines,
                (line_owner){i, line->count ? k + 1 : 0});
  }
}

static bool runs_once(const variable *owner) {
  const action *line = owner->declared_by;
  return !line->owner && !line->every && !line->count && !owner->is_repeated;
}

static void note_submission(java_writer *self, const action *line) {
  variable *made = variable_of(self, line->first_name);
  made->is_repeated |= line != made->declared_by;
  made->may_be_refused |= may_be_refused(self, line);
  made->is_field |=
      line->owner || line->client || line->count || made->may_be_refused;
}

static void note_use(java_writer *self, const action *line) {
  variable *named = variable_of(self, line->first_name);
  if (!named->declared_by->count && named == owner_of(self, line)) {
    named->names_itself = true;
    return;
  }
  named->is_used = true;
  named->is_field |= line->owner || !line->follows_submission;
}

static void note_wait(java_writer *self, const action *line) {
  variable *awaited = variable_of(self, line->waits_for);
  if (line->waits_for == line->first_name && !line->count)
    return;
  awaited->is_used = awaited->is_field = true;
  awaited->may_be_awaited_early |=
      !is_sure_to_exist(self, line, line->waits_for);
}

void find_variables(java_writer *self) {
  const scenario *script = self->script;
  for (size_t i = 0; i < script->actions.count; i++)
    declare(self, &script->actions.items[i]);
  for (size_t i = 0; i < script->too_late.count; i++)
    declare(self, &script->too_late.items[i]);
  for (size_t i = 0; i < script->in_lines.count; i++)
    declare(self, &script->in_lines.items[i]);
  find_owners(self);
  for (size_t i = 0; i < line_count(script); i++)
    if (verb_submits(line_at(script, i)->verb))
      note_submission(self, line_at(script, i));
  for (size_t i = 0; i < script->in_lines.count; i++) {
    const action *line = &script->in_lines.items[i];
    if (verb_submits(line->verb) && !runs_once(owner_of(self, line)))
      variable_of(self, line->first_name)->is_repeated = true;
  }
  for (size_t i = 0; i < line_count(script); i++) {
    const action *line = line_at(script, i);
    if (line->name && !verb_submits(line->verb))
      note_use(self, line);
    else if (line->name && line->waits_for != NONE)
      note_wait(self, line);
  }
  for (size_t i = 0; i < self->variables.count; i++)
    self->variables.items[i].identifier =
        new_identifier(self, self->variables.items[i].declared_by->name);
}
