// What went wrong in a run, as `stpe explain` tells it, under its stepper.
/* exported listFindings */

/**
 * @typedef {object} Finding As findings_json.c writes it.
 * @property {string} sentence
 * @property {string} evidence
 * @property {string} cure
 * @property {string} time
 * @property {number} [step]
 * @property {string} when The jump's label, or why there is none.
 * @property {string} link From a page of the book.
 * @property {string} chapter The link's label.
 * @property {string} section The same in words, for a page outside the book.
 *
 * @typedef {{heading: string, list: Finding[]}} Findings
 */

/**
 * @param {Finding} finding
 * @param {(step: number) => void} jumpTo
 * @returns {HTMLElement}
 */
function jumpFor({ step, when }, jumpTo) {
  if (step === undefined) return element("span", {}, when);
  const button = element("button", { type: "button" }, when);
  button.addEventListener("click", () => jumpTo(step));
  return button;
}

/**
 * @param {Finding} finding
 * @returns {HTMLElement}
 */
function sectionFor({ link, chapter, section }) {
  return document.querySelector("script[src$='book.js']")
    ? element("a", { href: link }, chapter)
    : element("span", {}, section);
}

/**
 * In a chapter the list starts folded, since it may answer the next prediction.
 * @param {Findings} findings
 * @param {(step: number) => void} jumpTo
 * @returns {HTMLElement}
 */
function listFindings({ heading, list }, jumpTo) {
  const items = list.map((finding) =>
    element(
      "li",
      {},
      element("p", { class: "what" }, finding.sentence),
      element("p", {}, finding.evidence),
      element("p", {}, finding.cure),
      element(
        "p",
        { class: "where" },
        jumpFor(finding, jumpTo),
        sectionFor(finding),
      ),
    ),
  );
  const fold = element(
    "details",
    { class: "findings" },
    element("summary", {}, heading),
    element("ol", {}, ...items),
  );
  fold.open = !document.querySelector("body:not(.practice) .exhibit");
  return fold;
}
