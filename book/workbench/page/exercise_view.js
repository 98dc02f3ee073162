// One exercise: its statement and help, the editor, and Check.
import { fileOf } from "./checker.js";
import { AnswerEditor } from "./editor.js";
import {
  backupsOf,
  headersOf,
  hintsOf,
  solutionOf,
  statementOf,
} from "./help.js";
import { Sheet } from "./sheet.js";
import { VerdictView, remarksOf } from "./verdict_view.js";

/**
 * @import { Checker, Exercise, Verdict } from "./checker.js"
 * @import { Store } from "./store.js"
 */

// Some fifty times the longest solution.
export const LONGEST_ANSWER = 100_000;

export class ExerciseView {
  /**
   * @param {Checker} checker
   * @param {Store} store
   * @param {(exercise: Exercise) => HTMLElement} linkOnFrom
   */
  constructor(checker, store, linkOnFrom) {
    this.checker = checker;
    this.store = store;
    this.linkOnFrom = linkOnFrom;
    /** @type {Sheet | undefined} */
    this.sheet = undefined;
    /** The file as this page last read or wrote it. */
    this.file = "";
    this.hasTyped = false;
    /** @type {string | undefined} The file that the verdict is about. */
    this.checked = undefined;
    /** Counts openings and checks, so that a late result can be dropped. */
    this.turn = 0;

    this.editor = new AnswerEditor(
      (text) => this.save(text),
      () => this.check(),
    );
    this.verdict = new VerdictView();
    this.status = new Status(checker);
    this.loading = element("p", { class: "loading", hidden: "" });
    this.element = element("div", { class: "exercise", hidden: "" });
    this.element.append(
      element("div", { class: "columns" }, this.makeHelp(), this.makeDesk()),
      this.verdict.run,
    );
  }

  title = element("h2", { tabindex: "-1" });
  statement = element("div");
  hints = element("div", { "aria-live": "polite" });
  hintButton = button(say("workbench.hint"), () => this.addHint());
  solution = element("div");
  solutionButton = button(say("workbench.solution"), () =>
    this.toggleSolution(),
  );
  headers = element("div");
  backups = element("details", {}, element("summary"), element("div"));
  resetButton = button("", () => this.reset());
  keys = element("small", { class: "keys" }, say("workbench.keys"));

  /** @returns {HTMLElement} */
  makeHelp() {
    const toolbar = element(
      "div",
      { class: "toolbar" },
      this.hintButton,
      this.solutionButton,
    );
    const parts = [
      this.title,
      this.statement,
      this.hints,
      toolbar,
      this.solution,
    ];
    return element("div", { class: "help" }, ...parts);
  }

  /** @returns {HTMLElement} */
  makeDesk() {
    const check = button(say("workbench.check"), () => this.check(), "primary");
    return element(
      "div",
      { class: "answer-desk" },
      this.editor.element,
      element("div", { class: "toolbar" }, check, this.resetButton, this.keys),
      this.loading,
      this.status.element,
      this.verdict.element,
      this.backups,
      this.headers,
    );
  }

  close() {
    this.turn++;
    this.checker.runner.stop();
    this.sheet = undefined;
    this.element.hidden = true;
  }

  /** @param {Exercise} exercise */
  async open(exercise) {
    const turn = ++this.turn;
    const sheet = await Sheet.of(
      this.checker,
      exercise,
      this.store.work(exercise.name).text ?? "",
    );
    const headers = sheet.quiz ? "" : await headersOf(exercise);
    if (turn !== this.turn) return;
    this.sheet = sheet;
    this.file = this.store.work(exercise.name).text ?? sheet.starter;
    this.hasTyped = false;
    this.editor.open(sheet.shown(this.file), !sheet.quiz);
    this.title.replaceChildren(
      element("span", { class: "kind" }, say(`box.exercise-${exercise.kind}`)),
      exercise.title,
    );
    this.statement.replaceChildren(...statementOf(sheet));
    this.hints.replaceChildren();
    this.toggleSolution(false);
    this.headers.replaceChildren(headers);
    this.resetButton.textContent = say(
      sheet.quiz ? "workbench.another" : "workbench.reset",
    );
    this.verdict.clear();
    this.status.show("");
    this.element.dataset.kind = exercise.kind;
    this.element.hidden = false;
    this.showBackups();
    this.refresh();
  }

