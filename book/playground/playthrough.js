// One play of a level: the turns so far. The rules are in trace/wasm/game.c.
/* exported Playthrough */

/**
 * @typedef {object} TurnFacts
 * @property {number} depth
 * @property {string} time
 * @property {Move[]} moves None once the run is over.
 * @property {string} [fault] The player has won.
 * @property {string} [rule] The invariant that the fault breaks.
 * @property {string} token The schedule so far.
 * @property {string} advice A winning schedule that agrees with it, or nothing.
 * @property {number} [advised] The move that the advice makes here.
 * @property {string[]} path The way here, for the address: the index of each
 *   move, and before it the advice, if that was found on the move's turn. The
 *   rules stop wherever the advice has a move to make, so it must be kept too.
 *
 * @typedef {TurnFacts & Partial<Figures>} Turn
 */

// Every token starts as the plain schedule's does.
const OPENING = { token: "x", depth: 0, advice: "", path: [] };

class Playthrough {
  /**
   * @param {Level} level
   * @param {Engine} engine
   */
  constructor(level, engine) {
    this.level = level;
    this.engine = engine;
    /** @type {Turn[]} Empty until `start` is done. */
    this.turns = [];
  }

  /** @returns {Turn} */
  get turn() {
    return this.turns[this.turns.length - 1];
  }

  /**
   * @param {Pick<Turn, "token" | "depth" | "advice" | "path">} position
   * @returns {Promise<Turn>} The first from there on.
   */
  async turnAt({ token, depth, advice, path }) {
    const { name, scenario } = this.level;
    const texts = [scenario, token, String(depth), advice];
    const turn = await this.engine.call(name, "next_turn", ...texts);
    return { token, advice, path, ...turn };
  }

  /**
   * @param {string[]} path
   * @returns {Promise<boolean>} Whether all of it could be played.
   */
  async start(path = []) {
    this.turns = [await this.turnAt(OPENING)];
    for (const step of path) {
      const { turn, turns } = this;
      if (/^\d+$/.test(step) && turn.moves[Number(step)])
        await this.move(Number(step));
      else if (step.startsWith(OPENING.token) && !turn.advice) {
        const advised = { ...turn, advice: step, path: [...turn.path, step] };
        turns[turns.length - 1] = await this.turnAt(advised);
      } else return false;
    }
    return true;
  }

  /** @param {number} index */
  async move(index) {
    const { moves, depth, advice, advised, path } = this.turn;
    const next = await this.turnAt({
      token: moves[index].token,
      depth: depth + 1,
      advice: index === advised ? advice : "",
      path: [...path, String(index)],
    });
    this.turns.push(next);
  }

  /**
   * Gives the turn its advice, if there is a win from it.
   * @returns {Promise<number>} How many schedules were tried.
   */
  async findAdvice() {
    const { turn, level } = this;
    if (turn.advice) return 0;
    const texts = [level.scenario, turn.token, String(turn.depth)];
    const { tried, advice, advised } = await this.engine.call(
      level.name,
      "find_advice",
      ...texts,
    );
    if (advice)
      Object.assign(turn, { advice, advised, path: [...turn.path, advice] });
    return tried;
  }
}
