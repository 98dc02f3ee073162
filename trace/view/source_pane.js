// Shows the line that takes a step: in our C, or in the reader's own JDK.
/* exported SourcePane */

/** @typedef {"C" | "Java"} SourceLanguage */

/** @type {SourceLanguage} One choice serves every stepper. */
let sourceLanguage = recall("source-language") ?? "C";

/** @param {(Node | string)[]} words */
const inPlaceOfCode = (...words) =>
  element("span", { class: "none" }, ...words);

class SourcePane {
  /** @param {Run} run */
  constructor({ steps, sources }) {
    this.steps = steps;
    this.sources = sources;
    /** @type {number | undefined} */
    this.index = undefined;
    /** The version of the JDK that was recorded. No C ran then. */
    this.jdk = steps.find((step) => step.jdk)?.jdk?.split("-")[0];
    this.switches = [this.makeSwitch("C"), this.makeSwitch("Java")];
    this.switches[0].hidden = Boolean(this.jdk);
    this.path = element("span", { class: "path" });
    this.java = element("span", { class: "java" });
    this.hooks = element("input", { type: "checkbox" });
    this.hooks.addEventListener("change", () => this.refresh());
    this.hooksLabel = element("label", {}, this.hooks, say("stepper.hooks"));
    this.version = this.askButton("");
    this.version.title = say("source.change");
    this.notes = element("div", { class: "notes" });
    this.code = element("code");
    this.scroller = element(
      "pre",
      { tabindex: "0", "aria-label": say("stepper.source") },
      this.code,
    );
    this.element = element(
      "div",
      { class: "source" },
      element(
        "div",
        { class: "heading" },
        element(
          "span",
          {
            class: "switch",
            role: "group",
            "aria-label": say("stepper.language"),
          },
          ...this.switches,
        ),
        this.path,
        this.hooksLabel,
        this.version,
        this.java,
      ),
      this.scroller,
      this.notes,
    );
    this.element.addEventListener("stale", () => this.refresh());
  }

  /** Every pane on the page is shown again. */
  static refreshAll() {
    for (const pane of document.querySelectorAll(".stepper .source"))
      pane.dispatchEvent(new Event("stale"));
  }

  /**
   * @param {SourceLanguage} language
   * @returns {HTMLButtonElement}
   */
  makeSwitch(language) {
    return textButton(language, () => {
      sourceLanguage = language;
      remember("source-language", language);
      SourcePane.refreshAll();
    });
  }

  /**
   * @param {string} label
   * @returns {HTMLButtonElement}
   */
  askButton(label) {
    return srcZipButton(label, () => this.switches[1].focus());
  }

  refresh() {
    if (this.index !== undefined) this.show(this.index);
  }

  /** @param {number} index A step. */
  show(index) {
    this.index = index;
    const { java, file } = this.steps[index];
    const isJava = Boolean(this.jdk) || sourceLanguage === "Java";
    this.switches[0].setAttribute("aria-pressed", String(!isJava));
    this.switches[1].setAttribute("aria-pressed", String(isJava));
    this.hooksLabel.hidden = isJava;
    this.version.hidden = !isJava || !readersJdk.source;
    this.version.textContent = `JDK ${readersJdk.version}`;
    this.java.textContent = java ? say("stepper.twin", { method: java }) : "";
    this.path.textContent = "";
    this.notes.replaceChildren();
    const none = say(file && isJava ? "stepper.no-twin" : "stepper.no-source");
    const rows = isJava ? this.rowsOfJava(index) : this.rowsOfC(index);
    this.code.replaceChildren(...(rows ?? [inPlaceOfCode(none)]));
    this.scrollToMark();
  }

  /**
   * @param {number} index
   * @returns {HTMLElement[] | undefined}
   */
  rowsOfC(index) {
    const { file, line } = this.steps[index];
    if (!file || !line) return undefined;
    this.path.textContent = `${file}:${line}`;
    const lines = this.sources[file]?.split("\n");
    return lines && cRows(lines, line - 1, this.hooks.checked);
  }

  /**
   * @param {number} index
   * @returns {HTMLElement[] | undefined}
   */
  rowsOfJava(index) {
    const step = this.steps[index];
    if (!step.java) return undefined;
    const { label, method, line } = javaOfStep(this.steps, index);
    if (!readersJdk.knows(label)) {
      if (step.jdk) this.showPlace(step.file, step.line);
      const offers = [
        this.askButton(say("source.ask")),
        ...publishedLink(label),
      ];
      return offers.map((offer) => inPlaceOfCode(offer));
    }
    this.showPlace(method?.file, line);
    this.notes.append(...this.notesAt(label));
    return method ? javaRows(method, line) : [];
  }

  /**
   * @param {string} [file]
   * @param {number} [line]
   */
  showPlace(file = "", line) {
    this.path.textContent = file.replace(/.*\//, "") + (line ? `:${line}` : "");
  }

  /**
   * @param {string} label
   * @returns {HTMLElement[]}
   */
  notesAt(label) {
    if (!this.jdk || this.jdk === readersJdk.source?.version)
      return differenceNote(label);
    const blanks = { recorded: this.jdk, version: readersJdk.version };
    return [
      element("p", { class: "differs" }, say("source.other-jdk", blanks)),
    ];
  }

  // Not scrollIntoView, which would move the page as well.
  scrollToMark() {
    /** @type {HTMLElement | null} */
    const mark = this.code.querySelector(".marked");
    this.scroller.scrollTop =
      (mark?.offsetTop ?? 0) - this.scroller.clientHeight * 0.45;
  }
}

readersJdk.addEventListener("change", SourcePane.refreshAll);
