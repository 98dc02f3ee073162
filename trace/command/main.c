// The stpe command: picks the subcommand, loads its file and runs it.
#include "command/command.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "messages/error_text.h"
#include "messages/messages.h"

static const command commands[] = {
    {"run", run_command, FLAGS_OF_A_TELLING | FLAG_SUMMARY, TAKES_A_RUN},
    {"draw", draw_command, FLAGS_OF_A_DRAWING, TAKES_A_RUN},
    {"view", view_command, FLAGS_OF_A_DRAWING, TAKES_A_RUN},
    {"explain", explain_command, FLAGS_OF_A_RUN | FLAG_POOL, TAKES_A_RUN},
    {"record", record_command, FLAGS_OF_A_RUN | FLAG_OUTPUT, TAKES_A_SCENARIO},
    {"explore", explore_command, FLAGS_OF_A_SEARCH, TAKES_A_SCENARIO},
    {"expand", expand_command, FLAG_MAX_STEPS, TAKES_A_SCENARIO},
    {"java", java_command, FLAG_MAX_STEPS, TAKES_A_SCENARIO},
    {"quiz", quiz_command, FLAG_SEED | FLAG_ANSWER | FLAG_SCENARIO,
     TAKES_A_TOPIC},
};

enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

// Each subcommand's paragraph is the message help.NAME.
static void print_help(FILE *out) {
  fprintf(out, "%s\n\n", message("help.opening"));
  for (int i = 0; i < COMMAND_COUNT; i++) {
    char key[32];
    snprintf(key, sizeof key, "help.%s", commands[i].name);
    fprintf(out, "%s\n\n", message(key));
  }
  fprintf(out, "%s\n", message("help.closing"));
}

static bool is_same_file(const char *one, const char *other) {
  struct stat a, b;
  return !is_standard_stream(one) && !is_standard_stream(other) &&
         stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
         a.st_ino == b.st_ino;
}

static int perform_on_recording(const command *chosen, const invocation *call) {
  if (chosen->operand != TAKES_A_RUN)
    return COMPLAIN("events.not-a-scenario", "file", call->file, "command",
                    chosen->name);
  unsigned misplaced = call->given & (FLAGS_OF_A_RUN | FLAG_SUMMARY);
  if (misplaced)
    return COMPLAIN("events.flag-needs-scenario", "file", call->file, "flag",
                    first_flag_in(misplaced).text);
  return chosen->perform(call);
}

static int load_and_perform(const command *chosen, invocation *call) {
  if (call->file && call->output && is_same_file(call->file, call->output))
    return COMPLAIN("events.would-overwrite", "file", call->output);
  if (call->file && is_recording(call->file))
    return perform_on_recording(chosen, call);
  if (call->given & FLAGS_OF_A_RECORDING)
    return COMPLAIN("events.flag-needs-recording", "flag",
                    first_flag_in(call->given & FLAGS_OF_A_RECORDING).text);
  text error = {0};
  if (call->file && !(call->script = scenario_load(call->file, &error))) {
    fputs(text_string(&error), stderr);
    text_free(&error);
    return STATUS_BAD_INPUT;
  }
  if (call->script)
    fputs(text_string(&call->script->notes), stderr);
  report_crashes();
  int status = chosen->perform(call);
  scenario_free(call->script);
  return status;
}

static int perform(const command *chosen, const command_line *typed) {
  invocation call;
  int status = read_arguments(chosen, typed, &call)
                   ? load_and_perform(chosen, &call)
                   : STATUS_BAD_INPUT;
  schedule_free(&call.plan);
  return status;
}

// The language comes first, so that any other complaint is in it.
static int dispatch(const command_line *typed) {
  if (typed->language && !choose_language(typed->language))
    return COMPLAIN("command.bad-language", "value", typed->language);
  const char *name = typed->words.count ? typed->words.items[0] : "";
  if (typed->wants_help || strcmp(name, "help") == 0) {
    print_help(stdout);
    return STATUS_OK;
  }
  if (typed->wants_version) {
    puts("stpe " STPE_VERSION);
    return STATUS_OK;
  }
  if (!typed->words.count) {
    print_help(stderr);
    return STATUS_BAD_INPUT;
  }
  for (int i = 0; i < COMMAND_COUNT; i++)
    if (strcmp(name, commands[i].name) == 0)
      return perform(&commands[i], typed);
  return COMPLAIN("command.unknown", "command", name);
}

int main(int argc, char **argv) {
  command_line typed = split_command_line(argc, argv);
  int status = dispatch(&typed);
  free(typed.words.items);
  free(typed.flags.items);
  if (fflush(stdout) != 0 || ferror(stdout))
    return COMPLAIN("command.cannot-print", "cause", error_text(errno));
  return status;
}
