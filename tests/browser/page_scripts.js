// The scripts that read a src.zip touch no page, so Node.js can run them too.
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";

const scripts = ["zip", "java_members", "src_zip", "acting_lines"]
  .map((name) => readFileSync(`trace/view/${name}.js`, "utf8"))
  .join("\n");

export const view = runInThisContext(`(() => { ${scripts}
  return { readSrcZip, membersOf, findMember, fingerprintOf, crc32,
           ACTING_RULES, actingRule, actingLine };
})()`);

export const readSrcZipAt = (path, labels) =>
  view.readSrcZip(new Blob([readFileSync(path)]), labels);
