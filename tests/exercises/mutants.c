#include "mutants.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "exercise/source/outline.h"
#include "exercise/source/phrase.h"
#include "exercise/source/statements.h"
#include "support/text.h"

typedef struct {
  const char *source;
  const definition *function;
  statement_list statements;
  LIST(token) tokens; // Operators are whole, and hooks are left out.
  mutant_list *made;
} mutator;

// ---- Making one

static phrase line_at(const char *source, const char *at) {
  while (at > source && at[-1] != '\n')
    at--;
  at += strspn(at, " ");
  const char *end = at + strcspn(at, "\n"), *comment = strstr(at, " //");
  return phrase_of("%.*s",
                   (int)((comment && comment < end ? comment : end) - at), at);
}

static bool has_name(const mutant_list *all, const char *name) {
  for (size_t i = 0; i < all->count; i++)
    if (strcmp(all->items[i].name, name) == 0)
      return true;
  return false;
}

// It takes `changed`. `what` is for a change that the line would not show.
static void add(mutator *self, const char *at, text *changed,
                const char *what) {
  const char *now = text_string(changed);
  phrase name = phrase_of(
      "%s: %s => %s", self->function->name, line_at(self->source, at).text,
      what ? what : line_at(now, now + (at - self->source)).text);
  phrase unique = name;
  for (int n = 2; has_name(self->made, unique.text); n++)
    unique = phrase_of("%s #%d", name.text, n);
  LIST_PUSH(*self->made,
            (mutant){copy_string(unique.text), text_take(changed)});
}

static text with_replacement(const char *source, const char *start,
                             const char *end, const char *words) {
  text changed = {0};
  text_format(&changed, "%.*s%s%s", (int)(start - source), source, words, end);
  return changed;
}

static void replace(mutator *self, const char *start, const char *end,
                    const char *words) {
  text changed = with_replacement(self->source, start, end, words);
  add(self, start, &changed, NULL);
}

static phrase span(const char *start, const char *end) {
  return phrase_of("%.*s", (int)(end - start), start);
}

// ---- Statements

static bool is_declaration(const statement *each) {
  token second = token_after(each->first.end);
  return !each->open && !token_is(each->first, "return") &&
         token_is_word(each->first) &&
         (token_is_word(second) ||
          (*second.start == '*' && *second.end != '='));
}

static void drop(mutator *self, const statement *each) {
  text changed =
      with_replacement(self->source, each->first.start, each->end, ";");
  add(self, each->first.start, &changed, "dropped");
}

// What follows a loop that never ended before must still return something.
static void make_loop_an_if(mutator *self, const statement *loop) {
  const char *last = self->function->end - 1;
  bool is_void = strstr(span(self->function->start, self->function->body).text,
                        phrase_of("void %s", self->function->name).text);
  text changed = {0};
  text_format(&changed, "%.*s{%s break;}%s%s%s",
              (int)(loop->close + 1 - self->source), self->source,
              span(loop->close + 1, loop->end).text, span(loop->end, last).text,
              is_void ? "" : "return 0;", last);
  add(self, loop->first.start, &changed, "one turn at most");
}

static void drop_lock(mutator *self, const statement *lock) {
  const statement *end = self->statements.items + self->statements.count;
  const statement *unlock = lock;
  while (unlock < end &&
         !strstr(span(unlock->first.start, unlock->first.end).text, "unlock"))
    unlock++;
  if (unlock == end)
    return;
  text changed = with_replacement(
      self->source, lock->first.start, unlock->end,
      phrase_of(";%s;", span(lock->end, unlock->first.start).text).text);
  add(self, lock->first.start, &changed, "dropped with its unlock");
}

static void mutate_statement(mutator *self, const statement *each) {
  token first = each->first;
  if (token_is(first, "TRACE"))
    return;
  if (!is_declaration(each))
    drop(self, each);
  if (token_is(first, "if")) {
    replace(self, each->open + 1, each->close, "true");
    replace(self, each->open + 1, each->close, "false");
  }
  if (token_is(first, "while") || token_is(first, "for"))
    make_loop_an_if(self, each);
  if (token_is(first, "stpe_lock") || token_is(first, "lock_waiters"))
    drop_lock(self, each);
}

// ---- Tokens

