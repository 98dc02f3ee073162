#include "exercise/source/marks.h"

#include <limits.h>
#include <stdlib.h>

#include "exercise/source/phrase.h"
#include "exercise/source/statements.h"

typedef struct {
  const char *before;
  char *words;
  size_t order; // Among those at the same place.
} insertion;

typedef LIST(insertion) insertion_list;

static void insert(insertion_list *all, const char *before, const char *words) {
  LIST_PUSH(*all, (insertion){before, copy_string(words), all->count});
}

static int by_place(const void *left, const void *right) {
  const insertion *a = left, *b = right;
  if (a->before != b->before)
    return a->before < b->before ? -1 : 1;
  return a->order < b->order ? -1 : 1;
}

// A loop's condition is marked too, since the body comes between its turns.
static void mark_statement(insertion_list *all, const statement *each) {
  insert(all, each->first.start,
         each->is_bare ? "{ ANSWER_LINE; " : "ANSWER_LINE; ");
  if (token_is(each->first, "while") || token_is(each->first, "do"))
    insert(all, each->open + (*each->open != '\0'), "ANSWER_LINE, ");
  if (each->is_bare)
    insert(all, each->end, " }");
}

static void mark_statements(insertion_list *all, const definition *function) {
  statement_list body = statements_of(function->body);
  for (size_t i = 0; i < body.count; i++)
    mark_statement(all, &body.items[i]);
  free(body.items);
}

static phrase first_parameter(const definition *function) {
  token now = token_after(function->start), name = now;
  while (now.start < function->body && !token_is(now, function->name))
    now = token_after(now.end);
  for (; now.start < function->body && *now.start != ',' && *now.start != ')';
       now = token_after(now.end))
    if (token_is_word(now))
      name = now;
  return phrase_of("%.*s", (int)(name.end - name.start), name.start);
}

// A compiler quotes the line that it complains of. So these words get a line of
// their own, and what follows keeps its number and column.
static void insert_unseen(insertion_list *all, const char *answer,
                          const char *before, const char *words) {
  int line = 1, column = 0;
  for (; answer < before; answer++) {
    line += *answer == '\n';
    column = *answer == '\n' ? 0 : column + 1;
  }
  text apart = {0};
  text_format(&apart, "\n#line %d\n%s\n#line %d\n%*s", line, words, line,
              column, "");
  insert(all, before, text_string(&apart));
  text_free(&apart);
}

static void mark_entry(insertion_list *all, const exercise *ex,
                       const char *answer, const definition *function) {
  bool is_asked = asks_for(ex, function->name);
  phrase subject = is_asked && find_entry(ex, "guards")
                       ? first_parameter(function)
                       : phrase_of("NULL");
  insert_unseen(all, answer, function->body + 1,
                phrase_of("ANSWER_ENTERS(%s, %s);",
                          is_asked ? "ANSWER_ASKED" : "ANSWER_HELPER",
                          subject.text)
                    .text);
}

// So that a plain `long` has Java's 64 bits in a browser too.
static void widen_longs(insertion_list *all, const char *answer) {
  token before = {answer, answer};
  for (token now = token_after(answer); *now.start;) {
    token next = token_after(now.end);
    if (token_is(now, "long") && !token_is(before, "long") &&
        !token_is(next, "long") && !token_is(next, "double"))
      insert(all, now.start, "long ");
    before = now;
    now = next;
  }
}

void add_with_marks(text *out, const exercise *ex, const char *answer,
                    const outline *written, bool every_line) {
  insertion_list all = {0};
  for (size_t i = 0; i < written->functions.count; i++) {
    mark_entry(&all, ex, answer, &written->functions.items[i]);
    if (every_line)
      mark_statements(&all, &written->functions.items[i]);
  }
  if (LONG_MAX == INT_MAX)
    widen_longs(&all, answer);
  if (all.count)
    qsort(all.items, all.count, sizeof *all.items, by_place);
  for (size_t i = 0; i < all.count; i++) {
    text_add_bytes(out, answer, (size_t)(all.items[i].before - answer));
    text_add(out, all.items[i].words);
    free(all.items[i].words);
    answer = all.items[i].before;
  }
  text_add(out, answer);
  free(all.items);
}
