// The exercises, chapter by chapter, and which of them are done.

/**
 * @import { Exercise } from "./checker.js"
 * @import { Store } from "./store.js"
 */

export class ExerciseList {
  /**
   * @param {Exercise[]} exercises
   * @param {Record<string, string>} chapters Each one's heading.
   * @param {Store} store
   */
  constructor(exercises, chapters, store) {
    this.exercises = exercises;
    this.store = store;
    this.links = exercises.map(({ name, title }) =>
      element(
        "a",
        { href: `#${name}` },
        element("span", { role: "img" }),
        title,
      ),
    );
    this.sections = Object.entries(chapters)
      .sort()
      .map(([chapter, heading]) =>
        element(
          "section",
          { "data-chapter": chapter },
          element("a", { class: "chapter", href: `${chapter}.html` }, heading),
          element(
            "ul",
            {},
            ...this.links
              .filter((_, index) => exercises[index].chapter === chapter)
              .map((link) => element("li", {}, link)),
          ),
        ),
      );
    this.all = element("a", { href: "#" });
    this.element = element(
      "nav",
      { class: "exercise-list", "aria-label": say("exercises.heading") },
      ...this.sections,
    );
    this.refresh();
  }

  /** @param {Exercise} [current] With one, only its chapter is listed. */
  show(current) {
    this.element.classList.toggle("one-chapter", Boolean(current));
    for (const section of this.sections)
      section.hidden =
        current !== undefined && section.dataset.chapter !== current.chapter;
    this.links.forEach((link, index) =>
      link.setAttribute(
        "aria-current",
        String(this.exercises[index] === current),
      ),
    );
  }

  refresh() {
    const states = this.exercises.map(({ name }) => this.store.stateOf(name));
    this.links.forEach((link, index) => {
      link.dataset.state = states[index];
      link.firstElementChild?.setAttribute(
        "aria-label",
        say(`workbench.${states[index]}`),
      );
    });
    const done = states.filter((state) => state === "done").length;
    this.all.textContent = say("workbench.all", { done, count: states.length });
  }

  /**
   * @param {Exercise} passed
   * @returns {HTMLElement} A link to its chapter's next one that is not done, or else onwards.
   */
  linkOnFrom(passed) {
    const at = this.exercises.indexOf(passed);
    const left = [
      ...this.exercises.slice(at + 1),
      ...this.exercises.slice(0, at),
    ].filter(({ name }) => this.store.stateOf(name) !== "done");
    const next = left.find(({ chapter }) => chapter === passed.chapter);
    return next
      ? element(
          "a",
          { href: `#${next.name}` },
          say("workbench.next", { title: next.title }),
        )
      : element(
          "a",
          { href: `${passed.chapter}.html#exercises` },
          say("workbench.chapter-done"),
        );
  }
}
