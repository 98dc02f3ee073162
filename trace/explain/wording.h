// Puts findings into words, in the chosen language.
#ifndef TRACE_FINDING_WORDING_H
#define TRACE_FINDING_WORDING_H

#include "explain/findings.h"
#include "support/text.h"

// A place in the book: 08-periodic and catch-up.
typedef struct {
  const char *page, *anchor;
} book_section;

book_section section_for(advice_kind advice);
short_text chapter_of(book_section section);
// What findings.def calls it.
const char *word_for_finding(finding_kind kind);

void say_finding(const explanation *all, const finding *one, text *out);
void say_evidence(const explanation *all, const finding *one, text *out);
void say_cure(const finding *one, text *out);
// The chapter, and where the built book has the section.
void say_section(const finding *one, text *out);

// All that `stpe explain` prints.
void write_explanation(const explanation *all, text *out);

#endif
