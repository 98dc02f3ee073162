// A run's findings, in words, as findings.js reads them.
#ifndef TRACE_FINDINGS_JSON_H
#define TRACE_FINDINGS_JSON_H

#include "steps/recording.h"
#include "support/text.h"

// A heading, and a list with the worst first. A finding has no "step" if that
// was not kept.
void write_findings_json(const recording *record, text *out);

#endif
