// Explains a compiler's error to someone who knows Java.
#ifndef EXERCISE_TIPS_H
#define EXERCISE_TIPS_H

// The key of the tip that fits the first error in `messages`, which are gcc's
// or clang's, in English. NULL if none does.
const char *tip_for(const char *answer, const char *messages);

#endif
