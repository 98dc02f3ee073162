// The verbs that wait. A task waits on its own thread. A timed line starts a
// thread to wait in its place, so that the next line is not held up.
#include "run/state.h"

#include <stdio.h>
#include <stdlib.h>

// ---- One wait

// For a task's future, or with NULL for the pool's termination.
static stpe_status wait_once(scenario_run *run, const live_task *awaited,
                             stpe_nanos timeout) {
  return awaited ? stpe_future_get_within(awaited->handle, timeout, NULL)
                 : run->target->await_termination(run, timeout);
}

// An interrupt that is already pending counts, even if the wait would not
// block.
static stpe_status wait_in_task(live_task *task, const live_task *awaited,
                                stpe_nanos timeout) {
  stpe_deadline end = stpe_deadline_after(timeout);
  if (!end.timed)
    begin_unlimited_wait(task, awaited, "awaitTermination");
  stpe_status status;
  while ((status = stpe_interrupted()
                       ? STPE_INTERRUPTED
                       : wait_once(task->run, awaited, timeout)) ==
             STPE_INTERRUPTED &&
         ignores_interrupt(task))
    timeout = time_left(end);
  end_unlimited_wait(task);
  return status;
}

static stpe_status wait_for(live_line *line, const live_task *awaited) {
  const action *order = line->action;
  stpe_nanos timeout = order->has_timeout ? order->timeout : STPE_FOREVER;
  return line->by_task ? wait_in_task(line->by_task, awaited, timeout)
                       : wait_once(line->run, awaited, timeout);
}

// ---- Its beginning and its end

static const char *awaited_name(const live_line *line) {
  return line->awaited ? line->awaited->name : "";
}

static void begin_waiting(live_line *line, const char *key) {
  if (!line->by_task) {
    line->run->environment->wake_late();
    recorder_begin_action(line, stpe_thread_name(stpe_current_thread()));
    recorder_set_line(line->action->line);
  }
  ANNOUNCE(line, key, "task", awaited_name(line), "timeout",
           milliseconds(line->action->timeout).text);
}

static void end_waiting(live_line *line, answer_kind kind, const char *key) {
  set_answer(line, (answer_value){.kind = kind,
                                  .time = line->run->environment->elapsed()});
  RECORDER_NOTE(STEP_ACTION, NULL, key, "task", awaited_name(line));
  if (!line->by_task)
    recorder_end_action();
}

// A timed line's thread is interrupted only once the run is over.
static void end_interrupted(live_line *line) {
  if (!line->by_task)
    return;
  line->effect = TASK_INTERRUPTED;
  end_waiting(line, ANSWER_INTERRUPTED, "line.interrupted");
}

// Runs `wait(line)` on the right thread. Until it ends, the answer is
// "blocked".
static void start_waiting(live_line *line, const char *thread_name,
                          void (*wait)(void *line)) {
  set_answer(line, (answer_value){.kind = ANSWER_BLOCKED});
  if (line->by_task) {
    wait(line);
    return;
  }
  stpe_thread_options options = {0};
  snprintf(options.name, sizeof options.name, "%s-%d", thread_name,
           line->action->line);
  line->waiter = stpe_host->start_thread(&options, wait, line);
  if (!line->waiter)
    line->run->result.outcome = RUN_OUT_OF_THREADS;
}

void stop_thread(stpe_thread *thread) {
  if (thread) {
    stpe_interrupt(thread);
    stpe_host->join_thread(thread);
  }
}

// ---- The verbs

static void get(void *argument) {
  live_line *line = argument;
  begin_waiting(line, "line.get");
  stpe_status status = wait_for(line, line->awaited);
  if (status == STPE_OK)
    end_waiting(line, ANSWER_DONE, "line.got-done");
  else if (status == STPE_FAILED)
    end_waiting(line, ANSWER_FAILED, "line.got-failed");
  else if (status == STPE_CANCELLED)
    end_waiting(line, ANSWER_CANCELLED, "line.got-cancelled");
  else if (status == STPE_TIMEOUT)
    end_waiting(line, ANSWER_TIMEOUT, "line.got-timeout");
  else
    end_interrupted(line);
}

void perform_get(live_line *line) {
  line->awaited = task_with_future(line);
  if (line->awaited)
    start_waiting(line, "get", get);
}

static void report_termination(live_line *line, stpe_status status,
                               bool forced) {
  if (status == STPE_TIMEOUT)
    end_waiting(line, ANSWER_TIMEOUT, "line.not-terminated");
  else if (status == STPE_OK && forced)
    end_waiting(line, ANSWER_FORCED, "line.forced");
  else if (status == STPE_OK)
    end_waiting(line, ANSWER_TERMINATED, "line.terminated");
  else
    end_interrupted(line);
}

static void await_termination(void *argument) {
  live_line *line = argument;
  begin_waiting(line, "line.await-termination");
  report_termination(line, wait_for(line, NULL), false);
}

void perform_await_termination(live_line *line) {
  start_waiting(line, "await", await_termination);
}

// The steps of close_within, with a task's own way of taking an interrupt. Its
// shutdownNow interrupts the task itself.
static stpe_status close_by_steps(live_line *line, bool *forced) {
  line->run->target->begin_close(line->run);
  stpe_status status = wait_for(line, NULL);
  *forced = status == STPE_TIMEOUT;
  if (!*forced)
    return status;
  free(line->run->target->stop(line->run).tasks.items);
  return wait_for(line, NULL);
}

static void close_in_two_phases(void *argument) {
  live_line *line = argument;
  begin_waiting(line, "line.close");
  bool forced;
  const target *pool = line->run->target;
  stpe_status status =
      line->by_task || !pool->close_within
          ? close_by_steps(line, &forced)
          : pool->close_within(line->run, line->action->timeout, &forced);
  line->run->closes_going--;
  report_termination(line, status, forced);
}

void perform_close(live_line *line) {
  charge_for_queue(line->run);
  line->run->closes_going++;
  start_waiting(line, "close", close_in_two_phases);
}

void perform_sleep(live_line *line) {
  stpe_nanos duration = line->action->duration;
  RECORDER_NOTE(STEP_ACTION, NULL, "line.sleep", "task", line->by_task->name,
                "duration", milliseconds(duration).text);
  if (!sleep_in_task(line->by_task, duration))
    line->effect = TASK_INTERRUPTED;
}
