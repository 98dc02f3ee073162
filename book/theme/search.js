// The search's dialog. Its index is a script, loaded on first use, because
// fetch does not work from file://.
/* exported Search */

const MOST_RESULTS = 40;
const LONGEST_QUERY = 200;
const SNIPPET = { before: 40, length: 170 };

/**
 * @param {string} text
 * @param {Phrase[]} phrases
 * @returns {(Node | string)[]}
 */
function withMarks(text, phrases) {
  const matches = phrases.flatMap((phrase) => phrase.matchesIn(text));
  const pieces = [];
  let done = 0;
  for (const { start, end } of matches.sort((a, b) => a.start - b.start)) {
    if (start < done) continue;
    pieces.push(
      text.slice(done, start),
      element("mark", {}, text.slice(start, end)),
    );
    done = end;
  }
  return [...pieces, text.slice(done)];
}

/**
 * @param {Hit} hit
 * @returns {string}
 */
function snippetOf({ entry, phrases, passage }) {
  const text = passage || entry.prose.split("\n")[0];
  const [first] = phrases
    .flatMap((phrase) => phrase.bestMatchIn(text) ?? [])
    .sort((a, b) => a.start - b.start);
  let start = Math.max(0, (first?.start ?? 0) - SNIPPET.before);
  let end = Math.max(start + SNIPPET.length, first?.end ?? 0);
  while (isInsideWord(text, start)) start--;
  while (isInsideWord(text, end)) end++;
  return (
    (start ? "…" : "") + text.slice(start, end) + (end < text.length ? "…" : "")
  );
}

/**
 * @param {Hit} hit
 * @returns {HTMLElement}
 */
function resultFor(hit) {
  const { kind, title, alias, page } = hit.entry;
  return element(
    "li",
    {},
    element(
      "a",
      { href: urlOfHit(hit) },
      element("b", { class: kind }, ...withMarks(title, hit.phrases)),
      element("small", {}, kind === "page" ? alias : page),
      element("span", {}, ...withMarks(snippetOf(hit), hit.phrases)),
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
      maxlength: String(LONGEST_QUERY),
      spellcheck: "false",
      autocapitalize: "none",
    });
    this.status = element("p", { role: "status" });
    this.results = element("ol");
    /** @type {HTMLScriptElement | undefined} */
    this.index = undefined;
    this.isComposing = false;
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
    this.input.addEventListener("compositionstart", () => {
      this.isComposing = true;
    });
    this.input.addEventListener("compositionend", () => {
      this.isComposing = false;
      this.update();
    });
    this.input.addEventListener("input", () => this.update());
    this.dialog.addEventListener("keydown", (event) => this.onKey(event));
    this.dialog.addEventListener("click", ({ target }) => {
      const link = /** @type {Element} */ (target).closest("a");
      if (link || target === this.dialog) this.dialog.close();
      // The browser does nothing for the address that it is at already.
      if (link?.href === location.href) goToWhatWasFound();
    });
    document.addEventListener("keydown", (event) => {
      const isTyping = /** @type {Element} */ (event.target).matches(
        "textarea, input:not([type=range]), [contenteditable]",
      );
      if (event.key !== "/" || isTyping) return;
      event.preventDefault();
      this.open();
    });
  }

  loadIndex() {
    this.index = element("script", { src: "search.js" });
    this.index.onload = () => this.update();
    this.index.onerror = () => {
      this.index = undefined;
      this.status.textContent = say("page.search-not-loaded");
    };
    document.head.append(this.index);
  }

  open() {
    if (!this.index) this.loadIndex();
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
    if (searchIndex.length === 0) return;
    const query = this.input.value.trim();
    const hits = query ? rankEntries(query) : [];
    // Pinyin is no query yet. But a phone composes English too, and that is.
    if (this.isComposing && hits.length === 0) return;
    this.results.replaceChildren(...hits.slice(0, MOST_RESULTS).map(resultFor));
    this.dialog.scrollTop = 0;
    this.status.textContent =
      query &&
      say(hits.length ? "page.search-found" : "page.search-nothing", {
        count: hits.length,
        query,
      });
  }
}
