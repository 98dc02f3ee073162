// A scenario's line as Java statements. Submissions are in submissions.c.
#include "java/writer.h"
#include "messages/messages.h"

void add_note(java_writer *self, int line, const char *key) {
  if (line)
    SAY(self->notes, "java.at-line", "line", decimal(line).text, "note",
        message(key));
  else
    text_add(self->notes, message(key));
  text_add(self->notes, "\n");
}

static bool is_timer(const java_writer *self) {
  return self->script->target == TARGET_TIMER;
}

bool is_fork_join(const java_writer *self) {
  return self->script->target == TARGET_DELAY_SCHEDULER;
}

// The line as a summary has it.
static const char *question(java_writer *self, const action *line,
                            const char *answer) {
  return literal(self, code(self, "%s%s%s -> %s", verb_name(line->verb),
                            line->name ? " " : "", line->name ? line->name : "",
                            answer));
}

const char *log_words(java_writer *self, const action *line,
                      const char *answer) {
  return code(self, "log(%s);\n", question(self, line, answer));
}

static const char *log_answer(java_writer *self, const action *line,
                              const char *expression) {
  return code(self, "log(%s" BREAK "+ %s);\n", question(self, line, ""),
              expression);
}

static const char *left_out(java_writer *self, const action *line,
                            const char *reason) {
  const char *word = verb_name(line->verb);
  add_note(self, line->line, code(self, "java.no-%s", word));
  return code(self, "// %s\nlog(\"%s is left out\");\n", reason, word);
}

// ---- Waiting

const char *sleep_statement(java_writer *self, int64_t nanos, bool stubborn) {
  if (stubborn)
    return code(self, "sleepStubbornly(%s);\n", time_and_unit(self, nanos));
  time_unit unit = unit_for(nanos, 0, 0);
  return code(self, "%s.sleep(%s);\n",
              unit.nanos == MILLISECOND ? "Thread" : unit.name,
              number(self, nanos / unit.nanos));
}

static const char *timeout_of(java_writer *self, const action *line) {
  return time_and_unit(self, line->has_timeout ? line->timeout : INT64_MAX);
}

// The timeout goes between `call` and `closing`.
static const char *timed_wait(java_writer *self, const action *line,
                              bool stubborn, const char *call,
                              const char *closing) {
  if (!stubborn)
    return code(self, "%s(%s)%s", call, timeout_of(self, line), closing);
  return code(self, "stubbornly(%s," BREAK "left -> %s(left, NANOSECONDS)%s)",
              timeout_of(self, line), call, closing);
}

// A timed line must not hold up the next.
static const char *on_waiting_thread(java_writer *self, const action *line,
                                     const char *name, const char *wait) {
  if (line->owner)
    return wait;
  return code(self, "inThread(\"%s-%d\"," BREAK "() -> %s);\n", name,
              line->line, lambda_body(self, wait));
}

static const char *terminates(java_writer *self, const action *line,
                              bool stubborn) {
  return timed_wait(self, line, stubborn, "pool.awaitTermination", "");
}

static const char *await_termination(java_writer *self, const action *line,
                                     bool stubborn) {
  const char *answer = code(self, "(%s" BREAK "? \"terminated\" : \"timeout\")",
                            terminates(self, line, stubborn));
  return on_waiting_thread(self, line, "await", log_answer(self, line, answer));
}

static const char *close_pool(java_writer *self, const action *line,
                              bool stubborn) {
  const char *wait = terminates(self, line, stubborn);
  const char *forced =
      code(self, "(%s" BREAK "? \"forced\" : \"timeout\")", wait);
  return on_waiting_thread(self, line, "close",
                           code(self,
                                "pool.shutdown();\n"
                                "if (%s) {\n"
                                "log(\"close -> terminated\");\n"
                                "} else {\n"
                                "pool.shutdownNow();\n"
                                "%s"
                                "}\n",
                                wait, log_answer(self, line, forced)));
}

// ---- On tasks

const char *future_of(java_writer *self, int name) {
  const char *identifier = variable_of(self, name)->identifier;
  int member = member_of(self, name);
  return member ? code(self, "%s.get(%d)", identifier, member) : identifier;
}

