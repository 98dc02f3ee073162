// Every answer to an exercise whose verdict is known.
#ifndef TESTS_EXERCISES_CASES_H
#define TESTS_EXERCISES_CASES_H

#include "exercise/command/marking.h"
#include "exercise/command/places.h"

typedef struct {
  path label;
  text answer;
  path cause;      // Empty for a right answer.
  int line;        // That the verdict must name, or 0.
  char remark[64]; // That a pass must have, after "remark.". May be empty.
  drawing draw;
} known_answer;

typedef LIST(known_answer) known_answers;

// The starter, the solution, the list's wrong answers, and the files beside
// this one whose names start with the exercise's:
//
//   answers/   Right answers, written another way.
//   released/  The solutions of the first release, as readers have stored them.
//   wrong/     Each opens with "// CAUSE", or "// CAUSE LINE".
known_answers known_answers_of(const exercise *ex);
void known_answers_free(known_answers *all);

#endif
