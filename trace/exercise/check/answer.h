// What passes between the checks and the file that holds a reader's answer. Its
// names share that file with the reader's, so they all start alike.
#ifndef EXERCISE_ANSWER_H
#define EXERCISE_ANSWER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// ---- What the splice defines

// A test or a scenario.
typedef struct {
  const struct exercise_test *test;
  const char *file, *scenario;
  const char *expected; // The summary of a scenario that is played,
  int schedules;        // or how many to try of one that is explored.
} answer_check;

typedef void answer_code(void);

typedef struct {
  const char *name;
  answer_code *code;
} answer_export;

// All zeros ends each of these two. The easiest check is first.
extern const answer_check answer_checks[];
extern const answer_export answer_exports[];

typedef struct {
  const char *file;
  bool has_hooks, is_built;
  const struct lock_guard *guards; // See guards.h. May be NULL.
  const char *locked_calls;        // Each name has a space on both sides.
} answer_facts;

extern const answer_facts answer_info;

// ---- What the marks call

// A function of the answer, or of the module round it, that has not returned.
typedef struct answer_frame {
  const char *function;
  int line, depth;
  bool is_answer;
  struct answer_frame *outer;

  // The innermost of the functions that the exercise asks for. The rest is kept
  // only in such a frame.
  struct answer_frame *asked;
  const void *guarded; // Whose fields the guards cover.
  int holds;           // On their locks, when the function was called.
  const char *interrupted_call;
  int interrupted_line;
} answer_frame;

typedef enum { ANSWER_MODULE, ANSWER_HELPER, ANSWER_ASKED } answer_role;

// source/marks.c opens each function with this. `subject` is its first
// argument, if the exercise has guards.
#define ANSWER_ENTERS(role, subject)                                           \
  answer_frame answer_frame_ __attribute__((cleanup(answer_leaves)));          \
  answer_enters(&answer_frame_, role, __func__, __LINE__, subject)
// And it puts this before each statement.
#define ANSWER_LINE answer_reaches(__LINE__)

// These stand round each call into the library.
#define ANSWER_CALL(callee, ...)                                               \
  (answer_calls(#callee, __LINE__), (callee)(__VA_ARGS__))
#define ANSWER_USE(callee, future, ...)                                        \
  ANSWER_CALL(callee, (__typeof__(future))answer_uses(future), ##__VA_ARGS__)
#define ANSWER_WAIT(callee, ...)                                               \
  (answer_waits(), answer_has_waited(#callee, ANSWER_CALL(callee, __VA_ARGS__)))

void answer_enters(answer_frame *frame, answer_role role, const char *function,
                   int line, const void *subject);
void answer_leaves(answer_frame *frame);
void answer_reaches(int line);
void answer_calls(const char *callee, int line);
// Returns the handle, having seen that it is still good.
void *answer_uses(const void *future);
void answer_waits(void);
int answer_has_waited(const char *callee, int status);

// ---- What prelude.h calls

_Noreturn void answer_not_written(const char *function);
_Noreturn void answer_aborts(void);
// A size is signed here, so that one that has overflowed an int shows as such
// even where a size_t has 32 bits.
size_t answer_bytes(int64_t size);
void *answer_realloc(void *memory, int64_t size);
void answer_free(void *memory);

#endif
