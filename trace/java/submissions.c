// A submission as Java: the task with its work, and the call that schedules it.
#include <string.h>

#include "java/writer.h"

typedef struct {
  java_writer *writer;
  const action *line;
  variable *made;
  bool on_timer;
  const char *member; // Which of a group it is, in Java. NULL outside a group.
  const char *itself; // What gives a run its own future, or NULL.
  bool captures_member;
} submitter;

const char *future_type(const java_writer *self) {
  if (self->script->target == TARGET_TIMER)
    return "Task";
  return has_timeouts(self->script) ? "Future<?>" : "ScheduledFuture<?>";
}

// ---- The work of a run

static const char *wait_first(const submitter *task) {
  java_writer *self = task->writer;
  int name = task->line->waits_for;
  const char *wait;
  if (name == task->line->first_name && !task->line->count)
    wait = code(self, "outcome(%s.join()::get)", task->itself);
  else if (is_sure_to_exist(self, task->line, name))
    wait = code(self, "outcome(%s::get)", future_of(self, name));
  else
    wait = code(self, "waitFor(%s, () -> %s)",
                literal(self, self->script->names.items[name].text),
                future_of(self, name));
  if (task->line->stubborn)
    return code(
        self, "stubbornly(Long.MAX_VALUE, NANOSECONDS," BREAK "left -> %s);\n",
        wait);
  return code(self, "%s;\n", wait);
}

// A lambda cannot use the counter of a loop.
static const char *member_in_lambda(submitter *task) {
  task->captures_member = task->line->count > 0;
  return task->captures_member ? "number" : task->member;
}

// `run=` counts over all the tasks of a name, and `run` only over one's own.
static const char *count_turn(submitter *task) {
  java_writer *self = task->writer;
  variable *made = task->made;
  if (!made->counter)
    made->counter =
        new_identifier(self, code(self, "%s runs", made->identifier));
  return code(self, "int overall = %s.incrementAndGet(%s);\n", made->counter,
              task->member ? member_in_lambda(task) : "");
}

static const char *call_method(submitter *task, const char *turn) {
  java_writer *self = task->writer;
  variable *made = task->made;
  bool stubborn = task->line->stubborn;
  if (!made->methods[stubborn])
    made->methods[stubborn] =
        new_identifier(self, code(self, "in %s %s", made->identifier,
                                  stubborn ? "stubbornly" : ""));
  const char *arguments = code(
      self, "%s%s%s%s%s%s", made->counts_runs ? ", " : "",
      made->counts_runs ? turn : "", made->has_member_lines ? ", " : "",
      made->has_member_lines ? member_in_lambda(task) : "",
      made->names_itself ? ", " : "", made->names_itself ? task->itself : "");
  return code(self, "%s(%s);\n", made->methods[stubborn],
              arguments + strspn(arguments, ", "));
}

static const char *sleep_for_run(java_writer *self, const action *line) {
  int64_t per_unit = MILLISECOND;
  for (size_t i = 0; i < line->takes.count; i++)
    if (line->takes.items[i] % MILLISECOND)
      per_unit = 1;
  text list = {0};
  for (size_t i = 0; i < line->takes.count; i++)
    text_format(&list, "," BREAK "%s",
                number(self, line->takes.items[i] / per_unit));
  const char *time = code(self, "nth(run%s)", code_from(self, &list));
  if (line->stubborn)
    return code(self, "sleepStubbornly(%s, %s);\n", time,
                unit_for(per_unit, 0, 0).name);
  return code(self, "%s.sleep(%s);\n", per_unit == 1 ? "NANOSECONDS" : "Thread",
              time);
}

// Even a sleep of 0 notices an interrupt, which saves a run from failing.
static const char *take_time(const submitter *task) {
  const action *line = task->line;
  if (line->takes.count > 1 && line->every)
    return sleep_for_run(task->writer, line);
  int64_t time = line->takes.count ? line->takes.items[0] : 0;
  if (!time && !(line->fails.count && task->made->acts))
    return "";
  return sleep_statement(task->writer, time, line->stubborn);
}

