// Steps through a run: the frame, its sentence, the place on the timeline and
// the line of C or Java move together.
//
//   const stepper = new Stepper({ steps, frame, timeline, sources });
//   parent.append(stepper.element);
//   stepper.goTo(0);
//
// Its element gets a "step" event at each move.
/* exported Stepper */

/**
 * @typedef {object} Step As steps_json.h describes it.
 * @property {string} time
 * @property {number} position
 * @property {string} kind
 * @property {string} sentence
 * @property {string} [key]
 * @property {string} [thread]
 * @property {string} [file]
 * @property {number} [line]
 * @property {string} [java]
 * @property {string} [jdk]
 *
 * @typedef {object} Run
 * @property {Step[]} steps At least one.
 * @property {(index: number) => Promise<string>} frame A step's SVG, in which
 *   a task's group has a data-id, as pictures.h leaves it.
 * @property {string} timeline Its SVG.
 * @property {Record<string, string>} sources Each C file's text, by its path.
 * @property {Findings} [findings]
 */

/** @type {Record<string, (step: Step) => boolean>} */
const STEP_FILTERS = {
  all: () => true,
  "no-sifts": (step) => step.kind !== "sift",
  leader: (step) => step.kind === "leader" || step.kind === "fault",
};

const MILLISECONDS_A_STEP = 1400;
// Eighty columns of source, as stepper.css has it, and the frame's padding.
const REMS_BESIDE_FRAME = 39;
const NARROWEST_FRAME_PIXELS = 300;

/** @type {Element | undefined} The stepper that is across the window's middle. */
let watched;
const middleOfWindow = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries)
      if (isIntersecting) watched = target;
      else if (watched === target) watched = undefined;
  },
  { rootMargin: "-50% 0px" },
);

// Turning a phone moves all the text. The figures need a moment to follow.
matchMedia("(orientation: portrait)").addEventListener("change", () => {
  const stepper = watched;
  setTimeout(() => stepper?.scrollIntoView({ behavior: "instant" }), 150);
});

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
    this.filter = this.makeFilter();
    this.sentence = element("p", { class: "sentence", "aria-live": "polite" });
    this.stage = new Stage();
    this.source = new SourcePane(run);
    this.timeline = new TimelineView(run.timeline, (at) => this.moveNear(at));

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
        { class: "head" },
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
      ),
      element(
        "div",
        { class: "body" },
        this.stage.element,
        this.source.element,
      ),
      this.timeline.element,
    );
    if (run.findings?.list.length)
      this.element.append(
        listFindings(run.findings, (index) => this.jumpTo(index)),
      );
    /** @type {number[]} The indices of the steps that the filter lets through. */
    this.shown = [];
    this.wantedFilter = filter;
    this.setFilter(filter);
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
   * @returns {HTMLSelectElement}
   */
  makeFilter() {
    const select = element("select", { "aria-label": say("stepper.show") });
    for (const name of Object.keys(STEP_FILTERS)) {
      const kept = this.stepsUnder(name).length;
      if (name === "all" || (kept > 0 && kept < this.run.steps.length))
        select.add(new Option(say(`stepper.show-${name}`), name));
    }
    select.hidden = select.length === 1;
    return select;
  }

  /** @param {string} name One that this run does not offer counts as "all". */
  setFilter(name) {
    this.wantedFilter = name;
    this.filter.value = name;
    this.filter.value ||= "all";
    this.shown = this.stepsUnder(this.filter.value);
  }

  /** @returns {{step: number, filter: string}} Setting it needs a goTo after. */
  get bookmark() {
    return { step: this.current, filter: this.wantedFilter };
  }

  set bookmark({ step, filter }) {
    this.current = step;
    this.setFilter(filter);
  }

  /**
   * Takes the place of the stepper of an earlier run. The reader's choices stay,
   * and the tasks glide on from where that run left them.
   * @param {Stepper} earlier
   */
  continueFrom(earlier) {
    this.setFilter(earlier.wantedFilter);
    this.source.hooks.checked = earlier.source.hooks.checked;
    this.element.className = earlier.element.className;
    this.stage.element.replaceWith(earlier.stage.element);
    [this.stage, earlier.stage] = [earlier.stage, this.stage];
  }

  listen() {
    this.slider.addEventListener("input", () =>
      this.moveTo(this.slider.valueAsNumber - 1),
    );
    this.filter.addEventListener("change", () => {
      this.setFilter(this.filter.value);
      this.goTo(this.current);
    });
    watchWidth(this.element, () => {
      this.placeSource();
      this.source.scrollToMark();
    });
    middleOfWindow.observe(this.element);
    this.element.addEventListener("keydown", (event) => this.onKey(event));
  }

  /** Beside the frame if neither must then wrap or scroll, and else beneath. */
  placeSource() {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const room = this.element.clientWidth - REMS_BESIDE_FRAME * rem;
    const needed = Math.max(this.stage.narrowest, NARROWEST_FRAME_PIXELS);
    this.element.classList.toggle("side-by-side", room >= needed);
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
    // These have their own use for such a key.
    const owners = Number.isFinite(distance) ? "select" : "select, pre";
    if (isModified || /** @type {Element} */ (event.target).closest(owners))
      return;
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

  /** @param {number} index A step, which no filter is allowed to hide. */
  jumpTo(index) {
    this.pause();
    if (!this.shown.includes(index)) this.setFilter("all");
    this.goTo(index);
    this.element.focus({ preventScroll: true });
    this.element.scrollIntoView();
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
    this.element.dispatchEvent(new Event("step"));
    this.element.setAttribute("aria-busy", "true");
    const svg = await this.run.frame(index);
    // The reader may have moved on while the frame was being drawn.
    if (index !== this.current) return;
    this.display(index, svg);
    this.element.setAttribute("aria-busy", "false");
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
   * @param {number} index
   * @param {string} svg
   */
  display(index, svg) {
    const step = this.run.steps[index];
    this.element.dataset.kind = step.kind;
    this.sentence.replaceChildren(...sentenceOf(step));
    this.stage.show(svg);
    this.placeSource();
    this.source.show(index);
    this.timeline.moveTo(step);
  }
}
