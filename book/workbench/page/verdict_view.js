// What a check found: the verdict, what the answer printed, and its run.
import { CHECKER, fileOf } from "./checker.js";

/** @import { Exercise, Verdict } from "./checker.js" */

/**
 * @param {Exercise} exercise
 * @param {Verdict} verdict
 * @returns {import("./editor.js").Remark[]}
 */
export function remarksOf(exercise, { messages = "", line, report }) {
  const said = [
    ...messages.matchAll(/^(.*):(\d+):\d+: (?:fatal )?(error|warning): (.*)/gm),
  ];
  const remarks = said
    .filter(([, file]) => file === fileOf(exercise))
    .map(([, , at, severity, message]) => ({
      line: Number(at),
      severity: /** @type {"error" | "warning"} */ (severity),
      message,
    }));
  if (line)
    remarks.push({ line, severity: "error", message: report.split("\n")[0] });
  return remarks;
}

/**
 * Indented lines are the compiler's, a scenario's or a table's: they keep their columns.
 * @param {string} report
 * @returns {HTMLElement[]}
 */
function setReport(report) {
  const parts = report.match(/(?:^ .*\n?)+|(?:^[^ \n].*\n?)+/gm) ?? [];
  return parts.map((part) =>
    part.startsWith(" ") && !part.startsWith("  - ")
      ? element("pre", { tabindex: "0" }, part.trimEnd())
      : element("p", {}, part.trimEnd()),
  );
}

/**
 * A fault that is found from outside has no line. It is shown beside the last
 * line of the answer that was seen to run.
 * @param {Step[]} steps
 * @param {string} file The answer's.
 * @param {number} [line] The verdict's.
 */
function placeFault(steps, file, line) {
  const fault = steps[steps.length - 1];
  line ||= steps.filter((step) => step.file === file).pop()?.line;
  if (line && !fault.file) Object.assign(fault, { file, line });
}

export class VerdictView {
  constructor() {
    this.element = element("div", {
      class: "verdict",
      role: "status",
      "aria-live": "polite",
    });
    this.slot = new StepperSlot();
    this.run = element(
      "section",
      { class: "run", hidden: "" },
      element("h2", {}, say("workbench.run")),
      this.slot.element,
    );
    /** @type {Verdict | undefined} */
    this.shown = undefined;
  }

  clear() {
    this.shown = undefined;
    delete this.element.dataset.verdict;
    this.element.classList.remove("outdated");
    this.element.replaceChildren();
    this.slot.show();
    this.run.hidden = true;
  }

  /** @param {boolean} isOutdated Whether the answer has changed since. */
  setOutdated(isOutdated) {
    this.element.classList.toggle("outdated", isOutdated);
  }

  /**
   * @param {Exercise} exercise
   * @param {string} answer
   * @param {Verdict} verdict
   * @param {HTMLElement} onward A link to what comes after a pass.
   */
  async show(exercise, answer, verdict, onward) {
    const { passed, report, printed, figures } = verdict;
    this.shown = verdict;
    const toolbar = element("div", { class: "toolbar" }, passed ? onward : "");
    this.element.replaceChildren(
      element(
        "strong",
        {},
        say(passed ? "workbench.passed" : "workbench.failed"),
      ),
      ...setReport(report),
      printed ? panelOf(say("workbench.printed"), linesOf(printed)) : "",
      toolbar,
    );
    this.element.dataset.verdict = passed ? "pass" : "fail";
    if (!figures?.steps) return;

    if (!passed) placeFault(figures.steps, fileOf(exercise), verdict.line);
    const stepper = await makeStepper(figures, CHECKER, passed ? 0 : Infinity);
    if (!stepper || this.shown !== verdict) return;
    stepper.run.sources[fileOf(exercise)] = answer;
    this.run.hidden = false;
    this.slot.show(stepper);
    const label = say(passed ? "workbench.see-run" : "workbench.see-fault");
    toolbar.prepend(button(label, () => this.run.scrollIntoView()));
  }
}
