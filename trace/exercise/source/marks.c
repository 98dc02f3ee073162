#include "exercise/source/marks.h"

#include <stdlib.h>

#include "exercise/source/statements.h"

typedef struct {
  const char *before, *words;
  size_t order; // Among those at the same place.
} insertion;

typedef LIST(insertion) insertion_list;

static void insert(insertion_list *all, const char *before, const char *words) {
  LIST_PUSH(*all, (insertion){before, words, all->count});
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

static void mark_function(insertion_list *all, const definition *function) {
  statement_list body = statements_of(function->body);
  for (size_t i = 0; i < body.count; i++)
    mark_statement(all, &body.items[i]);
  free(body.items);
}

void add_with_marks(text *out, const char *answer, const outline *written) {
  insertion_list all = {0};
  for (size_t i = 0; i < written->functions.count; i++)
    mark_function(&all, &written->functions.items[i]);
  if (all.count)
    qsort(all.items, all.count, sizeof *all.items, by_place);
  for (size_t i = 0; i < all.count; i++) {
    text_add_bytes(out, answer, (size_t)(all.items[i].before - answer));
    text_add(out, all.items[i].words);
    answer = all.items[i].before;
  }
  text_add(out, answer);
  free(all.items);
}
