// Applies Asyncify, without which a fiber cannot switch. The checker and an
// answer get it apart, and share the globals that say a switch is under way.

/**
 * @param {typeof import("binaryen").default} binaryen
 * @param {import("binaryen").default.Module} module It is used up.
 * @param {string[]} options Of the pass.
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function asyncify(binaryen, module, ...options) {
  // Optimising would take ten times as long as the rest of a check.
  binaryen.setOptimizeLevel(0);
  binaryen.setShrinkLevel(0);
  for (const option of options) binaryen.setPassArgument(option, "1");
  module.runPasses(["asyncify"]);
  const bytes = new Uint8Array(module.emitBinary());
  module.dispose();
  return bytes;
}
