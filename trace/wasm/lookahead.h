// A look ahead for the game: from a position, make one move, and then let the
// simulator play the run out.
#ifndef TRACE_WASM_LOOKAHEAD_H
#define TRACE_WASM_LOOKAHEAD_H

#include "code_place.h"
#include "explore/replay.h"

// A level is small. Only a bug that spins gets this far.
enum { GAME_MAX_STEPS = 100000 };

// All but the last two describe the choice and the move, if `move_count` > 0.
typedef struct {
  size_t move_count; // 0: the run is over before the choice comes.
  sim_occasion occasion;
  size_t advised; // The move that `advice` makes here.

  sim_move_kind kind;
  bool goes_on;     // The thread that has the processor keeps it.
  bool ends_run;    //
  stpe_nanos time;  // That the clock moves to.
  text thread;      // Its name.
  code_place place; // Where it was preempted, or is about to be.
  text next_step;   // The first thing that anybody does, if it is that thread.
  text token;       // The position's schedule, with the move.

  uint64_t steps_hash; // Alike for runs with the same steps, in whatever order.
  bool broken;
} lookahead;

lookahead try_move(const scenario *script, const position *at, size_t move,
                   const schedule *advice);
void lookahead_free(lookahead *tried);

#endif
