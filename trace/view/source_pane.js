// Shows the C function that takes a step, with the step's statement marked. The
// TRACE hooks are left out unless the reader asks for them.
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
 * Groups lines into statements. The head of an `if` or a loop is one by itself.
 * @param {string[]} lines
 * @returns {string[][]}
 */
function statementsOf(lines) {
  /** @type {string[][]} */
  const statements = [[]];
  let depth = 0;
  for (const line of lines) {
    statements[statements.length - 1].push(line);
    const code = line.replace(/"(?:\\.|[^"\\])*"|\/\/.*/g, "").trim();
    depth += code.split("(").length - code.split(")").length;
    const opening = statements[statements.length - 1][0];
    const isHead = /^\s*(} )?(if|else|for|while|do|case|default)\b/.test(
      opening,
    );
    if (depth <= 0 && (isHead || /(^|[;{}])$/.test(code))) statements.push([]);
  }
  return statements.filter((statement) => statement.length > 0);
}

/**
 * @param {string} line
 * @param {string} look More classes.
 * @returns {HTMLElement}
 */
function sourceRow(line, look) {
  return element(
    "span",
    { class: `line ${look}`, style: `--indent:${line.search(/\S|$/)}ch` },
    ...colourLine(line),
  );
}

class SourcePane {
  /** @param {Record<string, string>} sources Each file's text, by its path. */
  constructor(sources) {
    this.sources = sources;
    /** @type {Step | undefined} */
    this.step = undefined;
    this.path = element("span", { class: "path" });
    this.java = element("span", { class: "java" });
    this.hooks = element("input", { type: "checkbox" });
    this.hooks.addEventListener(
      "change",
      () => this.step && this.show(this.step),
    );
    this.code = element("code");
    this.scroller = element(
      "pre",
      { tabindex: "0", "aria-label": say("stepper.source") },
      this.code,
    );
    this.element = element(
      "div",
      { class: "source" },
      element(
        "div",
        { class: "heading" },
        this.path,
        element("label", {}, this.hooks, say("stepper.hooks")),
        this.java,
      ),
      this.scroller,
    );
  }

  /** @param {Step} step */
  show(step) {
    this.step = step;
    this.path.textContent = step.file ? `${step.file}:${step.line}` : "";
    this.java.textContent = step.java
      ? say("stepper.twin", { method: step.java })
      : "";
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
    const rows = [];
    let [at, before] = [first, ""];
    for (const statement of statementsOf(lines.slice(first, last + 1))) {
      const isMarked = at <= index && index < at + statement.length;
      const indent = statement[0].match(/^\s+(?=TRACE\w*\()/)?.[0];
      const look = `${isMarked ? "marked" : ""} ${indent ? "hook" : ""}`;
      if (!indent || this.hooks.checked)
        rows.push(...statement.map((line) => sourceRow(line, look)));
      // A hook that is all the body of an `if`, or all there is to mark.
      else if (isMarked || /(\)|else)$/.test(before.replace(/\s*\/\/.*/, "")))
        rows.push(sourceRow(`${indent}…`, look));
      at += statement.length;
      before = statement[statement.length - 1];
    }
    this.code.replaceChildren(...rows);
    this.scrollToMark();
  }

  // Not scrollIntoView, which would move the page as well.
  scrollToMark() {
    /** @type {HTMLElement | null} */
    const mark = this.code.querySelector(".marked");
    this.scroller.scrollTop =
      (mark?.offsetTop ?? 0) - this.scroller.clientHeight * 0.45;
  }
}
