// The file of events: what its reader takes, and what it says of the rest.
#define SUITE "events"
#include <stdlib.h>
#include <string.h>

#include "events/event_file.h"
#include "messages/messages.h"
#include "steps/steps.h"
#include "support/suite.h"
#include "support/utf8.h"

#define HEADING "%stpe-events 1\n"
#define TWO_POOLS                                                              \
  HEADING "0 pool pool=1 \"billing\"\n"                                        \
          "0 pool pool=2\n"                                                    \
          "0 thread thread=1 \"http \\\"nio\\\" 1\"\n"                         \
          "0 place place=1 line=7 \"Queue.java\" \"offer\" \"Queue.offer\"\n"  \
          "5 task task=1 due=9 \"Jobs.java:12\"\n"                             \
          "5 insert pool=2 thread=1 task=1 size=1 place=1\n"                   \
          "9 run pool=2 thread=1 task=1 due=9\n"                               \
          "12 run-end pool=2 thread=1 task=1 failure=1 \"IOException\"\n"      \
          "12 dropped count=40\n"

static text report;
static events_ending ending;

static recording *read_bytes(const char *bytes, size_t length, int pool) {
  choose_language("en");
  text_clear(&report);
  step_maker *maker = step_maker_new(
      (step_options){.pool = pool, .until = NO_TIME, .keep = 100});
  FILE *file = tmpfile();
  fwrite(bytes, 1, length, file);
  rewind(file);
  ending = read_events(file, "x", step_maker_take, maker, &report);
  fclose(file);
  return step_maker_finish(maker);
}

static recording *read_string(const char *string, int pool) {
  return read_bytes(string, strlen(string), pool);
}

TEST(another_programs_file_keeps_its_names_places_and_losses) {
  recording *record = read_string(TWO_POOLS "20 end\n", 2);
  ck_assert_int_eq(ending, EVENTS_WHOLE);
  ck_assert_str_eq(record->pools.items[0].name, "billing");
  ck_assert_str_eq(record->threads.items[0].name, "http \"nio\" 1");
  const recorded_step *insert = record->steps.items;
  ck_assert_int_eq(insert->type, DID_INSERT_FIRST);
  ck_assert_str_eq(insert->sentence,
                   "puts Jobs.java:12 in slot 0 of the empty heap");
  ck_assert(strcmp(insert->java, "Queue.offer") == 0 && insert->line == 7);
  ck_assert_str_eq(record->runs.items[0].exception, "IOException");
  ck_assert(record->events_dropped == 40 && record->end == 20);
  recording_free(record);
}

TEST(a_pool_has_only_its_own_steps) {
  recording *record = read_string(TWO_POOLS "20 end\n", 1);
  ck_assert(record->steps.count == 1 && record->runs.count == 0);
  ck_assert_int_eq(record->steps.items[0].type, DID_DROPPED);
  recording_free(record);
}

TEST(a_file_that_is_cut_anywhere_is_read_as_far_as_it_goes) {
  const char whole[] = TWO_POOLS "20 end";
  size_t steps = 0;
  for (size_t length = strlen(HEADING); length < strlen(whole); length++) {
    recording *record = read_bytes(whole, length, 0);
    ck_assert_int_eq(ending, EVENTS_CUT_SHORT);
    ck_assert(strstr(report.bytes, "cut short"));
    ck_assert(record->steps.count >= steps);
    ck_assert(record->events_dropped == 0 || record->events_dropped == 40);
    steps = record->steps.count;
    recording_free(record);
  }
  ck_assert_uint_eq(steps, 4);
}

TEST(an_editor_may_have_saved_it) {
  recording_free(read_string("\xEF\xBB\xBF%stpe-events 1\r\n\r\n# mine\r\n"
                             "  0\tthread  thread=1 \"a\" \r\n7 end",
                             0));
  ck_assert_int_eq(ending, EVENTS_WHOLE);
}

static const struct {
  const char *file, *said;
} faults[] = {
    {"", "x:1: the file is empty"},
    {"0ms schedule a\n", "x:1: this is no recording"},
    {"%stpe-events 2\n", "x:1: this recording has version 2"},
    {"%stpe-events 1\r0 end\r", "x:1: more follows the heading"},
    {HEADING "soon end\n", "x:2: an event begins with its time"},
    {HEADING "5 dropped\n4 end\n", "x:3: the time 4 is earlier"},
    {HEADING "0 jump\n", "x:2: there is no kind of event \"jump\""},
    {HEADING "0 end colour=1\n", "x:2: \"colour=1\" is not a known field"},
    {HEADING "0 end size=1 size=2\n", "x:2: the field size is given twice"},
    {HEADING "0 end size=-1\n", "x:2: \"size=-1\" has a value"},
    {HEADING "0 pool pool=1 type=fork\n", "x:2: \"type=fork\" has a value"},
    {HEADING "0 task task=10000001\n", "past the limit, 10000000"},
    {HEADING "0 task\n", "x:2: this kind of event needs the field task"},
    {HEADING "0 task task=2\n", "x:2: no earlier event has introduced task=2"},
    {HEADING "0 arrive thread=1\n", "has introduced thread=1"},
    {HEADING "0 task task=1 \"a\n", "x:2: a text has no closing"},
    {HEADING "0 end\n" HEADING, "x:3: the recording has ended already"},
};

TEST(a_fault_is_told_with_its_line) {
  for (size_t i = 0; i < COUNT_OF(faults); i++) {
    recording_free(read_string(faults[i].file, 0));
    ck_assert_int_eq(ending, EVENTS_REFUSED);
    ck_assert_msg(strstr(report.bytes, faults[i].said), "%s", report.bytes);
  }
  recording_free(read_bytes("\xFF\xFE%\0s\0\n\0", 8, 0));
  ck_assert(strstr(report.bytes, "UTF-16"));
}

TEST(a_note_that_this_version_cannot_word_is_still_shown) {
  recording *record =
      read_string(HEADING "0 note \"\" \"line.leap\" \"task\" \"a\"\n"
                          "0 note \"\" \"line.get\"\n0 end\n",
                  0);
  ck_assert_str_eq(record->steps.items[0].sentence, "line.leap task a");
  ck_assert_str_eq(record->steps.items[1].sentence, "calls get on ?");
  recording_free(record);
}

TEST(any_bytes_make_a_printable_name) {
  static const char *const names[][2] = {
      {"订单\xE8\xB6", "订单"},
      {"a\xFF-\xE8\xB6-", "a\xEF\xBF\xBD-\xEF\xBF\xBD-"},
      {"a\n\033b", "a  b"},
      {"\xEF\xBF\xBF", "\xEF\xBF\xBD"},
  };
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    text printable = {0};
    text_add_printable(&printable, names[i][0]);
    ck_assert_str_eq(text_string(&printable), names[i][1]);
    text_free(&printable);
  }
}
