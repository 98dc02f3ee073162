// usage: node index_jdk.js SRC.ZIP
// Prints trace/view/jdk_index.js, with a row for each twin that the project names.
import { readFileSync, readdirSync } from "node:fs";
import { readSrcZipAt, view } from "./page_scripts.js";

// .ci/run installs the JDK that is built from this tag.
const VERSION = "25.0.2";
const TAG = `jdk-${VERSION}+10`;

function labelsIn(folder, files, pattern) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => files.test(file) && !file.includes("/work/"))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8"))
    .flatMap((text) => [...text.replaceAll("\n//", "").matchAll(pattern)])
    .map(([, label]) => label);
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

const COMMENT = / Java: ([A-Z]\w*(?:\.\w+)*(?:\([^)]*\))?)/g;
const labels = [
  ...new Set([
    ...labelsIn("src", /\.[ch]$/, COMMENT),
    ...labelsIn("chapters", /\.[ch]$/, COMMENT),
    ...labelsIn("book/en", /\.md$/, /\sjava="([^"]+)"/g),
    ...Object.keys(view.ACTING_RULES),
  ]),
].sort();

const { version, members } = await readSrcZipAt(process.argv[2], labels);
if (version !== VERSION)
  fail(`The links need the src.zip of JDK ${VERSION}, and this is ${version}`);

// A reader's JDK may have only a near overload, but this one must have the very one.
function hasParameters({ types = [] }, label) {
  const [, wanted, more] = label.match(/\((.*?)(, \.\.\.)?\)/) ?? [];
  const found = types.join(", ");
  return more ? found.startsWith(wanted) : (wanted ?? found) === found;
}

const rows = labels.map((label) => {
  const member = view.findMember(members, label);
  if (!member || !hasParameters(member, label))
    fail(
      `The files in trace/view/src_zip.js have no ${label} in JDK ${VERSION}`,
    );
  const { file, first, last } = member;
  return [label, file, first, last, view.fingerprintOf(member)].join("\t");
});

console.log(`// Written by \`make jdk-index\`. Each row has a twin, its file and lines at the
// tag, and a fingerprint of its code. The book's filters read this file too.
/* exported JDK_URL, JDK_INDEX */

const JDK_URL =
  "https://github.com/openjdk/jdk25u/blob/${encodeURIComponent(TAG)}/src/java.base/share/classes/";
const JDK_INDEX = \`
${rows.join("\n")}
\`;`);
