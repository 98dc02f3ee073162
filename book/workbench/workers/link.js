// Joins a compiled answer to a running checker, as a dynamic loader would.
// The format is that of WebAssembly's tool conventions for dynamic linking.

/**
 * @param {WebAssembly.Module} module
 * @returns {{memory: number, alignment: number, table: number}} What it needs.
 */
function needsOf(module) {
  const [section] = WebAssembly.Module.customSections(module, "dylink.0");
  const bytes = new Uint8Array(section).values();
  /** @returns {number} The next LEB128. */
  const next = () => {
    const byte = bytes.next().value ?? 0;
    return byte < 128 ? byte : byte - 128 + 128 * next();
  };
  const [, , memory, alignment, table] = Array.from({ length: 5 }, next);
  return { memory, alignment: 2 ** alignment, table };
}

/**
 * @param {any} checker An instance's exports.
 * @param {WebAssembly.Module} module
 */
export async function link(checker, module) {
  /** @type {WebAssembly.Table} */
  const table = checker.__indirect_function_table;
  /** A function has one address, whoever takes it. */
  const addressOf = (/** @type {Function} */ code) => {
    for (let at = 1; at < table.length; at++)
      if (table.get(at) === code) return at;
    table.set(table.grow(1), code);
    return table.length - 1;
  };
  /** @param {(exported: any) => number} address */
  const addresses = (address) =>
    new Proxy(
      {},
      {
        get: (_, name) =>
          new WebAssembly.Global(
            { value: "i32", mutable: true },
            address(checker[name]),
          ),
      },
    );

  const { memory, alignment, table: places } = needsOf(module);
  const block = checker.calloc(memory + alignment, 1);
  const base = Math.ceil(block / alignment) * alignment;
  /** @type {{exports: any}} */
  const { exports } = await WebAssembly.instantiate(module, {
    env: { ...checker, __memory_base: base, __table_base: table.grow(places) },
    "GOT.mem": addresses((data) => data.value),
    "GOT.func": addresses(addressOf),
  });
  exports.__wasm_apply_data_relocs?.();

  // See tools/finish_checker.js for the first, and rules.mk for the second.
  const words = new DataView(checker.memory.buffer);
  for (const [name, defined] of Object.entries(exports)) {
    const [replacement, pointer] = [
      checker[`replace:${name}`],
      checker[`${name}_at`],
    ];
    if (replacement) replacement.value = addressOf(defined);
    else if (pointer instanceof WebAssembly.Global)
      words.setUint32(pointer.value, base + defined.value, true);
  }
}
