// Each kind of finding has a run that shows it, and a near miss that does not.
#define SUITE "explain"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#include "events/event_file.h"
#include "explain/wording.h"
#include "messages/messages.h"
#include "run/run.h"
#include "support/parsing.h"

static void take(const event *happened, event_texts texts, void *self) {
  explainer_take(self, happened, texts, NO_STEP);
}

static explanation *explain_events(const char *events) {
  explainer *self = explainer_new(0);
  FILE *file = fmemopen((void *)events, strlen(events), "r");
  text report = {0};
  ck_assert_msg(read_events(file, "", take, self, &report) != EVENTS_REFUSED,
                "%s", text_string(&report));
  text_free(&report);
  fclose(file);
  return explainer_finish(self);
}

// A scenario goes by way of its file, so nothing but events can be used.
static explanation *explain(const char *source) {
  if (source[0] == EVENTS_HEADING[0])
    return explain_events(source);
  text events = {0};
  recorder_options record = {.on_event = add_event_to_text,
                             .event_context = &events};
  scenario *script = accepted(source);
  run_result result = run_scenario(script, (run_options){.record = &record});
  explanation *found = explain_events(text_string(&events));
  run_result_free(&result);
  scenario_free(script);
  text_free(&events);
  return found;
}

static bool has_finding(const explanation *found, finding_kind kind) {
  for (size_t i = 0; i < found->findings.count; i++)
    if (found->findings.items[i].kind == kind)
      return true;
  return false;
}

static bool says(const explanation *found, const char *words) {
  text said = {0};
  write_explanation(found, &said);
  bool does = strstr(text_string(&said), words);
  if (!does)
    fputs(text_string(&said), stderr);
  text_free(&said);
  return does;
}

// A program on a real clock, whose worker sleeps until its task, due at 100 ms.
#define PROGRAM                                                                \
  "%stpe-events 1\n0 real-time\n0 pool pool=1\n0 thread thread=1 \"w\"\n"      \
  "0 task task=1 due=100000000 \"job\"\n"                                      \
  "0 insert pool=1 thread=1 task=1 size=1\n0 await pool=1 thread=1\n"
#define RUN_AT(time)                                                           \
  time " wake pool=1 thread=1\n" time " take pool=1 thread=1 task=1\n" time    \
       " run pool=1 thread=1 task=1 due=100000000\n" time                      \
       " run-end pool=1 thread=1 task=1\n"
#define SHUTDOWN "900000000 run-state pool=1 thread=1 run-state=shutdown\n"
#define END "900000000 end\n"

#define PARENT "0ms schedule a\nin a schedule b\nin a get b\n"
#define DELAY "delay-scheduler workers=2\n"
#define SLOW "0ms schedule slow takes=300ms\n"
#define TIMEOUTS "0ms schedule t count=5 after=30s\n1s cancel t\n2s end"

