// The whole of Scenario.java: its fields, main, and a method for the `in` lines
// of each task.
#include <stdlib.h>
#include <string.h>

#include "java/writer.h"
#include "messages/messages.h"

#define MINUTE (60000 * MILLISECOND)

static size_t items_in(const action_list *lines) {
  size_t count = lines->count;
  for (const action *line = lines->items; line < lines->items + lines->count;
       line++)
    count += line->takes.count + line->fails.count + line->runs.count +
             line->changes.count;
  return count;
}

bool fits_in_java(const scenario *script, text *error) {
  size_t items = items_in(&script->actions) + items_in(&script->in_lines);
  if (items > MOST_JAVA_ITEMS)
    SAY(error, "java.too-long", "count", decimal((int64_t)items).text, "limit",
        decimal(MOST_JAVA_ITEMS).text);
  return items <= MOST_JAVA_ITEMS;
}

// ---- The scheduler

static const char *scheduler_field(java_writer *self) {
  const scenario *script = self->script;
  if (script->target == TARGET_TIMER)
    return "static final Timer timer = new Timer();\n";
  const char *workers = number(self, script->settings[SETTING_WORKERS]);
  if (is_fork_join(self))
    return code(
        self,
        "// First in, first out, and no spare for a worker that blocks.\n"
        "static final ForkJoinPool pool = new ForkJoinPool(%s," BREAK
        "ForkJoinPool.defaultForkJoinWorkerThreadFactory," BREAK
        "null, true, %s, %s, 0, full -> true, 1, DAYS);\n",
        workers, workers, workers);
  bool lists_tasks =
      has_verb(script, VERB_SHOW) || has_verb(script, VERB_SHUTDOWN_NOW);
  return code(
      self,
      "static final ScheduledThreadPoolExecutor pool =" BREAK "new %s(%s);\n",
      lists_tasks ? "NamingExecutor" : "ScheduledThreadPoolExecutor", workers);
}

// JDK 8's keep-alive time is 0, with which core workers cannot time out.
static bool needs_setting(const scenario *script, setting which) {
  static const int64_t defaults[SETTING_COUNT] = {
      [SETTING_MAX_WORKERS] = NO_MAXIMUM,
      [SETTING_DELAYED_AFTER_SHUTDOWN] = true,
      [SETTING_KEEP_ALIVE] = 10 * MILLISECOND};
  return script->settings[which] != defaults[which] ||
         (which == SETTING_KEEP_ALIVE &&
          (script->settings[SETTING_CORE_TIMEOUT] ||
           ever_sets(script, SETTING_CORE_TIMEOUT)));
}

static void add_settings(java_writer *self, text *out) {
  const scenario *script = self->script;
  for (setting which = SETTING_MAX_WORKERS; which <= SETTING_ON_REJECT; which++)
    if (needs_setting(script, which))
      text_add(out,
               setting_statement(
                   self, (setting_change){which, script->settings[which]}));
  if (script->target != TARGET_WHEEL)
    return;
  add_note(self, 0, "java.no-wheel");
  text_format(
      out,
      "// The JDK has no timing wheel. This executor stands in for it, so a\n"
      "// task starts at its own time, and not at the next tick.\n%s%s",
      setting_statement(self, (setting_change){SETTING_REMOVE_ON_CANCEL, true}),
      setting_statement(
          self, (setting_change){SETTING_DELAYED_AFTER_SHUTDOWN, false}));
}

// ---- main

// Whether the other threads have anything to do between two lines of an
// instant. `show` would see even a worker that is only starting.
static bool needs_settling(const action *before, const action *line) {
  if (!before->settle || before->verb == VERB_SHOW ||
      before->verb == VERB_GET_DELAY)
    return false;
  if (verb_submits(before->verb))
    return before->after <= 0 || before->dated || line->verb == VERB_SHOW;
  return before->verb != VERB_CANCEL || line->verb != VERB_CANCEL ||
         before->interrupt;
}

static const char *by_its_client(java_writer *self, const action *line) {
  const char *statements = line_statements(self, line, false);
  if (!line->client || line->verb == VERB_END)
    return statements;
  return code(self, "inThread(%s," BREAK "() -> %s).join();\n",
              literal(self, self->script->clients.items[line->client]),
              lambda_body(self, statements));
}

// `before` is NULL for the first.
static void add_timed_line(java_writer *self, const action *before,
                           const action *line, text *out) {
  int64_t gap = line->time - (before ? before->time : 0);
  if (gap)
    text_format(out, "%sadvance(%s); // To %s.\n", before ? "\n" : "",
                time_and_unit(self, gap), milliseconds(line->time).text);
  else if (before && needs_settling(before, line))
    text_add(out, "settle();\n");
  text_add(out, by_its_client(self, line));
}

