#define SUITE "draw_frame"
#include <stdio.h>

#include "draw_sample.h"
#include "support/suite.h"

static recording record;
static char *dot;

static recorded_step *begin(int workers, int tasks) {
  record = sample_new(workers, tasks);
  recorded_step *step = sample_step(&record, STEP_HEAP, 0, NOBODY);
  sample_heap(&record, tasks);
  return step;
}

static void draw(size_t step) {
  free(dot);
  dot = frame_dot(&record, step);
}

static const char *node(const char *id) {
  char wanted[40];
  snprintf(wanted, sizeof wanted, "id=\"%s\"", id);
  return line_with(dot, wanted, 0);
}

static void assert_same_place(area a, area b) {
  ck_assert_mem_eq(&a, &b, sizeof a);
}

TEST(there_is_a_frame_for_each_step) {
  begin(1, 1);
  sample_step(&record, STEP_WAIT, MS, 0);
  text out = {0};
  frame_painter *painter = frame_painter_new(&record);
  while (draw_next_frame(painter, &out))
    continue;
  ck_assert_int_eq(occurrences(text_string(&out), "layout=nop"), 2);
  frame_painter_free(painter);
  text_free(&out);
}

TEST(the_canvas_and_the_slots_stay_put_as_the_heap_grows) {
  begin(2, 40);
  sample_heap(&record, 2);
  sample_rename(&sample_step(&record, STEP_HEAP, 12345 * MS, 0)->sentence,
                "says so much that the caption has to wrap, and then goes on "
                "for long enough to need another line on the widest canvas");
  sample_heap(&record, 40);
  draw(0);
  area sheet = area_of(dot, "\"canvas\" [", 0);
  area child = area_of(dot, "id=\"task-1\"", 0);
  draw(1);
  assert_same_place(area_of(dot, "\"canvas\" [", 0), sheet);
  assert_same_place(area_of(dot, "id=\"task-1\"", 0), child);
}

TEST(a_task_takes_its_id_to_its_new_slot) {
  begin(1, 2);
  recorded_step *step = sample_step(&record, STEP_SIFT, 0, 0);
  step->slots[0].task = 1;
  step->slots[1].task = 0;
  draw(0);
  area root = area_of(dot, "id=\"task-0\"", 0);
  ck_assert_double_lt(area_of(dot, "id=\"task-1\"", 0).x, root.x);
  draw(1);
  assert_same_place(area_of(dot, "id=\"task-1\"", 0), root);
}

TEST_LOOP(nothing_overlaps_at_any_size, 2 * 33) {
  int tasks = _i / 2 + 1, workers = _i % 14 + 1;
  begin(workers, tasks);
  if (_i % 2)
    sample_rename(&record.tasks.items[0].name,
                  "发送逾期通知给所有借了书还没有还的读者们一");
  for (int i = 0; i < workers; i++)
    sample_change(&record, i, THREAD_WAITING);
  draw(0);
  assert_apart(dot, "style=\"rounded");
  assert_apart(dot, "fontcolor=");
  ck_assert_double_le(area_of(dot, "\"canvas\" [", 0).width,
                      WIDEST_CANVAS + 0.1);
}

TEST(a_large_heap_shows_five_levels_and_counts_the_rest) {
  begin(1, 40);
  draw(0);
  ck_assert_int_eq(occurrences(dot, "id=\"task-"), 31);
  assert_has(dot, "and 9 more");
}

TEST(a_sift_points_the_way_that_it_went) {
  recorded_step *up = begin(1, 7);
  up->sift_from = 5;
  up->sift_to = 0;
  recorded_step *down = sample_step(&record, STEP_SIFT, 0, 0);
  down->sift_from = 0;
  down->sift_to = down->task = 1;
  down->compared_slot = 4;
  draw(0);
  ck_assert_int_eq(occurrences(dot, "branch sift"), 2);
  assert_has(dot, "\"task-5\" -> \"task-2\" [class=\"branch sift");
  draw(1);
  ck_assert_int_eq(occurrences(dot, "branch sift"), 1);
  assert_has(dot, "\"task-0\" -> \"task-1\" [class=\"branch sift");
  assert_has(dot, "\"task-1\" -> \"task-4\" [class=\"branch comparison");
  assert_has(node("task-4"), ">compared<");
}

TEST(a_tasks_state_is_in_words_as_well_as_colour) {
  recorded_step *step = begin(1, 4);
  step->time = 200 * MS;
  step->slots[2].cancelled = true;
  draw(0);
  assert_has(node("task-0"), ">overdue<");
  assert_has(node("task-1"), ">due now<");
  assert_has(node("task-2"), ">cancelled<");
  assert_lacks(node("task-3"), "due");
}

TEST(a_leader_that_is_deposed_in_its_sleep_is_told_from_a_follower) {
  begin(2, 1)->leader = 0;
  sample_change(&record, 1, THREAD_WAITING);
  thread_change *wait = sample_change(&record, 0, THREAD_WAITING);
  wait->as_leader = true;
  wait->until = 300 * MS;
  sample_leader(&record, 100 * MS, NOBODY, "a new head");
  draw(0);
  assert_has(node("thread-0"), ">leader<");
  draw(1);
  assert_has(node("thread-0"), ">former leader<");
  assert_has(node("thread-0"), "still asleep until 300 ms");
  assert_has(node("thread-1"), ">follower<");
  assert_has(dot, "leader: worker-1 → none");
  assert_has(dot, "label=\"worker-2, worker-1\\l\"");
}

