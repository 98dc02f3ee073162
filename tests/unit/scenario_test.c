// What a sound scenario means.
#define SUITE "scenario"
#include "support/parsing.h"
#include "support/suite.h"

#define MS INT64_C(1000000)

TEST(an_empty_file_is_an_executor_with_the_defaults) {
  scenario *script = accepted("# Nothing yet.\n");
  ck_assert_int_eq(script->target, TARGET_EXECUTOR);
  ck_assert_uint_eq(script->actions.count, 0);
  ck_assert_uint_eq(script->clients.count, 1);
  ck_assert_str_eq(script->clients.items[0], "main");
  scenario_free(script);
  assert_same_meaning("", "executor workers=1 remove-on-cancel=no "
                          "delayed-after-shutdown=yes keep-alive=10ms "
                          "periodic-after-shutdown=no core-timeout=no "
                          "on-reject=abort");
  assert_same_meaning("wheel", "wheel tick=100ms slots=8");
}

TEST(the_first_line_sets_the_target_and_its_options) {
  scenario *script = accepted("executor workers=1024 on-reject=discard-oldest "
                              "keep-alive=2s remove-on-cancel=yes");
  ck_assert_int_eq(script->settings[SETTING_WORKERS], 1024);
  ck_assert_int_eq(script->settings[SETTING_ON_REJECT],
                   ON_REJECT_DISCARD_OLDEST);
  ck_assert_int_eq(script->settings[SETTING_KEEP_ALIVE], 2000 * MS);
  ck_assert_int_eq(script->settings[SETTING_REMOVE_ON_CANCEL], 1);
  scenario_free(script);
  script = accepted("wheel tick=5ms slots=3");
  ck_assert_int_eq(script->target, TARGET_WHEEL);
  ck_assert_int_eq(script->settings[SETTING_TICK], 5 * MS);
  ck_assert_int_eq(script->settings[SETTING_SLOTS], 3);
  scenario_free(script);
}

TEST(a_submission_keeps_every_option) {
  scenario *script =
      accepted("\n2ms fixed-delay a after=3ms every=4ms takes=5ms,0 fails=9,2 "
               "guarded=yes stubborn=yes waits-for=b by=ann settle=no\n"
               "3ms schedule b");
  const action *line = &script->actions.items[0];
  ck_assert_int_eq(line->verb, VERB_FIXED_DELAY);
  ck_assert_int_eq(line->time, 2 * MS);
  ck_assert_int_eq(line->line, 2);
  ck_assert_int_eq(line->after, 3 * MS);
  ck_assert_int_eq(line->every, 4 * MS);
  ck_assert_uint_eq(line->takes.count, 2);
  ck_assert_int_eq(line->takes.items[0], 5 * MS);
  ck_assert_int_eq(line->fails.items[0], 2);
  ck_assert_int_eq(line->fails.items[1], 9);
  ck_assert(line->guarded && line->stubborn && !line->settle);
  ck_assert_int_eq(line->waits_for, 1);
  ck_assert_str_eq(script->clients.items[line->client], "ann");
  line++;
  ck_assert(!line->guarded && !line->stubborn && line->settle);
  ck_assert_int_eq(line->waits_for, NONE);
  ck_assert_int_eq(line->client, 0);
  scenario_free(script);
}

TEST(the_canonical_form_spells_everything_out) {
  scenario *script = accepted("9us end\n"
                              "0 fixed-rate g every=2ns takes=1ns,0 count=2\n"
                              "1ns cancel g-2 interrupt=on by=x settle=no\n"
                              "2ns get g-1 timeout=-1ns\n"
                              "3ns set keep-alive=1us workers=0\n"
                              "4ns clock jump=-1us\n");
  text out = {0};
  scenario_expand(script, &out);
  ck_assert_str_eq(
      text_string(&out),
      "executor workers=1 remove-on-cancel=no delayed-after-shutdown=yes "
      "periodic-after-shutdown=no keep-alive=10000000ns core-timeout=no "
      "on-reject=abort\n"
      "0ns fixed-rate g after=0ns every=2ns takes=1ns,0ns guarded=no "
      "stubborn=no count=2 spread=0ns by=main settle=yes\n"
      "1ns cancel g-2 interrupt=yes by=x settle=no\n"
      "2ns get g-1 timeout=-1ns by=main settle=yes\n"
      "3ns set keep-alive=1000ns workers=0 by=main settle=yes\n"
      "4ns clock jump=-1000ns by=main settle=yes\n"
      "9000ns end by=main settle=yes\n");
  text_free(&out);
  scenario_free(script);
}

