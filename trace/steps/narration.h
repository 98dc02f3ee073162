// Prints steps as they happen, a line each: time, thread, what and why. Among
// several pools, a line also says whose it is.
#ifndef TRACE_NARRATION_H
#define TRACE_NARRATION_H

#include <stdio.h>

#include "steps/recording.h"

typedef struct {
  FILE *out;
  bool colour;
} narration;

// A recorder's `on_step`. The context is a narration.
void narrate_step(const recording *record, const recorded_step *step,
                  void *context);

#endif
