// Puts a move into words: what it is, what it will do, and from which line.
/* exported moveButton */

/**
 * @typedef {object} Move As game.c's reply_moves leaves it.
 * @property {"go-on" | "preempt" | "run" | "clock" | "wake" | "end"} kind
 * @property {string} thread
 * @property {string} time
 * @property {string} next What the thread will do first, or nothing.
 * @property {string} token The schedule once the move is made.
 * @property {string} [file] Where the thread stands, if in mid-call.
 * @property {string} [function]
 * @property {number} [line]
 */

/**
 * @param {Move} move
 * @param {Move[]} moves All of the turn's.
 * @returns {string}
 */
function consequenceOf({ kind, next }, moves) {
  if (kind === "clock")
    return say(
      moves[0].kind === "clock" ? "game.clock-idle" : "game.clock-holds-up",
    );
  if (kind === "wake" || kind === "end") return say(`game.${kind}-means`);
  return next ? say("game.next", { step: next }) : say("game.next-unseen");
}

/**
 * @param {Move} move
 * @param {Move[]} moves All of the turn's.
 * @param {Record<string, string>} sources
 * @param {() => void} make
 * @returns {HTMLButtonElement}
 */
function moveButton(move, moves, sources, make) {
  const { kind, thread, time, file, line } = move;
  const made = button("", make, `move ${kind}`);
  made.append(
    element(
      "b",
      {},
      say(`game.move-${kind}`, { thread, time, other: moves[0].thread }),
    ),
    element("span", {}, consequenceOf(move, moves)),
  );
  if (file && line && kind !== "wake")
    made.append(
      element(
        "small",
        {},
        say("game.stands", { function: move.function ?? "" }),
        " ",
        element("code", {}, sources[file].split("\n")[line - 1].trim()),
      ),
    );
  return made;
}
