// Opens a page at what a search found, and marks it. The address says where:
//
//   #in=SECTION&at=THE+TEXT+FROM+THERE+ON&mark=WORD&mark=WORD
//
// If the text has changed since, the page opens at the section.
/* exported urlOfHit, followSearchLinks */

// Enough to tell the passages of one section apart.
const QUOTED_LETTERS = 24;
// How far on the other words of a query are still marked.
const MARKED_LETTERS = 600;
const NOT_SEARCHED = "script, svg, .stepper, .picture, .twin";

/**
 * @param {Hit} hit
 * @returns {string}
 */
function urlOfHit({ entry, phrases, passage, isHeading }) {
  if (isHeading) return urlOfEntry(entry);
  const matches = phrases
    .flatMap((phrase) => phrase.bestMatchIn(passage) ?? [])
    .sort((a, b) => a.start - b.start);
  const fields = new URLSearchParams({
    in: entry.id,
    at: passage.slice(matches[0].start, matches[0].end + QUOTED_LETTERS),
  });
  for (const { start, end } of matches)
    fields.append("mark", passage.slice(start, end));
  return `${entry.file}#${fields}`;
}

/**
 * @param {Element} section
 * @returns {Text[]} From there to the end of the page.
 */
function textsFrom(section) {
  const main = section.closest("main") ?? section;
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  const texts = [];
  for (walker.currentNode = section; walker.nextNode();)
    if (!walker.currentNode.parentElement?.closest(NOT_SEARCHED))
      texts.push(/** @type {Text} */ (walker.currentNode));
  return texts;
}

/**
 * @param {Text[]} texts
 * @param {number} start Counted through them all.
 * @param {number} end
 */
function markSpan(texts, start, end) {
  let offset = 0;
  for (const text of texts) {
    const range = new Range();
    const [from, to] = [start - offset, end - offset];
    offset += text.length;
    if (to <= 0 || from >= text.length) continue;
    range.setStart(text, Math.max(0, from));
    range.setEnd(text, Math.min(text.length, to));
    // The line breaks between a table's cells cannot hold a mark.
    if (!text.parentElement?.matches("tr"))
      range.surroundContents(element("mark", { class: "found" }));
  }
}

/**
 * @param {Element} section
 * @param {string} quoted
 * @param {string[]} words
 */
function markWords(section, quoted, words) {
  const flat = textsFrom(section)
    .map(({ data }) => data.replaceAll("\n", " "))
    .join("");
  const from = flat.search(new Phrase(quoted).pattern);
  if (from < 0) return;
  const near = flat.slice(from, from + MARKED_LETTERS);
  for (const word of words) {
    const found = new Phrase(word).pattern.exec(near);
    if (!found) continue;
    const start = from + found.index;
    markSpan(textsFrom(section), start, start + found[0].length);
  }
}

/** @param {Element} target */
function unfoldAround(target) {
  const fold = target.parentElement?.closest("details");
  if (!fold) return;
  fold.open = true;
  unfoldAround(fold);
}

/** @returns {Element | null} What the address leads to, if a search wrote it. */
function markFromAddress() {
  for (const mark of document.querySelectorAll("mark.found"))
    mark.replaceWith(...mark.childNodes);
  const fields = new URLSearchParams(location.hash.slice(1));
  const section = document.getElementById(fields.get("in") ?? "");
  const quoted = fields.get("at")?.trim();
  const words = fields.getAll("mark").filter((word) => word.trim());
  if (section && quoted) markWords(section, quoted, words);
  const target = document.querySelector("mark.found") ?? section;
  if (target) unfoldAround(target);
  return target;
}

function goToWhatWasFound() {
  const target = markFromAddress();
  if (!(target instanceof HTMLElement)) return;
  target.scrollIntoView({ block: target.matches("mark") ? "center" : "start" });
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

function followSearchLinks() {
  addEventListener("hashchange", goToWhatWasFound);
  // After a reload or Back, the browser returns to where the reader had got to.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (visit?.type !== "navigate") return void markFromAddress();
  // By the second frame the figures above it have taken their heights.
  requestAnimationFrame(() => requestAnimationFrame(goToWhatWasFound));
}
