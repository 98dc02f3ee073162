// A recording's steps as JSON, for the stepper and the book's build.
#ifndef TRACE_STEPS_JSON_H
#define TRACE_STEPS_JSON_H

#include "steps/recording.h"
#include "support/text.h"

// Adds an array with one flat object a line. Step N goes with frame N.
//
//   {"time":"100ms","position":0.25000,"kind":"sift","thread":"main",
//    "sentence":"...","file":"src/heap.c","line":42,"function":"sift_up",
//    "java":"DelayedWorkQueue.siftUp"}
//
// What a step lacks is left out: the thread, or its place in the C. A step
// that a JVM took has its place in the JDK's source, and a "jdk" version.
void write_steps_json(const recording *record, text *out);

#endif
