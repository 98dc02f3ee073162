// A reader's own recording: its findings, and a stretch of its steps.
/* exported RecordingView */

// The page and the C each hold the whole file while it is read.
const MOST_RECORDING_MB = 256;

class RecordingView {
  constructor() {
    this.engine = new Engine();
    this.status = new Status(this.engine);
    /** @type {File | undefined} The one that is shown. */
    this.file = undefined;
    /** @type {Promise<Worker> | undefined} The worker that has it open. */
    this.reader = undefined;
    this.requests = 0;

    this.name = element("b");
    this.overview = element("div", { class: "overview" });
    this.picker = new StretchPicker((wanted) => this.choose(wanted));
    this.extent = element("p", { class: "extent" });
    this.view = new RunView();
    this.view.log.setAttribute("aria-label", say("recording.narration"));
    this.view.log.addEventListener("click", (event) => this.onLogClick(event));
    this.view.slot.element.addEventListener(
      "step",
      () => this.markStep(),
      true,
    );
    this.opened = element(
      "div",
      { hidden: "" },
      this.overview,
      this.picker.element,
      this.extent,
      this.view.slot.element,
      this.view.log,
    );
    const input = element("input", { type: "file", hidden: "" });
    input.addEventListener("change", () => {
      if (input.files?.length) this.open(input.files[0]);
      input.value = "";
    });
    const lead = say("recording.lead", { limit: MOST_RECORDING_MB });
    this.element = element(
      "section",
      { class: "recording-view", "aria-busy": "false" },
      element("p", { class: "lead" }, ...withCode(lead)),
      element(
        "div",
        { class: "toolbar" },
        input,
        button(say("recording.open"), () => input.click(), "primary"),
        this.name,
        element("a", { href: "agent.html" }, say("recording.how")),
      ),
      this.status.element,
      this.opened,
    );
  }

  close() {
    this.view.slot.stepper?.pause();
  }

  /**
   * Only the latest piece of work is shown. One that fails changes nothing but
   * the status.
   * @param {string} doing
   * @param {(isLatest: () => boolean) => Promise<string | undefined>} work
   *   Resolves to the reason, if it fails.
   */
  async perform(doing, work) {
    const request = ++this.requests;
    const isLatest = () => request === this.requests;
    this.element.setAttribute("aria-busy", "true");
    this.status.show(doing, "busy");
    const failure = await work(isLatest).catch(explainFailure);
    if (!isLatest()) return;
    this.element.setAttribute("aria-busy", "false");
    this.status.show(failure ?? "", failure ? "failure" : "note");
  }

  /** @param {File} file */
  open(file) {
    this.engine.stop();
    const { name } = file;
    this.perform(say("recording.reading", { name }), async (isLatest) => {
      const refusal = await refusalOf(file);
      if (refusal) return refusal;
      const answer = await this.read(file);
      if (answer.failure || !isLatest()) return answer.failure;
      this.file = file;
      this.showOverview(name, answer);
      return this.showStretch({}, isLatest);
    });
  }

  /**
   * @param {File} file
   * @returns {Promise<any>} The overview, or a failure.
   */
  async read(file) {
    const answer = await this.engine.call(
      CORRECT,
      "open_recording",
      file.name,
      file,
    );
    if (!answer.failure) this.reader = this.engine.worker;
    return answer;
  }

  /**
   * @param {string} name
   * @param {any} answer
   */
  showOverview(name, { pools, findings, verdict, cutShort, broken }) {
    this.name.textContent = name;
    this.picker.offer(pools);
    this.view.clear();
    this.overview.replaceChildren(
      ...[cutShort, broken, verdict]
        .filter(Boolean)
        .map((words) => element("p", {}, words)),
    );
    const list = findings.list.map(
      (/** @type {Finding} */ finding, /** @type {number} */ index) => ({
        ...finding,
        step: index,
        when: say("recording.go-to-finding", { time: finding.time }),
      }),
    );
    const jumpTo = (/** @type {number} */ index) =>
      this.choose({ finding: index + 1 });
    if (list.length)
      this.overview.append(listFindings({ ...findings, list }, jumpTo));
    this.opened.hidden = false;
  }

  /** @param {StretchRequest} wanted */
  choose(wanted) {
    this.perform(say("recording.drawing"), async (isLatest) => {
      // Stopping the worker closes the file.
      const isOpen = this.reader && this.reader === this.engine.worker;
      const again = isOpen || !this.file ? {} : await this.read(this.file);
      return again.failure ?? this.showStretch(wanted, isLatest);
    });
  }

  /**
   * @param {StretchRequest} wanted
   * @param {() => boolean} isLatest
   * @returns {Promise<string | undefined>} The reason, if it fails.
   */
  async showStretch({ pool, finding, step, from }, isLatest) {
    const answer = await this.engine.call(
      CORRECT,
      "show_stretch",
      ...[pool, finding, step, from].map((each) => String(each ?? "")),
    );
    if (answer.failure) return answer.failure;
    if (from && !answer.steps) return say("recording.too-late", { time: from });
    const stepper = await makeStepper(answer, CORRECT, answer.focus);
    if (!isLatest()) return undefined;
    this.picker.show(answer);
    this.extent.textContent = answer.extent ?? say("recording.no-steps");
    this.view.log.hidden = !stepper;
    this.view.show(answer, 0, stepper);
    this.markStep();
    if (finding) stepper?.jumpTo(answer.focus);
    return undefined;
  }

  markStep() {
    const { log, slot } = this.view;
    log.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = log.children[slot.stepper?.current ?? -1];
    if (!(row instanceof HTMLElement)) return;
    row.setAttribute("aria-current", "step");
    const top = row.offsetTop - log.scrollTop;
    if (top < 0 || top > log.clientHeight - row.offsetHeight)
      log.scrollTop = row.offsetTop - log.clientHeight / 2;
  }

  /** @param {Event} event */
  onLogClick({ target }) {
    const row = /** @type {Element} */ (target).closest("li");
    if (row)
      this.view.slot.stepper?.jumpTo([...this.view.log.children].indexOf(row));
  }
}

/**
 * What can be told of a file without reading it all.
 * @param {File} file
 * @returns {Promise<string | undefined>}
 */
async function refusalOf(file) {
  const { name, size } = file;
  if (size > MOST_RECORDING_MB * 2 ** 20)
    return say("recording.too-large", {
      name,
      size: Math.ceil(size / 2 ** 20),
      limit: MOST_RECORDING_MB,
    });
  if (/\.scn$/i.test(name)) return say("recording.is-scenario", { name });
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    return say("recording.unreadable", { name });
  }
  return size ? undefined : say("recording.empty", { name });
}
