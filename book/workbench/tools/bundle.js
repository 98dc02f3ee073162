// Joins the workbench's modules into classic scripts, and gathers the licences
// of what they hold: SITE PIECES.json COMPILER-FLAG...
import { buildSync } from "esbuild";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const here = fileURLToPath(new URL("..", import.meta.url));
const [site, pieces, ...flags] = process.argv.slice(2);
const read = (/** @type {string} */ file) => readFileSync(here + file, "utf8");

const options = {
  bundle: true,
  minify: true,
  define: {
    COMPILER_PIECES: readFileSync(pieces, "utf8"),
    ANSWER_FLAGS: JSON.stringify(flags),
  },
};

// engine.js hands a worker the source of such a function.
for (const name of ["compile", "run"])
  buildSync({
    ...options,
    entryPoints: [`${here}workers/${name}.js`],
    outfile: `${site}/playground/${name}-worker.js`,
    banner: { js: `bundles["${name}-worker"] = function () {` },
    footer: { js: "};" },
  });
buildSync({
  ...options,
  entryPoints: [`${here}page/start.js`],
  outfile: `${site}/workbench/page.js`,
});

const { packages } = JSON.parse(read("package-lock.json"));
const notices = Object.entries(packages).flatMap(
  ([folder, { version, dev }]) => {
    const title = `==== ${folder.replace("node_modules/", "")} ${version}\n\n`;
    // clang's package names its licence, and leaves out the text.
    if (folder.endsWith("@yowasp/clang"))
      return [
        title +
          read("node_modules/binaryen/LICENSE") +
          read("llvm-exceptions.txt"),
      ];
    const licence = `${folder}/LICENSE`;
    return folder && !dev && existsSync(here + licence)
      ? [title + read(licence)]
      : [];
  },
);
// Every module is linked with it, and the compiler carries its headers.
notices.push(`==== wasi-libc\n\n${read("wasi-libc-licence.txt")}`);
writeFileSync(`${site}/workbench/licences.txt`, notices.join("\n\n"));
