#include "exercise/command/marking.h"

#include <string.h>

#include "exercise/command/places.h"
#include "exercise/source/prediction.h"
#include "exercise/source/splice.h"

// The tips go by the compiler's own words, so it speaks English.
static bool compile(const exercise *ex, const char *answer, splice_style style,
                    const char *program, text *output) {
  path file = scratch_file(ex, "spliced.c");
  text source = splice(ex, answer, work_file(ex).text, style);
  write_file(file, text_string(&source));
  text_free(&source);
  text_clear(output);
  return SHELL(output,
               "LC_ALL=C $EXERCISE_COMPILE -c \"$1\" -o \"$2.o\" && "
               "$EXERCISE_LINK \"$2.o\" $EXERCISE_LIBRARIES -o \"$2\"",
               file.text, scratch_file(ex, program).text) == 0;
}

// Returns the program's name, or NULL. Following calls takes macros, which
// would clutter the compiler's messages, so those come from a plain build.
static const char *build(const exercise *ex, const char *answer, mark *result) {
  text output = {0};
  const char *program =
      compile(ex, answer, SPLICE_FOLLOWED, "followed", &output) ? "followed"
                                                                : NULL;
  if (output.length && compile(ex, answer, SPLICE_PLAIN, "plain", &output))
    program = program ? program : "plain";
  bool can_run =
      mark_compilation(ex, answer, program, text_string(&output), result);
  text_free(&output);
  return can_run ? program : NULL;
}

static void run_checks(const exercise *ex, const char *program, drawing draw,
                       mark *result) {
  static const char *const modes[] = {"nothing", "fault", "always"};
  path cause = scratch_file(ex, "cause"), page = scratch_file(ex, "run.html");
  remove(cause.text);
  remove(page.text);
  int status =
      SHELL(&result->report, "exec \"$@\" < /dev/null",
            scratch_file(ex, program).text, cause.text, page.text, modes[draw]);
  if (!exists(cause)) {
    REFUSE(result, "mark.wrecked");
    return;
  }
  result->cause = read_file(cause);
  result->passed = status == STATUS_PASSED && !result->cause.length;
}

static const char *without_byte_order_mark(const char *source) {
  return strncmp(source, "\xEF\xBB\xBF", 3) == 0 ? source + 3 : source;
}

mark mark_answer(const exercise *ex, const text *answer, drawing draw) {
  mark result = {0};
  const char *source = without_byte_order_mark(text_string(answer));
  if (strlen(text_string(answer)) != answer->length) {
    REFUSE(&result, "mark.not-utf8", "file", work_file(ex).text);
    return result;
  }
  if (ex->kind == KIND_PREDICT)
    return mark_prediction(ex, source);
  const char *program = build(ex, source, &result);
  if (program)
    run_checks(ex, program, draw, &result);
  return result;
}

mark mark_quickly(const exercise *ex, const char *answer) {
  mark result = {0};
  if (compile(ex, answer, SPLICE_FOLLOWED, "followed", &result.report))
    run_checks(ex, "followed", DRAW_NOTHING, &result);
  else
    text_add(&result.cause, "mark.does-not-compile");
  return result;
}