static const char *fail(java_writer *self, const action *line) {
  const char *statement =
      "throw new RuntimeException(\"failed on purpose\");\n";
  if (!line->every || !line->fails.count)
    return next_run_number(&line->fails, 1) == 1 ? statement : "";
  return code(self, "if (%s) {\n%s}\n", is_one_of(self, "run", &line->fails),
              statement);
}

static const char *work_of(submitter *task) {
  const action *line = task->line;
  const variable *made = task->made;
  bool shares_count = made->counts_runs && made->is_repeated;
  const char *count = shares_count ? count_turn(task) : "";
  const char *wait = line->waits_for == NONE ? "" : wait_first(task);
  const char *act =
      made->acts ? call_method(task, shares_count ? "overall" : "run") : "";
  const char *sleep = take_time(task);
  return code(task->writer, "%s%s%s%s%s", count, wait, act, sleep,
              fail(task->writer, line));
}

// ---- The task and the call

static const char *name_of(const submitter *task) {
  java_writer *self = task->writer;
  const char *name = task->line->name;
  return task->line->count
             ? code(self, "%s + i", literal(self, code(self, "%s-", name)))
             : literal(self, name);
}

static const char *new_task(submitter *task) {
  java_writer *self = task->writer;
  const char *name = name_of(task), *work = work_of(task);
  if (task->made->is_repeated)
    name = code(self, "numbered(%s)", name);
  if (!*work)
    return code(self, "new Task(%s)", name);
  work = code(self, "run -> %s", lambda_body(self, work));
  if (task->line->guarded)
    work = code(self, "guarded(%s)", work);
  return code(self, "new Task(%s," BREAK "%s)", name, work);
}

static bool is_evenly_spread(const action *line) {
  return !line->count || (line->spread % line->count == 0 &&
                          delay_of(line, line->name_count - 1) < INT64_MAX);
}

static time_unit unit_of(const action *line) {
  if (!is_evenly_spread(line))
    return unit_for(1, 0, 0);
  return unit_for(line->after, line->every,
                  line->count ? line->spread / line->count : 0);
}

static const char *delay_in(java_writer *self, const action *line,
                            int64_t per_unit) {
  const char *first = number(self, line->after / per_unit);
  if (!is_evenly_spread(line))
    return code(self, "spread(%s, %s, i - 1, %s)", first,
                number(self, line->spread), decimal(line->count).text);
  if (!line->spread)
    return first;
  const char *share = code(self, "(i - 1) * %sL",
                           decimal(line->spread / line->count / per_unit).text);
  return line->after ? code(self, "%s + %s", first, share) : share;
}

static const char *call_pool(java_writer *self, const action *line,
                             const char *task) {
  if (line->has_timeout)
    return code(self,
                "pool.submitWithTimeout(" JOIN "Executors.callable(%s)," BREAK
                "%s, null)",
                task, time_and_unit(self, line->timeout));
  time_unit unit = unit_of(line);
  const char *times = delay_in(self, line, unit.nanos);
  if (line->every)
    times = code(self, "%s, %s", times, number(self, line->every / unit.nanos));
  return code(self, "pool.%s(" JOIN "%s," BREAK "%s, %s)",
              line->verb == VERB_SCHEDULE     ? "schedule"
              : line->verb == VERB_FIXED_RATE ? "scheduleAtFixedRate"
                                              : "scheduleWithFixedDelay",
              task, times, unit.name);
}

// A timer counts in whole milliseconds, and drops what is left over.
static const char *call_timer(java_writer *self, const action *line,
                              const char *task) {
  const char *times =
      !line->spread || unit_of(line).nanos >= MILLISECOND
          ? delay_in(self, line, MILLISECOND)
          : code(self, "NANOSECONDS.toMillis(%s)", delay_in(self, line, 1));
  if (line->dated)
    times = code(self, "new Date(START_DATE %s %s)", *times == '-' ? "-" : "+",
                 times + (*times == '-'));
  if (line->every)
    times =
        code(self, "%s, %s", times, number(self, line->every / MILLISECOND));
  return code(self, "timer.%s(" JOIN "%s," BREAK "%s);\n",
              line->verb == VERB_FIXED_RATE ? "scheduleAtFixedRate"
                                            : "schedule",
              task, times);
}

