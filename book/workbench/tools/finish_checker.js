// Makes the linked checker fit to take an answer: LINKED OUT LIST...
//
// Natively an answer's module stands in for the library's at the link. Here the
// link is over, so each function that it may define first looks at a global of
// its own. If workers/link.js has put a place in the table there, it goes there.
import binaryen from "binaryen";
import { readFileSync, writeFileSync } from "node:fs";
import { asyncify } from "../workers/asyncify.js";

const [linked, out, ...lists] = process.argv.slice(2);
const module = binaryen.readBinary(readFileSync(linked));
const table = binaryen.getTableInfo(module.getTableByIndex(0)).name;

/** @returns {Set<string>} The names at the margin of the exercises' modules. */
function replaceableNames() {
  const read = (/** @type {string} */ file) => readFileSync(file, "utf8");
  const modules = lists.flatMap(
    (list) => read(list).match(/(?<=^(?:write|fix|build) )\S+/gm) ?? [],
  );
  return new Set(
    modules.flatMap(
      (file) => read(file).match(/(?<=^[\w *]*)\w+(?=\()/gm) ?? [],
    ),
  );
}

/**
 * @param {string} name
 * @param {number} target The function of that name.
 */
function makeReplaceable(name, target) {
  const { params, results, body } = binaryen.getFunctionInfo(target);
  const global = `replace:${name}`;
  module.addGlobal(global, binaryen.i32, true, module.i32.const(0));
  module.addGlobalExport(global, global);
  const place = () => module.global.get(global, binaryen.i32);
  const operands = binaryen
    .expandType(params)
    .map((type, index) => module.local.get(index, type));
  const call = module.call_indirect(table, place(), operands, params, results);
  // @ts-expect-error Binaryen's types leave out its class Function.
  binaryen.Function.setBody(target, module.if(place(), call, body));
}

for (const name of replaceableNames()) {
  const exported = module.getExport(name);
  if (exported)
    makeReplaceable(
      name,
      module.getFunction(binaryen.getExportInfo(exported).value),
    );
}
module.addGlobalExport("__stack_pointer", "__stack_pointer");
writeFileSync(
  out,
  asyncify(
    binaryen,
    module,
    "asyncify-ignore-imports",
    "asyncify-export-globals",
  ),
);
