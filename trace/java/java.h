// Writes a scenario as a Java program, Scenario.java.
#ifndef TRACE_JAVA_H
#define TRACE_JAVA_H

#include "scenario/scenario.h"

// Of lines and the values in their lists. A Java method holds only 64 KB.
enum { MOST_JAVA_ITEMS = 500 };

// Returns false, with the reason in `error`, if the scenario is too long.
bool fits_in_java(const scenario *script, text *error);

// The scenario must fit, and `end` is when its run stops. The program is all
// ASCII, so it compiles whatever javac takes the encoding to be. `notes` gets a
// line, in the reader's language, for each thing that Java cannot do.
void write_java(const scenario *script, int64_t end, text *program,
                text *notes);

#endif
