// Scenarios from strings, for tests. The file is called "x.scn".
#ifndef TESTS_PARSING_H
#define TESTS_PARSING_H

#include "run/run.h"

// Fails the test unless the source is accepted. The caller frees the result.
scenario *accepted(const char *source);
void assert_same_meaning(const char *source, const char *clean_source);

// Fails the test unless the source is refused. The caller frees the report.
char *refusal_of(const char *source, size_t length);
void assert_refused(const char *source, int line, const char *part_of_report);

// Good until the next call but one.
const char *summary_of(const run_result *result);

#endif
