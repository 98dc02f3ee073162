// What the reader has typed in the editor. Each draft has a name of its own in
// storage, and only typing that carries on from its text may replace it. So
// neither Back, nor an example, nor another tab can lose one.
/* exported Drafts */

/**
 * @typedef {object} Draft
 * @property {string} scenario
 * @property {string} address The page's at the last key, which then lagged behind.
 * @property {number} [time] The draft that is named just "draft" has none.
 */

const DRAFT_NAME = /^draft(-|$)/;

/**
 * A draft often starts as an example, so it is known by what the examples lack.
 * @param {string} scenario
 * @param {Example[]} examples
 * @returns {string}
 */
function tellingLineOf(scenario, examples) {
  const known = new Set(examples.flatMap((each) => each.scenario.split("\n")));
  const lines = scenario.split("\n").filter((line) => line.trim());
  return (lines.find((line) => !known.has(line)) ?? lines[0]).slice(0, 80);
}

class Drafts {
  /**
   * @param {Example[]} examples
   * @param {(scenario: string) => void} open
   */
  constructor(examples, open) {
    this.examples = examples;
    this.open = open;
    /** The text before the edit that comes next. */
    this.text = "";
    this.isRefused = false;
    this.menu = new Menu(() => this.all().map((draft) => this.rowOf(draft)));
    // Another tab may add one.
    addEventListener("storage", () => this.count());
  }

  /** @returns {(Draft & {name: string})[]} The newest first, and each text once. */
  all() {
    const seen = new Set(this.examples.map(({ scenario }) => scenario));
    return storedNames()
      .filter((name) => DRAFT_NAME.test(name))
      .map((name) => ({ name, time: 0, ...recall(name) }))
      .sort((a, b) => b.time - a.time)
      .filter(
        ({ scenario }) =>
          scenario.trim() && !seen.has(scenario) && seen.add(scenario),
      );
  }

  /** @returns {Draft | null} The one that this entry of the history writes. */
  get current() {
    return history.state?.draft ? recall(history.state.draft) : null;
  }

  /**
   * @param {string} scenario The address's.
   * @returns {string} The text to edit, which may be ahead of that.
   */
  resume(scenario) {
    const draft = this.current;
    this.text = draft?.address === location.hash ? draft.scenario : scenario;
    return this.text;
  }

  /**
   * A new draft begins a new entry in the history, so Back returns to the text
   * that it was made from.
   * @param {string} text
   * @param {boolean} replacesAll
   */
  noteEdit(text, replacesAll) {
    const carriesOn =
      history.state?.draft &&
      (this.isRefused || this.current?.scenario === this.text);
    if (!carriesOn || (replacesAll && this.text.trim())) {
      const [unique] = crypto.getRandomValues(new Uint32Array(1));
      history.pushState({ ...history.state, draft: `draft-${unique}` }, "");
    }
    this.text = text;
    this.save();
  }

  save() {
    const draft = {
      scenario: this.text,
      address: location.hash,
      time: Date.now(),
    };
    this.isRefused = !remember(history.state.draft, draft);
  }

  count() {
    const count = this.all().length;
    this.menu.element.hidden = count === 0;
    this.menu.button.textContent = say("playground.drafts", { count });
  }

  /** @param {string} scenario */
  remove(scenario) {
    for (const name of storedNames())
      if (DRAFT_NAME.test(name) && recall(name).scenario === scenario)
        forget(name);
    this.count();
  }

  /**
   * @param {Draft} draft
   * @returns {HTMLElement}
   */
  rowOf({ scenario, time }) {
    const line = tellingLineOf(scenario, this.examples);
    const when = time
      ? new Date(time).toLocaleString(document.documentElement.lang, {
          dateStyle: "medium",
          timeStyle: "short",
        })
      : "";
    const opener = button("", () => this.open(scenario));
    opener.append(element("code", {}, line), element("small", {}, when));
    const remover = iconButton("close", say("playground.delete-draft"), () => {
      if (confirm(say("playground.confirm-delete", { line })))
        this.remove(scenario);
    });
    return element("div", { class: "draft" }, opener, remover);
  }
}
