// What the game says when a run is over.
/* exported accountOfWin, accountOfCorrectRun */

/**
 * @param {Level} level
 * @param {Turn} turn
 * @returns {HTMLElement[]}
 */
function accountOfWin({ name, chapter }, { fault = "", rule = "" }) {
  return [
    element("p", {}, fault),
    element("p", {}, say("game.rule", { rule })),
    element(
      "p",
      {},
      say(`level.${name}.lesson`),
      " ",
      element(
        "a",
        { href: `${chapter}.html` },
        say("game.chapter", { number: parseInt(chapter) }),
      ),
    ),
  ];
}

/**
 * @param {{failure?: string, stale?: string, summary?: string}} run
 * @param {Place} place Where the editor would show it.
 * @returns {(HTMLElement | string)[]}
 */
function accountOfCorrectRun({ failure, stale, summary = "" }, place) {
  return [
    element("p", {}, failure ?? say("game.holds")),
    stale ? element("p", {}, say("game.moves-dropped")) : "",
    element("pre", {}, ...breakableAtCommas(summary)),
    element("a", { href: addressOf(place) }, say("playground.edit")),
  ];
}
