// A chapter's quiz. The C makes the question and marks the answer, as it does
// for `stpe quiz`. It is not loaded until the reader asks for a question.

// Short enough to type again.
const SEEDS = 100_000;

/**
 * @typedef {object} QuizState It lasts as long as the tab, in either edition.
 * @property {string} seed
 * @property {string} typed
 * @property {string} [marked] The answer that was last marked.
 */

/**
 * @param {string} explanation Its lines that begin with a space are columns.
 * @returns {HTMLElement[]}
 */
function setExplanation(explanation) {
  const blocks = explanation.match(/(?:^ .*\n)+|(?:^\S.*\n)+/gm) ?? [];
  return blocks.map((block) =>
    block.startsWith(" ")
      ? element("pre", {}, ...linesOf(block))
      : element("p", {}, block),
  );
}

class Quiz {
  /** @param {HTMLElement} box */
  constructor(box) {
    this.box = box;
    this.kind = box.dataset.quiz ?? "";
    /** @type {QuizState} */
    this.state = { seed: "", typed: "" };
    this.engine = new Engine();
    this.status = new Status(this.engine);

    this.question = element("div", { class: "question", tabindex: "-1" });
    this.answer = element("input", {
      "aria-label": say("quiz-box.answer"),
      placeholder: say("quiz-box.answer"),
      autocapitalize: "off",
      autocomplete: "off",
      spellcheck: "false",
    });
    this.form = element(
      "form",
      { class: "toolbar", hidden: "" },
      this.answer,
      element("button", { class: "plain primary" }, say("quiz-box.mark")),
    );
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.mark(this.answer.value).then(() => this.revealMarking());
    });
    this.answer.addEventListener("input", () =>
      this.keep({ typed: this.answer.value }),
    );
    this.marking = element("div", { class: "marking", "aria-live": "polite" });
    this.another = button(say("quiz-box.ask"), () => this.askAnother());
    this.toRun = element(
      "a",
      { target: "_blank", hidden: "" },
      say("quiz-box.step-through"),
    );
    box.append(
      this.question,
      this.form,
      this.marking,
      element("div", { class: "toolbar" }, this.another, this.toRun),
      this.status.element,
    );
    ignoreSecondClicks(box, [this.another]);
  }

  async resume() {
    /** @type {QuizState | null} */
    const state = recall(`quiz-${this.kind}`, "sessionStorage");
    if (state && (await this.ask(state)) && state.marked !== undefined)
      await this.mark(state.marked);
  }

  /** @param {Partial<QuizState>} changes */
  keep(changes) {
    Object.assign(this.state, changes);
    remember(`quiz-${this.kind}`, this.state, "sessionStorage");
  }

  /**
   * @param {string} name
   * @param {string[]} texts Its arguments after the kind.
   * @returns {Promise<any>} The answer, or nothing if there is none to be had.
   */
  async call(name, ...texts) {
    this.box.setAttribute("aria-busy", "true");
    this.status.show(say("playground.running"), "busy");
    try {
      const answer = await this.engine.call(CORRECT, name, this.kind, ...texts);
      this.status.show("");
      return answer;
    } catch (error) {
      this.status.show(explainFailure(error), "failure");
    } finally {
      this.box.setAttribute("aria-busy", "false");
    }
  }

  async askAnother() {
    const seed = String(Math.floor(Math.random() * SEEDS));
    if (!(await this.ask({ seed, typed: "" }))) return;
    this.form.scrollIntoView({ block: "nearest" });
    this.question.scrollIntoView({ block: "nearest" });
    // A phone's keyboard would cover the question.
    const hasKeyboard = matchMedia("(pointer: fine)").matches;
    (hasKeyboard ? this.answer : this.question).focus({ preventScroll: true });
  }

  /**
   * @param {QuizState} state
   * @returns {Promise<boolean>} Whether there is a question.
   */
  async ask({ seed, typed, marked }) {
    const asked = await this.call("ask_quiz", seed);
    if (!asked) return false;
    this.keep({ seed, typed, marked });
    this.question.replaceChildren(
      panelOf(`stpe quiz ${this.kind} --seed ${seed}`, linesOf(asked.scenario)),
      element("p", {}, asked.question),
      element("p", { class: "form" }, asked.form),
    );
    this.marking.replaceChildren();
    this.another.textContent = say("quiz-box.another");
    this.toRun.href = `playground.html${addressOf({ scenario: asked.scenario })}`;
    this.toRun.hidden = true;
    this.form.hidden = false;
    this.answer.value = typed;
    return true;
  }

  revealMarking() {
    this.marking.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} answer */
  async mark(answer) {
    const marked = await this.call("mark_quiz", this.state.seed, answer);
    if (!marked) return;
    this.keep({ marked: answer });
    this.marking.dataset.grade = marked.grade;
    this.marking.replaceChildren(...setExplanation(marked.explanation));
    // The run would give the answer away.
    if (marked.grade !== "unreadable") this.toRun.hidden = false;
  }
}

document.addEventListener("DOMContentLoaded", () => {
  /** @type {NodeListOf<HTMLElement>} */
  const boxes = document.querySelectorAll(".box.quiz");
  for (const box of boxes) new Quiz(box).resume();
});
