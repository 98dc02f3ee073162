// The game's run so far: its steps in a list, and a stepper.
/* exported RunView, firstDifference */

/**
 * @param {Step[]} steps
 * @returns {HTMLElement[]}
 */
function listSteps(steps) {
  return steps.map(({ kind, time, thread, sentence }) =>
    element(
      "li",
      { "data-kind": kind },
      element("span", {}, time),
      element("span", {}, element("b", {}, thread ?? ""), " ", sentence),
    ),
  );
}

/**
 * @param {Step[]} one
 * @param {Step[]} other
 * @returns {number} The index in `other` of the first step that differs, or 0.
 */
function firstDifference(one, other) {
  const differs = (/** @type {Step} */ step, /** @type {number} */ index) =>
    step.sentence !== one[index]?.sentence;
  return Math.max(0, other.findIndex(differs));
}

class RunView {
  constructor() {
    this.slot = new StepperSlot();
    this.log = element("ol", {
      class: "log",
      tabindex: "0",
      "aria-label": say("game.log"),
    });
  }

  clear() {
    this.slot.show();
    this.log.replaceChildren();
  }

  /**
   * @param {Partial<Figures>} run
   * @param {number} old How many of its steps the player has seen before.
   * @param {Stepper | undefined} stepper
   */
  show({ steps = [] }, old, stepper) {
    this.slot.show(stepper);
    const rows = listSteps(steps);
    for (const row of rows.slice(0, old)) row.classList.add("old");
    this.log.replaceChildren(...rows);
    if (!stepper) this.log.append(element("li", {}, say("game.nothing-yet")));
    else
      this.log.scrollTop =
        rows[stepper.current].offsetTop - this.log.clientHeight / 2;
  }

  /** The briefing may have pushed the figure out of sight. */
  reveal() {
    const figure = this.slot.element;
    if (figure.getBoundingClientRect().top > innerHeight / 3)
      figure.scrollIntoView();
  }
}
