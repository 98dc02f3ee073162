// Reads a subcommand's flags and its file name, in any order.
#include "command/command.h"

#include <errno.h>
#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "explore/explore.h"

typedef enum {
  NO_VALUE,
  A_STRING,
  A_COUNT,
  A_NUMBER,
  A_TIME,
  A_TOKEN
} value_kind;

typedef struct {
  const char *name;
  unsigned bit;
  value_kind kind;
  size_t offset; // Of its value in an invocation.
} flag;

static const flag flags[] = {
    {"output", FLAG_OUTPUT, A_STRING, offsetof(invocation, output)},
    {"pool", FLAG_POOL, A_COUNT, offsetof(invocation, pool)},
    {"finding", FLAG_FINDING, A_COUNT, offsetof(invocation, finding)},
    {"step", FLAG_STEP, A_COUNT, offsetof(invocation, step)},
    {"summary", FLAG_SUMMARY, NO_VALUE, 0},
    {"real", FLAG_REAL, NO_VALUE, 0},
    {"max-steps", FLAG_MAX_STEPS, A_COUNT, offsetof(invocation, max_steps)},
    {"from", FLAG_FROM, A_TIME, offsetof(invocation, from)},
    {"to", FLAG_TO, A_TIME, offsetof(invocation, to)},
    {"max-frames", FLAG_MAX_FRAMES, A_COUNT, offsetof(invocation, max_frames)},
    {"replay", FLAG_REPLAY, A_TOKEN, offsetof(invocation, plan)},
    {"schedules", FLAG_SCHEDULES, A_COUNT, offsetof(invocation, schedules)},
    {"preemptions", FLAG_PREEMPTIONS, A_NUMBER,
     offsetof(invocation, preemptions)},
    {"seed", FLAG_SEED, A_NUMBER, offsetof(invocation, seed)},
    {"answer", FLAG_ANSWER, A_STRING, offsetof(invocation, answer)},
    {"scenario", FLAG_SCENARIO, NO_VALUE, 0},
};

enum { FLAG_COUNT = sizeof flags / sizeof *flags, OUTPUT_INDEX = 0 };

// What getopt_long returns, besides 'o' and 'h'. Our own flags follow the last.
enum { AN_OPERAND = 1, LANGUAGE = UCHAR_MAX + 1, VERSION, FIRST_FLAG };

short_text first_flag_in(unsigned bits) {
  const flag *which = flags;
  while (!(which->bit & bits))
    which++;
  short_text name;
  snprintf(name.text, sizeof name.text, "--%s", which->name);
  return name;
}

static void take_option(int code, const char *word, const char *value,
                        command_line *typed) {
  if (code == AN_OPERAND)
    LIST_PUSH(typed->words, value);
  else if (code == LANGUAGE)
    typed->language = value ? value : "";
  else if (code == 'h')
    typed->wants_help = true;
  else if (code == VERSION)
    typed->wants_version = true;
  else if (code == 'o') // To getopt, the sign in -o=FILE is part of the name.
    LIST_PUSH(typed->flags, (typed_flag){OUTPUT_INDEX, "-o",
                                         word[2] == '=' ? value + 1 : value});
  else
    LIST_PUSH(
        typed->flags,
        (typed_flag){code < FIRST_FLAG ? -1 : code - FIRST_FLAG, word, value});
}

// It complains of nothing: the language is not known yet.
command_line split_command_line(int argc, char **argv) {
  struct option options[FLAG_COUNT + 4] = {
      [FLAG_COUNT] = {"lang", required_argument, NULL, LANGUAGE},
      {"help", no_argument, NULL, 'h'},
      {"version", no_argument, NULL, VERSION}};
  for (int i = 0; i < FLAG_COUNT; i++)
    options[i] = (struct option){flags[i].name,
                                 flags[i].kind == NO_VALUE ? optional_argument
                                                           : required_argument,
                                 NULL, FIRST_FLAG + i};
  command_line typed = {0};
  for (int at = optind, code;
       (code = getopt_long(argc, argv, "-:ho:", options, NULL)) != -1;
       at = optind) {
    bool lacks_value = code == ':';
    take_option(lacks_value ? optopt : code, argv[at],
                lacks_value ? NULL : optarg, &typed);
  }
  while (optind < argc) // After --.
    LIST_PUSH(typed.words, argv[optind++]);
  return typed;
}

