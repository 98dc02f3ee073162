// Colours a line of C or Java.
/* exported tokenPattern, colourLine, sourceRow */

/**
 * The groups are named for the classes that pandoc gives the book's listings.
 * @param {string} keywords With bars between them.
 * @param {string} types Likewise.
 * @returns {RegExp}
 */
function tokenPattern(keywords, types) {
  const kinds = [
    String.raw`(?<co>//.*)`,
    String.raw`(?<st>"(?:\\.|[^"\\])*")`,
    String.raw`\b(?<dv>\d\w*)`,
    String.raw`\b(?<cf>${keywords})\b`,
    String.raw`\b(?<dt>${types})\b`,
  ];
  return new RegExp(kinds.join("|"), "g");
}

const C_TOKEN = tokenPattern(
  "if|else|for|while|do|switch|case|default|break|continue|return|goto|sizeof|struct",
  "static|const|void|bool|char|int|long|unsigned|u?int[0-9]+_t|size_t",
);

/**
 * @param {Node | string} piece
 * @returns {(Node | string)[]} So that a phone need not break inside a name.
 */
function breakableAtBrackets(piece) {
  if (typeof piece !== "string") return [piece];
  return piece
    .split(/(?<=\()/)
    .flatMap((part) => (part.endsWith("(") ? [part, element("wbr")] : part));
}

/**
 * @param {string} line
 * @param {RegExp} [token]
 * @returns {(Node | string)[]}
 */
function colourLine(line, token = C_TOKEN) {
  const pieces = [];
  let end = 0;
  for (const match of line.matchAll(token)) {
    const [kind] = Object.entries(match.groups ?? {}).find(
      ([, text]) => text,
    ) ?? [""];
    pieces.push(line.slice(end, match.index));
    pieces.push(element("span", { class: kind }, match[0]));
    end = match.index + match[0].length;
  }
  return [...pieces, line.slice(end) + "\n"].flatMap(breakableAtBrackets);
}

/**
 * Its indentation is an element, which a narrow page can shrink.
 * @param {string} line
 * @param {string} look More classes.
 * @param {RegExp} [token]
 * @returns {HTMLElement}
 */
function sourceRow(line, look, token) {
  const spaces = line.search(/\S|$/);
  return element(
    "span",
    { class: `line row ${look}`, style: `--spaces:${spaces}ch` },
    element("span", { class: "indent" }, line.slice(0, spaces)),
    ...colourLine(line.slice(spaces), token),
  );
}
