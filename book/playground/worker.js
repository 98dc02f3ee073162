// What runs off the page's own thread: the C, and Graphviz. A worker cannot
// load a file from file://, so engine.js hands it the source of all this.
/* exported serve, WORKER_TOOLS */

/**
 * @param {string} base64
 * @returns {Uint8Array<ArrayBuffer>}
 */
function fromBase64(base64) {
  const text = atob(base64);
  // Uint8Array.from would take seconds over the workbench's compiler.
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/**
 * @param {string} base64 A bundle's `sources`.
 * @returns {Record<string, string>} Each file's text, by its path.
 */
function splitSources(base64) {
  const joined = new TextDecoder().decode(fromBase64(base64));
  const files = [...joined.matchAll(/\f(.*)\n([^\f]*)/g)];
  return Object.fromEntries(files.map(([, path, text]) => [path, text]));
}

/** A running instance of the C, called as trace/wasm/exports.h says. */
class CProgram {
  /**
   * @param {WebAssembly.Module} module
   * @param {string} language
   * @param {(name: string | symbol) => Function} system Gives each call of WASI.
   * @returns {Promise<CProgram>}
   */
  static async start(module, language, system) {
    const { exports } = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: new Proxy({}, { get: (_, name) => system(name) }),
    });
    const program = new CProgram(exports);
    program.exports._initialize();
    program.call("use_language", [language]);
    return program;
  }

  /** @param {any} exports */
  constructor(exports) {
    this.exports = exports;
  }

  /**
   * @param {number} address Of a `text`, which begins with these two fields.
   * @returns {Uint8Array}
   */
  bytesOf(address) {
    const { buffer } = this.exports.memory;
    const [bytes, length] = new Uint32Array(buffer, address, 2);
    return new Uint8Array(buffer, bytes, length);
  }

  /**
   * @param {string} name
   * @param {(string | Uint8Array)[]} texts
   * @returns {any} The export's answer.
   */
  call(name, texts) {
    const addresses = texts.map((text) => {
      const bytes =
        typeof text === "string" ? new TextEncoder().encode(text) : text;
      const address = this.exports.new_argument(bytes.length);
      this.bytesOf(address).set(bytes);
      return address;
    });
    const answer = this.bytesOf(this.exports[name](...addresses));
    const json = new TextDecoder().decode(answer);
    for (const address of addresses) this.exports.free_argument(address);
    return JSON.parse(json);
  }
}

/**
 * The worker's side of Background.send.
 * @param {(request: any, bundles: Record<string, any>, language: string) => Promise<any>} perform
 */
function answerRequests(perform) {
  const received = {};
  self.onmessage = ({ data: { request, fresh, language }, ports: [port] }) =>
    perform(request, Object.assign(received, fresh), language).then(
      (answer) => port.postMessage({ answer }),
      (error) => port.postMessage({ crash: String(error) }),
    );
}

// Every worker has these.
const WORKER_TOOLS = [fromBase64, splitSources, CProgram, answerRequests];

/**
 * An Engine's worker. A request's `name` is an export of trace/wasm, or "draw".
 * @param {any} scope The worker's global object.
 */
function serve(scope) {
  /** @type {Record<string, Promise<CProgram>>} Each build of the library. */
  const variants = {};
  /** @type {Promise<any> | undefined} */
  let graphviz;

  // The C asks for the system only to give up, when memory has run out.
  const refuse = () => {
    throw new Error("the C has given up");
  };

  const contentOf = async (/** @type {string | Blob} */ text) =>
    typeof text === "string" ? text : new Uint8Array(await text.arrayBuffer());

  answerRequests(async ({ variant, name, texts }, bundles, language) => {
    variants[variant] ??= WebAssembly.compile(
      fromBase64(bundles[variant].wasm),
    ).then((module) => CProgram.start(module, language, () => refuse));
    const program = await variants[variant];
    if (name !== "draw")
      return program.call(name, await Promise.all(texts.map(contentOf)));
    graphviz ??= scope.Viz.instance();
    const svg = (await graphviz).renderString(texts[0], { format: "svg" });
    return { svg, ...program.call("pack_svg", [svg]) };
  });
}
