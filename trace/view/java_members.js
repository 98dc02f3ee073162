// Finds the classes, methods and fields in a file of Java.
/* exported membersOf, isNamedBy, findMember, fingerprintOf, withoutComments */

/**
 * @typedef {object} JavaMember
 * @property {string} file
 * @property {string} name "Class.member", which may be a class, or "Class".
 * @property {string[]} [types] A method's parameters, without type arguments.
 * @property {number} first Its first line.
 * @property {number} last
 * @property {string} text At the left margin. A class has only its own fields.
 */

const JAVA_COMMENT_OR_LITERAL =
  /\/\*[^]*?(?:\*\/|$)|\/\/.*|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'/g;

/** @param {string} text */
const blanked = (text) => text.replace(/[^\n]/g, " ");

/**
 * @param {string} java
 * @returns {string} With everything else where it was.
 */
function withoutComments(java) {
  return java.replace(JAVA_COMMENT_OR_LITERAL, (found) =>
    found.startsWith("/") ? blanked(found) : found,
  );
}

/**
 * @param {string} parameters "Callable<V> task, long delay" or "Callable, long".
 * @returns {string[]}
 */
function typesOf(parameters) {
  const innermost = /<[^<>]*>|\bfinal\b/g;
  while (parameters.match(innermost))
    parameters = parameters.replace(innermost, " ");
  return parameters.split(",").flatMap((one) => one.match(/\w+/) ?? []);
}

/**
 * Splits the inside of a class, or a whole file, into declarations.
 * @param {string} code With no comments or literals.
 * @param {number} from
 * @param {number} to
 * @returns {Generator<{start: number, head: string, body: number, end: number}>}
 *   The head stops at the body, or at a field's value.
 */
function* declarationsIn(code, from, to) {
  let [start, body, depth] = [from, 0, 0];
  for (let at = from; at < to; at++) {
    const character = code[at];
    if (depth === 0 && "={;".includes(character)) body ||= at;
    if ("({".includes(character)) depth++;
    if (")}".includes(character)) depth--;
    const closesBody = character === "}" && code[body] === "{";
    if (depth > 0 || (character !== ";" && !closesBody)) continue;
    start += code.slice(start, at + 1).search(/\S/);
    const head = code.slice(start, body).replace(/@\w+(\([^)]*\))?/g, "");
    yield { start, head, body, end: at + 1 };
    [start, body] = [at + 1, 0];
  }
}

/**
 * @param {string} file
 * @param {string} text
 * @returns {JavaMember[]}
 */
function membersOf(file, text) {
  const java = text.replace(/\r\n?/g, "\n");
  const code = java.replace(JAVA_COMMENT_OR_LITERAL, blanked);
  const lineAt = (/** @type {number} */ at) =>
    code.slice(0, at).split("\n").length;
  const lines = java.split("\n");
  const between = (/** @type {number} */ start, /** @type {number} */ end) =>
    lines.slice(lineAt(start) - 1, lineAt(end));
  /** @type {JavaMember[]} */
  const members = [];

  /**
   * @param {string} owner
   * @param {number} from
   * @param {number} to
   * @returns {string[]} The lines of the fields that each object has.
   */
  function gather(owner, from, to) {
    const fields = [];
    for (const { start, head, body, end } of declarationsIn(code, from, to)) {
      const [, type] = head.match(/\b(?:class|interface|enum)\s+(\w+)/) ?? [];
      const [, method, parameters] = head.match(/(\w+)\s*\(([^)]*)\)/) ?? [];
      const [, field] = head.match(/\s(\w+)\s*$/) ?? [];
      if (!type && !(owner && (method || field))) continue;
      const shown = between(start, type ? body : end);
      const margin = shown[0].match(/^\s*/)?.[0] ?? "";
      if (type) shown.push(...gather(type, body + 1, end - 1), `${margin}}`);
      else if (!method && !/\bstatic\b/.test(head)) fields.push(...shown);
      members.push({
        file,
        name: owner ? `${owner}.${type ?? method ?? field}` : type,
        types: method && !type ? typesOf(parameters) : undefined,
        first: lineAt(start),
        last: lineAt(end),
        text: `\n${shown.join("\n")}`.replaceAll(`\n${margin}`, "\n").slice(1),
      });
    }
    return fields;
  }

  gather("", 0, code.length);
  return members;
}

/**
 * @param {JavaMember} member
 * @param {string} label It may leave out a nested class's outer one, or add it.
 * @returns {boolean} Whatever its parameters are.
 */
function isNamedBy({ name, types }, label) {
  const isAtEnd = `.${label.split("(")[0]}`.endsWith(`.${name}`);
  return name.includes(".")
    ? isAtEnd || (!types && name.endsWith(`.${label}`))
    : name === label;
}

/**
 * Of overloads, it takes the one whose parameters agree furthest, since another
 * version may have one more or one fewer.
 * @param {JavaMember[]} members
 * @param {string} label "Class.method", or "Class.method(long, TimeUnit)".
 * @returns {JavaMember | undefined}
 */
function findMember(members, label) {
  const [, parameters] = label.split("(");
  const named = members.filter((member) => isNamedBy(member, label));
  if (parameters === undefined)
    return named.find((member) => member.types) ?? named[0];
  // The bracket counts as a last parameter, so the exact overload wins.
  const wanted = [...typesOf(parameters), ")"];
  const agreement = (/** @type {JavaMember} */ { types = [] }) =>
    [...types, ")", ""].findIndex((type, at) => type !== wanted[at]);
  return named
    .filter((member) => member.types)
    .sort((one, other) => agreement(other) - agreement(one))[0];
}

/**
 * @param {JavaMember} member
 * @returns {string} The same for two that differ only in comments, spacing,
 *   or 0 for 0L.
 */
function fingerprintOf({ text }) {
  const code = withoutComments(text).replace(/\s|(?<=\b0)L/g, "");
  return crc32(new TextEncoder().encode(code)).toString(16).padStart(8, "0");
}
