// A scenario beside its Scenario.java, to copy or to save.
/* exported JavaView */

class JavaView {
  constructor() {
    this.engine = new Engine();
    this.status = new Status(this.engine);
    this.desk = element("div", { class: "desk" });
    this.java = "";
    this.requests = 0;
    this.copier = button(say("java.copy"), () => this.copy(), "primary");
    this.toolbar = element(
      "div",
      { class: "toolbar" },
      this.copier,
      button(say("java.save"), () =>
        saveFile("Scenario.java", "application/octet-stream", this.java),
      ),
    );
    this.element = element(
      "section",
      { class: "java-view" },
      element("p", { class: "lead" }, ...withCode(say("java.lead"))),
      this.toolbar,
      this.status.element,
      this.desk,
    );
  }

  close() {
    this.requests++;
    this.element.setAttribute("aria-busy", "false");
    this.engine.stop();
  }

  /** @param {string} scenario */
  async open(scenario) {
    const request = this.requests;
    const source = panelOf(say("playground.scenario"), linesOf(scenario));
    this.element.setAttribute("aria-busy", "true");
    this.status.show(say("playground.running"), "busy");
    this.toolbar.hidden = true;
    this.desk.replaceChildren(source);
    const { java, notes, refusal, failure } = await this.engine
      .call(CORRECT, "java_of_source", scenario)
      .catch((error) => ({ failure: explainFailure(error) }));
    if (request !== this.requests) return;
    this.element.setAttribute("aria-busy", "false");
    if (!java) return this.status.show(failure ?? reworded(refusal), "failure");
    this.java = java;
    this.toolbar.hidden = false;
    this.status.show(notes.trim());
    const lines = this.java
      .trimEnd()
      .split("\n")
      .map((line) =>
        element("span", { class: "line" }, ...colourLine(line, JAVA_TOKEN)),
      );
    this.desk.prepend(panelOf("Scenario.java", lines));
  }

  /** Without a clipboard, as on plain http, the text is selected instead. */
  async copy() {
    try {
      await navigator.clipboard.writeText(this.java);
    } catch {
      const code = /** @type {Element} */ (this.desk.querySelector("code"));
      return getSelection()?.selectAllChildren(code);
    }
    this.copier.textContent = say("page.copied");
    setTimeout(() => (this.copier.textContent = say("java.copy")), 1500);
  }
}
