// "You are the scheduler". The page keeps the position, as a token and a depth,
// and every call plays the run afresh.
//
// A run has scores of switch points, and at most of them a switch changes
// nothing. So the player is asked only when a thread blocks, or at the last
// chance to bring about something that would not happen otherwise.
#include <stdlib.h>

#include "explore/explore.h"
#include "view/json.h"
#include "wasm/exports.h"
#include "wasm/lookahead.h"

// The hardest level falls within 2,000. A hopeless position costs them all.
enum { SCHEDULES_FOR_A_HINT = 12000 };

typedef struct {
  scenario *script;
  position at;
  schedule advice; // The explorer's, while the player follows it.
} game;

// A lookahead for each move at one choice. It is empty if the run is over.
typedef LIST(lookahead) move_list;

static move_list look_at_moves(const game *play, int64_t depth) {
  move_list moves = {0};
  position at = {play->at.plan, depth};
  do {
    lookahead tried = try_move(play->script, &at, moves.count, &play->advice);
    if (!tried.move_count)
      break;
    LIST_PUSH(moves, tried);
  } while (moves.count < moves.items[0].move_count);
  return moves;
}

static void move_list_free(move_list *moves) {
  for (size_t i = 0; i < moves->count; i++)
    lookahead_free(&moves->items[i]);
  free(moves->items);
}

// The clock and a spurious wake-up always change the steps a little, so they
// count only where they break something.
static bool can_wait(const lookahead *move, const move_list *later) {
  bool is_switch = move->kind == SIM_MOVE_RUN;
  if (!is_switch && (!move->broken || (later->count && later->items[0].broken)))
    return true;
  for (size_t i = 0; i < later->count; i++) {
    const lookahead *other = &later->items[i];
    if (is_switch ? other->steps_hash == move->steps_hash
                  : other->kind == move->kind && other->broken)
      return true;
  }
  return false;
}

static bool is_worth_asking(const move_list *now, const move_list *next) {
  const lookahead *plain = &now->items[0];
  if (plain->occasion == SIM_AT_WAIT || plain->advised)
    return true;
  for (size_t i = 1; i < now->count; i++)
    if (now->items[i].steps_hash != plain->steps_hash &&
        !can_wait(&now->items[i], next))
      return true;
  return false;
}

// Moves the position on to the next choice that matters, or to the end.
static move_list advance(game *play) {
  move_list now = look_at_moves(play, play->at.depth);
  for (; now.count; play->at.depth++) {
    move_list next = look_at_moves(play, play->at.depth + 1);
    if (is_worth_asking(&now, &next)) {
      move_list_free(&next);
      break;
    }
    move_list_free(&now);
    now = next;
  }
  return now;
}

static const char *kind_of(const lookahead *move) {
  if (move->kind != SIM_MOVE_RUN)
    return move->kind == SIM_MOVE_CLOCK ? "clock" : "wake";
  if (move->ends_run)
    return "end";
  if (move->goes_on)
    return "go-on";
  return sim_could_go_on(move->occasion) ? "preempt" : "run";
}

static void write_string(const char *name, const char *value, text *out) {
  text_format(out, ",\"%s\":", name);
  write_json_string(value, out);
}

static void reply_moves(const move_list *moves) {
  text *out = reply_member("moves");
  text_add(out, "[");
  for (size_t i = 0; i < moves->count; i++) {
    const lookahead *move = &moves->items[i];
    text_format(out, "%s{\"kind\":\"%s\"", i ? "," : "", kind_of(move));
    write_string("thread", text_string(&move->thread), out);
    write_string("time", milliseconds(move->time).text, out);
    write_string("next", text_string(&move->next_step), out);
    write_string("token", text_string(&move->token), out);
    if (move->place.file) {
      write_string("file", move->place.file, out);
      write_string("function", move->place.function, out);
      text_format(out, ",\"line\":%d", move->place.line);
    }
    text_add(out, "}");
  }
  text_add(out, "]");
}

static size_t stop(const sim_choice *choice, void *context) {
  (void)choice, (void)context;
  return SIM_STOP;
}

static void reply_run_so_far(const game *play) {
  recorder_options record = {.keep = MAX_FRAMES};
  run_options options = {
      .max_steps = GAME_MAX_STEPS, .record = &record, .chooser = {stop, NULL}};
  run_result result = play_on(play->script, &play->at, options, NULL);
  reply_string("time", milliseconds(result.elapsed).text);
  reply_figures(result.record);
  if (result.verdict.broken) {
    reply_string("fault", text_string(&result.verdict.sentence));
    reply_string("rule", invariant_rule(result.verdict.broken));
  }
  run_result_free(&result);
}

// The page made all of these, so none is refused.
static game read_game(const text *source, const text *token,
                      const text *depth) {
  game play = {.script = read_scenario(source),
               .at.depth = strtoll(text_string(depth), NULL, 10)};
  schedule_read_token(text_string(token), &play.at.plan);
  return play;
}

static const text *end_game(game *play) {
  scenario_free(play->script);
  schedule_free(&play->at.plan);
  schedule_free(&play->advice);
  return reply_end();
}

// The player's next turn from a position. It has no moves if the run is over.
EXPORT const text *next_turn(const text *source, const text *token,
                             const text *depth, const text *advice) {
  game play = read_game(source, token, depth);
  schedule_read_token(text_string(advice), &play.advice);
  move_list moves = advance(&play);
  reply_number("depth", play.at.depth);
  reply_moves(&moves);
  if (moves.count && advice->length)
    reply_number("advised", (int64_t)moves.items[0].advised);
  reply_run_so_far(&play);
  move_list_free(&moves);
  return end_game(&play);
}

// A schedule that wins from a turn, and its first move, if one is found.
EXPORT const text *find_advice(const text *source, const text *token,
                               const text *depth) {
  game play = read_game(source, token, depth);
  explore_options options = DEFAULT_EXPLORE_OPTIONS;
  options.schedules = SCHEDULES_FOR_A_HINT;
  options.opening = play.at;
  options.max_steps = GAME_MAX_STEPS;
  exploration found = explore(play.script, options);
  reply_number("tried", found.tried);
  if (found.verdict.broken) {
    lookahead plain = try_move(play.script, &play.at, 0, &found.failing);
    reply_number("advised", (int64_t)plain.advised);
    lookahead_free(&plain);
    text advice = {0};
    schedule_write_token(&found.failing, &advice);
    reply_string("advice", text_string(&advice));
    text_free(&advice);
  }
  exploration_free(&found);
  return end_game(&play);
}
