#include "support/demo_main.h"

#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "events/event_file.h"
#include "messages/messages.h"
#include "messages/translation.h"
#include "record/recorder.h"
#include "sim/sim.h"
#include "steps/narration.h"
#include "support/terminal.h"
#include "view/figure_files.h"
#include "view/save_file.h"

enum { MAX_STEPS = 50000000, MAX_FRAMES = 10000 };

static struct {
  void (*demo)(void);
  bool real, narrate;
  const char *name, *folder, *file, *argument;
  int pool;
  text events;
  stpe_nanos began;
} run = {.argument = ""};

const char *demo_argument(void) {
  return run.argument;
}

bool demo_is_real(void) {
  return run.real;
}

long long demo_millis(void) {
  return stpe_time_minus(stpe_nano_time(), run.began) / stpe_millis(1);
}

void demo_log(const char *format, ...) {
  text line = {0};
  va_list arguments;
  va_start(arguments, format);
  translate_format(&line, format, arguments);
  va_end(arguments);
  printf("%6lldms  %-8s  %s\n", demo_millis(),
         stpe_thread_name(stpe_current_thread()), text_string(&line));
  text_free(&line);
}

// The arguments are SAY's.
#define COMPLAIN(...) complain((const char *const[]){__VA_ARGS__, NULL})
static void complain(const char *const *key_and_pairs) {
  text words = {0};
  say(&words, key_and_pairs);
  fprintf(stderr, "%s\n", text_string(&words));
  text_free(&words);
}

void demo_check(stpe_status status) {
  if (status != STPE_OK) {
    char name[64];
    snprintf(name, sizeof name, "%s", stpe_status_name(status)); // Translates.
    COMPLAIN("demo.failed", "status", name);
    exit(EXIT_FAILURE);
  }
}

void *demo_check_memory(void *memory) {
  demo_check(memory ? STPE_OK : STPE_NO_MEMORY);
  return memory;
}

stpe_thread *demo_start_thread(const char *name, void (*entry)(void *),
                               void *argument) {
  stpe_thread_options options = {0};
  snprintf(options.name, sizeof options.name, "%s", name);
  stpe_thread *thread = stpe_host->start_thread(&options, entry, argument);
  demo_check(thread ? STPE_OK : STPE_NO_MEMORY);
  return thread;
}

void demo_join_thread(stpe_thread *thread) {
  stpe_host->join_thread(thread);
}

static bool is_recorded(void) {
  return run.narrate || run.folder || run.file;
}

static void perform(void *unused) {
  (void)unused;
  static narration style;
  style = (narration){.out = stdout, .colour = wants_colour(stdout)};
  run.began = stpe_nano_time();
  if (is_recorded())
    recorder_start(&(recorder_options){
        .pool = run.pool,
        .on_step = run.narrate ? narrate_step : NULL,
        .context = &style,
        .on_event = run.folder || run.file ? add_event_to_text : NULL,
        .event_context = &run.events,
    });
  run.demo();
  recorder_stop();
}

static bool simulate(void) {
  sim_result result =
      sim_run((sim_options){.max_steps = MAX_STEPS}, perform, NULL);
  if (result.ending != SIM_FINISHED)
    COMPLAIN("demo.endless");
  else if (result.threads_left || result.allocations_left)
    COMPLAIN("demo.leaked", "threads",
             decimal((int64_t)result.threads_left).text, "allocations",
             decimal((int64_t)result.allocations_left).text);
  else
    return true;
  return false;
}

static bool save_figures(text *report) {
  recording *record =
      steps_of_pool(&run.events, run.pool ? run.pool : 1, MAX_FRAMES);
  bool saved = write_figure_files(record, run.folder, report);
  if (saved && !run.pool && record->pools.count > 1)
    SAY(report, "events.first-pool", "file", run.name, "count",
        decimal((int64_t)record->pools.count).text);
  recording_free(record);
  return saved;
}

static bool save_recording(void) {
  recording *record = recorder_finish();
  text report = {0};
  bool saved = (size_t)run.pool <= record->pools.count;
  if (!saved)
    SAY(&report, "events.no-such-pool", "file", run.name, "pool",
        decimal(run.pool).text, "count",
        decimal((int64_t)record->pools.count).text);
  saved = saved && (!run.file || save_file(run.file, &run.events, &report)) &&
          (!run.folder || save_figures(&report));
  if (report.length)
    fprintf(stderr, "%s\n", report.bytes);
  text_free(&report);
  text_free(&run.events);
  recording_free(record);
  return saved;
}

static bool read_flags(int argc, char **argv) {
  static const struct option flags[] = {
      {"real", no_argument, NULL, 'r'},
      {"narrate", no_argument, NULL, 'n'},
      {"draw", required_argument, NULL, 'd'},
      {"record", required_argument, NULL, 'e'},
      {"pool", required_argument, NULL, 'p'},
      {0}};
  for (int flag; (flag = getopt_long(argc, argv, "-:", flags, NULL)) != -1;) {
    if (flag == 'r')
      run.real = true;
    else if (flag == 'n')
      run.narrate = true;
    else if (flag == 'd')
      run.folder = optarg;
    else if (flag == 'e')
      run.file = optarg;
    else if (flag == 1)
      run.argument = optarg;
    else if (flag != 'p' || (run.pool = (int)strtol(optarg, NULL, 10)) < 1)
      return false;
  }
  return true;
}

int demo_main(int argc, char **argv, void (*demo)(void)) {
  if (!read_flags(argc, argv)) {
    COMPLAIN("demo.usage", "program", argv[0]);
    return 2;
  }
  run.demo = demo;
  run.name = argv[0];
  if (run.real)
    perform(NULL);
  else if (!simulate())
    return EXIT_FAILURE;
  return !is_recorded() || save_recording() ? EXIT_SUCCESS : EXIT_FAILURE;
}
