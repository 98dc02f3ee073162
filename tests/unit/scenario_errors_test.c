// How a faulty scenario is refused, and the limits.
#define SUITE "scenario"
#include <stdlib.h>
#include <string.h>

#include "support/parsing.h"
#include "support/suite.h"

TEST(a_report_has_the_cause_the_line_and_the_nearest_word) {
  const char *source = "# Typed in haste.\r\n0ms shedule report\r\n";
  char *report = refusal_of(source, strlen(source));
  ck_assert_str_eq(report, "x.scn:2: Unknown verb `shedule`.\n"
                           "    0ms shedule report\n"
                           "Did you mean `schedule`?\n");
  free(report);
}

static const struct {
  const char *source;
  int line;
  const char *part_of_report;
} faults[] = {
    // The shape of a line.
    {"exectuor workers=2", 1, "Did you mean `executor`?"},
    {"schedule a", 1, "starts with its time"},
    {"0 show\ntimer", 2, "only on the first line"},
    {"timer\ntimer", 2, "only on the first line"},
    {"-1s show", 1, "cannot be negative"},
    {"1s", 1, "A verb must follow"},
    {"1s fixed_rate a", 1, "Did you mean `fixed-rate`?"},
    {"1s frobnicate", 1, "You can write: schedule, fixed-rate,"},
    {"1s schedule", 1, "needs the name"},
    {"1s schedule after = 1s", 1, "needs the name"},
    {"1s schedule after＝1s", 1, "needs the name"},
    {"1s schedule my task", 1, "Unexpected word `task`"},
    {"1s schedule a,b", 1, "Unexpected `,`"},
    {"1s schedule a=b", 1, "Unexpected `=`"},
    {"1s schedule a after 1s", 1, "`after` needs `=`"},
    {"1s schedule a atfer=1s", 1, "Did you mean `after`?"},
    {"1s schedule a every=1s", 1, "Unknown option `every` for `schedule`"},
    {"1s schedule a after=1s after=2s", 1, "`after` is repeated"},
    {"1s schedule a spread=1s", 1, "needs `count=`"},
    {"1s fixed-delay a", 1, "needs `every=`"},
    {"1s close", 1, "needs `timeout=`"},
    {"1s clock", 1, "needs `jump=`"},
    {"1s set", 1, "something to change"},
    {"1s set wokers=2", 1, "Did you mean `workers`?"},
    {"0 end\n1s shwo", 2, "Did you mean `show`?"},
    // What each target lacks.
    {"executor tick=1s", 1, "Unknown option `tick`"},
    {"timer workers=2", 1, "Unknown option `workers`"},
    {"timer\n0 shutdown-now", 2, "A timer has no `shutdown-now`"},
    {"timer\n0 schedule a\n0 get a", 3, "A timer has no `get`"},
    {"timer\n0 schedule a waits-for=a", 2, "Unknown option `waits-for`"},
    {"timer\n0 schedule a\n0 cancel a interrupt=yes", 3, "`timer cancel`"},
    {"wheel\n0 purge", 2, "A wheel has no `purge`"},
    {"delay-scheduler\n0 purge", 2, "A delay-scheduler has no `purge`"},
    {"delay-scheduler workers=0", 1, "at least 1 worker"},
    {"delay-scheduler remove-on-cancel=yes", 1, "Unknown option"},
    {"delay-scheduler\n0 set workers=2", 2, "Unknown option `workers`"},
    {"delay-scheduler\n0 schedule a after=1s timeout=1s", 2, "at once"},
    {"delay-scheduler\n0 schedule a short=yes timeout=1s", 2, "at once"},
    {"delay-scheduler\n0 fixed-rate a every=1s short=yes", 2, "`short`"},
    {"0 schedule a timeout=1s", 1, "Unknown option `timeout`"},
    {"ForkJoinPool", 1, "`delay-scheduler`"},
    // Values.
    {"100 show", 1, "`100` needs a unit"},
    {"0 schedule a after=1,5s", 1, "write `1.5s`"},
    {"0 schedule a after=0,5s", 1, "a decimal point is `.`"},
    {"0 schedule a after=", 1, "A value is missing"},
    {"0 schedule a takes=1s,", 1, "A value is missing"},
    {"0 schedule a by=", 1, "A value is missing"},
    {"0 schedule a after=soon", 1, "`soon` is not a duration"},
    {"5mins show", 1, "Did you mean `5min`?"},
    {"5m show", 1, "You can write: ns, us, ms, s, min, h, d."},
    {"5秒 show", 1, "Unknown unit `秒`.\n    5秒 show\nDid you mean `5s`?"},
    {"1.5ns show", 1, "whole number of nanoseconds"},
    {"9223372036854775808ns show", 1, "out of range"},
    {"9223372036.854775808s show", 1, "out of range"},
    {"0 fixed-rate a every=0", 1, "must be positive"},
    {"0 fixed-delay a every=-1s", 1, "must be positive"},
    {"wheel tick=0", 1, "must be positive"},
    {"0 schedule a takes=1s,-1s", 1, "`takes` cannot be negative"},
    {"0 schedule a count=2 spread=-1s", 1, "`spread` cannot be negative"},
    {"executor keep-alive=-1s", 1, "`keep-alive` cannot be negative"},
    {"0 schedule a fails=0", 1, "whole number from 1"},
    {"0 schedule a count=1.5", 1, "from 1 to 1000000"},
    {"executor workers=1025", 1, "from 0 to 1024"},
    {"0 set workers=-1", 1, "from 0 to 1024"},
    {"0 set workers=18446744073709551617", 1, "from 0 to 1024"},
    {"0 show settle=ture", 1, "Did you mean `true`?"},
    {"executor on-reject=callerruns", 1, "Did you mean `caller-runs`?"},
    // Settings that Java throws on.
    {"executor core-timeout=yes keep-alive=0", 1, "above 0"},
    {"2s set keep-alive=0\n1s set core-timeout=yes", 1, "above 0"},
    {"executor keep-alive=0\n0 set core-timeout=yes keep-alive=1s", 2,
     "above 0"},
    // Names.
    {"0 schedule beat\n0 cancel Beat", 2, "Did you mean `beat`?"},
    {"0 schedule 心跳\n0 schedule 报告\n0 get 报表", 3, "Did you mean `报告`?"},
    {"0 schedule a waits-for=nobody", 1, "Unknown task `nobody`"},
    {"0 schedule job count=3\n0 cancel job-4", 2, "Did you mean `job-3`?"},
    {"0 schedule a\n\n1s schedule a", 3, "line 1 already"},
    {"0 schedule g count=3\n0 schedule g-2", 2, "`g-2` is repeated"},
    {"0 schedule g-2\n0 schedule g count=3", 2, "`g-2` is repeated"},
    {"0 schedule g count=3\n0 get g", 2, "`g` is a group"},
    {"0 schedule g count=1\n0 schedule a waits-for=g", 2, "`g` is a group"},
    {"2s schedule a\n1s cancel a", 2, "line 1 submits it, and runs later"},
    {"0 get a\n0 schedule a", 1, "line 2 submits it, and runs later"},
    {"0 end\n1s cancel a", 2, "Unknown task"},
    {"0 schedule a count=1000000\n0 schedule b", 2, "too many tasks"},
    // Bytes.
    {"0 show\n0 schedule \xD0\xC4\xCC\xF8", 2, "GBK"},
    {"\xFF\xFE\x30", 1, "UTF-16"},
    {"0 show # \xE5\xBF", 1, "not UTF-8"},
    {"0 show # \xC0\xAF", 1, "not UTF-8"},
    {"0 show # \xED\xA0\x80", 1, "not UTF-8"},
    {"0 show # \xF4\x90\x80\x80", 1, "not UTF-8"},
    {"0 schedule \x1B[2J", 1, "U+001B. Delete it.\n    0 schedule \uFFFD[2J\n"},
    {"0 schedule \xC2\x9B", 1, "U+009B"},
};

