// Steps through a run: the frame, its sentence, the place on the timeline and
// the line of C move together.
//
//   const stepper = new Stepper({ steps, frame, timeline, sources });
//   parent.append(stepper.element);
//   stepper.goTo(0);
/* exported mountSteppers */

/**
 * @typedef {object} Step As steps_json.h describes it.
 * @property {string} time
 * @property {number} position
 * @property {string} kind
 * @property {string} sentence
 * @property {string} [thread]
 * @property {string} [file]
 * @property {number} [line]
 * @property {string} [java]
 *
 * @typedef {object} Run
 * @property {Step[]} steps At least one.
 * @property {(index: number) => Promise<string>} frame A step's SVG, in which
 *   a task's group has a data-id, as pictures.h leaves it.
 * @property {string} timeline Its SVG.
 * @property {Record<string, string>} sources Each C file's text, by its path.
 */

/** @type {Record<string, (step: Step) => boolean>} */
const STEP_FILTERS = {
  all: () => true,
  "no-sifts": (step) => step.kind !== "sift",
  leader: (step) => step.kind === "leader" || step.kind === "fault",
};

const MILLISECONDS_A_STEP = 1400;

class Stepper {
  /**
   * @param {Run} run
   * @param {string} [filter] A key of STEP_FILTERS.
   */
  constructor(run, filter = "all") {
    this.run = run;
    this.current = 0;
    /** @type {number | undefined} */
    this.player = undefined;

    this.previous = iconButton("previous", say("stepper.previous"), () =>
      this.moveBy(-1),
    );
    this.play = iconButton("play", say("stepper.play"), () =>
      this.togglePlay(),
    );
    this.next = iconButton("next", say("stepper.next"), () => this.moveBy(1));
    this.slider = element("input", {
      type: "range",
      "aria-label": say("stepper.slider"),
    });
    this.count = element("span", { class: "count" });
    this.filter = this.makeFilter(filter);
    this.sentence = element("p", { class: "sentence", "aria-live": "polite" });
    this.stage = new Stage();
    this.source = new SourcePane(run.sources);
    this.cursor = element("div", { class: "cursor" });
    this.timeline = element("div", { class: "lanes", role: "img" });
    this.timeline.innerHTML = run.timeline;
    this.timeline.append(this.cursor);

    this.element = element(
      "div",
      {
        class: "stepper",
        tabindex: "0",
        role: "group",
        "aria-label": say("stepper.name"),
      },
      element(
        "div",
        { class: "controls" },
        this.previous,
        this.play,
        this.next,
        this.slider,
        this.count,
        this.filter,
      ),
      this.sentence,
      this.stage.element,
      this.source.element,
      element("div", { class: "picture timeline" }, this.timeline),
    );
    /** The indices of the steps that the filter lets through. */
    this.shown = this.stepsUnder(this.filter.value);
    this.listen();
  }

  /**
   * @param {string} filter
   * @returns {number[]}
   */
  stepsUnder(filter) {
    return this.run.steps.flatMap((step, index) =>
      STEP_FILTERS[filter](step) ? [index] : [],
    );
  }

  /**
   * Offers only the filters that would hide some steps and keep some.
   * @param {string} chosen
   * @returns {HTMLSelectElement}
   */
  makeFilter(chosen) {
    const select = element("select", { "aria-label": say("stepper.show") });
    for (const name of Object.keys(STEP_FILTERS)) {
      const kept = this.stepsUnder(name).length;
      if (name === "all" || (kept > 0 && kept < this.run.steps.length))
        select.add(
          new Option(say(`stepper.show-${name}`), name, false, name === chosen),
        );
    }
    select.hidden = select.length === 1;
    return select;
  }