TEST(a_sleeper_with_an_alarm_and_no_leader_is_no_follower) {
  begin(1, 1);
  sample_change(&record, 0, THREAD_WAITING)->until = 300 * MS;
  draw(0);
  assert_has(node("thread-0"), ">waiting<");
}

TEST(of_a_thousand_workers_the_interesting_ones_have_cards) {
  begin(1024, 1);
  for (int i = 0; i < 1024; i++)
    sample_change(&record, i, THREAD_WAITING);
  sample_change(&record, 700, THREAD_RUNNING)->task = 0;
  sample_leader(&record, 0, 1000, "times the head");
  draw(1);
  ck_assert_int_eq(occurrences(dot, "id=\"thread-"), 12);
  assert_has(node("thread-700"), "t0, since 0 ms");
  assert_has(node("thread-1000"), ">leader<");
  assert_has(dot, "and 1012 more: 1012 waiting, 0 running");
}

TEST(a_fault_marks_its_task_and_its_thread) {
  begin(2, 3);
  sample_change(&record, 0, THREAD_WAITING);
  sample_change(&record, 1, THREAD_WAITING);
  recorded_step *fault = sample_step(&record, STEP_FAULT, 0, NOBODY);
  fault->task = 2;
  fault->other_thread = 1;
  draw(1);
  assert_has(dot, "class=\"alarm");
  assert_has(node("task-2"), "× wrong");
  assert_has(node("thread-1"), "× follower");
  assert_lacks(node("thread-0"), "×");
}

TEST(a_broken_heap_still_gives_each_slot_a_node) {
  recorded_step *step = begin(1, 3);
  step->slots[1].task = 0;
  step->slots[2].task = NO_TASK;
  draw(0);
  assert_has(node("slot-1"), ">t0<");
  assert_has(node("slot-2"), ">null<");
}

TEST(a_timer_has_no_leader_and_counts_from_one) {
  begin(1, 2)->run_state = NULL;
  record.subject = SUBJECT_TIMER;
  sample_change(&record, 0, THREAD_WAITING);
  draw(0);
  assert_lacks(dot, "leader");
  assert_lacks(dot, "follower");
  assert_lacks(dot, "pool");
  assert_lacks(dot, "label=\"0\"");
  assert_has(dot, "label=\"2\"");
}

TEST(a_name_stays_text) {
  begin(1, 1);
  sample_rename(&record.tasks.items[0].name, "<b>\\N&\"\x01");
  draw(0);
  assert_has(node("task-0"), "&#60;b&#62;\\\\N&#38;&#34;\uFFFD<");
}

TEST(a_worker_on_an_empty_queue_is_idle) {
  begin(1, 0);
  sample_change(&record, 0, THREAD_WAITING);
  draw(0);
  assert_has(node("thread-0"), ">idle<");
}

TEST(a_task_that_blocks_in_get_is_named_with_the_one_it_waits_for) {
  begin(1, 2);
  thread_change *get = sample_change(&record, 0, THREAD_GETTING);
  get->task = 0;
  get->awaited = 1;
  draw(0);
  assert_has(node("thread-0"), "t0 waits for t1");
}

TEST(the_narrowest_node_keeps_its_time_whole) {
  begin(1, 31)->slots[30].due = 100 * MS + 1;
  draw(0);
  assert_has(node("task-30"), ">≈100.0 ms<");
}

TEST(the_array_is_as_long_as_its_capacity_in_a_run_that_grows_it) {
  begin(1, 16)->capacity = 16;
  sample_step(&record, STEP_HEAP, 0, 0)->capacity = 24;
  sample_step(&record, STEP_HEAP, 0, 0)->capacity = 24;
  draw(0);
  ck_assert_int_eq(occurrences(dot, "class=\"cell "), 16);
  assert_has(dot, "16 tasks, capacity 16");
  draw(1);
  ck_assert_int_eq(occurrences(dot, "class=\"cell "), 24);
  ck_assert_int_eq(occurrences(dot, "class=\"cell tone-focus"), 8);
  assert_apart(dot, "fontcolor=");
  draw(2);
  ck_assert_int_eq(occurrences(dot, "class=\"cell tone-quiet"), 8);
}

TEST(a_time_that_has_wrapped_round_is_far_ahead) {
  recorded_step *step = begin(1, 1);
  step->time = 400 * MS;
  step->slots[0].due = INT64_MIN + 250 * MS;
  draw(0);
  assert_has(node("task-0"), ">≈292.4 y<");
  assert_lacks(dot, "overdue");
}

TEST(a_queue_with_no_pool_and_no_leader_speaks_of_neither) {
  begin(1, 1)->run_state = NULL;
  sample_change(&record, 0, THREAD_WAITING);
  draw(0);
  assert_lacks(dot, "leader");
  assert_lacks(dot, "follower");
}

TEST(a_run_that_has_waited_keeps_its_start) {
  begin(1, 1);
  const thread_activity doings[] = {THREAD_RUNNING, THREAD_GETTING,
                                    THREAD_RUNNING};
  for (int i = 0; i < 3; i++) {
    sample_step(&record, STEP_TASK, 100 * MS * (i + 1), 0);
    sample_change(&record, 0, doings[i])->task = 0;
  }
  draw(3);
  assert_has(node("thread-0"), "t0, since 100 ms");
}