static const char *cancel(java_writer *self, const action *line,
                          const char *future) {
  return code(self, "%s.cancel(%s)", future,
              is_timer(self)    ? ""
              : line->interrupt ? "true"
                                : "false");
}

static const char *get(java_writer *self, const action *line, bool stubborn,
                       const char *future) {
  const char *outcome =
      line->has_timeout || stubborn
          ? timed_wait(self, line, stubborn,
                       code(self, "outcome(() -> %s.get", future), ")")
          : code(self, "outcome(%s::get)", future);
  return on_waiting_thread(self, line, "get", log_answer(self, line, outcome));
}

static const char *use_future(java_writer *self, const action *line,
                              bool stubborn, const char *future) {
  if (line->verb == VERB_GET)
    return get(self, line, stubborn, future);
  if (line->verb == VERB_CANCEL)
    return log_answer(self, line, cancel(self, line, future));
  if (variable_of(self, line->first_name)->declared_by->has_timeout)
    return left_out(self, line, "A task with a timeout has no getDelay.");
  if (has_timeouts(self->script))
    future = code(self, "((Delayed) %s)", future);
  return log_answer(self, line,
                    code(self, "%s.getDelay(MILLISECONDS) + \"ms\"", future));
}

static const char *cancel_group(java_writer *self, const action *line) {
  const char *any = new_identifier(self, "cancelled");
  return code(self,
              "boolean %s = false;\n"
              "for (%s each : %s.values()) {\n"
              "%s |= %s;\n"
              "}\n%s",
              any, future_type(self),
              variable_of(self, line->first_name)->identifier, any,
              cancel(self, line, "each"), log_answer(self, line, any));
}

static const char *use_task(java_writer *self, const action *line,
                            bool stubborn) {
  const variable *named = variable_of(self, line->first_name);
  bool is_own = named == owner_of(self, line);
  if (is_own && named->names_itself)
    return use_future(self, line, stubborn, "self.join()");
  if (is_own && named->is_repeated)
    add_note(self, line->line, "java.newest-of-group");
  if (line->name_count > 1)
    return cancel_group(self, line);
  const char *future = future_of(self, line->first_name);
  const char *use = use_future(self, line, stubborn, future);
  if (is_sure_to_exist(self, line, line->first_name))
    return use;
  return code(self, "if (%s == null) {\n%s} else {\n%s}\n", future,
              log_words(self, line, "no future"), use);
}

// ---- On the scheduler

const char *setting_statement(java_writer *self, setting_change change) {
  static const char *const setters[SETTING_COUNT] = {
      [SETTING_WORKERS] = "setCorePoolSize",
      [SETTING_MAX_WORKERS] = "setMaximumPoolSize",
      [SETTING_REMOVE_ON_CANCEL] = "setRemoveOnCancelPolicy",
      [SETTING_DELAYED_AFTER_SHUTDOWN] =
          "setExecuteExistingDelayedTasksAfterShutdownPolicy",
      [SETTING_PERIODIC_AFTER_SHUTDOWN] =
          "setContinueExistingPeriodicTasksAfterShutdownPolicy",
      [SETTING_KEEP_ALIVE] = "setKeepAliveTime",
      [SETTING_CORE_TIMEOUT] = "allowCoreThreadTimeOut",
      [SETTING_ON_REJECT] = "setRejectedExecutionHandler"};
  static const char *const policies[] = {[ON_REJECT_ABORT] = "Abort",
                                         [ON_REJECT_CALLER_RUNS] = "CallerRuns",
                                         [ON_REJECT_DISCARD] = "Discard",
                                         [ON_REJECT_DISCARD_OLDEST] =
                                             "DiscardOldest"};
  if (is_fork_join(self))
    return "pool.cancelDelayedTasksOnShutdown();\n";
  const char *value = change.value ? "true" : "false";
  if (change.which == SETTING_WORKERS || change.which == SETTING_MAX_WORKERS)
    value = number(self, change.value);
  else if (change.which == SETTING_KEEP_ALIVE)
    value = time_and_unit(self, change.value);
  else if (change.which == SETTING_ON_REJECT)
    value =
        code(self, "new ThreadPoolExecutor.%sPolicy()", policies[change.value]);
  return code(self, "pool.%s(%s);\n", setters[change.which], value);
}