static const struct {
  const char *run, *words, *near_miss;
} kinds[FINDING_KIND_COUNT] = {
    [FOUND_DEADLOCK] = {PARENT,
                        "a, on worker-1, waits in get for b, which is queued",
                        "executor workers=2\n" PARENT},
    [FOUND_AWAITS_OWN_POOL] = {"0ms schedule a\nin a close timeout=1s",
                               "a waited for its own pool",
                               "0ms schedule a\nin a shutdown\n"
                               "0ms await-termination"},
    [FOUND_TIMER_DIED] = {"timer\n0ms schedule b after=1s\n"
                          "0ms schedule a fails=1",
                          "lost with it (1): b.",
                          "timer\n0ms schedule a fails=1 guarded=yes"},
    [FOUND_PERIODIC_FAILED] = {"0ms fixed-rate a every=1s fails=3",
                               "a stopped for good at 2000ms, because run 3",
                               "0ms fixed-rate a every=1s fails=3 guarded=yes"},
    [FOUND_RUN_STUCK] = {"0ms fixed-rate a every=1s takes=0,1h\n5s end",
                         "a (run 2) had not ended after 4000ms",
                         "0ms fixed-rate a every=1s takes=900ms\n1800ms end"},
    [FOUND_QUEUE_GROWS] = {"0ms fixed-rate a every=1s\n"
                           "in a schedule b after=1h\n40s end",
                           "from 11 at 10000ms to 41 at 40000ms",
                           "0ms fixed-rate a every=1s\n"
                           "in a schedule b after=25s\n100s end"},
    [FOUND_BACKLOG_GROWS] = {"0ms schedule a count=20 spread=2s takes=200ms",
                             "The newest is a-20.",
                             "0ms schedule a count=20 spread=2s takes=100ms"},
    [FOUND_NEVER_STARTED] = {SLOW "0ms schedule a after=100ms\n250ms end",
                             "a never started: it had waited 150ms",
                             SLOW "0ms schedule a after=260ms\n250ms end"},
    [FOUND_FAILURE_UNREAD] = {"0ms schedule a fails=1", "a failed at 0ms",
                              "0ms schedule a fails=1\n1s get a"},
    [FOUND_LEFT_PENDING] = {"0ms schedule a after=1s\n0ms get a\n"
                            "1ms shutdown-now",
                            "get-2 is still waiting for it",
                            "0ms schedule a after=1s\n1ms shutdown-now\n"
                            "1ms cancel a"},
    [FOUND_CLOCK_BACK] = {"timer\n0s schedule a after=5s\n1s clock jump=-1h",
                          "went back by 1h at 1000ms",
                          "0s schedule a after=5s\n1s clock jump=-1h"},
    [FOUND_CLOCK_FORWARD] = {"timer\n0s schedule a after=5s\n1s clock jump=2s",
                             "went forward by 2000ms",
                             "timer\n0s schedule a\n1s clock jump=2s"},
    [FOUND_LATE] = {SLOW "0ms schedule a after=100ms",
                    "worker-1 was held by slow for 200ms.",
                    SLOW "0ms schedule a after=300ms"},
    [FOUND_SCHEDULER_HELD] =
        {DELAY
         "0ms schedule slow takes=300ms short=yes\n0ms schedule a after=100ms",
         "delayScheduler was held by slow for 200ms.",
         DELAY "0ms schedule slow takes=300ms\n0ms schedule a after=100ms"},
    [FOUND_OVERRUN] = {"0ms fixed-rate a every=1s takes=1500ms,0\n3s end",
                       "a (run 2) started 500ms late",
                       "0ms fixed-rate a every=1s takes=1s\n3s end"},
    [FOUND_PAUSED] = {"0ms schedule a after=1s\n500ms pause for=1s",
                      "a was held up for 500ms",
                      "0ms schedule a after=1s\n500ms pause for=400ms"},
    [FOUND_STALLED] = {PROGRAM RUN_AT("500000000") SHUTDOWN END,
                       "job was held up for 400ms, although",
                       PROGRAM RUN_AT("190000000") SHUTDOWN END},
    [FOUND_BURST] = {SLOW "0ms fixed-rate a every=100ms\n1s end",
                     "burst of 4 runs",
                     SLOW "0ms fixed-delay a every=100ms\n1s end"},
    [FOUND_SHUTDOWN_DELAYED] = {"0s schedule a after=1h\n0s shutdown",
                                "not due for another 1h",
                                "0s schedule a after=100ms\n0s shutdown"},
    [FOUND_SHUTDOWN_ENDLESS] =
        {"executor periodic-after-shutdown=yes\n"
         "0s fixed-rate a every=1s\n1s shutdown\n5s end",
         "a goes on repeating",
         "0s fixed-rate a every=1s\n1s shutdown\n5s end"},
    [FOUND_SHUTDOWN_BUSY] = {SLOW "0ms shutdown\n"
                                  "0ms await-termination timeout=200ms",
                             "slow was still running",
                             SLOW "0ms shutdown\n"
                                  "0ms await-termination timeout=400ms"},
    [FOUND_INTERRUPT_IGNORED] = {"0s schedule a takes=3s stubborn=yes\n"
                                 "1s shutdown-now",
                                 "a ran on for 2000ms",
                                 "0s schedule a takes=3s\n1s shutdown-now"},
    [FOUND_AWAITS_NO_SHUTDOWN] = {"0s await-termination timeout=1s",
                                  "nobody had called shutdown",
                                  "0s await-termination timeout=1s\n"
                                  "1ms shutdown"},
    [FOUND_CANCELLED_PILE_UP] = {TIMEOUTS, "5 of its 5 at 1000ms",
                                 "executor remove-on-cancel=yes\n" TIMEOUTS},
    [FOUND_DROPPED] = {"executor delayed-after-shutdown=no\n"
                       "0s schedule a after=2s\n1s shutdown",
                       "dropped a, which never ran",
                       "0s fixed-rate a every=2s\n1s shutdown"},
    [FOUND_REJECTED] = {"0s shutdown\n1s schedule a",
                        "a was rejected at 1000ms",
                        "0s schedule a\n1s shutdown"},
    [FOUND_NEVER_SHUT_DOWN] = {PROGRAM RUN_AT("100000000") END,
                               "never called shutdown",
                               PROGRAM RUN_AT("100000000") SHUTDOWN END},
};

