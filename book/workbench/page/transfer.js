// Export and import: the work as a zip of chapters/*/work/, as `make exercise` has it.
import { strToU8, unzipSync, zipSync } from "fflate";
import { fileOf } from "./checker.js";
import { LONGEST_ANSWER } from "./exercise_view.js";
import { Sheet } from "./sheet.js";

/**
 * @import { Checker, Exercise } from "./checker.js"
 * @import { Store } from "./store.js"
 */

const LARGEST_ZIP_MB = 50;
// A file in a work folder, or in none. Windows may write its slashes backwards.
const WORK_FILE = /^(?:.*\bwork[/\\])?([^/\\]+?)(\.\d+\.bak)?$/;

/**
 * @param {Exercise[]} exercises
 * @param {Store} store
 * @returns {Uint8Array<ArrayBuffer> | undefined} Nothing, if there is no work.
 */
export function exportWork(exercises, store) {
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  for (const exercise of exercises) {
    const { name, chapter } = exercise;
    const path = `chapters/${chapter}/work/${fileOf(exercise)}`;
    if (store.stateOf(name) !== "not-started")
      files[path] = strToU8(store.work(name).text ?? "");
    store.backups(name).forEach(({ text }, index) => {
      files[`${path}.${index + 1}.bak`] = strToU8(text);
    });
  }
  return Object.keys(files).length ? new Uint8Array(zipSync(files)) : undefined;
}

export class Import {
  /**
   * @param {Exercise[]} exercises
   * @param {Store} store
   * @param {Checker} checker
   */
  constructor(exercises, store, checker) {
    this.exercises = exercises;
    this.store = store;
    this.checker = checker;
    this.counts = { answers: 0, backups: 0, kept: 0 };
    /** @type {string[]} */
    this.refusals = [];
  }

  /**
   * @param {string} key
   * @param {Record<string, string | number>} blanks
   * @returns {false}
   */
  refuse(key, blanks) {
    this.refusals.push(say(key, blanks));
    return false;
  }

  /**
   * @param {string} path
   * @returns {Exercise | undefined} The one that it is work on.
   */
  exerciseAt(path) {
    const [, file] = path.match(WORK_FILE) ?? [];
    return this.exercises.find((exercise) => fileOf(exercise) === file);
  }

  /**
   * @param {string} file
   * @param {number} size
   * @returns {boolean}
   */
  fits(file, size) {
    // A character takes three bytes at most.
    return (
      size <= 3 * LONGEST_ANSWER ||
      this.refuse("workbench.too-long", { file, limit: LONGEST_ANSWER })
    );
  }

  /**
   * @param {File} chosen A zip, or one answer.
   * @returns {Promise<Record<string, Uint8Array>>} The work in it, by path.
   */
  async filesIn(chosen) {
    const { name: file, size } = chosen;
    if (this.exerciseAt(file))
      return this.fits(file, size)
        ? { [file]: new Uint8Array(await chosen.arrayBuffer()) }
        : {};
    if (size > LARGEST_ZIP_MB * 1e6) {
      this.refuse("workbench.too-large", { file, limit: LARGEST_ZIP_MB });
      return {};
    }
    let hasWork = false;
    try {
      const files = unzipSync(new Uint8Array(await chosen.arrayBuffer()), {
        filter: ({ name, originalSize }) => {
          if (!this.exerciseAt(name)) return false;
          hasWork = true;
          return this.fits(name, originalSize);
        },
      });
      if (!hasWork) this.refuse("workbench.no-work-in", { file });
      return files;
    } catch {
      this.refuse("workbench.unreadable", { file });
      return {};
    }
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  async take(path, bytes) {
    const exercise = /** @type {Exercise} */ (this.exerciseAt(path));
    const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
    if (/[\0\uFFFD]/.test(text)) {
      this.refuse("workbench.not-utf8", { file: path });
    } else if (path.endsWith(".bak")) {
      this.store.backUp(exercise.name, text);
      this.counts.backups++;
      // `make exercise` writes a chapter's starters, and those replace nothing.
    } else if (
      !(await Sheet.of(this.checker, exercise, text)).isStarter(text)
    ) {
      if (this.store.replace(exercise.name, text, false)) this.counts.kept++;
      this.counts.answers++;
    }
  }

  /** @param {File[]} chosen */
  async read(chosen) {
    for (const file of chosen)
      for (const [path, bytes] of Object.entries(await this.filesIn(file)))
        await this.take(path, bytes);
  }
}