static bool may_refuse_change(const scenario *script, setting_change change) {
  switch (change.which) {
  case SETTING_WORKERS:
    return script->settings[SETTING_MAX_WORKERS] != NO_MAXIMUM ||
           ever_sets(script, SETTING_MAX_WORKERS);
  case SETTING_MAX_WORKERS:
    return true;
  case SETTING_KEEP_ALIVE:
    return change.value == 0;
  case SETTING_CORE_TIMEOUT:
    return !script->settings[SETTING_KEEP_ALIVE] ||
           ever_sets(script, SETTING_KEEP_ALIVE);
  default:
    return false;
  }
}

static const char *set(java_writer *self, const action *line) {
  const char *calls = "";
  bool may_throw = false;
  for (size_t i = 0; i < line->changes.count; i++) {
    setting_change change = line->changes.items[i];
    calls = code(self, "%s%s", calls,
                 is_fork_join(self) && change.value
                     ? left_out(self, line, "No method turns this back on.")
                     : setting_statement(self, change));
    may_throw |= may_refuse_change(self->script, change);
  }
  if (!may_throw)
    return calls;
  return code(self, "try {\n%s} catch (IllegalArgumentException e) {\n%s}\n",
              calls, log_words(self, line, "refused"));
}

static const char *show(java_writer *self, const action *line) {
  if (is_timer(self))
    return left_out(self, line, "A Timer hides its queue and its thread.");
  if (!is_fork_join(self))
    return "show();\n";
  return "log(\"show -> state=\" + state()" BREAK
         "+ \" queued=\" + pool.getDelayedTaskCount());\n";
}

// A run that is due at the very end should start first. Under a short period
// the wait for it would let in more.
static const char *end(java_writer *self) {
  const action_list *lines = &self->script->actions;
  bool drifts = false, is_quick = false;
  for (size_t i = 0; i < lines->count; i++) {
    const action *line = &lines->items[i];
    drifts |= line->verb == VERB_FIXED_DELAY || self->script->in_lines.count;
    is_quick |= line->every && line->every < 100 * MILLISECOND;
  }
  return code(
      self, "%sSystem.exit(0);\n",
      drifts && !is_quick
          ? "Thread.sleep(20); // Real runs drift, so the last is late.\n"
          : "");
}

const char *line_statements(java_writer *self, const action *line,
                            bool stubborn) {
  switch (line->verb) {
  case VERB_SCHEDULE:
  case VERB_FIXED_RATE:
  case VERB_FIXED_DELAY:
    return submission(self, line);
  case VERB_CANCEL:
  case VERB_GET:
  case VERB_GET_DELAY:
    return use_task(self, line, stubborn);
  case VERB_SET:
    return set(self, line);
  case VERB_PURGE:
    return is_timer(self) ? "timer.purge();\n" : "pool.purge();\n";
  case VERB_SHUTDOWN:
    return is_timer(self) ? "timer.cancel();\n" : "pool.shutdown();\n";
  case VERB_SHUTDOWN_NOW:
    return is_fork_join(self)
               ? "pool.shutdownNow();\nlog(\"shutdown-now -> -\");\n"
               : log_answer(self, line, "namesOf(pool.shutdownNow())");
  case VERB_AWAIT_TERMINATION:
    return await_termination(self, line, stubborn);
  case VERB_CLOSE:
    return close_pool(self, line, stubborn);
  case VERB_SLEEP:
    return sleep_statement(self, line->duration, stubborn);
  case VERB_PAUSE:
    return left_out(self, line, "Java cannot stop every thread for a time.");
  case VERB_CLOCK:
    return left_out(self, line, "Java cannot set the computer's clock.");
  case VERB_SHOW:
    return show(self, line);
  case VERB_END:
    return end(self);
  }
  return "";
}
