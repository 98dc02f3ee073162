// What people write in place of a keyword: Java's word, or an everyday one.
// None is accepted. They only make an error point the right way.
#ifndef TRACE_SYNONYMS_H
#define TRACE_SYNONYMS_H

// The first of `keywords` that `typed` stands for, or NULL. `typed` is folded,
// and NULL ends the array.
const char *keyword_meant_by(const char *typed, const char *const *keywords);

#endif
