// The worker that runs an answer, in a fresh checker each time. It is apart
// from the compiler, so that the page can stop it and keep the compiler.
import { link } from "./link.js";

const MAX_PRINTED = 4000;
const NOT_SUPPORTED = 58;

/** @type {Promise<WebAssembly.Module> | undefined} */
let checker;

/**
 * Browsers word their traps differently, and give them no codes.
 * @param {unknown} trap
 * @returns {string} A key of the catalogue.
 */
function causeOf(trap) {
  if (/by zero/i.test(String(trap))) return "check.division";
  if (/call stack|recursion/i.test(String(trap))) return "check.recursion";
  if (/unreachable/i.test(String(trap))) return "check.overflow";
  return "check.bad-memory";
}

/** The start of what the C writes. It gets nothing else from the system. */
class Printer {
  constructor() {
    /** @type {number[]} */
    this.bytes = [];
    /** @type {WebAssembly.Memory | undefined} */
    this.memory = undefined;
  }

  /**
   * WASI's fd_write.
   * @param {number} _file
   * @param {number} parts Pairs of an address and a length.
   * @param {number} count
   * @param {number} written Where to say how much was taken.
   * @returns {number} No error.
   */
  write = (_file, parts, count, written) => {
    const { buffer } = /** @type {WebAssembly.Memory} */ (this.memory);
    const pairs = new Uint32Array(buffer, parts, 2 * count);
    let total = 0;
    for (let at = 0; at < pairs.length; at += 2) {
      const kept = Math.min(pairs[at + 1], MAX_PRINTED - this.bytes.length);
      this.bytes.push(...new Uint8Array(buffer, pairs[at], kept));
      total += pairs[at + 1];
    }
    new DataView(buffer).setUint32(written, total, true);
    return 0;
  };
}

/**
 * @param {{module: Uint8Array<ArrayBuffer>, name: string, texts: string[]}} request
 *   An answer, and an export of trace/exercise/wasm/check.c with its arguments.
 * @param {Record<string, any>} bundles
 * @param {string} language
 * @returns {Promise<any>} The export's answer, and what was `printed`.
 */
async function run({ module, name, texts }, bundles, language) {
  checker ??= WebAssembly.compile(fromBase64(bundles.exercises.wasm));
  const printer = new Printer();
  const program = await CProgram.start(await checker, language, (call) =>
    call === "fd_write" ? printer.write : () => NOT_SUPPORTED,
  );
  printer.memory = program.exports.memory;
  await link(program.exports, await WebAssembly.compile(module));

  const stack = program.exports.__stack_pointer;
  const top = stack.value;
  const attempt = () => {
    try {
      return program.call(name, texts);
    } catch (trap) {
      // It may have stopped on a fiber's stack, or half-way through a switch.
      stack.value = top;
      program.exports.__asyncify_state.value = 0;
      return program.call(`${name}_crashed`, [causeOf(trap)]);
    }
  };
  const answer = attempt();
  return {
    ...answer,
    printed: new TextDecoder().decode(Uint8Array.from(printer.bytes)),
  };
}

answerRequests(run);
