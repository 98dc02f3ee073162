// The list of levels, and what each tells the player before the first move.
/* exported briefingOf, levelLinks, noteWin, noteMoves, addressOfLevel */

/**
 * @typedef {object} Level
 * @property {string} name Its planted bug's, and so its variant's.
 * @property {string} chapter A page's name.
 * @property {string} scenario
 * @property {string} patch From its first +++ line on.
 */

/**
 * @param {string} line Of a patch. A hunk's first line ends with its function.
 * @returns {HTMLElement}
 */
function patchLine(line) {
  const look = { "+": "added", "-": "removed", "@": "hook" }[line[0]] ?? "";
  const words = line.replace(/^@@.*@@/, "⋯");
  return element("span", { class: `line ${look}` }, `${words}\n`);
}

/**
 * @param {string} key
 * @param {Level} level
 * @param {Level[]} levels
 * @returns {string}
 */
function labelOf(key, level, levels) {
  const title = say(`level.${level.name}.title`);
  return say(key, { number: levels.indexOf(level) + 1, title });
}

/** @param {Level} level */
function noteWin({ name }) {
  remember("levels-won", { ...recall("levels-won"), [name]: true });
}

/**
 * @param {Level} level
 * @param {string} [moves]
 */
function noteMoves({ name }, moves) {
  remember("level-moves", { ...recall("level-moves"), [name]: moves });
}

/**
 * @param {Level} level
 * @returns {string} It opens as the player left it.
 */
function addressOfLevel({ name }) {
  return addressOf({ level: name, moves: recall("level-moves")?.[name] });
}

/**
 * @param {Level[]} levels
 * @param {Level} current
 * @returns {HTMLElement[]}
 */
function levelLinks(levels, current) {
  const won = recall("levels-won") ?? {};
  return levels.map((level, index) => {
    const isWon = won[level.name];
    const label = labelOf(
      isWon ? "game.level-won" : "game.level",
      level,
      levels,
    );
    return element(
      "a",
      {
        href: addressOfLevel(level),
        class: isWon ? "won" : "",
        title: label,
        "aria-label": label,
        "aria-current": String(level === current),
      },
      String(index + 1),
    );
  });
}

/**
 * @param {Level} level
 * @param {Level[]} levels
 * @returns {HTMLElement[]}
 */
function briefingOf(level, levels) {
  const { name, scenario, patch } = level;
  const [file, ...changes] = patch.trimEnd().split("\n");
  return [
    element("h2", { tabindex: "-1" }, labelOf("game.level", level, levels)),
    element(
      "p",
      { class: "goal" },
      element("b", {}, say("game.goal")),
      " ",
      say(`level.${name}.goal`),
    ),
    element(
      "div",
      { class: "evidence" },
      panelOf(say("playground.scenario"), linesOf(scenario)),
      panelOf(
        say("game.bug", { file: file.replace("+++ b/", "") }),
        changes.map(patchLine),
      ),
    ),
  ];
}