TEST(lines_run_in_order_of_time_and_then_of_the_file) {
  assert_same_meaning("2s cancel b\n1s schedule b by=y\n1s schedule a\n"
                      "0s show by=x",
                      "0s show by=x\n1s schedule b by=y\n1s schedule a\n"
                      "2s cancel b");
}

static const struct {
  const char *source;
  int64_t delays[3];
} groups[] = {
    {"0 schedule g count=3", {0, 0, 0}},
    {"0 schedule g count=3 after=5ns spread=30ns", {5, 15, 25}},
    {"0 schedule g count=3 after=-4ns spread=11ns", {-4, -1, 3}},
    {"0 schedule g count=3 spread=max",
     {0, 3074457345618258602, 6148914691236517204}},
    {"0 schedule g count=3 after=max spread=1d",
     {INT64_MAX, INT64_MAX, INT64_MAX}},
};

TEST_LOOP(a_group_spreads_its_delays, COUNT_OF(groups)) {
  scenario *script = accepted(groups[_i].source);
  ck_assert_uint_eq(script->names.count, 3);
  ck_assert_str_eq(script->names.items[2].text, "g-3");
  for (int i = 0; i < 3; i++)
    ck_assert_int_eq(delay_of(script->actions.items, i), groups[_i].delays[i]);
  scenario_free(script);
}

TEST(cancel_names_a_group_or_one_of_its_tasks) {
  scenario *script =
      accepted("0 schedule a\n0 schedule g count=4\n0 cancel g\n0 cancel g-3");
  ck_assert_int_eq(script->actions.items[2].first_name, 1);
  ck_assert_int_eq(script->actions.items[2].name_count, 4);
  ck_assert_int_eq(script->actions.items[3].first_name, 3);
  ck_assert_int_eq(script->actions.items[3].name_count, 1);
  scenario_free(script);
}

TEST(lines_after_end_are_dropped) {
  assert_same_meaning("1s end\n1s schedule a by=x\n2s cancel a\n3s end",
                      "1s end");
}

TEST(a_dropped_task_keeps_its_name_if_another_waits_for_it) {
  assert_same_meaning("0 schedule a waits-for=g-3\n0 end\n"
                      "1s schedule g count=5 after=1s\n1s schedule b",
                      "0 schedule a waits-for=g-3\n0 end\n"
                      "max schedule g count=5");
}

static const char *const names[] = {
    "s",   "ms",    "end",  "after",  "timer",      "1st",
    "100", "Beat",  "心跳", "任务１", "你好，世界", "a＝b",
    "＃1", "\"q\"", "a\\n", "<b>&",   "{name}",     "%s%n"};

TEST_LOOP(a_name_stays_as_typed, COUNT_OF(names)) {
  text source = {0};
  text_format(&source, "0 schedule %s after=0 by=%s\n0 cancel %s", names[_i],
              names[_i], names[_i]);
  scenario *script = accepted(text_string(&source));
  ck_assert_str_eq(script->names.items[0].text, names[_i]);
  ck_assert_str_eq(script->clients.items[1], names[_i]);
  ck_assert_int_eq(script->actions.items[1].first_name, 0);
  scenario_free(script);
  text_free(&source);
}

