// What runs off the page's own thread: the C, and Graphviz. A worker cannot
// load a file from file://, so engine.js hands it this function's source.
/* exported serve */

/**
 * @typedef {object} WorkerCall
 * @property {string} name An export of trace/wasm, or "draw".
 * @property {string[]} texts Its arguments.
 * @property {string} variant The build of the library that is to do it.
 * @property {string} language
 * @property {string} [wasm] That build in base64, the first time.
 *
 * @param {any} scope The worker's global object.
 */
function serve(scope) {
  /** @type {Map<string, Promise<any>>} Each variant's exports. */
  const variants = new Map();
  /** @type {Promise<any> | undefined} */
  let graphviz;

  /**
   * The C asks for the system only to give up, when memory has run out.
   * @param {string} base64
   * @param {string} language
   * @returns {Promise<any>}
   */
  async function instantiate(base64, language) {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const refuse = () => {
      throw new Error("the C has given up");
    };
    const { instance } = await WebAssembly.instantiate(bytes, {
      wasi_snapshot_preview1: new Proxy({}, { get: () => refuse }),
    });
    /** @type {any} */ (instance.exports)._initialize();
    call(instance.exports, "use_language", [language]);
    return instance.exports;
  }

  /**
   * @param {any} c
   * @param {number} address Of a `text`, which begins with these two fields.
   * @returns {Uint8Array}
   */
  function bytesOf(c, address) {
    const [bytes, length] = new Uint32Array(c.memory.buffer, address, 2);
    return new Uint8Array(c.memory.buffer, bytes, length);
  }

  /**
   * @param {any} c
   * @param {string} name
   * @param {string[]} texts
   * @returns {any} The export's answer.
   */
  function call(c, name, texts) {
    const addresses = texts.map((text) => {
      const bytes = new TextEncoder().encode(text);
      const address = c.new_argument(bytes.length);
      bytesOf(c, address).set(bytes);
      return address;
    });
    const json = new TextDecoder().decode(bytesOf(c, c[name](...addresses)));
    for (const address of addresses) c.free_argument(address);
    return JSON.parse(json);
  }

  /**
   * @param {WorkerCall} call
   * @returns {Promise<any>}
   */
  async function perform({ name, texts, variant, language, wasm }) {
    if (wasm) variants.set(variant, instantiate(wasm, language));
    const c = await variants.get(variant);
    if (name !== "draw") return call(c, name, texts);
    graphviz ??= scope.Viz.instance();
    const svg = (await graphviz).renderString(texts[0], { format: "svg" });
    return { svg, ...call(c, "pack_svg", [svg]) };
  }

  scope.onmessage = (/** @type {MessageEvent} */ { data, ports: [port] }) =>
    perform(data).then(
      (answer) => port.postMessage({ answer }),
      (error) => port.postMessage({ crash: String(error) }),
    );
}
