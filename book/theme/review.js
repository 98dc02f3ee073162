// The review page: marks on the questions that the reader missed, a way to see
// only those, and a button that prints the one-page summary.

/**
 * The ids of the missed questions, which both editions share.
 * @returns {Set<string>}
 */
function missedQuestions() {
  return new Set(storedText("missed")?.match(/\S+/g));
}

/**
 * Another tab may have marked others since this one opened, so it reads first.
 * @param {string} id
 * @param {boolean} isMissed
 */
function saveMark(id, isMissed) {
  const missed = missedQuestions();
  if (isMissed) missed.add(id);
  else missed.delete(id);
  storeText("missed", [...missed].join(" "));
}

class Review {
  /** @param {HTMLElement[]} questions */
  constructor(questions) {
    this.questions = questions;
    this.count = element("span", { role: "status" });
    this.filter = element("button", { type: "button" });
    this.filter.addEventListener("click", () => {
      this.show(!this.isFiltered);
      this.count.parentElement?.previousElementSibling?.scrollIntoView();
    });
    this.isFiltered = false;
    const missed = missedQuestions();
    for (const question of questions)
      this.addMark(question, missed.has(question.id));
    const first = questions[0];
    const above = first.previousElementSibling;
    (above?.matches("h3") ? above : first).before(
      element("div", { class: "review-bar" }, this.count, this.filter),
    );
    // A link may lead to a question or a heading that is hidden.
    addEventListener("hashchange", () => {
      const target = document.querySelector(":target");
      if (!target?.closest("[hidden]")) return;
      this.show(false);
      target.scrollIntoView();
    });
    this.update();
  }

  /**
   * @param {HTMLElement} question
   * @param {boolean} isMissed
   */
  addMark(question, isMissed) {
    const mark = element("input", { type: "checkbox" });
    mark.checked = isMissed;
    question.classList.toggle("missed", isMissed);
    mark.addEventListener("change", () => {
      question.classList.toggle("missed", mark.checked);
      saveMark(question.id, mark.checked);
      this.update();
    });
    question.append(
      element("label", { class: "mark" }, mark, say("review.missed")),
    );
  }

  /**
   * The missed questions come back folded, to be tried again. One that is then
   * unmarked stays in view, so that a slip can be undone.
   * @param {boolean} onlyMissed
   */
  show(onlyMissed) {
    this.isFiltered = onlyMissed;
    /** @type {HTMLElement | null} */
    let heading = null;
    for (const question of this.questions) {
      question.hidden = onlyMissed && !question.matches(".missed");
      if (onlyMissed)
        question.querySelector("details")?.removeAttribute("open");
      const above = question.previousElementSibling;
      if (above instanceof HTMLHeadingElement) {
        heading = above;
        heading.hidden = true;
      }
      if (heading && !question.hidden) heading.hidden = false;
    }
    this.update();
  }

  update() {
    const missed = this.questions.filter((one) => one.matches(".missed"));
    this.count.textContent = say("review.count", {
      missed: missed.length,
      total: this.questions.length,
    });
    this.filter.textContent = say(
      this.isFiltered ? "review.show-all" : "review.show-missed",
    );
    this.filter.disabled = !this.isFiltered && missed.length === 0;
  }
}

/** @param {Element} sheet */
function addPrintButton(sheet) {
  const button = element("button", { type: "button" }, say("review.print"));
  button.addEventListener("click", () => {
    root.classList.add("sheet-only");
    print();
  });
  addEventListener("afterprint", () => root.classList.remove("sheet-only"));
  sheet.querySelector(".box-title")?.append(button);
}

document.addEventListener("DOMContentLoaded", () => {
  const questions = /** @type {HTMLElement[]} */ ([
    ...document.querySelectorAll(".box.question"),
  ]);
  if (questions.length > 0) new Review(questions);
  for (const sheet of document.querySelectorAll(".box.sheet"))
    addPrintButton(sheet);
});
