// Edit a scenario, and see its run follow.
/* exported Editor, saveFile */

const TYPING_PAUSE_MS = 300;
const FIGURE_FILES = ["frame.dot", "frame.svg", "timeline.dot", "timeline.svg"];

/**
 * @typedef {object} Example
 * @property {string} name
 * @property {string} scenario
 */

/**
 * @param {string} name
 * @param {string} type
 * @param {string} content
 */
function saveFile(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

class Editor {
  /** @param {Example[]} examples */
  constructor(examples) {
    this.examples = examples;
    this.engine = new Engine();
    this.status = new Status(this.engine);
    this.box = new TextBox((replacesAll) => this.onEdit(replacesAll));
    this.drafts = new Drafts(examples, (scenario) => this.goTo(scenario));
    this.slot = new StepperSlot("editor");
    this.summary = element("code");
    /** @type {Place} */
    this.place = {};
    /** @type {Figures | undefined} */
    this.figures = undefined;
    /** @type {number | undefined} Set while an edit has yet to be run. */
    this.pause = undefined;
    this.runs = 0;

    this.chooser = element(
      "select",
      { "aria-label": say("playground.examples") },
      element("option", { hidden: "" }, say("playground.examples")),
      ...examples.map(
        ({ name, scenario }) => new Option(say(`example.${name}`), scenario),
      ),
    );
    this.chooser.addEventListener("change", () =>
      this.goTo(this.chooser.value),
    );
    this.saver = new Menu(() => this.saveButtons());
    this.saver.button.textContent = say("playground.save");
    this.element = element(
      "section",
      { class: "editor" },
      element("p", { class: "lead" }, say("playground.editor-lead")),
      element(
        "div",
        { class: "toolbar" },
        this.chooser,
        this.saver.element,
        this.drafts.menu.element,
        element("a", { href: "scenarios.html" }, say("playground.format")),
      ),
      element(
        "div",
        { class: "desk" },
        this.box.element,
        element(
          "div",
          { class: "panel outcome" },
          element("div", { class: "heading" }, say("playground.summary")),
          element("pre", { tabindex: "0" }, this.summary),
        ),
      ),
      this.status.element,
      this.slot.element,
    );
    // A link or the Back button may be next.
    this.box.area.addEventListener("blur", () => this.finishTyping());
  }

  /** Brings the address up to date with the last key. */
  finishTyping() {
    if (this.pause) this.commit();
  }

  /** @param {Place} place */
  open({ scenario = this.examples[0].scenario, replay }) {
    this.box.text = this.drafts.resume(scenario);
    this.place = { replay: this.box.text === scenario ? replay : undefined };
    this.slot.show();
    this.commit();
  }

  /** @param {boolean} replacesAll */
  onEdit(replacesAll) {
    this.drafts.noteEdit(this.box.text, replacesAll);
    this.place = {};
    this.element.setAttribute("aria-busy", "true");
    clearTimeout(this.pause);
    this.pause = window.setTimeout(() => this.commit(), TYPING_PAUSE_MS);
  }

  /** Drops whatever is under way, since the address is about to be read. */
  close() {
    clearTimeout(this.pause);
    this.pause = undefined;
    this.runs++;
    this.element.setAttribute("aria-busy", "false");
    this.engine.stop();
  }

  commit() {
    this.close();
    this.place = { scenario: this.box.text, replay: this.place.replay };
    const address = addressOf(this.place);
    const fits = address.length <= LONGEST_ADDRESS;
    if (fits) history.replaceState(history.state, "", address);
    this.drafts.count();
    this.chooser.selectedIndex =
      this.examples.findIndex(({ scenario }) => scenario === this.box.text) + 1;
    const token = this.place.replay;
    this.run([
      this.drafts.isRefused ? say("playground.not-kept") : "",
      fits ? "" : say("playground.too-long"),
      token ? say("playground.replaying", { token }) : "",
    ]);
  }

  /** @param {string} scenario */
  goTo(scenario) {
    location.hash = addressOf({ scenario });
  }

  /** @param {string[]} notes */
  async run(notes) {
    const runNumber = this.runs;
    this.element.setAttribute("aria-busy", "true");
    this.status.show(say("playground.running"), "busy");
    let answer, stepper;
    try {
      answer = await this.engine.call(
        CORRECT,
        "run_source",
        this.box.text,
        this.place.replay ?? "",
      );
      const start = this.slot.stepper?.current ?? openingStep(answer.steps);
      stepper = await makeStepper(answer, CORRECT, start);
    } catch (error) {
      answer = { failure: explainFailure(error) };
    }
    if (runNumber === this.runs) this.show(answer, stepper, notes);
  }

  /**
   * A run that fails leaves the last good one in view, dimmed.
   * @param {any} answer
   * @param {Stepper | undefined} stepper
   * @param {string[]} notes
   */
  show(answer, stepper, notes) {
    const { refusal, failure, summary, stale, ending, clipped } = answer;
    this.box.showError(refusal);
    this.box.showNotes(answer.notes);
    if (failure) this.status.show(failure, "failure");
    else this.status.show([...notes, stale, ending, clipped].join(" ").trim());
    this.element.classList.toggle("stale", summary === undefined);
    this.element.setAttribute("aria-busy", String(Boolean(this.pause)));
    this.figures = stepper && answer;
    if (summary === undefined) return;
    this.summary.replaceChildren(
      ...breakableAtCommas(summary || say("playground.no-summary")),
    );
    this.slot.show(stepper);
  }

  /** @returns {HTMLElement[]} */
  saveButtons() {
    return ["scenario.scn", ...(this.figures ? FIGURE_FILES : [])].map((file) =>
      Object.assign(
        button(say(`playground.save-${file}`), () => this.save(file)),
        { value: file },
      ),
    );
  }

  /** @param {string} file */
  async save(file) {
    if (file === "scenario.scn" || !this.figures)
      return saveFile(file, "application/octet-stream", this.box.text);
    const dot = file.startsWith("frame")
      ? this.figures.frames[this.slot.stepper?.current ?? 0]
      : this.figures.timeline;
    if (file.endsWith(".dot")) saveFile(file, "text/vnd.graphviz", dot);
    else saveFile(file, "image/svg+xml", await svgOf(dot));
  }
}

/**
 * A run's first frame is empty. There is more to see once a task is running.
 * @param {Step[]} steps
 * @returns {number}
 */
function openingStep(steps = []) {
  return Math.max(
    0,
    steps.findIndex(({ kind }) => kind === "task"),
  );
}
