// Shows the C function that takes a step, with the step's line highlighted.
/* exported SourcePane */

// The groups are named for the classes that pandoc gives the book's listings.
const C_TOKEN = new RegExp(
  [
    String.raw`(?<co>//.*)`,
    String.raw`(?<st>"(?:\\.|[^"\\])*")`,
    String.raw`\b(?<dv>\d\w*)`,
    String.raw`\b(?<cf>if|else|for|while|do|switch|case|default|break|continue|return|goto|sizeof|struct)\b`,
    String.raw`\b(?<dt>static|const|void|bool|char|int|long|unsigned|u?int\d+_t|size_t)\b`,
  ].join("|"),
  "g",
);

/**
 * @param {string} line
 * @returns {(Node | string)[]}
 */
function colourLine(line) {
  const pieces = [];
  let end = 0;
  for (const match of line.matchAll(C_TOKEN)) {
    const [kind] = Object.entries(match.groups ?? {}).find(
      ([, text]) => text,
    ) ?? [""];
    pieces.push(line.slice(end, match.index));
    pieces.push(element("span", { class: kind }, match[0]));
    end = match.index + match[0].length;
  }
  return [...pieces, line.slice(end) + "\n"];
}

/**
 * The first and last lines of the function around a line. Only a function's
 * own first and last lines stand at the margin.
 * @param {string[]} lines
 * @param {number} index
 * @returns {[number, number]}
 */
function functionAround(lines, index) {
  let first = index;
  let last = index;
  while (first > 0 && !/^\w.*\(/.test(lines[first])) first--;
  while (last < lines.length - 1 && !lines[last].startsWith("}")) last++;
  return [first, last];
}

/**
 * The first and last lines of the hook that a line is part of, if it is.
 * @param {string[]} lines
 * @param {number} index
 * @returns {[number, number] | undefined}
 */
function hookAround(lines, index) {
  const goesOn = (/** @type {number} */ at) => /[,(=?:]$/.test(lines[at] ?? "");
  let first = index;
  let last = index;
  while (goesOn(first - 1) && !lines[first].includes("TRACE")) first--;
  while (goesOn(last)) last++;
  return /^\s+TRACE\w*\(/.test(lines[first]) ? [first, last] : undefined;
}

class SourcePane {
  /** @param {Record<string, string>} sources Each file's text, by its path. */
  constructor(sources) {
    this.sources = sources;
    this.heading = element("div", { class: "heading" });
    this.code = element("code");
    this.scroller = element(
      "pre",
      { tabindex: "0", "aria-label": say("stepper.source") },
      this.code,
    );
    this.element = element(
      "div",
      { class: "source" },
      this.heading,
      this.scroller,
    );
  }

  /** @param {Step} step */
  show(step) {
    this.heading.replaceChildren(
      element(
        "span",
        { class: "path" },
        step.file ? `${step.file}:${step.line}` : "",
      ),
      element(
        "span",
        { class: "java" },
        step.java ? say("stepper.twin", { method: step.java }) : "",
      ),
    );
    const lines = this.sources[step.file ?? ""]?.split("\n");
    if (lines && step.line) this.showLine(lines, step.line - 1);
    else
      this.code.replaceChildren(
        element("span", { class: "none" }, say("stepper.no-source")),
      );
  }

  /**
   * @param {string[]} lines
   * @param {number} index
   */
  showLine(lines, index) {
    const [first, last] = functionAround(lines, index);
    const [from, to] = hookAround(lines, index) ?? [index, index];
    const rows = lines.slice(first, last + 1).map((line, offset) => {
      const at = first + offset;
      const look =
        from <= at && at <= to ? "marked" : hookAround(lines, at) ? "hook" : "";
      const indent = line.search(/\S|$/);
      return element(
        "span",
        { class: `line ${look}`, style: `--indent:${indent}ch` },
        ...colourLine(line),
      );
    });
    this.code.replaceChildren(...rows);
    // Not scrollIntoView, which would move the page as well.
    this.scroller.scrollTop =
      rows[from - first].offsetTop - this.scroller.clientHeight * 0.45;
  }
}