// ---- Keeping the future

static const char *assign(const submitter *task, const char *value) {
  java_writer *self = task->writer;
  const char *identifier = task->made->identifier;
  if (task->member)
    return code(self, "%s.put(%s, %s);\n", identifier, task->member, value);
  if (task->made->is_field)
    return code(self, "%s = %s;\n", identifier, value);
  return code(self, "%s %s = %s;\n", future_type(self), identifier, value);
}

// The first run may start before `schedule` has returned. So a task that needs
// its own future waits for it.
static const char *keep(const submitter *task, const char *value) {
  java_writer *self = task->writer;
  if (!task->itself)
    return task->made->is_used ? assign(task, value)
                               : code(self, "%s;\n", value);
  return code(self,
              "CompletableFuture<%s> %s =" BREAK "new CompletableFuture<>();\n"
              "%s.complete(%s);\n%s",
              future_type(self), task->itself, task->itself, value,
              task->made->is_used
                  ? assign(task, code(self, "%s.join()", task->itself))
                  : "");
}

static const char *submit(submitter *task) {
  java_writer *self = task->writer;
  const char *made = new_task(task);
  if (!task->on_timer)
    return keep(task, call_pool(self, task->line, made));
  if (!task->itself && !task->made->is_used)
    return call_timer(self, task->line, made);
  const char *kept = task->made->identifier;
  if (task->itself)
    kept = code(self, "%s.join()", task->itself);
  else if (task->member)
    kept = code(self, "%s.get(%s)", kept, task->member);
  return code(self, "%s%s", keep(task, made),
              call_timer(self, task->line, kept));
}

// In a task the exception goes on, and ends the run.
static const char *catch_refusal(const submitter *task, const char *attempt) {
  java_writer *self = task->writer;
  const variable *made = task->made;
  const char *forget = "", *tell = "";
  if (made->is_used && made->is_repeated && !task->on_timer)
    forget = task->member ? code(self, "%s.remove(%s);\n", made->identifier,
                                 task->member)
                          : assign(task, "null");
  if (made->may_be_awaited_early)
    tell = code(self, "REFUSED.add(%s);\n", name_of(task));
  if (task->line->owner && !*forget && !*tell)
    return attempt;
  return code(self, "try {\n%s} catch (%s e) {\n%s%s%s}\n", attempt,
              task->on_timer
                  ? "IllegalArgumentException | IllegalStateException"
                  : "RejectedExecutionException",
              forget, tell,
              task->line->owner ? "throw e;\n"
                                : log_words(self, task->line, "rejected"));
}

const char *submission(java_writer *self, const action *line) {
  submitter task = {self, line, variable_of(self, line->first_name),
                    .on_timer = self->script->target == TARGET_TIMER};
  int member = member_of(self, line->first_name);
  if (member)
    task.member = line->count ? "i" : number(self, member);
  if (task.made->names_itself ||
      (line->waits_for == line->first_name && !line->count))
    task.itself =
        new_identifier(self, code(self, "%s itself", task.made->identifier));
  const char *statements = submit(&task);
  if (line->is_short) {
    add_note(self, line->line, "java.no-short");
    statements = code(
        self,
        "// Only the JDK itself can run a task on the scheduler's thread.\n%s",
        statements);
  }
  if (may_be_refused(self, line))
    statements = catch_refusal(&task, statements);
  if (!line->count)
    return statements;
  return code(self, "for (int i = 1; i <= %d; i++) {\n%s%s}\n",
              line->name_count, task.captures_member ? "int number = i;\n" : "",
              statements);
}