  /** Catches up with the store, which another tab or an import may have changed. */
  refresh() {
    const { sheet, store } = this;
    if (!sheet) return;
    const { exercise } = sheet;
    const { text = this.file, hints = 0 } = store.work(exercise.name);
    if (hints !== this.hints.childElementCount)
      this.hints.replaceChildren(...hintsOf(exercise, hints));
    this.hintButton.setAttribute(
      "aria-disabled",
      String(hints >= exercise.hints.length),
    );
    if (
      store.backups(exercise.name).length !==
      this.backups.lastElementChild?.childElementCount
    )
      this.showBackups();
    if (text === this.file) return;

    // What was typed here is kept, should the other tab have written over it.
    const [old, wasTyped] = [this.file, this.hasTyped];
    [this.file, this.hasTyped] = [text, false];
    if (wasTyped && !sheet.isStarter(old)) store.backUp(exercise.name, old);
    this.editor.show(sheet.shown(text));
    this.verdict.setOutdated(true);
    // The question may be another.
    if (sheet.quiz && !text.includes(`\nseed ${sheet.seed}\n`))
      this.open(exercise);
  }

  showBackups() {
    if (!this.sheet) return;
    const { sheet } = this;
    const backups = this.store.backups(sheet.exercise.name);
    const [summary, list] = this.backups.children;
    summary.textContent = say("workbench.backups", { count: backups.length });
    list.replaceChildren(
      ...backupsOf(sheet, backups, (text) => this.replace(text)),
    );
    this.backups.hidden = !backups.length;
  }

  /** @param {string} typed */
  save(typed) {
    if (!this.sheet) return;
    const { name } = this.sheet.exercise;
    const stored = this.store.work(name).text ?? this.file;
    const isUnseen = stored !== this.file;
    const text = (this.file = this.sheet.fileOf(typed));
    const isStarter = this.sheet.isStarter(text);
    this.hasTyped = true;
    this.store.update(name, { text, isStarter });
    // A page that was frozen has missed what another tab wrote.
    if (isUnseen) this.store.backUp(name, stored);
    this.verdict.setOutdated(text !== this.checked);
  }

  /** @param {string} text A starter or a backup. */
  replace(text) {
    if (!this.sheet) return;
    this.turn++;
    const isKept = this.store.replace(
      this.sheet.exercise.name,
      text,
      this.sheet.isStarter(text),
    );
    this.verdict.clear();
    this.status.show(isKept ? say("workbench.kept") : "");
  }

  async reset() {
    if (!this.sheet) return;
    const { exercise, seed } = this.sheet;
    const fresh = await Sheet.of(
      this.checker,
      exercise,
      `seed ${BigInt(seed) + 1n}`,
    );
    if (this.sheet?.exercise === exercise) this.replace(fresh.starter);
  }

  addHint() {
    if (!this.sheet) return;
    const { name, hints } = this.sheet.exercise;
    this.store.update(name, {
      hints: Math.min(this.hints.childElementCount + 1, hints.length),
    });
  }

  /** @param {boolean} isOpen */
  toggleSolution(isOpen = !this.solution.firstChild) {
    this.solution.replaceChildren(
      ...(isOpen && this.sheet ? [solutionOf(this.sheet)] : []),
    );
    this.solutionButton.setAttribute("aria-expanded", String(isOpen));
  }

  /**
   * @param {Exercise} exercise
   * @param {string} file
   * @returns {Promise<Verdict>}
   */
  async verdictOn(exercise, file) {
    if (file.length <= LONGEST_ANSWER)
      return this.checker.check(exercise, file);
    const report = say("workbench.too-long", {
      file: fileOf(exercise),
      limit: LONGEST_ANSWER,
    });
    return { passed: false, cause: "too-long", report };
  }

  async check() {
    if (!this.sheet) return;
    const [{ exercise }, file, turn] = [this.sheet, this.file, ++this.turn];
    this.checker.runner.stop();
    this.checked = file;
    this.verdict.clear();
    this.editor.mark([]);
    this.status.show(say("workbench.checking"), "busy");
    try {
      const verdict = await this.verdictOn(exercise, file);
      if (verdict.passed) this.store.update(exercise.name, { passed: file });
      if (turn !== this.turn) return;
      this.status.show("");
      if (file === this.file) this.editor.mark(remarksOf(exercise, verdict));
      this.verdict.setOutdated(file !== this.file);
      await this.verdict.show(
        exercise,
        file,
        verdict,
        this.linkOnFrom(exercise),
      );
    } catch (error) {
      if (turn === this.turn)
        this.status.show(explainFailure(error), "failure");
    }
  }
}
