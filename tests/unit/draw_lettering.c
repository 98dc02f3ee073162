#define SUITE "draw_lettering"
#include "draw/units.h"
#include "draw_sample.h"
#include "support/suite.h"

static const font face = {.size = 12};

static const struct {
  int64_t nanos;
  const char *written;
} times[] = {
    {0, "0 ms"},
    {1, "1 ns"},
    {1500, "1.5 µs"},
    {250 * MS, "250 ms"},
    {MS + MS / 20, "1.05 ms"},
    {5000 * MS, "5000 ms"},
    {100 * MS + 1, "≈100.0 ms"},
    {1166666666, "≈1166 ms"},
    {90000 * MS, "90 s"},
    {3601000 * MS, "3601 s"},
    {5400000 * MS, "90 min"},
    {86400000 * MS, "24 h"},
    {-50 * MS, "−50 ms"},
    {INT64_MAX, "≈292.4 y"},
    {INT64_MIN, "−≈292.4 y"},
};

TEST_LOOP(a_time_is_exact_or_says_that_it_is_not, COUNT_OF(times)) {
  phrase written = time_phrase(times[_i].nanos);
  ck_assert_str_eq(written.text, times[_i].written);
}

TEST(ticks_are_round_in_their_unit) {
  ck_assert_int_eq(round_step(1000 * MS, 10), 100 * MS);
  ck_assert_int_eq(round_step(1001 * MS, 10), 200 * MS);
  ck_assert_int_eq(round_step(86400000 * MS, 10), MS * 3 * 3600000);
  ck_assert_int_eq(round_step(3, 10), 1);
  ck_assert_int_le(INT64_MAX / round_step(INT64_MAX, 10), 10);
}

TEST(a_name_that_fits_stays_whole) {
  phrase name = shorten("report", face, text_width("report", face));
  ck_assert_str_eq(name.text, "report");
}

TEST(a_long_name_keeps_both_ends) {
  phrase name = shorten("overdue-notices-for-the-branch-17", face, 80);
  ck_assert_str_eq(name.text, "over…ch-17");
}

TEST(chinese_is_cut_between_characters) {
  phrase name = shorten("发送逾期通知给所有读者一", face, 70);
  ck_assert_str_eq(name.text, "发送…者一");
}

TEST_LOOP(what_is_shortened_fits, 40) {
  double width = 12 + 5 * _i;
  phrase name = shorten("WW对账iiii-mmmm-发送逾期通知-0123456789", face, width);
  ck_assert_double_le(text_width(name.text, face), width);
}

TEST(an_opening_bracket_goes_with_what_follows) {
  paragraph lines =
      wrap("任务到期（100ms）", face, text_width("任务到期（1", face));
  ck_assert_str_eq(lines.lines[0].text, "任务到期");
  ck_assert_str_eq(lines.lines[1].text, "（100ms）");
}

TEST(english_wraps_at_spaces) {
  paragraph lines = wrap("clears the leader and signals", face, 110);
  ck_assert_int_eq(lines.count, 2);
  ck_assert_str_eq(lines.lines[0].text, "clears the leader");
  ck_assert_str_eq(lines.lines[1].text, "and signals");
}

TEST(no_chinese_line_starts_with_a_comma) {
  paragraph lines =
      wrap("任务到期，线程醒来", face, text_width("任务到期", face));
  ck_assert_int_eq(lines.count, 3);
  ck_assert_str_eq(lines.lines[0].text, "任务到");
  ck_assert_str_eq(lines.lines[1].text, "期，线程");
  ck_assert_str_eq(lines.lines[2].text, "醒来");
}

TEST(an_endless_word_fills_the_lines_and_keeps_its_end) {
  text word = {0};
  for (int i = 0; i < 2000; i++)
    text_format(&word, "t%d,", i);
  paragraph lines = wrap(text_string(&word), face, 300);
  ck_assert_int_eq(lines.count, MOST_LINES);
  for (int i = 0; i < lines.count; i++)
    ck_assert_double_le(text_width(lines.lines[i].text, face), 300);
  assert_has(lines.lines[MOST_LINES - 1].text, "t1999,");
  text_free(&word);
}
