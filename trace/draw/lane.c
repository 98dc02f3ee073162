#include "draw/lane.h"

#include <stdlib.h>

#include "draw/overdue.h"
#include "draw/thread_states.h"
#include "draw/units.h"
#include "messages/messages.h"

enum {
  NARROWEST_BAR = 6,
  NARROWEST_WAIT = 2,
  CROWDING = 7,    // Marks that are closer than this would touch.
  MOST_NAMED = 8,  // Of a crowd of runs; a larger one is only counted.
  MOST_LISTED = 8, // Of a crowd of actions.
  WIDEST_NAME = 130,
};

typedef struct {
  const recording *record;
  int thread;
  lane lane;
  bool has_leaders;
} planner;

double timeline_x(const recording *record, int64_t time) {
  if (time <= record->start || record->end <= record->start)
    return AXIS_LEFT;
  if (time >= record->end)
    return AXIS_RIGHT;
  return AXIS_LEFT + (AXIS_RIGHT - AXIS_LEFT) * (double)(time - record->start) /
                         (double)(record->end - record->start);
}

static mark *add_mark(planner *plan, mark_kind kind, double left,
                      double right) {
  LIST_PUSH(plan->lane.marks,
            (mark){.kind = kind, .left = left, .right = right});
  return &plan->lane.marks.items[plan->lane.marks.count - 1];
}

// Waits

static const mark_kind no_wait = MARK_KINDS;

static mark_kind wait_kind(const planner *plan, const thread_change *now,
                           int leader) {
  if (now->activity == THREAD_GETTING ||
      now->activity == THREAD_AWAITING_TERMINATION)
    return MARK_BLOCKED;
  if (now->activity != THREAD_WAITING)
    return no_wait;
  if (!plan->has_leaders)
    return MARK_WAITING;
  if (leader == plan->thread)
    return MARK_LEADING;
  return now->as_leader ? MARK_DEPOSED : MARK_FOLLOWING;
}

static void add_wait(planner *plan, mark_kind kind, int64_t from, int64_t to) {
  double left = timeline_x(plan->record, from);
  double right = timeline_x(plan->record, to);
  if (kind != no_wait && right - left >= NARROWEST_WAIT)
    add_mark(plan, kind, left, right);
}

// Only the last step of each instant counts, since the others take no time.
static void plan_waits(planner *plan) {
  const recording *record = plan->record;
  thread_change now = {.activity = THREAD_ABSENT};
  mark_kind kind = no_wait;
  int64_t since = record->start;
  size_t next = 0;
  for (size_t i = 0; i < record->steps.count; i++) {
    const recorded_step *step = &record->steps.items[i];
    for (;
         next < record->changes.count && record->changes.items[next].step <= i;
         next++)
      if (record->changes.items[next].thread == plan->thread)
        now = record->changes.items[next];
    if (i + 1 < record->steps.count && step[1].time == step->time)
      continue;
    mark_kind new_kind = wait_kind(plan, &now, step->leader);
    if (new_kind != kind) {
      add_wait(plan, kind, since, step->time);
      kind = new_kind;
      since = step->time;
    }
  }
  add_wait(plan, kind, since, record->end);
  if (now.activity == THREAD_EXITED && now.since >= record->start &&
      record->threads.items[plan->thread].is_worker) {
    double x = timeline_x(record, now.since);
    add_mark(plan, MARK_EXIT, x, x);
  }
}

// Runs

static double run_left(const planner *plan, const recorded_run *run) {
  return timeline_x(plan->record, run->start);
}

static double run_right(const planner *plan, const recorded_run *run) {
  if (run->ending != RUN_UNFINISHED)
    return timeline_x(plan->record, run->end);
  // One that has only just begun is not known to be short.
  return greater(timeline_x(plan->record, plan->record->end),
                 run_left(plan, run) + NARROWEST_BAR);
}

static bool has_bar(const planner *plan, const recorded_run *run) {
  return run_right(plan, run) - run_left(plan, run) >= NARROWEST_BAR;
}

