// What stands round the editor: the statement, the hints and the solution,
// the headers, and the backups.
import { CHECKER } from "./checker.js";

/**
 * @import { Exercise } from "./checker.js"
 * @import { Sheet } from "./sheet.js"
 * @import { Backup } from "./store.js"
 */

/**
 * @param {string} html The book's own.
 * @returns {HTMLElement}
 */
function prose(html) {
  const made = element("div", { class: "prose" });
  made.innerHTML = html;
  return made;
}

/**
 * @param {string} heading
 * @param {string} code
 * @returns {HTMLElement}
 */
function listingOf(heading, code) {
  const lines = code.trimEnd().split("\n");
  return panelOf(
    heading,
    lines.map((line) =>
      element("span", { class: "line" }, ...colourLine(line)),
    ),
  );
}

/**
 * @param {string} label
 * @param {(Node | string)[]} contents
 * @returns {HTMLDetailsElement}
 */
function folded(label, ...contents) {
  return element("details", {}, element("summary", {}, label), ...contents);
}

/**
 * @param {Sheet} sheet
 * @returns {HTMLElement[]}
 */
export function statementOf({ exercise, quiz }) {
  if (!quiz) return [prose(exercise.statement)];
  return [
    prose(exercise.statement),
    panelOf(say("workbench.scenario"), linesOf(quiz.scenario)),
    element("p", {}, quiz.question),
    element("p", { class: "form" }, quiz.form),
  ];
}

/**
 * @param {Exercise} exercise
 * @param {number} shown
 * @returns {HTMLElement[]}
 */
export function hintsOf({ hints }, shown) {
  return hints
    .slice(0, shown)
    .map((hint, index) =>
      element(
        "div",
        { class: "hint" },
        element(
          "b",
          {},
          say("workbench.hint-of", { number: index + 1, count: hints.length }),
        ),
        prose(hint),
      ),
    );
}

/**
 * @param {Sheet} sheet
 * @returns {HTMLElement}
 */
export function solutionOf({ exercise, solution }) {
  return element(
    "div",
    { class: "solution" },
    listingOf(say("workbench.solution"), solution),
    prose(exercise.reasoning),
  );
}

/**
 * @param {string} start
 * @param {Record<string, string>} sources
 * @returns {string[]} Every header that it includes, the nearest first.
 */
function includedBy(start, sources) {
  const found = new Set([start]);
  for (const path of found)
    for (const [, name] of sources[path].matchAll(/^#include "(.*)"/gm)) {
      const header = Object.keys(sources).find((each) =>
        each.endsWith(`/${name}`),
      );
      if (header?.startsWith("src/")) found.add(header);
    }
  return [...found].filter((path) => path.endsWith(".h"));
}

/**
 * @param {Exercise} exercise
 * @returns {Promise<HTMLElement>}
 */
export async function headersOf({ kind, subject, chapter }) {
  const sources = await sourcesOf(CHECKER);
  const own =
    kind === "build" ? `chapters/${chapter}/exercises/built.h` : subject;
  const paths = [
    ...new Set(
      [own, "src/nano_time.h"].flatMap((path) => includedBy(path, sources)),
    ),
  ];
  const choice = element(
    "select",
    { "aria-label": say("workbench.header") },
    ...paths.map((path) => new Option(path.replace(/.*\//, ""), path)),
  );
  const place = element("div");
  const show = () =>
    place.replaceChildren(listingOf(choice.value, sources[choice.value]));
  choice.addEventListener("change", show);
  show();
  return folded(
    say("workbench.headers"),
    element("div", { class: "toolbar" }, choice),
    place,
  );
}

/**
 * @param {Sheet} sheet
 * @param {Backup[]} backups
 * @param {(text: string) => void} restore
 * @returns {HTMLElement[]} The newest first.
 */
export function backupsOf(sheet, backups, restore) {
  const shown = backups.map(({ text, savedAt }, index) => {
    const time = new Date(savedAt).toLocaleString(
      document.documentElement.lang,
    );
    const listing = listingOf(
      say("workbench.backup", { number: index + 1, time }),
      sheet.shown(text),
    );
    listing.firstElementChild?.append(
      button(say("workbench.restore"), () => restore(text)),
    );
    return listing;
  });
  return shown.reverse();
}
