// The parts that the editor, the game and the quizzes have in common.
/* exported button, panelOf, linesOf, Status, StepperSlot, recall, remember */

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

/** Says that an engine is at work, and lets the reader stop it. */
class Status {
  /** @param {Engine} engine */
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
    this.words.textContent = words;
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

// A browser may refuse storage to file://. The address still holds the work.

/**
 * @param {string} name
 * @returns {any}
 */
function recall(name) {
  return JSON.parse(preferences.get(name) ?? "null");
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function remember(name, value) {
  try {
    localStorage.setItem(`stpe-${name}`, JSON.stringify(value));
  } catch {
    return;
  }
}
