// The stpe command: picks the subcommand, loads its scenario and runs it.
#include "command/command.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "messages/messages.h"

static const command commands[] = {
    {"run", run_command, FLAGS_OF_A_RUN | FLAG_SUMMARY, TAKES_A_SCENARIO},
    {"draw", draw_command, FLAGS_OF_A_DRAWING, TAKES_A_SCENARIO},
    {"view", view_command, FLAGS_OF_A_DRAWING, TAKES_A_SCENARIO},
    {"explore", explore_command, FLAGS_OF_A_SEARCH, TAKES_A_SCENARIO},
    {"expand", expand_command, FLAG_MAX_STEPS, TAKES_A_SCENARIO},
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

static bool asks_for(char **arguments, const char *flag) {
  while (*arguments && strcmp(*arguments, flag) != 0)
    arguments++;
  return *arguments != NULL;
}

static int load_and_perform(const command *chosen, invocation *call) {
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

static int perform(const command *chosen, char **arguments) {
  invocation call;
  int status = read_arguments(chosen, arguments, &call)
                   ? load_and_perform(chosen, &call)
                   : STATUS_BAD_INPUT;
  schedule_free(&call.plan);
  return status;
}

// --lang may stand anywhere, and is read first, so that any complaint about
// the other arguments is in that language. This removes it from them.
static bool take_language(char **arguments) {
  char **kept = arguments;
  for (char *word; (word = *arguments++);) {
    const char *name = NULL;
    if (strcmp(word, "--lang") == 0)
      name = *arguments ? *arguments++ : "";
    else if (strncmp(word, "--lang=", strlen("--lang=")) == 0)
      name = word + strlen("--lang=");
    if (!name)
      *kept++ = word;
    else if (!choose_language(name))
      return !COMPLAIN("command.bad-language", "value", name);
  }
  *kept = NULL;
  return true;
}

static int dispatch(char **arguments) {
  if (!take_language(arguments))
    return STATUS_BAD_INPUT;
  if (!arguments[0]) {
    print_help(stderr);
    return STATUS_BAD_INPUT;
  }
  if (asks_for(arguments, "--help") || asks_for(arguments, "-h") ||
      strcmp(arguments[0], "help") == 0) {
    print_help(stdout);
    return STATUS_OK;
  }
  if (asks_for(arguments, "--version")) {
    puts("stpe " STPE_VERSION);
    return STATUS_OK;
  }
  for (int i = 0; i < COMMAND_COUNT; i++)
    if (strcmp(arguments[0], commands[i].name) == 0)
      return perform(&commands[i], arguments + 1);
  return COMPLAIN("command.unknown", "command", arguments[0]);
}

int main(int argc, char **argv) {
  int status = dispatch(argv + (argc > 0));
  if (fflush(stdout) != 0 || ferror(stdout))
    return COMPLAIN("command.cannot-print", "cause", strerror(errno));
  return status;
}