TEST(a_timer_is_left_to_refuse_a_negative_delay) {
  scenario *script = accepted("timer\n0 schedule a after=-1ms");
  ck_assert_int_eq(script->target, TARGET_TIMER);
  ck_assert_int_eq(script->actions.items[0].after, -MS);
  scenario_free(script);
}

static const struct {
  const char *typed, *clean;
} spellings[] = {
    {"timer\r\n1s show\r\n", "timer\n1s show"},
    {"timer\r1s show\r", "timer\n1s show"},
    {"\uFEFFtimer\n\n \n\t1s\tshow\t\n", "timer\n1s show"},
    {"1s\u00A0show\u3000by=x\u200B", "1s show by=x"},
    {"EXECUTOR On-Reject=DISCARD\n1S Show",
     "executor on-reject=discard\n1s show"},
    {"0 schedule a guarded=TRUE stubborn=on settle=Off",
     "0ms schedule a guarded=yes stubborn=yes settle=no"},
    {"0 show settle=false", "0ms show settle=no"},
    {"100 ms schedule a after = 1 s takes= 1s , 2 s fails =1, 2",
     "100ms schedule a after=1s takes=1s,2s fails=1,2"},
    {"0 s schedule s after=0 s", "0ms schedule s"},
    {"0 schedule a#b\n0 cancel a # c", "0 schedule a\n0 cancel a"},
    {"＃ 注释\n１００ｍｓ schedule a after＝１。５ｓ takes＝1s，2s、3s",
     "100ms schedule a after=1.5s takes=1s,2s,3s"},
    {"0 clock jump=\u22125\u00B5s", "0 clock jump=-5us"},
    {"0 fixed\u2013rate a every=1s", "0 fixed-rate a every=1s"},
};

TEST_LOOP(a_file_means_the_same_however_it_is_typed, COUNT_OF(spellings)) {
  assert_same_meaning(spellings[_i].typed, spellings[_i].clean);
}

static const struct {
  const char *word;
  int64_t nanos;
} durations[] = {
    {"0", 0},
    {"-0.0", 0},
    {"7ns", 7},
    {"7us", 7000},
    {"+7ms", 7 * MS},
    {"1.5s", 1500 * MS},
    {".25s", 250 * MS},
    {"-2min", -120000 * MS},
    {"0.1h", 360000 * MS},
    {"1d", 86400000 * MS},
    {"0.00000000005min", 3},
    {"0001.000000000000000000000000000000s", 1000 * MS},
    {"9223372036.854775807s", INT64_MAX},
    {"MAX", INT64_MAX},
    {"-max", -INT64_MAX},
};

TEST_LOOP(a_duration_is_exact, COUNT_OF(durations)) {
  int64_t nanos = 1;
  ck_assert(parse_duration(durations[_i].word, &nanos));
  ck_assert_int_eq(nanos, durations[_i].nanos);
}

static const char *const not_durations[] = {
    "",      "5",     "s",    "-",     ".",    "1.2.3s",  "1s 2s",
    "1e3ms", "0.5ns", "--1s", "0x1ms", "2max", "106752d", "\xFF"};

TEST_LOOP(other_words_are_not_durations, COUNT_OF(not_durations)) {
  int64_t nanos;
  ck_assert(!parse_duration(not_durations[_i], &nanos));
}

TEST(a_setting_is_spelt_as_in_a_clean_file) {
  ck_assert_str_eq(setting_name(SETTING_KEEP_ALIVE), "keep-alive");
  ck_assert_str_eq(setting_value(SETTING_KEEP_ALIVE, 10 * MS).text, "10ms");
  ck_assert_str_eq(setting_value(SETTING_KEEP_ALIVE, INT64_MAX).text, "max");
  ck_assert_str_eq(setting_value(SETTING_WORKERS, 3).text, "3");
  ck_assert_str_eq(setting_value(SETTING_CORE_TIMEOUT, 1).text, "yes");
  ck_assert_str_eq(setting_value(SETTING_ON_REJECT, ON_REJECT_DISCARD).text,
                   "discard");
}
