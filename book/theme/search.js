// Finds substrings in the index that filters/search.lua writes. The index is a
// script, loaded on first use, because fetch does not work from file://.
/* exported Search */

/**
 * @typedef {object} SearchEntry
 * @property {"section" | "name"} kind
 * @property {string} url
 * @property {string} page
 * @property {string} title
 * @property {string} prose
 * @property {string} code
 */

/** @type {SearchEntry[]} */
const searchIndex = [];

const MOST_RESULTS = 40;
const SNIPPET = { before: 50, length: 170 };

/**
 * Matches a word in any letter case, and with or without its underscores, so
 * that Java's siftUp finds sift_up.
 * @param {string} word
 * @returns {string} A regular expression.
 */
function patternFor(word) {
  return [...(word.replaceAll("_", "") || word)]
    .map((letter) =>
      /['’]/.test(letter)
        ? "['’]"
        : letter.replace(/[\\^$.*+?()[\]{}|]/, "\\$&"),
    )
    .join("_?");
}

/**
 * @param {SearchEntry} entry
 * @param {string[]} patterns
 * @returns {number} 0 unless every pattern is found.
 */
function scoreOf(entry, patterns) {
  const count = (/** @type {string} */ text, /** @type {string} */ pattern) =>
    Math.min(text.match(new RegExp(pattern, "gi"))?.length ?? 0, 5);
  const score = (/** @type {string} */ pattern) =>
    40 * count(entry.title, `^${pattern}$`) +
    20 * count(entry.title, pattern) +
    (entry.kind === "name" ? 12 : 2) * count(entry.prose, pattern) +
    count(entry.code, pattern);
  const scores = patterns.map(score);
  if (scores.includes(0)) return 0;
  return Math.min(...scores) + 3 * score(patterns.join("[ _]?"));
}

/**
 * @param {string} text
 * @param {RegExp} matcher With one group around it all.
 * @returns {(Node | string)[]}
 */
function withMarks(text, matcher) {
  return text
    .split(matcher)
    .map((piece, at) => (at % 2 ? element("mark", {}, piece) : piece));
}

/**
 * @param {SearchEntry} entry
 * @param {RegExp} matcher
 * @returns {HTMLElement}
 */
function resultFor(entry, matcher) {
  const text =
    [entry.prose, entry.code].find((part) => matcher.test(part)) ?? entry.prose;
  const start = Math.max(0, text.search(matcher) - SNIPPET.before);
  const end = start + SNIPPET.length;
  const snippet =
    (start ? "…" : "") +
    text.slice(start, end) +
    (end < text.length ? "…" : "");
  return element(
    "li",
    {},
    element(
      "a",
      { href: entry.url },
      element("b", { class: entry.kind }, ...withMarks(entry.title, matcher)),
      element("small", {}, entry.page),
      element("span", {}, ...withMarks(snippet, matcher)),
    ),
  );
}

class Search {
  constructor() {
    const label = say("page.search");
    this.button = iconButton("search", label, () => this.open());
    this.button.append(element("span", {}, label), element("kbd", {}, "/"));
    this.input = element("input", {
      type: "text",
      "aria-label": label,
      placeholder: say("page.search-hint"),
      spellcheck: "false",
      autocapitalize: "none",
    });
    this.status = element("p", { role: "status" });
    this.results = element("ol");
    this.index = element("script", { src: "search.js" });
    this.dialog = element(
      "dialog",
      { class: "finder", "aria-label": label },
      element(
        "div",
        {},
        this.input,
        iconButton("close", say("page.search-close"), () =>
          this.dialog.close(),
        ),
      ),
      this.status,
      this.results,
    );
    document.body.append(this.dialog);
    this.listen();
  }

  listen() {
    this.index.addEventListener("load", () => this.update());
    this.input.addEventListener("input", () => this.update());
    this.dialog.addEventListener("keydown", (event) => this.onKey(event));
    this.dialog.addEventListener("click", ({ target }) => {
      if (
        target === this.dialog ||
        this.results.contains(/** @type {Node} */ (target))
      )
        this.dialog.close();
    });
    document.addEventListener("keydown", (event) => {
      const isTyping = /** @type {Element} */ (event.target).matches(
        "textarea, [type=text]",
      );
      if (event.key !== "/" || isTyping) return;
      event.preventDefault();
      this.open();
    });
  }

  open() {
    if (!this.index.isConnected) document.head.append(this.index);
    if (!this.dialog.open) this.dialog.showModal();
    this.input.select();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    // An input method uses these keys to choose its characters.
    if (event.isComposing) return;
    /** @type {HTMLElement[]} */
    const stops = [this.input, ...this.results.querySelectorAll("a")];
    const at = stops.indexOf(/** @type {HTMLElement} */ (event.target));
    if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Enter" && at === 0) stops[1]?.click();
    else return;
    event.preventDefault();
  }

  update() {
    const query = this.input.value.trim();
    this.results.replaceChildren();
    this.status.textContent = "";
    if (!query || searchIndex.length === 0) return;
    const patterns = query.split(/\s+/).map(patternFor);
    const found = searchIndex
      .map((entry) => ({ entry, score: scoreOf(entry, patterns) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
    const matcher = new RegExp(`(${patterns.join("|")})`, "i");
    this.results.append(
      ...found
        .slice(0, MOST_RESULTS)
        .map(({ entry }) => resultFor(entry, matcher)),
    );
    this.status.textContent = found.length
      ? say("page.search-found", { count: found.length })
      : say("page.search-nothing", { query });
  }
}
