// What people really type: nothing is silently misread, and errors point the
// right way.
#define SUITE "scenario_typing"
#include <string.h>

#include "support/parsing.h"
#include "support/suite.h"

static const struct {
  const char *source;
  int line;
  const char *part_of_report;
} faults[] = {
    // A full-width mark that touches a name.
    {"0 schedule 报表，after＝500ms", 1, "Unexpected `,`"},
    {"0 schedule 报表、延迟＝500ms", 1, "Unexpected `,`"},
    {"0 schedule 报表， after=500ms", 1, "Unexpected `,`"},
    {"0 schedule 报表 by＝张三，after＝500ms", 1, "Unexpected `,`"},
    {"0 schedule a waits-for＝a，takes＝1s", 1, "Unexpected `,`"},
    {"0 schedule 报表AFTER＝500ms", 1, "Unexpected `=`"},
    {"0 schedule 报表，＃注释", 1, "Unexpected `,`"},
    // Numbers and units.
    {"0 schedule a after=5 seconds", 1, "Did you mean `5s`?"},
    {"0 schedule a after=100毫秒", 1, "Did you mean `100ms`?"},
    {"2 分钟 show", 1, "Did you mean `2min`?"},
    {"0 schedule a after=1，5s", 1, "write `1.5s`"},
    {"0 schedule a after=1,000ms", 1, "write `1000ms`"},
    // Other words for a keyword.
    {"1s stop", 1, "Did you mean `shutdown`?"},
    {"1s pool.shutdownNow();", 1, "Did you mean `shutdown-now`?"},
    {"0 scheduleAtFixedRate a", 1, "Did you mean `fixed-rate`?"},
    {"0 scheduleWithFixedDelay a", 1, "Did you mean `fixed-delay`?"},
    {"0 fixed-rate a period=1s", 1, "Did you mean `every`?"},
    {"0 fixed-delay a delay=1s", 1, "Did you mean `every`?"},
    {"0 schedule a delay=1s", 1, "Did you mean `after`?"},
    {"0 fixed-rate a initialDelay=1s", 1, "Did you mean `after`?"},
    {"0 schedule a at=1s", 1, "Did you mean `after`?"},
    {"executor corePoolSize=2", 1, "Did you mean `workers`?"},
    {"executor on-reject=AbortPolicy", 1, "Did you mean `abort`?"},
    {"ScheduledThreadPoolExecutor workers=2", 1, "Did you mean `executor`?"},
    // A setting on its own.
    {"workers=2", 1, "`executor workers=...`"},
    {"corePoolSize = 2", 1, "`executor workers=...`"},
    {"tick=1s", 1, "`wheel tick=...`"},
    {"0 show\nworkers=2", 2, "`1s set workers=...`"},
    // `in` lines, and what came with them.
    {"in", 1, "names a task and then a verb"},
    {"0 schedule a\nin a", 2, "names a task and then a verb"},
    {"0 schedule a\n1s in a show", 2, "has no time"},
    {"0 schedule a\nin a end", 2, "A task cannot perform `end`"},
    {"0 schedule a\nin a pause for=1s", 2, "A task cannot perform `pause`"},
    {"0 sleep for=1s", 1, "Only a task can"},
    {"0 schedule a\nin a sleep", 2, "needs `for=`"},
    {"0 pause for=-1s", 1, "cannot be negative"},
    {"0 schedule a\nin a show by=x", 2, "for lines with a time"},
    {"0 schedule a\nin a show run=2", 2, "before the verb"},
    {"0 schedule a\nin a runs=2 show", 2, "Did you mean `run`?"},
    {"0 schedule beat\nin baet show", 2, "Did you mean `beat`?"},
    {"0 schedule a\nin a schedule a\n1s get a@2", 3, "means the newest"},
    {"0 schedule a\n0 schedule a@2\nin a schedule a", 2, "a later task of `a`"},
    {"0 schedule g count=2\nin g schedule g", 2, "a different `count=`"},
    {"timer\n0 schedule a at=1s after=1s", 2, "Keep one"},
    {"timer\n0 schedule a\n0 get-delay a", 3, "A timer has no `get-delay`"},
    {"executor workers=2 max-workers=1", 1, "at least `workers`"},
    {"executor workers=0 max-workers=0", 1, "at least 1"},
};

TEST_LOOP(an_error_points_the_right_way, COUNT_OF(faults)) {
  assert_refused(faults[_i].source, faults[_i].line, faults[_i].part_of_report);
}

static const struct {
  const char *typed, *clean;
} spellings[] = {
    {"0 schedule g＃1 count=2\n0 get g＃1-2",
     "0 schedule g＃1 count=2\n0 get g＃1-2 by=main"},
    {"0 schedule 报表\n0 cancel 报表＃不要了",
     "0 schedule 报表\n0 cancel 报表"},
    {"0 schedule 报表 by＝张三＃是他", "0 schedule 报表 by=张三"},
    {"0 schedule 任务＃甲 after=1s\n0 cancel 任务＃甲",
     "0 schedule 任务＃甲 after=1s\n0 cancel 任务＃甲 by=main"},
    {"0 schedule a\nＩＮ a Run ＝ 3，1 SLEEP for＝1 s",
     "in a run=1,3 sleep for=1s\n0 schedule a"},
};

TEST_LOOP(full_width_marks_mean_the_plain_ones, COUNT_OF(spellings)) {
  assert_same_meaning(spellings[_i].typed, spellings[_i].clean);
}

static const struct {
  const char *source, *note; // NULL for none.
} notes[] = {
    {"0 schedule task#1 after=1s", "x.scn:1: Note: `#` starts a comment"},
    {"0 schedule task#one after=1s", "x.scn:1: Note: `#` starts a comment"},
    {"0 schedule task # after=1s", NULL},
    {"0 show#look", NULL},
    {"0 schedule 任务＃1 after=1s", "x.scn:1: Note: the full-width `＃`"},
    {"2s show\n1s end",
     "x.scn:1: Note: this line never runs, because the `end` on line 2"},
    {"1s end\n1s show", "x.scn:2: Note: this line never runs"},
    {"0 schedule a\n1s end\nin a show", NULL},
    {"0 schedule a\n1s cancel a by=a",
     "x.scn:2: Note: `by=a` makes a separate client thread, which only shares "
     "its name with the task. For the task itself to act, write `in a ...`."},
    {"0 show by=worker-1", "x.scn:1: Note: `by=worker-1`"},
    {"timer\n0 show by=Timer-0", "x.scn:2: Note: `by=Timer-0`"},
    {"wheel\n0 show by=wheel", "x.scn:2: Note: `by=wheel`"},
    {"0 show by=worker-bee", NULL},
};

TEST_LOOP(what_is_probably_not_meant_gets_a_note, COUNT_OF(notes)) {
  scenario *script = accepted(notes[_i].source);
  const char *given = text_string(&script->notes), *wanted = notes[_i].note;
  ck_assert_msg(wanted ? strstr(given, wanted) == given : !*given, "%s", given);
  scenario_free(script);
}

TEST(notes_do_not_go_on_and_on) {
  text source = {0};
  text_add(&source, "0 end\n");
  for (int i = 0; i < 1000; i++)
    text_add(&source, "1s show\n");
  scenario *script = accepted(text_string(&source));
  ck_assert_ptr_nonnull(strstr(script->notes.bytes, "x.scn: Further notes"));
  ck_assert_uint_lt(script->notes.length, 2000);
  scenario_free(script);
  text_free(&source);
}
