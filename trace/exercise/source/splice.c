#include "exercise/source/splice.h"

#include <stdlib.h>
#include <string.h>

#include "exercise/source/marks.h"
#include "exercise/source/phrase.h"

// A budget, and not a time, so that every machine gives the same verdict.
enum { USUAL_SCHEDULES = 1500 };

static void add_literal(text *out, const char *string) {
  text_add(out, "\"");
  for (; *string; string++)
    text_format(out,
                *string < ' ' || strchr("\"\\?", *string) ? "\\%03o" : "%c",
                (unsigned char)*string);
  text_add(out, "\"");
}

static void add_file(text *table, const exercise *ex, const char *field,
                     phrase name) {
  text contents = chapter_file(ex->chapter, name.text);
  text_format(table, ".%s = ", field);
  add_literal(table, text_string(&contents));
  text_add(table, ", ");
  text_free(&contents);
}

static void add_scenario(text *table, const exercise *ex, entry line) {
  int stem = (int)strcspn(line.rest, ".");
  const char *budget = strchr(line.rest, ' ');
  text_format(table, "{.file = \"chapters/%s/exercises/%.*s.scn\", ",
              ex->chapter, stem, line.rest);
  add_file(table, ex, "scenario", phrase_of("%.*s.scn", stem, line.rest));
  if (strcmp(line.word, "play") == 0)
    add_file(table, ex, "expected",
             phrase_of("%.*s.expected", stem, line.rest));
  else
    text_format(table, ".schedules = %ld",
                budget ? strtol(budget, NULL, 10) : USUAL_SCHEDULES);
  text_add(table, "},\n");
}

static void add_checks(text *out, const exercise *ex) {
  text table = {0};
  for (size_t i = 0; i < ex->entries.count; i++) {
    entry line = ex->entries.items[i];
    if (strcmp(line.word, "test") == 0) {
      text_format(out, "extern const struct exercise_test %s_test;\n",
                  line.rest);
      text_format(&table, "{.test = &%s_test},\n", line.rest);
    } else if (strstr(line.rest, ".scn")) {
      add_scenario(&table, ex, line);
    }
  }
  text_format(out, "const answer_check answer_checks[] = {%s{0}};\n",
              text_string(&table));
  text_free(&table);
}

static void add_exports(text *out, const exercise *ex) {
  text_add(out, "const answer_export answer_exports[] = {");
  for (size_t i = 0; i < ex->functions.count; i++)
    text_format(out, "{\"%s\", (answer_code *)%s}, ", ex->functions.items[i],
                ex->functions.items[i]);
  text_add(out, "{0}};\n");
}

// "guards NAME CALL..."
static void add_facts(text *out, const exercise *ex, const char *answer,
                      const char *file) {
  const entry *guards = find_entry(ex, "guards");
  int length = guards ? (int)strcspn(guards->rest, " ") : 0;
  if (guards)
    text_format(out, "extern const struct lock_guard %.*s_guards;\n", length,
                guards->rest);
  text_add(out, "const answer_facts answer_info = {.file = ");
  add_literal(out, file);
  if (guards)
    text_format(out, ", .guards = &%.*s_guards, .locked_calls = \"%s \"",
                length, guards->rest, guards->rest + length);
  text_format(out, ", .has_hooks = %d, .is_built = %d};\n",
              strstr(answer, "TRACE(") != NULL, ex->kind == KIND_BUILD);
}

// A body gives way to as many empty lines, so that the hooks keep their lines.
static void add_module(text *out, const exercise *ex, const char *module,
                       const outline *own) {
  text_format(out, "#line 1 \"%s\"\n", ex->subject);
  for (size_t i = 0; i < own->functions.count; i++) {
    const definition *function = &own->functions.items[i];
    text_add_bytes(out, module, (size_t)(function->body - module));
    module = function->body + 1;
    if (!asks_for(ex, function->name)) {
      text_add(out, "{ ANSWER_ENTERS(ANSWER_MODULE, NULL);");
      continue;
    }
    text_add(out, ";");
    for (; module < function->end; module++)
      text_add(out, *module == '\n' ? "\n" : "");
  }
  text_add(out, module);
}

// A helper of the reader's may have the name of one of the module's, or, if it
// is not static, of anything else in the program. A macro would rename a
// member such as task.run too, so such a name is left alone if it can be.
static bool may_clash(const definition *helper, const outline *own,
                      const char *answer) {
  return outline_find(own, helper->name) ||
         (strncmp(helper->start, "static", strlen("static")) != 0 &&
          !strstr(answer, phrase_of(".%s", helper->name).text) &&
          !strstr(answer, phrase_of("->%s", helper->name).text));
}

static void rename_helpers(text *out, const exercise *ex, const outline *own,
                           const outline *written, const char *answer) {
  for (size_t i = 0; i < written->functions.count; i++) {
    const definition *helper = &written->functions.items[i];
    if (!asks_for(ex, helper->name) && may_clash(helper, own, answer))
      text_format(out, "#define %s your_%s\n", helper->name, helper->name);
  }
}

static const char *mark_for_call(const char *name) {
  // These report an interrupt in their status.
  if (strstr(" stpe_await stpe_await_until stpe_lock_interruptibly lead ",
             phrase_of(" %s ", name).text))
    return "ANSWER_WAIT";
  return strstr(name, "stpe_future_") == name ? "ANSWER_USE" : "ANSWER_CALL";
}

static void follow_calls(text *out, const outline *own,
                         const outline *written) {
  if (!outline_find(written, "reallocate"))
    text_add(out, "#define reallocate(memory, size) "
                  "reallocate(memory, answer_bytes(size))\n");
  for (size_t i = 0; i < written->calls.count; i++) {
    const char *name = written->calls.items[i];
    if ((outline_find(own, name) || strstr(name, "stpe_") == name) &&
        !outline_find(written, name))
      text_format(out,
                  "#ifndef %s\n#define %s(...) %s(%s, __VA_ARGS__)\n#endif\n",
                  name, name, mark_for_call(name), name);
  }
}

text splice(const exercise *ex, const char *answer, const char *file,
            splice_style style) {
  text out = {0}, module = {0};
  if (ex->kind == KIND_BUILD)
    text_format(&module, "#include \"%s/exercises/built.h\"\n", ex->chapter);
  else
    module = project_file(ex->subject);
  outline own = outline_of(text_string(&module)), written = outline_of(answer);

  text_add(&out, "#include \"exercise/check/answer.h\"\n");
  add_module(&out, ex, text_string(&module), &own);
  text_add(&out, "#include \"exercise/check/prelude.h\"\n");
  add_checks(&out, ex);
  add_exports(&out, ex);
  add_facts(&out, ex, answer, file);
  rename_helpers(&out, ex, &own, &written, answer);
  if (style == SPLICE_FOLLOWED)
    follow_calls(&out, &own, &written);
  text_add(&out, "#line 1 ");
  add_literal(&out, file);
  text_add(&out, "\n");
  add_with_marks(&out, ex, answer, &written, style == SPLICE_FOLLOWED);
  text_add(&out, "\n");

  outline_free(&own);
  outline_free(&written);
  text_free(&module);
  return out;
}
