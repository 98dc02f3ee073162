// A method of the reader's JDK, as a listing and the stepper show it.
/* exported JAVA_TOKEN, javaRows, differenceNote, publishedLink, javaOfStep */

const JAVA_TOKEN = tokenPattern(
  "if|else|for|while|do|switch|case|default|break|continue|return|try|catch|finally|throws?|new|this|super|null|true|false|instanceof|synchronized|assert|class|interface|extends|implements|public|protected|private",
  "static|final|volatile|transient|native|void|boolean|int|long",
);

/**
 * @param {JavaMember} member
 * @param {number} [marked] A line's number in its file.
 * @returns {HTMLElement[]}
 */
function javaRows({ text, first }, marked) {
  const code = withoutComments(text).split("\n");
  return text.split("\n").map((line, at) => {
    const token = code[at].trim() ? JAVA_TOKEN : /(?<co>.+)/g;
    const look = first + at === marked ? "marked" : "";
    return sourceRow(line, `of-java ${look}`, token);
  });
}

/**
 * @param {string} label
 * @returns {HTMLElement[]} A link to its lines in OpenJDK 25, if they are known.
 */
function publishedLink(label) {
  const href = publishedUrl(label);
  return href ? [element("a", { href }, say("source.published"))] : [];
}

/**
 * @param {string} label
 * @returns {HTMLElement[]} None, if the reader's is the same as 25's.
 */
function differenceNote(label) {
  const words = readersJdk.differenceAt(label);
  const link = publishedLink(label);
  return words ? [element("p", { class: "differs" }, words, " ", ...link)] : [];
}

/**
 * A recorded line is right only for the very JDK that ran.
 * @param {Step[]} steps
 * @param {number} index A step that has a `java`.
 * @returns {{label: string, method?: JavaMember, line?: number}}
 */
function javaOfStep(steps, index) {
  const { jdk, file, line = 0 } = steps[index];
  const { label, rule } = actingRule(steps, index);
  const { version, members = [] } = readersJdk.source ?? {};
  const recorded = members.find(
    (member) =>
      jdk?.split("-")[0] === version &&
      member.types &&
      `/${file}`.endsWith(`/${member.file}`) &&
      member.first <= line &&
      line <= member.last,
  );
  if (recorded) return { label, method: recorded, line };
  const method = readersJdk.find(label);
  return { label, method, line: method && rule && actingLine(method, rule) };
}
