// Makes mutants of a solution: copies with one small change each.
#ifndef TESTS_EXERCISES_MUTANTS_H
#define TESTS_EXERCISES_MUTANTS_H

#include "support/memory.h"

typedef struct {
  char *name; // "function: the line as it was => as it is now"
  char *source;
} mutant;

typedef LIST(mutant) mutant_list;

mutant_list mutants_of(const char *solution);
void mutants_free(mutant_list *all);

#endif
