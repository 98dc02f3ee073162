// Takes an answer to a verdict, as trace/exercise/command/marking.c does
// natively. It touches nothing of the page, so the tests run it in Node too.

/**
 * @typedef {object} Exercise
 * @property {string} name
 * @property {string} chapter Such as 03-heap.
 * @property {string} kind
 * @property {string} subject Its module, or its kind of quiz.
 * @property {string} title
 * @property {string} statement HTML, as are the next two.
 * @property {string[]} hints
 * @property {string} reasoning
 *
 * @typedef {object} Verdict
 * @property {boolean} passed
 * @property {string} cause
 * @property {string} report
 * @property {string} [messages] The compiler's, in full.
 * @property {number} [line] Of the answer.
 * @property {string} [printed]
 * @property {Partial<Figures>} [figures]
 */

export const CHECKER = "exercises";
const PIECES = Array.from(
  { length: COMPILER_PIECES.count },
  (_, n) => `compiler-${n}`,
);
// The rest of the wait is the compiler's first run, which tells nothing.
const SHARE_FOR_LOADING = 0.7;

/**
 * @param {Exercise} exercise
 * @returns {string} As `make exercise` names it.
 */
export function fileOf({ name, kind }) {
  return `${name}.${kind === "predict" ? "txt" : "c"}`;
}

class TimedOut extends Error {}

export class Checker {
  /**
   * The checks catch nearly every endless loop by counting. The clock is for
   * the rest, such as one in a macro or in the C library.
   * @param {number} seconds How long a search or a replay may take.
   */
  constructor(seconds) {
    this.seconds = seconds;
    this.source = new Engine();
    this.compiler = new Background("compile-worker");
    this.runner = new Background("run-worker");
  }

  /** Ends the check that is under way, if any. */
  stop() {
    this.source.stop();
    this.compiler.stop();
    this.runner.stop();
  }

  /**
   * Calls an export of trace/exercise/wasm/source.c.
   * @param {string} name
   * @param {Exercise} exercise
   * @param {string[]} texts
   * @returns {Promise<any>}
   */
  ask(name, exercise, ...texts) {
    return this.source.call(
      CHECKER,
      name,
      exercise.chapter,
      exercise.name,
      ...texts,
    );
  }

  /**
   * @param {(share: number) => void} tell Hears how much has been done.
   * @returns {Promise<void>} Once a check need wait for nothing.
   */
  async prepare(tell) {
    let loaded = 0;
    await Promise.all(
      PIECES.map(async (piece) => {
        await loadBundle(piece);
        tell((SHARE_FOR_LOADING * ++loaded) / PIECES.length);
      }),
    );
    // A browser compiles each part of clang when that first runs.
    await this.compile(
      '#include "stpe.h"\nint next(int *n) { return *n + 1; }',
    );
  }

  /**
   * @param {string} source
   * @returns {Promise<import("../workers/compile.js").Compiled>}
   */
  compile(source) {
    return this.compiler.send({ source }, CHECKER, ...PIECES);
  }

  /**
   * @param {Uint8Array} module
   * @param {string} name
   * @param {string[]} texts
   * @returns {Promise<any>}
   */
  async run(module, name, ...texts) {
    const timer = setTimeout(
      () => this.runner.stop(new TimedOut()),
      this.seconds * 1000,
    );
    try {
      return await this.runner.send({ module, name, texts }, CHECKER);
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * The marks would clutter the messages, so those come from a plain build.
   * @param {Exercise} exercise
   * @param {string} answer
   * @returns {Promise<import("../workers/compile.js").Compiled>}
   */
  async build(exercise, answer) {
    const spliced = await this.ask(
      "splice_answer",
      exercise,
      answer,
      fileOf(exercise),
    );
    const followed = await this.compile(spliced.followed);
    const plain = followed.messages
      ? await this.compile(spliced.plain)
      : followed;
    const missing = (plain.missing ?? []).map(
      (name) => `${say("workbench.undefined", { name })}\n`,
    );
    return {
      module: followed.module ?? plain.module,
      messages: missing.join("") + plain.messages,
    };
  }

  /**
   * @param {Uint8Array} module
   * @returns {Promise<Verdict>}
   */
  async search(module) {
    let found;
    try {
      found = await this.run(module, "search");
    } catch (error) {
      if (error instanceof Stopped) throw error;
      return error instanceof TimedOut
        ? {
            passed: false,
            cause: "timed-out",
            report: say("workbench.timed-out", { seconds: this.seconds }),
          }
        : {
            passed: false,
            cause: "mark.wrecked",
            report: say("workbench.wrecked"),
          };
    }
    const { cause, report, line, token } = found;
    const verdict = { passed: !cause, cause, report, line };
    if (!token) return verdict;
    try {
      const { printed, ...figures } = await this.run(
        module,
        "show_case",
        token,
      );
      return { ...verdict, printed, figures };
    } catch (error) {
      if (error instanceof Stopped) throw error;
      // What the answer has wrecked cannot always be drawn.
      return verdict;
    }
  }

  /**
   * @param {Exercise} exercise
   * @param {string} answer The text of its file.
   * @returns {Promise<Verdict>}
   */
  async check(exercise, answer) {
    if (exercise.kind === "predict") {
      const mark = await this.ask("mark_predicted", exercise, answer);
      return { ...mark, passed: Boolean(mark.passed) };
    }
    const { module, messages } = await this.build(exercise, answer);
    const mark = await this.ask(
      "mark_compiled",
      exercise,
      answer,
      module ? "yes" : "",
      messages,
    );
    if (!module || !mark.passed) return { ...mark, passed: false, messages };
    const verdict = await this.search(module);
    const report = [verdict.report, mark.report].filter(Boolean).join("\n");
    return { ...verdict, report, messages };
  }
}