static const struct {
  const char *from, *to[3];
} SWAPS[] = {
    {"<", {"<=", ">"}},
    {"<=", {"<", ">", "=="}},
    {">", {">=", "<"}},
    {">=", {">", "<", "=="}},
    {"==", {"!="}},
    {"!=", {"=="}},
    {"&&", {"||"}},
    {"||", {"&&"}},
    {"!", {""}},
    {"+", {"-"}},
    {"-", {"+"}},
    {"/", {"*"}},
    {"++", {"--"}},
    {"--", {"++"}},
    {"+=", {"="}},
    {"*=", {"+="}},
    {"true", {"false"}},
    {"false", {"true"}},
    {"break", {"continue"}},
    {"INT64_MAX", {"INT32_MAX"}},
    {"INT64_MIN", {"(-INT64_MAX)"}},
    {"STPE_MAX_NANOS", {"INT64_MAX", "(STPE_MAX_NANOS - 1)"}},
    {"STPE_OK", {"STPE_TIMEOUT"}},
    {"STPE_TIMEOUT", {"STPE_OK"}},
    {"STPE_INTERRUPTED", {"STPE_OK"}},
    {"STPE_NO_MEMORY", {"STPE_OK"}},
    {"STPE_ILLEGAL_ARGUMENT", {"STPE_OK"}},
    {"STPE_NOT_IN_HEAP", {"0"}},
    {"SHUTDOWN", {"RUNNING", "STOP"}},
    {"STOP", {"SHUTDOWN", "TIDYING"}},
    {"TIDYING", {"STOP", "TERMINATED"}},
    {"TERMINATED", {"TIDYING"}},
    {"TASK_INTERRUPTING", {"TASK_INTERRUPTED"}},
    {"TASK_INTERRUPTED", {"TASK_CANCELLED"}},
    {"TASK_CANCELLED", {"TASK_INTERRUPTED"}},
    {"TASK_COMPLETING", {"TASK_NORMAL"}},
    {"ALL_WORKERS", {"ONLY_ONE"}},
    {"ONLY_ONE", {"ALL_WORKERS"}},
    {"stpe_nanos", {"int"}},
    {"int64_t", {"int"}},
    {"uint64_t", {"unsigned"}},
    {"stpe_signal_all", {"stpe_signal"}},
    // These are defined by PLAIN_STEPS.
    {"compare_and_set", {"compare_then_set", "set_anyway"}},
    {"get_and_add", {"get_then_add"}},
    {"lock_worker", {"lock_plainly"}},
    {"stpe_time_plus", {"plain_plus"}},
    {"stpe_time_minus", {"plain_minus"}},
    {"stpe_interrupted", {"only_look"}},
};

static const char PLAIN_STEPS[] =
    "#define compare_then_set(f, e, v) (*(f) == (e) && (*(f) = (v), true))\n"
    "#define set_anyway(f, e, v) (*(f) = (v), true)\n"
    "#define get_then_add(f, d) (*(f) = *(f) + (d))\n"
    "#define lock_plainly(w) ((w)->lock = WORKER_LOCKED)\n"
    "#define plain_plus(a, b) ((a) + (b))\n"
    "#define plain_minus(a, b) ((a) - (b))\n"
    "#define only_look() stpe_is_interrupted(stpe_current_thread())\n";

static bool is_one_of(token word, const char *spellings) {
  return strstr(spellings,
                phrase_of(" %s ", span(word.start, word.end).text).text);
}

// The index of the last token, in this direction, of the operand beside `i`.
static size_t end_of_operand(const mutator *self, size_t i, int step) {
  for (int depth = 0;; i += (size_t)step) {
    token next = self->tokens.items[i + (size_t)step];
    depth += step * (is_one_of(next, " ( [ ") - is_one_of(next, " ) ] "));
    if (depth < 0 ||
        (depth == 0 && is_one_of(next, " && || , ; = ? : return ")))
      return i;
  }
}

static void drop_operands(mutator *self, size_t i) {
  const token *all = self->tokens.items;
  replace(self, all[end_of_operand(self, i, -1)].start, all[i + 1].start, "");
  replace(self, all[i].start - 1, all[end_of_operand(self, i, 1)].end, "");
}

// "status = CALL;"
static void ignore_status(mutator *self, size_t i) {
  const token *all = self->tokens.items;
  size_t end = i;
  while (!token_is(all[end], ";"))
    end++;
  if (token_is(all[end - 1], ")"))
    replace(
        self, all[i].end, all[end].start,
        phrase_of(" (%s, STPE_OK)", span(all[i + 1].start, all[end].start).text)
            .text);
}

static void mutate_token(mutator *self, size_t i) {
  token word = self->tokens.items[i];
  for (size_t k = 0; k < sizeof SWAPS / sizeof *SWAPS; k++)
    for (int j = 0; token_is(word, SWAPS[k].from) && j < 3 && SWAPS[k].to[j];
         j++)
      replace(self, word.start, word.end, SWAPS[k].to[j]);
  for (int step = -1; isdigit((unsigned char)*word.start) && step <= 1;
       step += 2)
    replace(self, word.start, word.end,
            decimal(strtol(word.start, NULL, 10) + step).text);
  if (is_one_of(word, " && || "))
    drop_operands(self, i);
  if (token_is(word, "=") && token_is(self->tokens.items[i - 1], "status"))
    ignore_status(self, i);
}

static void read_tokens(mutator *self) {
  for (token now = token_after(self->function->body);
       now.start < self->function->end; now = token_after(now.end)) {
    if (is_one_of((token){now.start, now.start + 2},
                  " -> <= >= == != && || ++ -- += -= *= "))
      now.end++;
    if (token_is(now, "TRACE"))
      now = token_closing(token_after(now.end));
    else
      LIST_PUSH(self->tokens, now);
  }
}

mutant_list mutants_of(const char *solution) {
  mutant_list made = {0};
  text source = {0};
  text_format(&source, "%s%s", PLAIN_STEPS, solution);
  outline found = outline_of(text_string(&source));
  for (size_t f = 0; f < found.functions.count; f++) {
    const definition *function = &found.functions.items[f];
    mutator self = {.source = text_string(&source),
                    .function = function,
                    .statements = statements_of(function->body),
                    .made = &made};
    read_tokens(&self);
    for (size_t i = 0; i < self.statements.count; i++)
      mutate_statement(&self, &self.statements.items[i]);
    for (size_t i = 0; i < self.tokens.count; i++)
      mutate_token(&self, i);
    free(self.statements.items);
    free(self.tokens.items);
  }
  outline_free(&found);
  text_free(&source);
  return made;
}

void mutants_free(mutant_list *all) {
  for (size_t i = 0; i < all->count; i++) {
    free(all->items[i].name);
    free(all->items[i].source);
  }
  free(all->items);
}