static phrase task_name(const planner *plan, int task) {
  return shorten(plan->record->tasks.items[task].name, mark_font, WIDEST_NAME);
}

static phrase numbered_name(const planner *plan, int task, int number) {
  phrase name = task_name(plan, task);
  if (plan->record->tasks.items[task].period == 0)
    return name;
  return PHRASE("figure.timeline.nth-run", "task", name.text, "number",
                decimal(number).text);
}

static phrase run_name(const planner *plan, const recorded_run *run) {
  phrase name = numbered_name(plan, run->task, run->number);
  if (run->ending == RUN_FAILED)
    return PHRASE("figure.timeline.failed-run", "run", name.text);
  if (run->interrupted)
    return PHRASE("figure.timeline.interrupted-run", "run", name.text);
  return name;
}

static void add_run_callout(planner *plan, double x, const recorded_run *run) {
  add_callout(&plan->lane.callouts, x, run_name(plan, run).text,
              run->ending == RUN_FAILED ? TONE_FAULT : TONE_PLAIN);
}

static int64_t lateness_of(const recorded_run *run) {
  return time_between(run->due, run->start);
}

static void add_lateness(planner *plan, const recorded_run *run) {
  if (run_left(plan, run) - timeline_x(plan->record, run->due) < NARROWEST_WAIT)
    return;
  phrase words =
      PHRASE("figure.timeline.late-by", "run", run_name(plan, run).text, "time",
             time_phrase(lateness_of(run)).text);
  if (!add_overdue(&plan->lane, plan->record, MARK_LATENESS, run->due,
                   run->start, words))
    plan->lane.has_omissions = true;
}

// On the bar if they fit, and otherwise above it.
static bool write_on(mark *bar, phrase words) {
  double room = bar->right - bar->left - 2 * SHAPE_PADDING - 1;
  if (text_width(words.text, mark_font) > room)
    return false;
  bar->words = words;
  return true;
}

static void add_bar(planner *plan, const recorded_run *run) {
  mark *bar =
      add_mark(plan, run->ending == RUN_UNFINISHED ? MARK_UNFINISHED : MARK_RUN,
               run_left(plan, run), run_right(plan, run));
  if (!write_on(bar, run_name(plan, run)))
    add_run_callout(plan, bar->left, run);
  add_lateness(plan, run);
}

// Short runs, each of which would touch the one before.
static void add_crowd(planner *plan, const recorded_run *const *runs,
                      size_t count) {
  double left = run_left(plan, runs[0]);
  double right = run_right(plan, runs[count - 1]);
  bool is_wide = right - left >= CROWDING;
  mark *crowd = add_mark(plan, is_wide ? MARK_CROWD : MARK_INSTANT, left,
                         is_wide ? right : left);
  if (count <= MOST_NAMED) {
    for (size_t i = 0; i < count; i++) {
      add_run_callout(plan, left, runs[i]);
      add_lateness(plan, runs[i]);
    }
    return;
  }
  const recorded_run *latest = runs[0];
  bool one_task = true;
  for (size_t i = 1; i < count; i++) {
    one_task &= runs[i]->task == runs[0]->task;
    if (lateness_of(runs[i]) > lateness_of(latest))
      latest = runs[i];
  }
  phrase words =
      PHRASE(one_task ? "figure.timeline.runs-of" : "figure.timeline.runs",
             "count", decimal((int64_t)count).text, "task",
             task_name(plan, runs[0]->task).text);
  if (!write_on(crowd, words))
    add_callout(&plan->lane.callouts, left, words.text, TONE_PLAIN);
  add_lateness(plan, latest);
}

static void add_failures(planner *plan, const recorded_run *const *runs,
                         size_t count) {
  double last = 0;
  for (size_t i = 0; i < count; i++) {
    double x = run_right(plan, runs[i]);
    if (runs[i]->ending == RUN_FAILED && x - last >= CROWDING) {
      add_mark(plan, MARK_FAILURE, x, x);
      last = x;
    }
  }
}

