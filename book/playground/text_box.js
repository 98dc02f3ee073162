// A text area with line numbers, which can show an error under its line's mark.
// The numbers and the mark are on an unseen copy of the text that lies beneath.
/* exported TextBox, reworded */

// Past this the copy would make typing slow, and it stays in one piece.
const MOST_NUMBERED_LINES = 2000;

/**
 * Reports as scenario_parse words them, less the lines that they quote.
 * @param {string} [reports]
 * @returns {string}
 */
function reworded(reports = "") {
  return reports
    .replace(/^(?::(\d+))?: (.*)(?:\n {4}.*)?/gm, (_, line, cause) =>
      line ? say("playground.error-at", { line, cause }) : cause,
    )
    .trim();
}

class TextBox {
  /** @param {(replacesAll: boolean) => void} onEdit */
  constructor(onEdit) {
    this.area = element("textarea", {
      "aria-label": say("playground.scenario"),
      "aria-describedby": "scenario-error",
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
      autocorrect: "off",
    });
    this.copy = element("div", { class: "copy", "aria-hidden": "true" });
    this.scroller = element(
      "div",
      { class: "scroller" },
      element("div", { class: "sheet" }, this.copy, this.area),
    );
    this.error = element("p", { id: "scenario-error", role: "alert" });
    this.notes = element("p", { class: "notes", role: "status" });
    this.element = element(
      "div",
      { class: "text-box" },
      this.scroller,
      this.error,
      this.notes,
    );
    let replacesAll = false;
    this.area.addEventListener("beforeinput", () => {
      const { selectionStart, selectionEnd } = this.area;
      replacesAll = selectionEnd - selectionStart === this.text.length;
    });
    this.area.addEventListener("input", () => {
      this.layOut();
      onEdit(replacesAll);
    });
  }

  /** @returns {string} */
  get text() {
    return this.area.value;
  }

  /** @param {string} text */
  set text(text) {
    this.area.value = text;
    this.layOut();
  }

  layOut() {
    const lines = this.text.split("\n");
    const rest = lines.splice(MOST_NUMBERED_LINES);
    if (rest.length > 0) lines.push(rest.join("\n"));
    this.copy.replaceChildren(
      ...lines.map((line) => element("div", {}, `${line}\n`)),
    );
  }

  /** @param {string} [notes] On a scenario that runs all the same. */
  showNotes(notes) {
    this.notes.replaceChildren(...withCode(reworded(notes)));
  }

  /** @param {string} [report] As scenario_parse words it. None: no error. */
  showError(report) {
    this.copy.querySelector(".faulty")?.classList.remove("faulty");
    this.area.setAttribute("aria-invalid", String(Boolean(report)));
    this.error.replaceChildren(
      ...withCode(reworded(report).replaceAll("\n", " ")),
    );
    const line = report?.match(/^:(\d+)/)?.[1];
    const row = this.copy.children[Number(line) - 1];
    if (!(row instanceof HTMLElement)) return;
    row.classList.add("faulty");
    if (document.activeElement !== this.area)
      this.scroller.scrollTop = row.offsetTop - this.scroller.clientHeight / 2;
  }
}
