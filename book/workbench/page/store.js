// The reader's work, in the browser's storage. Each exercise has two entries,
// work-NAME and backups-NAME. Readers keep them for good, so their fields stay.

/**
 * @typedef {object} Work
 * @property {string} [text] The file, as `make exercise` would have it.
 * @property {boolean} [isStarter]
 * @property {string} [passed] The last text that did.
 * @property {number} [hints] How many have been shown.
 * @property {number} [savedAt]
 *
 * @typedef {{text: string, savedAt: number}} Backup
 */

const PREFIX = "stpe-";
const KEY = /^stpe-(work|backups)-(.*)/;

export class Store {
  /** @param {(name: string) => void} onChange Hears of every change. */
  constructor(onChange) {
    this.onChange = onChange;
    /** @type {Map<string, any>} What the browser has refused to keep. */
    this.unsaved = new Map();
    /** @type {Map<string, Work>} What this page last wrote, by exercise. */
    this.written = new Map();
    addEventListener("storage", ({ key }) => {
      const [, , name] = key?.match(KEY) ?? [];
      if (!name) return;
      if (this.work(name) === this.written.get(name))
        this.write(`work-${name}`, this.work(name));
      onChange(name);
    });
  }

  /** @returns {Promise<void>} Once this page has the other edition's work too. */
  openMirror() {
    return sharedStorage.listen((name, value) =>
      this.merge(PREFIX + name, value),
    );
  }

  /**
   * @param {string} key
   * @param {any} theirs
   */
  merge(key, theirs) {
    const [, kind, name] = key.match(KEY) ?? [];
    if (kind === "work") {
      if (theirs.savedAt <= (this.work(name).savedAt ?? 0)) return;
      this.write(key.slice(PREFIX.length), theirs);
      this.onChange(name);
    } else if (kind) {
      for (const { text, savedAt } of theirs) this.backUp(name, text, savedAt);
    }
  }

  /**
   * @param {string} key
   * @returns {any}
   */
  read(key) {
    return this.unsaved.get(key) ?? recall(key);
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  write(key, value) {
    if (remember(key, value)) this.unsaved.delete(key);
    else this.unsaved.set(key, value);
    sharedStorage.send(key, value);
  }

  /**
   * Each tab has its own copy of the storage, so an older write from another
   * may land after a newer one from this. It must not undo what was typed.
   * @param {string} name
   * @returns {Work}
   */
  work(name) {
    const stored = this.read(`work-${name}`) ?? {};
    const own = this.written.get(name);
    return own && (own.savedAt ?? 0) > (stored.savedAt ?? 0) ? own : stored;
  }

  /**
   * @param {string} name
   * @returns {Backup[]} The oldest is first.
   */
  backups(name) {
    return this.read(`backups-${name}`) ?? [];
  }

  /**
   * @param {string} name
   * @returns {"done" | "started" | "not-started"}
   */
  stateOf(name) {
    const { text, passed, isStarter } = this.work(name);
    if (text === undefined || isStarter) return "not-started";
    return text === passed ? "done" : "started";
  }

  /**
   * @param {string} name
   * @param {Work} changes
   */
  update(name, changes) {
    const work = this.work(name);
    // It goes up even if the clock is put back.
    const savedAt = Math.max(Date.now(), (work.savedAt ?? 0) + 1);
    this.written.set(name, { ...work, ...changes, savedAt });
    this.write(`work-${name}`, { ...work, ...changes, savedAt });
    this.onChange(name);
  }

  /**
   * @param {string} name
   * @param {string} text
   * @param {number} [savedAt]
   */
  backUp(name, text, savedAt = Date.now()) {
    const backups = this.backups(name);
    if (backups.some((backup) => backup.text === text)) return;
    this.write(`backups-${name}`, [...backups, { text, savedAt }]);
    this.onChange(name);
  }

  /**
   * Keeps, as a backup, any work that the new text takes the place of.
   * @param {string} name
   * @param {string} text
   * @param {boolean} isStarter
   * @returns {boolean} Whether there was any.
   */
  replace(name, text, isStarter) {
    const old = this.work(name).text ?? text;
    const isKept = old !== text && this.stateOf(name) !== "not-started";
    if (isKept) this.backUp(name, old);
    this.update(name, { text, isStarter });
    return isKept;
  }
}
