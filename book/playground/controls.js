// The parts that the editor, the game and the quizzes have in common.
/* exported button, panelOf, linesOf, Status, StepperSlot */
/* exported withCode, breakableAtCommas, ignoreSecondClicks */

// Past this, the elements would make typing slow.
const MOST_BREAKS = 5000;

/**
 * @param {string} label
 * @param {() => void} act
 * @param {string} [look] More classes.
 * @returns {HTMLButtonElement}
 */
function button(label, act, look = "") {
  const made = element(
    "button",
    { type: "button", class: `plain ${look}` },
    label,
  );
  made.addEventListener("click", act);
  return made;
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} lines
 * @returns {HTMLElement}
 */
function panelOf(heading, lines) {
  return element(
    "div",
    { class: "panel" },
    element("div", { class: "heading" }, heading),
    element("pre", { tabindex: "0" }, element("code", {}, ...lines)),
  );
}

/**
 * @param {string} text
 * @returns {HTMLElement[]}
 */
function linesOf(text) {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => element("span", { class: "line" }, `${line}\n`));
}

/**
 * @param {string} message As the C words it, with code between backticks.
 * @returns {(Node | string)[]}
 */
function withCode(message) {
  return message
    .split(/`([^`\n]+)`/)
    .map((piece, at) => (at % 2 ? element("code", {}, piece) : piece));
}

/**
 * A summary's list of times has no spaces, and must not break inside a number.
 * @param {string} summary
 * @returns {(Node | string)[]}
 */
function breakableAtCommas(summary) {
  const pieces = summary.split(/(?<=,)/, MOST_BREAKS);
  const rest = summary.slice(pieces.join("").length);
  return [...pieces.flatMap((piece) => [piece, element("wbr")]), rest];
}

/**
 * The second click of a double click would press whatever the first has put
 * under the pointer.
 * @param {HTMLElement} area
 * @param {Element[]} changing Where in it a click changes what is shown.
 */
function ignoreSecondClicks(area, changing) {
  let hasChanged = false;
  const filter = (/** @type {MouseEvent} */ event) => {
    const target = /** @type {Node} */ (event.target);
    if (event.detail < 2)
      hasChanged = changing.some((part) => part.contains(target));
    else if (hasChanged) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  area.addEventListener("click", filter, { capture: true });
}

/** Says that an engine is at work, and lets the reader stop it. */
class Status {
  /** @param {{stop(): void}} engine */
  constructor(engine) {
    this.words = element("span");
    this.stop = button(say("playground.stop"), () => engine.stop(), "stop");
    this.element = element(
      "p",
      { class: "status", role: "status" },
      this.words,
      this.stop,
    );
    this.show("");
  }

  /**
   * @param {string} words
   * @param {"note" | "busy" | "failure"} [kind]
   */
  show(words, kind = "note") {
    this.words.replaceChildren(...withCode(words));
    this.element.dataset.kind = kind;
    this.stop.hidden = kind !== "busy";
  }
}

/** The place of a stepper that is replaced whenever its run changes. */
class StepperSlot {
  /** @param {string} [name] With one, the step outlasts a reload. */
  constructor(name) {
    this.name = name;
    this.element = element("div", { class: "slot" });
    /** @type {Stepper | undefined} */
    this.stepper = undefined;
  }

  /** @param {Stepper} [next] */
  show(next) {
    this.stepper?.pause();
    if (this.stepper) next?.continueFrom(this.stepper);
    this.stepper = next;
    this.element.replaceChildren(next?.element ?? "");
    if (next && this.name) keepPlace(next, this.name);
    next?.goTo(next.current);
  }
}
