// The source of the reader's own JDK, which the browser keeps, and how it
// stands to JDK 25, which the C follows.
/* exported readersJdk, publishedUrl, PUBLISHED */

/**
 * @typedef {object} KeptJdk Without a source, it says that one was forgotten.
 * @property {number} savedAt
 * @property {JdkSource} [source]
 */

/** Where each twin is at the tag, by its label. */
const PUBLISHED = new Map(
  JDK_INDEX.trim()
    .split("\n")
    .map((row) => row.split("\t"))
    .map(([label, file, first, last, fingerprint]) => [
      label,
      { file, first, last, fingerprint },
    ]),
);

/**
 * @param {string} label
 * @returns {string | undefined}
 */
function publishedUrl(label) {
  const place = PUBLISHED.get(label);
  return place && `${JDK_URL}${place.file}#L${place.first}-L${place.last}`;
}

/**
 * The differences that change what a program does, as book/en/versions.md has
 * them. Each is known by its text, since a fix may be carried back.
 * @type {Record<string, [RegExp, string]>}
 */
const OLD_BEHAVIOURS = {
  "ScheduledThreadPoolExecutor.ScheduledThreadPoolExecutor": [
    /0, NANOSECONDS/,
    "source.old-keep-alive",
  ],
  "ScheduledThreadPoolExecutor.triggerTime": [
    /overflowFree/,
    "source.old-overflow",
  ],
  "ScheduledThreadPoolExecutor.scheduleWithFixedDelay": [
    /toNanos\(-/,
    "source.old-longest-delay",
  ],
  "ScheduledThreadPoolExecutor.reExecutePeriodic": [
    /State\(true/,
    "source.old-never-done",
  ],
  "ScheduledThreadPoolExecutor.canRunInCurrentRunState": [
    /\(boolean/,
    "source.old-due-task",
  ],
  "ScheduledThreadPoolExecutor.onShutdown": [
    /\.clear\(/,
    "source.old-due-task",
  ],
};

/** It sends "change" when the source comes, is replaced or is forgotten. */
class ReadersJdk extends EventTarget {
  constructor() {
    super();
    /** @type {KeptJdk} */
    this.kept = recall("jdk") ?? { savedAt: 0 };
    addEventListener("storage", ({ key }) => {
      if (key === `${STORAGE_PREFIX}jdk`) this.adopt(recall("jdk"));
    });
    // A page that Back brings out of the browser's cache has heard nothing.
    addEventListener("pageshow", () => this.adopt(recall("jdk")));
  }

  /** @returns {JdkSource | undefined} */
  get source() {
    return this.kept.source;
  }

  /** @returns {string} "8u472" or "17.0.21". */
  get version() {
    return (this.source?.version ?? "").replace(/^1\.(\d)\.0_/, "$1u");
  }

  /** @param {KeptJdk | null} kept It wins if it is the newer. */
  adopt(kept) {
    if (!kept || kept.savedAt <= this.kept.savedAt) return;
    this.kept = kept;
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {JdkSource} [source] None, to forget it.
   * @returns {boolean} Whether the browser has kept it.
   */
  keep(source) {
    // It goes up even if the clock is put back.
    const savedAt = Math.max(Date.now(), this.kept.savedAt + 1);
    this.adopt({ savedAt, source });
    return remember("jdk", this.kept);
  }

  /**
   * @param {string} label
   * @returns {boolean} False too if an older book read the file, and did not
   *   look for this.
   */
  knows(label) {
    const wasSought = this.source?.labels.includes(label);
    return Boolean(this.source && (wasSought || !PUBLISHED.has(label)));
  }

  /**
   * @param {string} label
   * @returns {JavaMember | undefined}
   */
  find(label) {
    return findMember(this.source?.members ?? [], label);
  }

  /**
   * @param {string} label
   * @returns {string} How the reader's differs from 25's, if it does.
   */
  differenceAt(label) {
    const member = this.find(label);
    const blanks = { version: this.version, method: label.split("(")[0] };
    if (!member) {
      const { file } = PUBLISHED.get(label) ?? {};
      const isNewClass = file?.endsWith("/DelayScheduler.java");
      return say(isNewClass ? "source.only-in-25" : "source.absent", blanks);
    }
    const published = PUBLISHED.get(label)?.fingerprint;
    if (!published || published === fingerprintOf(member)) return "";
    const [sign, key] = OLD_BEHAVIOURS[member.name] ?? [];
    return say(key && sign?.test(member.text) ? key : "source.differs", blanks);
  }
}

const readersJdk = new ReadersJdk();
