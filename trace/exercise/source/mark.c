#include "exercise/source/mark.h"

#include <string.h>

#include "exercise/source/outline.h"
#include "exercise/source/phrase.h"
#include "exercise/source/tips.h"
#include "messages/messages.h"

enum { MAX_COMPILER_LINES = 24 };

void refuse(mark *result, const char *const *key_and_pairs) {
  text_add(&result->cause, key_and_pairs[0]);
  say(&result->report, key_and_pairs);
  text_add(&result->report, "\n");
}

void mark_free(mark *result) {
  text_free(&result->cause);
  text_free(&result->report);
}

static phrase first_line(const char *lines) {
  return phrase_of("%.*s", (int)strcspn(lines, "\n"), lines);
}

// A note that points into the checks, or an echo of a wrong signature in the
// mark that opens the function.
static bool is_about_checks(const char *lines) {
  phrase said = first_line(lines);
  const char *quoted = strchr(lines, '\n');
  return (strstr(said.text, "exercise/check/") &&
          strstr(said.text, ": note: ")) ||
         (quoted && strstr(first_line(quoted + 1).text, "ANSWER_ENTERS"));
}

// Later errors are mostly echoes of the first. What a message quotes is
// indented.
static void add_first_lines(text *out, const char *lines) {
  bool is_hidden = false;
  for (int count = 0; *lines && count < MAX_COMPILER_LINES;
       count += !is_hidden) {
    int length = (int)strcspn(lines, "\n");
    if (*lines != ' ')
      is_hidden = is_about_checks(lines);
    if (!is_hidden)
      text_format(out, "  %.*s\n", length, lines);
    lines += length + (lines[length] == '\n');
  }
}

static const char *missing_function(const exercise *ex, const char *answer) {
  outline written = outline_of(answer);
  const char *missing = NULL;
  for (size_t i = 0; i < ex->functions.count && !missing; i++)
    if (!outline_find(&written, ex->functions.items[i]))
      missing = ex->functions.items[i];
  outline_free(&written);
  return missing;
}

bool mark_compilation(const exercise *ex, const char *answer, bool compiled,
                      const char *messages, mark *result) {
  // A function that is not static would be found in the library instead.
  const char *missing = missing_function(ex, answer);
  if (missing)
    REFUSE(result, "mark.missing", "function", missing);
  else if (!compiled)
    REFUSE(result, "mark.does-not-compile");
  else if (*messages)
    text_format(&result->report, "%s\n", message("mark.warnings"));
  add_first_lines(&result->report, messages);
  const char *tip = compiled ? NULL : tip_for(answer, messages);
  if (tip)
    text_format(&result->report, "\n%s\n", message(tip));
  return compiled && !missing;
}
