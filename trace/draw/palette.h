// Every colour of every figure. A shape's tone is also a class in the SVG.
// view/colours.css gives each colour a twin for the dark.
#ifndef TRACE_DRAW_PALETTE_H
#define TRACE_DRAW_PALETTE_H

typedef enum {
  TONE_PLAIN,
  TONE_QUIET, // Headings, and things that no longer count.
  TONE_FAINT, // Rules, and places that stand empty.
  TONE_FOCUS, // What this step is about.
  TONE_COMPARED,
  TONE_LEADER,
  TONE_RUNNING,
  TONE_LATE,
  TONE_FAULT,
} tone;

typedef struct {
  const char *name;
  const char *fill, *line, *ink;
} colours;

extern const char paper_colour[];

const colours *colours_of(tone role);

#endif