  listen() {
    this.slider.addEventListener("input", () =>
      this.moveTo(this.slider.valueAsNumber - 1),
    );
    this.filter.addEventListener("change", () => {
      this.shown = this.stepsUnder(this.filter.value);
      this.goTo(this.current);
    });
    this.timeline.addEventListener("click", (event) => {
      const box = this.timeline.getBoundingClientRect();
      this.moveNear((event.clientX - box.left) / box.width);
    });
    // How a frame is cut depends on its width, and it may start folded away.
    let width = 0;
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width === width) return;
      width = contentRect.width;
      requestAnimationFrame(() => this.goTo(this.current));
    }).observe(this.element);
    this.element.addEventListener("keydown", (event) => this.onKey(event));
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const distance = {
      ArrowLeft: -1,
      ArrowRight: 1,
      Home: -Infinity,
      End: Infinity,
    }[event.key];
    const isModified =
      event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (isModified) return;
    if (distance) this.moveBy(distance);
    else if (event.key === " " && event.target === this.element)
      this.togglePlay();
    else return;
    event.preventDefault();
  }

  /** @returns {number} The current step's place among those shown. */
  get place() {
    return this.shown.indexOf(this.current);
  }

  /** @param {number} distance */
  moveBy(distance) {
    this.moveTo(this.place + distance);
  }

  /** @param {number} place */
  moveTo(place) {
    this.pause();
    this.goTo(this.shown[Math.max(0, Math.min(place, this.shown.length - 1))]);
  }

  /** @param {number} position Across the timeline, from 0 to 1. */
  moveNear(position) {
    const gaps = this.shown.map((index) =>
      Math.abs(this.run.steps[index].position - position),
    );
    this.moveTo(
      gaps.indexOf(gaps.reduce((least, gap) => Math.min(least, gap))),
    );
  }

  togglePlay() {
    if (this.player !== undefined) return this.pause();
    const isAtEnd = () => this.place === this.shown.length - 1;
    this.goTo(isAtEnd() ? 0 : this.current + 1);
    setIcon(this.play, "pause", say("stepper.pause"));
    this.player = window.setInterval(
      () => (isAtEnd() ? this.pause() : this.goTo(this.current + 1)),
      MILLISECONDS_A_STEP,
    );
  }

  pause() {
    window.clearInterval(this.player);
    this.player = undefined;
    setIcon(this.play, "play", say("stepper.play"));
  }

  /**
   * Shows that step or, if the filter hides it, the next that it lets through.
   * @param {number} wanted
   * @returns {Promise<void>}
   */
  async goTo(wanted) {
    const index =
      this.shown.find((shown) => shown >= wanted) ??
      this.shown[this.shown.length - 1];
    this.current = index;
    this.updateControls();
    const svg = await this.run.frame(index);
    // The reader may have moved on while the frame was being drawn.
    if (index === this.current) this.display(this.run.steps[index], svg);
  }

  updateControls() {
    const [step, steps] = [this.place + 1, this.shown.length];
    Object.assign(this.slider, { min: 1, max: steps, value: step });
    this.count.textContent = say("stepper.count", { step, steps });
    // A disabled button would drop the focus, and the arrow keys with it.
    this.previous.setAttribute("aria-disabled", String(step === 1));
    this.next.setAttribute("aria-disabled", String(step === steps));
  }

  /**
   * @param {Step} step
   * @param {string} svg
   */
  display(step, svg) {
    this.element.dataset.kind = step.kind;
    this.sentence.replaceChildren(
      element("span", { class: "time" }, step.time),
      " ",
      element(
        "span",
        {},
        element("b", {}, step.thread ?? ""),
        " ",
        step.sentence,
      ),
    );
    this.stage.show(svg);
    this.source.show(step);
    this.cursor.style.left = `${step.position * 100}%`;
    this.timeline.setAttribute(
      "aria-label",
      say("stepper.timeline", { time: step.time }),
    );
  }
}

/**
 * @param {{parts: string[], pictures: number[][]}} packed See pictures.h.
 * @param {number} number
 * @returns {string}
 */
function unpackPicture({ parts, pictures }, number) {
  const pairs = pictures[number];
  let svg = "";
  for (let at = 0; at < pairs.length; at += 2)
    svg += parts.slice(pairs[at], pairs[at] + pairs[at + 1]).join("");
  return svg;
}

/**
 * Puts a stepper in place of each run that the page carries. Of its pictures,
 * the first is the timeline and the rest are the frames.
 * @returns {Stepper[]}
 */
function mountSteppers() {
  const files = [...document.querySelectorAll("script.stepper-sources")];
  const sources = Object.assign({}, ...files.map(readData));
  return [...document.querySelectorAll("script.stepper-run")].map((script) => {
    const { steps, drawn, start = 0, show } = readData(script);
    const frame = async (/** @type {number} */ index) =>
      unpackPicture(drawn, index + 1);
    const stepper = new Stepper(
      { steps, frame, timeline: unpackPicture(drawn, 0), sources },
      show,
    );
    script.replaceWith(stepper.element);
    stepper.goTo(start);
    return stepper;
  });
}
