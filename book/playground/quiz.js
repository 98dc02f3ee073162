// A chapter's quiz. The C makes the question and marks the answer, as it does
// for `stpe quiz`. It is not loaded until the reader asks for a question.

// Short enough to type again.
const SEEDS = 100_000;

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
    this.seed = "";
    this.engine = new Engine();
    this.status = new Status(this.engine);

    this.question = element("div");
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
      this.mark();
    });
    this.marking = element("div", { class: "marking", "aria-live": "polite" });
    this.another = button(say("quiz-box.ask"), () => this.ask());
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

  async ask() {
    const seed = String(Math.floor(Math.random() * SEEDS));
    const asked = await this.call("ask_quiz", seed);
    if (!asked) return;
    this.seed = seed;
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
    this.form.reset();
    this.answer.focus({ preventScroll: true });
  }

  async mark() {
    const marked = await this.call("mark_quiz", this.seed, this.answer.value);
    if (!marked) return;
    this.marking.dataset.grade = marked.grade;
    this.marking.replaceChildren(...setExplanation(marked.explanation));
    // The run would give the answer away.
    if (marked.grade !== "unreadable") this.toRun.hidden = false;
  }
}

document.addEventListener("DOMContentLoaded", () => {
  /** @type {NodeListOf<HTMLElement>} */
  const boxes = document.querySelectorAll(".box.quiz");
  for (const box of boxes) new Quiz(box);
});