TEST_LOOP(a_run_shows_each_kind, FINDING_KIND_COUNT) {
  explanation *found = explain(kinds[_i].run);
  ck_assert(says(found, kinds[_i].words));
  ck_assert(has_finding(found, (finding_kind)_i));
  ck_assert(choose_language("zh"));
  ck_assert(says(found, "build/book/zh/"));
  choose_language("en");
  explanation_free(found);
}

TEST_LOOP(a_near_miss_does_not, FINDING_KIND_COUNT) {
  explanation *found = explain(kinds[_i].near_miss);
  ck_assert(!has_finding(found, (finding_kind)_i));
  ck_assert(says(found, _i == FOUND_BURST ? "late" : "Nothing went wrong"));
  explanation_free(found);
}

static const struct {
  const char *run, *words;
  size_t findings;
} details[] = {
    {"0ms schedule a waits-for=a", "waits in get for itself", 1},
    {"executor workers=2\n0ms schedule a after=1ms waits-for=b\n"
     "0ms schedule b after=1ms waits-for=a",
     "waits in get for a, which is stuck on worker-", 1},
    {"0ms schedule a waits-for=a\n1s cancel a interrupt=yes", "deadlock", 1},
    {"executor max-workers=8\n" SLOW "0ms schedule a after=100ms",
     "The maximum size of 8 did not help", 1},
    {"0ms schedule job count=500 takes=1ms", "the worst of 499 such cases", 1},
    {"0ms schedule job count=500 fails=1", "There were 500 such cases", 1},
    {SLOW "0ms schedule a after=100ms\n1s schedule other takes=1s\n"
          "1s schedule b after=1ms",
     "1. b started 999ms late", 2},
    {"0ms schedule a\nin a schedule b\nin a get b timeout=1s",
     "a for 1000ms (it waited in get for b)", 1},
    {"wheel tick=100ms\n0ms schedule a after=110ms", "Nothing went wrong", 0},
    {"delay-scheduler\n" SLOW "0ms schedule a after=100ms",
     "no worker was free", 1},
    {"delay-scheduler\n" SLOW "0ms schedule a after=100ms short=yes",
     "Nothing went wrong", 0},
    {DELAY "0ms schedule a short=yes waits-for=b\n0ms schedule b after=1ms",
     "a ran into a deadlock", 1},
    {"delay-scheduler\n0ms schedule a waits-for=b\n0ms schedule b after=1s "
     "short=yes\n500ms cancel a interrupt=yes",
     "Nothing went wrong", 0},
    {DELAY "0ms schedule a timeout=1s waits-for=a", "Nothing went wrong", 0},
    {DELAY "0ms schedule a after=5s\n1s shutdown",
     "call cancelDelayedTasksOnShutdown", 1},
    // The worker takes 150 ms to start.
    {"%stpe-events 1\n0 real-time\n0 pool pool=1\n0 thread thread=1\n"
     "0 thread thread=2\n0 task task=1\n0 insert pool=1 thread=2 task=1\n"
     "0 add-worker pool=1 thread=2 other-thread=1\n" RUN_AT("250000000")
         SHUTDOWN END,
     "Nothing went wrong", 0},
    {PROGRAM, "The recording is incomplete", 0},
    {PROGRAM "1 dropped count=9\n" RUN_AT("800000000") END, "incomplete", 0},
    {PROGRAM "0 pool pool=2 \"idle\"\n" RUN_AT("100000000") END,
     "1. In pool 1: The program", 1},
};

TEST_LOOP(findings_are_folded_ordered_and_detailed, COUNT_OF(details)) {
  explanation *found = explain(details[_i].run);
  ck_assert(says(found, details[_i].words));
  ck_assert_uint_eq(found->findings.count, details[_i].findings);
  explanation_free(found);
}

TEST_LOOP(each_cure_has_words_and_a_section, ADVICE_KIND_COUNT) {
  book_section section = section_for((advice_kind)_i);
  for (const char *const *edition = TEXTS("en", "zh"); *edition; edition++) {
    text path = {0}, page = {0}, anchor = {0};
    text_format(&path, "book/%s/%s.md", *edition, section.page);
    text_format(&anchor, " {#%s}\n", section.anchor);
    FILE *file = fopen(path.bytes, "r");
    ck_assert_msg(file, "there is no %s", path.bytes);
    text_add_file(&page, file);
    fclose(file);
    ck_assert_msg(strstr(page.bytes, anchor.bytes), "%s lacks%s", path.bytes,
                  anchor.bytes);
    say_cure(&(finding){.advice = (advice_kind)_i}, &page);
    text_free(&path);
    text_free(&page);
    text_free(&anchor);
  }
}
