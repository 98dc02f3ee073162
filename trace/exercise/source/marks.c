#include "exercise/source/marks.h"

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

static void mark_entry(insertion_list *all, const exercise *ex,
                       const definition *function) {
  bool is_asked = asks_for(ex, function->name);
  phrase subject = is_asked && find_entry(ex, "guards")
                       ? first_parameter(function)
                       : phrase_of("NULL");
  insert(all, function->body + 1,
         phrase_of("ANSWER_ENTERS(%s, %s);",
                   is_asked ? "ANSWER_ASKED" : "ANSWER_HELPER", subject.text)
             .text);
}

static void mark_longs(insertion_list *all, const char *answer) {
  token before = {answer, answer};
  for (token now = token_after(answer); *now.start;) {
    token next = token_after(now.end);
    if (token_is(now, "long") && !token_is(before, "long") &&
        !token_is(next, "long") && !token_is(next, "double"))
      insert(all, now.start, "ANSWER_WIDE ");
    before = now;
    now = next;
  }
}

void add_with_marks(text *out, const exercise *ex, const char *answer,
                    const outline *written, bool every_line) {
  insertion_list all = {0};
  for (size_t i = 0; i < written->functions.count; i++) {
    mark_entry(&all, ex, &written->functions.items[i]);
    if (every_line)
      mark_statements(&all, &written->functions.items[i]);
  }
  if (every_line)
    mark_longs(&all, answer);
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
