// The verbs that return at once. Those that wait are in waits.c.
#include "run/state.h"

// A longer list of tasks is narrated as a count and its first few.
enum { MOST_TASKS_NARRATED = 32, FIRST_FEW = 8 };

// ---- On tasks

// Returns false if the submission was refused with an error.
static bool submit(live_task *task) {
  judge_submitting(task->index, task->name, task->line, task->after);
  task->run->target->submit(task);
  judge_submitted(task->index, task->handle);
  note_submitted(task);
  if (!task->queued)
    RECORDER_NOTE(STEP_ACTION, NULL,
                  task->handle ? "line.discarded" : "line.rejected", "task",
                  task->name);
  return task->handle != NULL;
}

// In a task a refusal is an exception, which leaves the rest of a group unmade.
void perform_submit(live_line *line) {
  const action *order = line->action;
  for (int i = 0; i < order->name_count && line->effect == TASK_GOES_ON; i++) {
    live_task *task = new_task(line, i);
    if (task && submit(task))
      continue;
    set_answer(line, (answer_value){.kind = ANSWER_REJECTED});
    if (line->by_task)
      line->effect = TASK_REFUSED;
  }
  announce_submissions(line->run);
}

live_task *task_with_future(live_line *line) {
  live_task *task =
      task_named(line->run, line->action->first_name, line->by_task);
  if (task && task->handle)
    return task;
  set_answer(line,
             (answer_value){.kind = task ? ANSWER_REJECTED : ANSWER_MISSING});
  ANNOUNCE(line, task ? "line.no-future" : "line.missing", "task",
           task ? task->name : line->action->name);
  return NULL;
}

static bool cancel_task(live_task *task, bool interrupt) {
  judge_cancelling(task->index, interrupt);
  if (!task->run->target->cancel(task, interrupt))
    return false;
  judge_cancelled(task->index, interrupt);
  in_line_iterator lines = in_lines_of(task->run->script, task->name_index);
  if (task->line->every || next_in_line(&lines))
    task->run->changes++;
  pthread_mutex_lock(&task->run->mutex);
  task->finished = true;
  pthread_mutex_unlock(&task->run->mutex);
  return true;
}

// A group is submitted from its first task on, so that one stands for it.
void perform_cancel(live_line *line) {
  const action *order = line->action;
  const live_task *first =
      task_named(line->run, order->first_name, line->by_task);
  bool is_later_task = first && first->index != first->name_index;
  const char *name =
      is_later_task && order->name_count == 1 ? first->name : order->name;
  ANNOUNCE(line, order->interrupt ? "line.cancel-interrupt" : "line.cancel",
           "task", name);
  line->run->environment->spend(order->name_count);
  bool cancelled = false;
  for (int i = 0; first && i < order->name_count; i++) {
    live_task *task =
        task_named(line->run, order->first_name + i, line->by_task);
    if (task && task->handle)
      cancelled |= cancel_task(task, order->interrupt);
  }
  set_answer(line, (answer_value){.kind = cancelled ? ANSWER_TRUE
                                          : first   ? ANSWER_FALSE
                                                    : ANSWER_MISSING});
  RECORDER_NOTE(STEP_ACTION, NULL,
                cancelled       ? "line.cancelled"
                : !first        ? "line.missing"
                : first->handle ? "line.not-cancelled"
                                : "line.no-future",
                "task", name);
}

void perform_get_delay(live_line *line) {
  const live_task *task = task_with_future(line);
  if (!task)
    return;
  stpe_nanos delay = stpe_future_get_delay(task->handle);
  set_answer(line, (answer_value){.kind = ANSWER_DELAY, .time = delay});
  ANNOUNCE(line, delay < 0 ? "line.delay-past" : "line.delay", "task",
           task->name, "delay", milliseconds(delay).text);
}

// ---- On the scheduler

void charge_for_queue(scenario_run *run) {
  run->environment->spend((int64_t)run->target->queue_size(run));
}

// Sets an answer that may list tasks, and narrates it as `key` or `long_key`.
static void answer_with_tasks(live_line *line, answer_value given,
                              const char *key, const char *long_key) {
  scenario_run *run = line->run;
  size_t count = given.tasks.count;
  bool is_long = count > MOST_TASKS_NARRATED;
  text words = {0};
  if (recorder_is_listening()) {
    pthread_mutex_lock(&run->mutex);
    write_answer(&run->result.summary, &given, is_long ? FIRST_FEW : count,
                 &words);
    pthread_mutex_unlock(&run->mutex);
  }
  set_answer(line, given);
  RECORDER_NOTE(STEP_ACTION, NULL, is_long ? long_key : key,
                given.kind == ANSWER_HANDED_BACK ? "tasks" : "state",
                text_string(&words), "count", decimal((int64_t)count).text);
  text_free(&words);
}

void perform_show(live_line *line) {
  answer_with_tasks(line, line->run->target->show(line->run), "line.show",
                    "line.show-many");
}

static const char *refusal_key(setting which) {
  if (which == SETTING_WORKERS || which == SETTING_MAX_WORKERS)
    return "line.size-refused";
  return which == SETTING_DELAYED_AFTER_SHUTDOWN ? "delay.policy-refused"
                                                 : "line.keep-alive-refused";
}

void perform_set(live_line *line) {
  charge_for_queue(line->run);
  for (size_t i = 0; i < line->action->changes.count; i++) {
    setting_change change = line->action->changes.items[i];
    short_text value = setting_value(change.which, change.value);
    ANNOUNCE(line, "line.set", "option", setting_name(change.which), "value",
             value.text);
    if (line->run->target->set(line->run, change) != STPE_OK) {
      set_answer(line, (answer_value){.kind = ANSWER_REFUSED});
      RECORDER_NOTE(STEP_ACTION, NULL, refusal_key(change.which));
      return;
    }
  }
}

void perform_purge(live_line *line) {
  line->run->target->purge(line);
}

void perform_shutdown(live_line *line) {
  line->run->target->shutdown(line);
}

void perform_shutdown_now(live_line *line) {
  charge_for_queue(line->run);
  ANNOUNCE(line, "line.shutdown-now");
  answer_value given = line->run->target->stop(line->run);
  bool hands_back = line->run->script->target == TARGET_EXECUTOR;
  answer_with_tasks(line, given,
                    given.tasks.count ? "line.handed-back"
                    : hands_back      ? "line.none-handed-back"
                                      : "delay.none-handed-back",
                    "line.many-handed-back");
}

// ---- On the world around it

void perform_clock(live_line *line) {
  int64_t jump = line->action->jump;
  line->run->environment->jump_wall_clock(jump);
  recorder_jump_wall_clock(jump);
  ANNOUNCE(line, jump < 0 ? "line.clock-back" : "line.clock-forward", "jump",
           milliseconds(jump).text + (jump < 0));
}

void perform_pause(live_line *line) {
  scenario_run *run = line->run;
  stpe_nanos duration = line->action->duration;
  ANNOUNCE(line, "line.pause", "duration", milliseconds(duration).text);
  // Real threads are always a little late. Theirs keeps to the scenario's
  // times.
  stpe_nanos from =
      run->options.real ? earliest_time(line) : run->environment->elapsed();
  run->pause_ended = later_by(from, duration);
  recorder_pause(duration);
  run->environment->pause_until(run->pause_ended);
  RECORDER_NOTE(STEP_ACTION, NULL, "line.pause-over");
}

void perform_end(live_line *line) {
  (void)line;
  RECORDER_NOTE(STEP_ACTION, NULL, "line.end");
}
