// The worker that holds clang, lld and Binaryen. It makes a small shared module
// of one C file, which link.js can join to the checker.
import { asyncify } from "./asyncify.js";

/**
 * @typedef {object} Compiled
 * @property {string} messages What the compiler said.
 * @property {Uint8Array<ArrayBuffer>} [module] Unless it failed.
 * @property {string[]} [missing] What it uses, and nothing defines.
 */

/** @type {any} */
const scope = globalThis;

/**
 * @param {string[]} pieces As tools/pack_compiler.js cut them.
 * @returns {Promise<Record<string, Uint8Array<ArrayBuffer>>>} By file name.
 */
async function unpack(pieces) {
  // WebKit will not read a Blob in a worker of a page on a disk.
  const packed = new ReadableStream({
    start(stream) {
      for (const piece of pieces) stream.enqueue(fromBase64(piece));
      stream.close();
    },
  });
  const joined = await new Response(
    packed.pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  let end = 0;
  return Object.fromEntries(
    COMPILER_PIECES.lengths.map(([name, length]) => {
      end += length;
      return [name, new Uint8Array(joined, end - length, length)];
    }),
  );
}

/**
 * @param {Record<string, string>} files By path.
 * @returns {import("@yowasp/clang").Tree}
 */
function treeOf(files) {
  /** @type {any} */
  const tree = {};
  for (const [path, text] of Object.entries(files)) {
    const names = path.split("/");
    const folder = names
      .slice(0, -1)
      .reduce((at, name) => (at[name] ??= {}), tree);
    folder[names[names.length - 1]] = text;
  }
  return tree;
}

class Compiler {
  /**
   * @param {Record<string, any>} bundles
   * @returns {Promise<Compiler>}
   */
  static async start(bundles) {
    const names = Array.from(
      { length: COMPILER_PIECES.count },
      (_, n) => `compiler-${n}`,
    );
    const files = await unpack(names.map((name) => bundles[name]));
    for (const name of names) delete bundles[name];
    // This is how clang asks for its files.
    scope.fetch = async (/** @type {URL} */ { pathname }) => {
      const name = pathname.slice(1);
      const bytes = files[name];
      delete files[name];
      return new Response(bytes, {
        headers: { "content-type": "application/wasm" },
      });
    };
    const script = new TextDecoder().decode(files["toolchain.js"]);
    await new Function(`return (async () => {${script}\n})()`)();
    await scope.toolchain.runLLVM(null, {}, { fetchProgress() {} });

    const { sources, wasm } = bundles.exercises;
    const checker = await WebAssembly.compile(fromBase64(wasm));
    const compiler = new Compiler(splitSources(sources), checker);
    await compiler.findCommand();
    return compiler;
  }

  /**
   * @param {Record<string, string>} sources The project's, by path.
   * @param {WebAssembly.Module} checker
   */
  constructor(sources, checker) {
    const headers = Object.entries(sources).filter(([path]) =>
      path.endsWith(".h"),
    );
    this.headers = treeOf(Object.fromEntries(headers));
    this.defined = new Set(
      WebAssembly.Module.exports(checker).map(({ name }) => name),
    );
    /** @type {string[]} */
    this.command = [];
  }

  /**
   * @param {string[]} command
   * @param {import("@yowasp/clang").Tree} files
   * @returns {Promise<{messages: string, made?: any}>} No files, if it failed.
   */
  async run(command, files) {
    const decoder = new TextDecoder();
    let messages = "";
    const hear = (/** @type {Uint8Array | null} */ bytes) => {
      if (bytes) messages += decoder.decode(bytes, { stream: true });
    };
    const options = { stdout: hear, stderr: hear, decodeASCII: false };
    try {
      const made = await scope.toolchain.runLLVM(command, files, options);
      return { messages, made };
    } catch (error) {
      if (!(error instanceof Error && "code" in error)) throw error;
      return { messages };
    }
  }

  /** Starting LLVM is much of a check, so clang's driver is asked only once. */
  async findCommand() {
    const { messages } = await this.run(
      ["clang", "-###", ...ANSWER_FLAGS, "-c", "spliced.c", "-o", "spliced.o"],
      { "spliced.c": "" },
    );
    const words = messages.slice(messages.indexOf('"-cc1"')).match(/"[^"]*"/g);
    this.command = ["clang", ...(words ?? []).map((word) => word.slice(1, -1))];
  }

  /**
   * @param {string} source
   * @returns {Promise<Compiled>}
   */
  async compile(source) {
    const { messages, made } = await this.run(this.command, {
      ...this.headers,
      "spliced.c": source,
    });
    if (!made) return { messages };
    const linked = await this.run(
      [
        ...["wasm-ld", "-shared", "--experimental-pic", "-Bsymbolic"],
        ...["--unresolved-symbols=import-dynamic", "--export-all", "spliced.o"],
        ...["-o", "a.out"],
        // The helpers below would bring in features that older browsers lack.
        ...["--no-check-features", "--features=mutable-globals"],
        "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
      ],
      { "spliced.o": made["spliced.o"] },
    );
    if (!linked.made) return { messages: messages + linked.messages };

    const { binaryen } = scope.toolchain;
    const plain = binaryen.readBinary(linked.made["a.out"]);
    const module = asyncify(binaryen, plain, "asyncify-import-globals");
    const missing = WebAssembly.Module.imports(
      await WebAssembly.compile(module),
    )
      .map(({ name }) => name)
      .filter((name) => !this.defined.has(name) && !/^__\w+_base$/.test(name));
    return missing.length ? { messages, missing } : { messages, module };
  }
}

/** @type {Promise<Compiler> | undefined} */
let compiler;

answerRequests(async (/** @type {{source: string}} */ { source }, bundles) => {
  compiler ??= Compiler.start(bundles);
  return (await compiler).compile(source);
});
