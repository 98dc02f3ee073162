#define SUITE "draw_timeline"
#include "draw_sample.h"
#include "support/suite.h"

static recording record;
static char *dot;

static void draw(void) {
  dot = figure_dot(draw_timeline, &record);
  assert_apart(dot, "fontcolor=");
}

static void act(int64_t time, const char *brief) {
  int client = (int)record.threads.count - 1;
  sample_step(&record, STEP_ACTION, time, client)->brief = copy_string(brief);
}

TEST(a_bar_stands_where_timeline_position_says) {
  record = sample_new(1, 1);
  sample_run(&record, 0, 0, 250 * MS, 750 * MS);
  record.end = 1000 * MS;
  draw();
  double width = area_of(dot, "\"canvas\" [", 0).width;
  area bar = area_of(dot, "class=\"run ", 0);
  ck_assert_double_eq_tol(bar.x, timeline_position(&record, 250 * MS) * width,
                          0.1);
  double axis =
      timeline_position(&record, record.end) - timeline_position(&record, 0);
  ck_assert_double_eq_tol(bar.width, axis * width / 2, 0.1);
}

TEST(the_legend_holds_only_what_is_used) {
  record = sample_new(1, 1);
  sample_run(&record, 0, 0, 0, 100 * MS)->ending = RUN_FAILED;
  draw();
  ck_assert_int_eq(occurrences(dot, "class=\"legend "), 2);
  assert_has(dot, "runs a task");
  assert_has(dot, ">t0 fails<");
}

TEST(runs_that_catch_up_at_one_instant_are_each_named_and_late) {
  record = sample_new(1, 1);
  record.tasks.items[0].period = 100 * MS;
  for (int i = 1; i <= 2; i++) {
    recorded_run *run = sample_run(&record, 0, 0, 250 * MS, 250 * MS);
    run->number = i;
    run->due = 100 * MS * i;
  }
  record.end = 600 * MS;
  draw();
  assert_has(dot, "t0 #1: 150 ms late");
  assert_has(dot, "t0 #2: 50 ms late");
  ck_assert_double_lt(area_of(dot, "\"t0 #1\\l", 0).y,
                      area_of(dot, "\"t0 #2\\l", 0).y);
}

TEST(a_wait_changes_its_look_when_the_leader_is_deposed) {
  record = sample_new(1, 0);
  sample_leader(&record, 0, 0, "times the head");
  sample_change(&record, 0, THREAD_WAITING)->as_leader = true;
  sample_leader(&record, 100 * MS, NOBODY, "a new head");
  record.end = 400 * MS;
  draw();
  area leading = area_of(dot, "class=\"leading ", 0);
  ck_assert_double_eq_tol(leading.x + leading.width,
                          timeline_position(&record, 100 * MS) * WIDEST_CANVAS,
                          0.1);
  assert_has(dot, "former leader");
  assert_lacks(dot, "follower");
}

TEST(a_run_of_no_length_has_one_tick) {
  record = sample_new(1, 1);
  sample_run(&record, 0, 0, 0, 0);
  draw();
  ck_assert_int_eq(occurrences(dot, "class=\"tick "), 1);
  assert_has(dot, "label=\"0 ms\"");
  assert_has(dot, "class=\"instant ");
}

TEST(a_hundred_thousand_runs_in_a_day_are_one_band) {
  record = sample_new(1, 1);
  for (int64_t i = 1; i <= 100000; i++)
    sample_run(&record, 0, 0, i * 864 * MS, i * 864 * MS);
  draw();
  assert_has(dot, "100000 runs of t0");
  assert_has(dot, "label=\"24 h\"");
  ck_assert_int_lt(occurrences(dot, "pos="), 100);
}

TEST(the_longest_run_has_an_axis) {
  record = sample_new(1, 1);
  sample_run(&record, 0, 0, INT64_MAX, INT64_MAX)->due = INT64_MIN;
  draw();
  assert_has(dot, "label=\"250 y\"");
}

TEST(a_burst_of_calls_is_listed_in_part_and_counted) {
  record = sample_new(1, 0);
  for (int i = 0; i < 40; i++)
    act(0, "schedule job");
  draw();
  ck_assert_int_eq(occurrences(dot, "schedule job"), 7);
  assert_has(dot, "and 33 more calls");
}

TEST_LOOP(labels_never_collide, 12) {
  record = sample_new(2, 1);
  sample_rename(&record.tasks.items[0].name, "发送逾期通知");
  for (int i = 0; i < 10 * (_i + 1); i++) {
    int64_t time = MS * i * i;
    act(time, "cancel overdue-notices");
    sample_run(&record, 0, i % 2, time, time + MS * i * (_i % 3))->due =
        time / 2;
  }
  draw();
}

TEST(threads_beyond_the_lanes_are_counted) {
  record = sample_new(1024, 0);
  act(0, "shutdown");
  draw();
  ck_assert_int_eq(occurrences(dot, "class=\"lane "), 16);
  assert_has(dot, "not drawn: 1009");
}

TEST(a_bar_does_not_hide_that_its_task_is_blocked) {
  record = sample_new(1, 1);
  sample_step(&record, STEP_WAIT, 0, 0);
  sample_change(&record, 0, THREAD_GETTING);
  sample_run(&record, 0, 0, 0, 100 * MS);
  draw();
  ck_assert(strstr(dot, "class=\"run ") < strstr(dot, "class=\"blocked "));
}

static void never_start(int task, int64_t due, int64_t end) {
  LIST_PUSH(record.unstarted, (recorded_wait){task, 1, due, end});
}

TEST(a_task_that_never_starts_waits_from_its_due_time) {
  record = sample_new(1, 3);
  record.end = 1000 * MS;
  never_start(0, 200 * MS, 1000 * MS);
  never_start(1, 300 * MS, 400 * MS);
  never_start(2, 1000 * MS, 1000 * MS);
  draw();
  assert_has(dot, ">not started<");
  assert_has(dot, "t0: waited 800 ms, never started");
  assert_has(dot, "t1: waited 100 ms, never started");
  assert_lacks(dot, "t2");
}

TEST(waits_that_find_no_room_are_counted) {
  record = sample_new(1, 20);
  record.end = 1000 * MS;
  for (int task = 0; task < 20; task++)
    never_start(task, task * MS, record.end);
  draw();
  ck_assert_int_eq(occurrences(dot, ": waited "), 8);
  assert_has(dot, "never started: 12");
}

TEST(a_run_that_begins_at_the_end_is_not_called_short) {
  record = sample_new(1, 1);
  sample_run(&record, 0, 0, 100 * MS, 100 * MS)->ending = RUN_UNFINISHED;
  draw();
  assert_has(dot, "still running at the end");
  assert_lacks(dot, "a very short run");
}

TEST(a_worker_that_exits_is_marked_there) {
  record = sample_new(1, 0);
  sample_step(&record, STEP_POOL, 250 * MS, 0);
  sample_change(&record, 0, THREAD_EXITED);
  record.end = 1000 * MS;
  draw();
  ck_assert_double_eq_tol(area_of(dot, "class=\"exit ", 0).x,
                          timeline_position(&record, 250 * MS) * WIDEST_CANVAS,
                          2);
}

TEST(a_call_from_a_task_stands_above_its_run) {
  record = sample_new(1, 1);
  sample_run(&record, 0, 0, 100 * MS, 100 * MS);
  sample_step(&record, STEP_ACTION, 100 * MS, 0)->brief = copy_string("cancel");
  draw();
  ck_assert_double_lt(area_of(dot, "class=\"action ", 0).y,
                      area_of(dot, "class=\"instant ", 0).y);
}