static void plan_runs(planner *plan) {
  LIST(const recorded_run *) own = {0};
  for (size_t i = 0; i < plan->record->runs.count; i++)
    if (plan->record->runs.items[i].thread == plan->thread)
      LIST_PUSH(own, &plan->record->runs.items[i]);
  const recorded_run **runs = own.items;
  for (size_t first = 0, end; first < own.count; first = end) {
    end = first + 1;
    if (has_bar(plan, runs[first])) {
      add_bar(plan, runs[first]);
      continue;
    }
    while (end < own.count && !has_bar(plan, runs[end]) &&
           run_left(plan, runs[end]) - run_left(plan, runs[end - 1]) < CROWDING)
      end++;
    add_crowd(plan, runs + first, end - first);
  }
  add_failures(plan, runs, own.count);
  free(runs);
}

// Actions and faults

static void count_unlisted(planner *plan, double x, size_t crowd) {
  if (crowd <= MOST_LISTED)
    return;
  plan->lane.callouts.list.count--;
  add_callout(
      &plan->lane.callouts, x,
      count_phrase("figure.timeline.more-actions", crowd - MOST_LISTED + 1)
          .text,
      TONE_QUIET);
}

static void plan_pauses(planner *plan) {
  const recording *record = plan->record;
  for (size_t i = 0; i < record->pauses.count; i++) {
    const recorded_pause *pause = &record->pauses.items[i];
    double left = timeline_x(record, pause->start);
    double right = timeline_x(record, pause->end);
    if (pause->thread == plan->thread && right - left >= NARROWEST_BAR)
      write_on(add_mark(plan, MARK_PAUSE, left, right),
               PHRASE("figure.legend.pause"));
  }
}

static void plan_actions(planner *plan) {
  bool is_worker = plan->thread != NOBODY &&
                   plan->record->threads.items[plan->thread].is_worker;
  double crowd_x = 0;
  size_t crowd = 0;
  for (size_t i = 0; i < plan->record->steps.count; i++) {
    const recorded_step *step = &plan->record->steps.items[i];
    bool is_fault = step->kind == STEP_FAULT;
    if (step->thread != plan->thread ||
        !(is_fault || (step->kind == STEP_ACTION && step->brief)))
      continue;
    double x = timeline_x(plan->record, step->time);
    if (is_fault || x - crowd_x >= CROWDING) {
      count_unlisted(plan, crowd_x, crowd);
      add_mark(plan, is_fault ? MARK_FAULT : MARK_ACTION, x, x)->is_raised =
          is_worker;
      crowd_x = x;
      crowd = 0;
    }
    if (++crowd <= MOST_LISTED)
      add_callout(&plan->lane.callouts, crowd_x,
                  step->brief ? step->brief : message("figure.legend.fault"),
                  is_fault ? TONE_FAULT : TONE_PLAIN);
  }
  count_unlisted(plan, crowd_x, crowd);
}

lane plan_lane(const recording *record, int thread) {
  planner plan = {
      .record = record, .thread = thread, .has_leaders = has_leaders(record)};
  plan_waits(&plan);
  plan_runs(&plan);
  plan_pauses(&plan);
  plan_actions(&plan);
  stack_callouts(&plan.lane.callouts);
  return plan.lane;
}

lane plan_unstarted_lane(const recording *record) {
  planner plan = {.record = record, .thread = NOBODY};
  for (size_t i = 0; i < record->unstarted.count; i++) {
    const recorded_wait *wait = &record->unstarted.items[i];
    if (wait->end <= wait->due || wait->end < record->start ||
        wait->due > record->end)
      continue;
    phrase words =
        PHRASE("figure.timeline.waited", "run",
               numbered_name(&plan, wait->task, wait->number).text, "time",
               time_phrase(time_between(wait->due, wait->end)).text);
    if (!add_overdue(&plan.lane, record, MARK_UNSTARTED, wait->due, wait->end,
                     words))
      plan.lane.unstarted_left_out++;
  }
  return plan.lane;
}

void lane_free(lane *planned) {
  free(planned->marks.items);
  free(planned->callouts.list.items);
}
