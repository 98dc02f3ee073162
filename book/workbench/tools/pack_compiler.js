// Packs clang, lld and Binaryen into FOLDER, as scripts that file:// can load.
//
// The files are joined, gzipped and cut into pieces, so that the page can show
// progress. pieces.json has their number, and each file's name and length.
import { buildSync } from "esbuild";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const PIECE_BYTES = 1_500_000;
const here = fileURLToPath(new URL("..", import.meta.url));
const clang = `${here}node_modules/@yowasp/clang/gen`;
const [folder] = process.argv.slice(2);

/** @returns {Uint8Array} The body of an async function that sets `toolchain`. */
function script() {
  const contents = `import { runLLVM } from "@yowasp/clang";
    import binaryen from "binaryen";
    globalThis.toolchain = { runLLVM, binaryen };`;
  return buildSync({
    stdin: { contents, resolveDir: here },
    bundle: true,
    write: false,
    format: "esm",
    external: ["node:*"],
    // The tests run it in Node, and it must not act otherwise there.
    define: {
      "import.meta.url": '"file:///"',
      process: "undefined",
      "globalThis.process": "undefined",
    },
  }).outputFiles[0].contents;
}

/** @returns {Uint8Array} The C headers and the helpers for wide arithmetic. */
function resources() {
  const input = readFileSync(`${clang}/llvm-resources.tar`);
  const tar = (/** @type {string[]} */ ...words) =>
    execFileSync("tar", words, { input, maxBuffer: Infinity });
  const isUnused = (/** @type {string} */ name) =>
    /^share|c\+\+|^lib\/wasm32-wasip1\/.|intrin|hexagon|altivec|opencl|sanitizer|cuda|arm_|profile/.test(
      name,
    );
  const unused = String(tar("-tf-")).split("\n").filter(isUnused);
  return tar("--delete", "--no-recursion", "-f-", ...unused);
}

/** @type {[string, Uint8Array][]} */
const files = [
  ["toolchain.js", script()],
  ["llvm-resources.tar", resources()],
];
for (const name of readdirSync(clang))
  if (name.endsWith(".wasm"))
    files.push([name, readFileSync(`${clang}/${name}`)]);

const packed = gzipSync(Buffer.concat(files.map(([, bytes]) => bytes)));
const count = Math.ceil(packed.length / PIECE_BYTES);
for (let n = 0; n < count; n++) {
  const piece = packed.toString(
    "base64",
    n * PIECE_BYTES,
    (n + 1) * PIECE_BYTES,
  );
  writeFileSync(
    `${folder}/compiler-${n}.js`,
    `bundles["compiler-${n}"] = "${piece}";\n`,
  );
}
const lengths = files.map(([name, bytes]) => [name, bytes.length]);
writeFileSync(`${folder}/pieces.json`, JSON.stringify({ count, lengths }));