static bool parse_count(const char *word, int64_t least, int64_t *count) {
  char *end;
  errno = 0;
  *count = strtoll(word, &end, 10);
  return !errno && !*end && *count >= least;
}

static bool store(const typed_flag *typed, invocation *call) {
  const flag *which = &flags[typed->index];
  const char *value = typed->value;
  void *field = (char *)call + which->offset;
  const char *mistake = NULL;
  if (which->kind == NO_VALUE)
    mistake = value ? "command.unwanted-value" : NULL;
  else if (!value || !*value)
    mistake = "command.missing-value";
  else if (which->kind == A_STRING)
    *(const char **)field = value;
  else if (which->kind == A_COUNT)
    mistake = parse_count(value, 1, field) ? NULL : "command.bad-count";
  else if (which->kind == A_NUMBER)
    mistake = parse_count(value, 0, field) ? NULL : "command.bad-number";
  else if (which->kind == A_TOKEN)
    mistake = schedule_read_token(value, field) ? NULL : "command.bad-token";
  else if (!parse_duration(value, field) || *(int64_t *)field < 0)
    mistake = "command.bad-time";
  call->given |= which->bit;
  return !mistake ||
         !COMPLAIN(mistake, "flag",
                   typed->word[1] == '-' ? first_flag_in(which->bit).text
                                         : typed->word,
                   "value", value ? value : "");
}

static bool is_complete(const command *chosen, const invocation *call) {
  const char *mistake = NULL;
  if (chosen->operand != TAKES_A_TOPIC && !call->file)
    mistake = "command.missing-file";
  else if (chosen->flags & FLAG_OUTPUT & ~call->given)
    mistake = "command.missing-output";
  else if ((call->given & FLAG_REPLAY) && (call->given & FLAG_REAL))
    mistake = "command.real-replay";
  else if (!!call->finding + !!call->step + !!(call->given & FLAGS_OF_TIMES) >
           1)
    mistake = "events.two-stretches";
  else if (call->from > call->to)
    mistake = "command.backwards";
  else if ((call->given & FLAG_SUMMARY) &&
           (call->given & (FLAG_FROM | FLAG_TO)))
    mistake = "command.partial-summary";
  return !mistake || !COMPLAIN(mistake, "command", chosen->name);
}

bool read_arguments(const command *chosen, const command_line *typed,
                    invocation *call) {
  enum { DEFAULT_MAX_FRAMES = 10000 };
  *call = (invocation){.max_steps = DEFAULT_MAX_STEPS,
                       .max_frames = DEFAULT_MAX_FRAMES,
                       .schedules = DEFAULT_SCHEDULES,
                       .preemptions = DEFAULT_PREEMPTIONS,
                       .seed = DEFAULT_SEED,
                       .to = NO_TIME};
  for (size_t i = 0; i < typed->flags.count; i++) {
    const typed_flag *given = &typed->flags.items[i];
    if (given->index < 0 || !(flags[given->index].bit & chosen->flags))
      return !COMPLAIN("command.unknown-flag", "command", chosen->name, "flag",
                       given->word);
    if (!store(given, call))
      return false;
  }
  if (call->pool > INT_MAX)
    call->pool = INT_MAX;
  bool is_topic = chosen->operand == TAKES_A_TOPIC;
  if (typed->words.count > 2)
    return !COMPLAIN(is_topic ? "quiz.extra-word" : "command.extra-word",
                     "word", typed->words.items[2]);
  if (typed->words.count > 1)
    *(is_topic ? &call->topic : &call->file) = typed->words.items[1];
  return is_complete(chosen, call);
}