TEST_LOOP(a_fault_is_named_at_its_line, COUNT_OF(faults)) {
  assert_refused(faults[_i].source, faults[_i].line, faults[_i].part_of_report);
}

TEST(utf16_without_a_byte_order_mark_is_named_too) {
  char *report = refusal_of("t\0i\0m\0e\0r\0", 10);
  ck_assert_ptr_nonnull(strstr(report, "UTF-16"));
  free(report);
}

TEST(a_name_holds_64_bytes) {
  text source = {0};
  text_format(&source, "0 schedule %064d count=2\n0 get %064d-2", 7, 7);
  scenario_free(accepted(text_string(&source)));
  text_format(&source, " by=%065d", 7);
  assert_refused(text_string(&source), 2, "it has 65 bytes");
  text_clear(&source);
  text_format(&source, "0 schedule %065d", 7);
  assert_refused(text_string(&source), 1, "the limit is 64");
  text_free(&source);
}

TEST(a_long_line_gets_a_short_report) {
  text source = {0};
  text_format(&source, "0 %01000000d", 7);
  char *report = refusal_of(source.bytes, source.length);
  ck_assert_uint_lt(strlen(report), 600);
  free(report);
  text_free(&source);
}

TEST(a_file_holds_200000_actions) {
  text source = {0};
  for (int i = 200000; i > 0; i--)
    text_format(&source, "%dms schedule t%d by=c%d\n", i, i, i);
  scenario *script = accepted(text_string(&source));
  ck_assert_uint_eq(script->actions.count, 200000);
  ck_assert_str_eq(script->names.items[199999].text, "t200000");
  scenario_free(script);
  text_add(&source, "0 show");
  assert_refused(text_string(&source), 200001, "too many actions");
  text_free(&source);
}

static const struct {
  const char *path, *report;
} bad_paths[] = {
    {"/dev/zero", "/dev/zero: The file is too large: the limit is 16 MB.\n"},
    {"/", "/: Cannot read this file: Is a directory.\n"},
    {"/no\nsuch", "/no\uFFFDsuch: Cannot read this file: No such file or "
                  "directory.\n"},
};

TEST_LOOP(a_path_that_holds_no_scenario_is_refused, COUNT_OF(bad_paths)) {
  text error = {0};
  ck_assert_ptr_null(scenario_load(bad_paths[_i].path, &error));
  ck_assert_str_eq(text_string(&error), bad_paths[_i].report);
  text_free(&error);
}
