// Just enough of a browser for the workbench's own scripts and built workers to
// run in Node, with real threads.
import { resolveObjectURL } from "node:buffer";
import { readFileSync } from "node:fs";
import { normalize } from "node:path";
import { runInThisContext } from "node:vm";
import { Worker as Thread } from "node:worker_threads";

const BUILD = process.env.BUILD ?? "build";
const read = (file) => readFileSync(normalize(file), "utf8");
const load = (file) => runInThisContext(read(file), file);

const WORKER_SCOPE = `globalThis.self = globalThis;
  require("node:worker_threads").parentPort.on("message", (event) => self.onmessage(event));`;

globalThis.Worker = class {
  constructor(url) {
    this.thread = resolveObjectURL(url)
      .text()
      .then((source) => new Thread(WORKER_SCOPE + source, { eval: true }));
  }
  async postMessage(data, ports) {
    (await this.thread).postMessage({ data, ports }, ports);
  }
  async terminate() {
    (await this.thread).terminate();
  }
};

globalThis.document = {
  documentElement: { lang: "en" },
  head: {
    append(script) {
      load(`${BUILD}/book/en/${script.src}`);
      script.onload();
    },
  },
};
globalThis.element = (tag, attributes) => attributes;
globalThis.say = (key, blanks) => `${key} ${JSON.stringify(blanks)}`;
globalThis.COMPILER_PIECES = JSON.parse(
  read(`${BUILD}/browser-compiler/pieces.json`),
);
load("book/playground/worker.js");
load("book/playground/engine.js");

export const { Checker } = await import("../../book/workbench/page/checker.js");
