// The C function that takes a step, with the step's statement marked.
/* exported cRows */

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
 * @param {string[]} lines A whole file.
 * @param {number} index
 * @param {boolean} withHooks Whether the TRACE statements are shown.
 * @returns {HTMLElement[]}
 */
function cRows(lines, index, withHooks) {
  const [first, last] = functionAround(lines, index);
  const rows = [];
  let [at, before] = [first, ""];
  for (const statement of statementsOf(lines.slice(first, last + 1))) {
    const isMarked = at <= index && index < at + statement.length;
    const indent = statement[0].match(/^\s+(?=TRACE\w*\()/)?.[0];
    const look = `${isMarked ? "marked" : ""} ${indent ? "hook" : ""}`;
    if (!indent || withHooks)
      rows.push(...statement.map((line) => sourceRow(line, look)));
    // A hook that is all the body of an `if`, or all there is to mark.
    else if (isMarked || /(\)|else)$/.test(before.replace(/\s*\/\/.*/, "")))
      rows.push(sourceRow(`${indent}…`, look));
    at += statement.length;
    before = statement[statement.length - 1];
  }
  return rows;
}