static const char *main_method(java_writer *self) {
  const action_list *lines = &self->script->actions;
  text out = {0};
  text_add(&out, "public static void main(String[] args)" BREAK
                 "throws InterruptedException {\n");
  add_settings(self, &out);
  const action *last = NULL;
  for (size_t i = 0; i < lines->count; last = &lines->items[i++])
    add_timed_line(self, last, &lines->items[i], &out);
  if (!last || last->verb != VERB_END)
    add_timed_line(self, last, &(action){VERB_END, .time = self->end}, &out);
  text_add(&out, "}\n");
  return code_from(self, &out);
}

// ---- Tasks that act

static const char *in_line(java_writer *self, size_t index, bool stubborn) {
  const action *line = &self->script->in_lines.items[index];
  const char *statements = line_statements(self, line, stubborn);
  if (line->runs.count)
    statements = code(self, "if (%s) {\n%s}\n",
                      is_one_of(self, "turn", &line->runs), statements);
  if (self->owners[index].member)
    statements = code(self, "if (member == %d) {\n%s}\n",
                      self->owners[index].member, statements);
  return statements;
}

static void add_method(java_writer *self, const variable *owner, bool stubborn,
                       text *out) {
  const char *parameters =
      code(self, "%s%s%s", owner->counts_runs ? ", int turn" : "",
           owner->has_member_lines ? ", int member" : "",
           owner->names_itself
               ? code(self, ", CompletableFuture<%s> self", future_type(self))
               : "");
  text_format(out,
              "\nstatic void %s(%s)" BREAK "throws InterruptedException {\n",
              owner->methods[stubborn], parameters + strspn(parameters, ", "));
  const action_list *lines = &self->script->in_lines;
  for (size_t i = 0; i < lines->count; i++)
    if (owner_of(self, &lines->items[i]) == owner)
      text_add(out, in_line(self, i, stubborn));
  text_add(out, "}\n");
}

// Writing one method may call for another.
static const char *task_methods(java_writer *self) {
  text out = {0};
  size_t count = 2 * self->variables.count;
  bool *is_written = allocate(count, sizeof *is_written);
  for (size_t i = 0; i < count;) {
    const variable *owner = &self->variables.items[i / 2];
    if (is_written[i] || !owner->methods[i % 2]) {
      i++;
      continue;
    }
    add_method(self, owner, i % 2, &out);
    is_written[i] = true;
    i = 0;
  }
  free(is_written);
  return code_from(self, &out);
}

// ---- The class

static void add_fields(java_writer *self, const variable *named, text *out) {
  int64_t count = named->declared_by->count;
  if (named->is_used && count)
    text_format(out,
                "static final Map<Integer, %s> %s =" BREAK
                "new ConcurrentSkipListMap<>();\n",
                future_type(self), named->identifier);
  else if (named->is_used && named->is_field)
    text_format(out, "static volatile %s %s;\n", future_type(self),
                named->identifier);
  const char *type = count ? "AtomicIntegerArray" : "AtomicInteger";
  if (named->counter)
    text_format(out, "static final %s %s =" BREAK "new %s(%s);\n", type,
                named->counter, type, count ? number(self, count + 1) : "");
}

static const char *members(java_writer *self) {
  const char *main_code = main_method(self);
  const char *methods = task_methods(self);
  text out = {0};
  text_add(&out, scheduler_field(self));
  for (size_t i = 0; i < self->variables.count; i++)
    add_fields(self, &self->variables.items[i], &out);
  text_format(&out, "\n%s%s", main_code, methods);
  return code_from(self, &out);
}

static void note_real_time(java_writer *self) {
  int64_t end = self->end;
  if (end <= MINUTE)
    return;
  SAY(self->notes, "java.takes-long", "minutes",
      decimal(end / MINUTE + (end % MINUTE > 0)).text);
  text_add(self->notes, "\n");
}

void write_java(const scenario *script, int64_t end, text *program,
                text *notes) {
  java_writer self = {.script = script, .end = end, .notes = notes};
  if (is_fork_join(&self))
    add_note(&self, 0, "java.needs-25");
  find_variables(&self);
  const char *own = members(&self);
  const char *helpers = helpers_for(&self, own);
  text_add(program, imports_for(&self, code(&self, "%s%s", own, helpers)));
  lay_out(
      code(&self,
           "\n// To run it: javac Scenario.java, and then java Scenario.\n"
           "%spublic class Scenario {\n%s",
           is_fork_join(&self)
               ? "// It needs JDK 25, whose ForkJoinPool can schedule tasks.\n"
               : "",
           own),
      program);
  text_format(program, "%s}\n", helpers);
  note_real_time(&self);
  for (size_t i = 0; i < self.pieces.count; i++)
    free(self.pieces.items[i]);
  free((void *)self.pieces.items);
  free((void *)self.identifiers.items);
  free(self.variables.items);
  free(self.owners);
}
